import L10nKit

extension Project {
  /// Another version of a project, which has already read the files that both share.
  package struct Twin: Sendable {
    package let project: Project
    let differingPaths: Set<String>
    let differsOnlyInTables: Bool

    /// The other version, if its targets and code are these too.
    var withSameCode: Project? { differsOnlyInTables ? project : nil }
  }

  /// The project as it was, which reads again only what differs.
  /// - Returns: With the project, the tables that were edited if that is all that happened.
  package func earlierVersion(in baseline: Baseline) -> (project: Project, editedTables: Set<LocalizedTable.ID>?) {
    var selection = selection
    selection.workingFolder = baseline.formerPlace(ofFolder: selection.workingFolder)
    // Settings that were broken then can only be replaced by today's.
    var (root, configuration) =
      (try? ProjectRoot.find(from: selection.workingFolder, in: baseline.files)) ?? (self.root, self.configuration)
    // Making a rule stricter does not make its old findings new.
    configuration.rules = self.configuration.rules
    let tree = Self.tree(below: root, configuration, selection, files: baseline.files)
    let edited = tree == self.tree ? tables(editedAt: baseline.changedPaths) : nil
    let project = Project(
      selection, root: root, configuration: configuration, files: baseline.files, tree: tree,
      twin: Twin(project: self, differingPaths: baseline.changedPaths, differsOnlyInTables: edited != nil))
    return (project, edited)
  }

  /// Nil if one of `paths` matters to the project and is no table.
  private func tables(editedAt paths: Set<String>) -> Set<LocalizedTable.ID>? {
    let own = paths.filter { Path.isInside($0, root) && Baseline.contentsMatter(of: $0) }
    guard own.allSatisfy({ TableFormat(path: $0) != nil }) else { return nil }
    let edited = layout.tables.filter { $0.files.contains { own.contains($0.path) } }
    // A language that is new to a catalog is missing from the other tables of its bundle.
    let neighbours = edited.filter { $0.catalog != nil }.flatMap(layout.bundles(of:)).flatMap { bundle in
      layout.tables(of: bundle) + usage.unwrittenTables(of: bundle)
    }
    return Set((edited + neighbours).map(\.id))
  }
}
