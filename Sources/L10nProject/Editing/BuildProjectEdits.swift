import L10nKit

/// Keeps the Xcode projects and packages in step with the localized files that commands create and remove.
package struct BuildProjectEdits {
  private let layout: Layout
  private let usage: Usage
  private let shipping: Shipping
  private let files: any FileSource

  private var root: String { layout.root }

  package init(layout: Layout, usage: Usage, shipping: Shipping, files: any FileSource) {
    self.layout = layout
    self.usage = usage
    self.shipping = shipping
    self.files = files
  }

  /// The changes to the Xcode projects that make them follow the files which `changes` creates and removes, and the
  /// steps that are left to the user.
  /// - Parameter existing: Files on disk that should join their project too.
  package func following(_ changes: ChangeSet, adding existing: [String] = []) -> Outcome {
    let movesFiles =
      !existing.isEmpty
      || changes.changes.contains { change in
        (change.old == nil || change.new == nil) && ProjectItem(change.path).isLocalized
          && Path.isInside(change.path, root)
      }
    guard movesFiles || changes.changes.contains(where: { TableFormat(path: $0.path) == .catalog }) else {
      return Outcome()
    }
    var changes = changes
    var outcome = Outcome(notices: movesFiles ? dropWithheldLanguages(from: &changes) : [])
    for project in layout.definitions.xcodeProjects where changes[project.path] == nil {
      let edits = project.edits(for: changes, adding: existing, files: files) { owners(of: $0, in: project) }
      outcome.changes.append(edits.changes)
      outcome.notices += edits.notices
    }
    outcome.append(PackageEdits.following(changes, in: layout, files: files))
    let steps = stepsForGeneratedProjects(after: changes, adding: existing)
    outcome.notices = (outcome.notices + steps).uniqued(by: \.description)
    return outcome
  }

  /// Whether some Xcode project can be made to ship files that are on disk.
  package func canAdd(_ existing: [String]) -> Bool {
    layout.definitions.xcodeProjects.contains { project in
      project.canAdd(existing, files: files) { owners(of: $0, in: project) }
    }
  }

  /// A description names its files by pattern, so a new file may fall outside it.
  private func stepsForGeneratedProjects(after changes: ChangeSet, adding existing: [String]) -> [Phrase] {
    let added = (changes.createdPaths + existing).filter { ProjectItem($0).isLocalized }
    let moved = added + changes.removedPaths.filter { ProjectItem($0).isLocalized }
    let projects = layout.definitions.generatedProjects
    return projects.flatMap { project -> [Phrase] in
      let own = moved.filter { Path.isInside($0, project.folder) || project.ships($0) }
      guard !own.isEmpty else { return [] }
      let missed = own.filter { path in
        changes[path].map { $0.new != nil } ?? true && !projects.contains { $0.ships(path) }
          && !layout.definitions.packages.flatMap(\.targets).contains { Path.isInside(path, $0.folder ?? "/") }
      }
      let step = project.generator.step(in: project.generator.root(ofProjectIn: project.folder, files: files))
      guard let first = missed.first else { return [step] }
      let path = Phrase.Argument.path(project.path)
      return [
        layout.definitions.doubtfulFolder(around: first) == nil
          ? Phrase(
            "no target in %@ takes %@, so it will not ship until you add it there (files: %lld)", path, .path(first),
            .number(missed.count))
          : Phrase(
            "check that a target in %@ takes %@, as not all of them could be read (files: %lld)", path, .path(first),
            .number(missed.count)),
        step,
      ]
    }
  }

  /// Hides new files in withheld languages from the project.
  private func dropWithheldLanguages(from changes: inout ChangeSet) -> [Phrase] {
    let created = changes.createdPaths.compactMap(LocalizedPath.init).filter {
      shipping.withheldLanguages.contains($0.locale)
    }
    for file in created { changes.replace(file.path, old: nil, new: nil) }
    return created.prefix(1).map {
      Phrase(
        "the Xcode project leaves out %@, and so the new files too; `l10n check --fix %@` ships one language",
        .text(Set(created.map(\.locale)).sorted().listed), .path($0.lproj))
    }
  }

  /// The targets that a new table or resource is for.
  private func owners(of file: ProjectItem, in project: XcodeProject) -> [String] {
    let id = LocalizedTable.ID(folder: file.folder, name: file.stem)
    let own = layout.bundles.filter { $0.target?.definitionPath == project.path }
    var bundles = own.filter { $0.folders.contains(file.folder) }
    if file.isTable, let table = (layout.tables + usage.unwrittenTables).first(where: { $0.id == id }) {
      // A table that no target ships does not start to because it gains a language.
      let paths = table.files.map(\.path)
      let known = paths + (table.kind == .interface ? table.originals : [])
      let isShipped = known.isEmpty || !shipping.files.isDisjoint(with: known)
      bundles = isShipped || paths.contains(file.path) ? own.filter { table.bundles.contains($0.id) } : []
    }
    // Two files of one name in a target fail its build.
    return bundles.compactMap(\.target).filter { target in
      !target.resources.contains { path in
        guard Path.stem(path) == file.stem, case let other = ProjectItem(path) else { return false }
        return other.folder != file.folder && !ResourceBundle.isWrapper(other.folder)
          && (other.name == file.name
            || (other.isTable && file.isTable && [other.type, file.type].contains("xcstrings")))
      }
    }.map(\.name)
  }
}
