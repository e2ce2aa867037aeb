import L10nExtraction
import L10nKit

/// A tree of files, understood as bundles with tables and the sources that use them.
///
/// Everything beyond the list of files is worked out when an operation first asks for it, and then kept.
package final class Project: Sendable {
  package let root: String
  package let files: any FileSource
  package let selection: Selection
  package let configuration: Configuration
  /// Every file of the project, sorted.
  package let tree: [String]

  private let lazyLayout: Lazy<Layout> = Lazy()
  private let lazySources: Lazy<[String]> = Lazy()
  private let lazyIndex: Lazy<SourceIndex> = Lazy()
  private let lazyUsage: Lazy<Usage> = Lazy()
  let parsedFiles: Cache<String, any TableFile> = Cache()
  let loadedTables: Cache<LocalizedTable.ID, TableContents> = Cache()
  package let reaches: Cache<LocalizedTable.ID, KeyReach> = Cache()
  let keyEvidence: Cache<[String], KeyEvidence> = Cache()
  private let extraRoutines: [Routine]
  package let twin: Twin?

  /// - Parameter routines: Lookups named on the command line, beside those of `l10n.json`.
  package convenience init(_ selection: Selection, files: any FileSource, routines: [Routine] = []) throws {
    let (root, configuration) = try ProjectRoot.find(from: selection.workingFolder, in: files)
    let tree = Self.tree(below: root, configuration, selection, files: files)
    self.init(selection, root: root, configuration: configuration, files: files, tree: tree, routines: routines)
  }

  init(
    _ selection: Selection, root: String, configuration: Configuration, files: any FileSource, tree: [String],
    routines: [Routine] = [], twin: Twin? = nil
  ) {
    self.root = root
    self.files = files
    self.selection = selection
    self.configuration = configuration
    self.tree = tree
    self.twin = twin
    extraRoutines = routines
  }

  package static func tree(
    below root: String, _ configuration: Configuration, _ selection: Selection, files: any FileSource
  )
    -> [String]
  {
    var tree = files.files(below: root)
    if !configuration.exclude.isEmpty {
      tree.removeAll { configuration.exclude.match($0) && !selection.paths.contains($0) }
    }
    // What the command line names counts even where it is ignored or outside the project, such as a built app.
    for path in selection.paths + [selection.bundleFolder].compactMap(\.self)
    where files.exists(path) && !tree.contains(where: { Path.isInside($0, path) }) {
      let below = files.files(below: path)
      tree = Set(tree + (below.isEmpty && !Path.fileExtension(path).isEmpty ? [path] : below)).sorted()
    }
    return tree
  }

  /// The project as it would be after `changes`.
  package func applying(_ changes: ChangeSet) throws -> Project {
    try Project(selection, files: OverlayFiles(files, applying: changes), routines: extraRoutines)
  }

  /// The same files under another selection.
  package func reselecting(_ selection: Selection) throws -> Project {
    try Project(selection, files: files, routines: extraRoutines)
  }

  /// The targets, bundles and tables, selected or not.
  package var layout: Layout { twin?.withSameCode?.layout ?? lazyLayout.value { Layout(of: self) } }

  /// Every source file, whether or not a target builds it.
  package var sources: [String] { lazySources.value { tree.filter(SourceIndex.isSource) } }

  package var routines: [Routine] { configuration.routines + extraRoutines }

  package var index: SourceIndex {
    twin?.withSameCode?.index ?? lazyIndex.value { SourceIndex(paths: sources, files: files, routines: routines) }
  }

  /// Which table each lookup in the code reads.
  package var usage: Usage { twin?.withSameCode?.usage ?? lazyUsage.value { UsageBuilder.usage(of: self) } }
}
