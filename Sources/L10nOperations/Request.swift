import L10nExtraction
import L10nKit
import L10nProject

/// One verb. It does not print, exit or write: it returns findings, or changes for the caller to apply.
package protocol ProjectOperation {
  associatedtype Output
  func run(_ request: Request) throws -> Output
}

/// A project, and the part of it that a command line asks about. The project's stages can be read through it.
@dynamicMemberLookup package struct Request: Sendable {
  package let project: Project
  package let selection: Selection
  /// The edits that the gate has found harmful, and that this run of an operation leaves out.
  package var heldBack: HeldBack = HeldBack()

  /// - Parameter routines: Lookups named on the command line, beside those of `l10n.json`.
  package init(_ selection: Selection, files: any FileSource, routines: [Routine] = []) throws {
    let named = selection.paths + (selection.bundle.map { [Path.resolve($0, in: selection.workingFolder)] } ?? [])
    let overrides = Overrides(base: selection.base, paths: named, routines: routines)
    self.init(selection, in: try Project(containing: selection.workingFolder, files: files, overrides: overrides))
  }

  package init(_ selection: Selection, in project: Project) {
    func identify(_ path: String) -> String { project.tree.identify(path, below: project.root, in: project.files) }
    var selection = selection
    selection.paths = selection.paths.map(identify)
    selection.bundleFolder = selection.bundle.map { identify(Path.resolve($0, in: selection.workingFolder)) }
    self.project = project
    self.selection = selection
  }

  package subscript<Stage>(dynamicMember stage: KeyPath<Project, Stage>) -> Stage { project[keyPath: stage] }

  /// The same request of the project as it would be after `changes`.
  package func applying(_ changes: ChangeSet) -> Request {
    var next = Request(selection, in: project.applying(changes))
    next.heldBack = heldBack
    return next
  }

  /// Reads the code and the tables side by side, unless the command line asks about only some of them.
  func readAheadIfWhole() {
    if selection.bundle == nil, selection.table == nil, selection.contains(project.root) { project.readAhead() }
  }

  package var writePolicy: WritePolicy {
    WritePolicy(
      in: project, namedPaths: selection.paths,
      isForced: selection.bundle != nil && selection.table != nil, heldBack: heldBack)
  }

  package func makeEditor() -> TableEditor { TableEditor(placement: project.placement, policy: writePolicy) }

  /// Nil if the command line or `l10n.json` says to leave the Xcode project alone.
  package var buildProjectEdits: BuildProjectEdits? {
    guard selection.editsProject, project.configuration.editsProject else { return nil }
    return BuildProjectEdits(
      layout: project.layout, usage: project.usage, shipping: project.shipping, files: project.files)
  }

  /// The outcome with the edits that make the Xcode projects follow the files that it creates and removes.
  package func updatingBuildProjects(for proposed: Outcome) -> Outcome {
    guard !proposed.changes.isEmpty, let edits = buildProjectEdits?.following(proposed.changes) else { return proposed }
    var outcome = proposed
    outcome.changes.append(edits.changes)
    outcome.notices += edits.notices
    return outcome
  }
}
