import L10nKit

/// Decides which of the tables that a bundle ships are its own, where its home is, and whether it is left alone.
extension Layout {
  mutating func settleOwnership(in project: Project) {
    let submodules = Self.submodules(of: project)
    func exclusion(of folder: String) -> Exclusion? {
      if let skip = project.configuration.settings(for: folder)?.skip { return skip ? .configured : nil }
      return submodules.contains { Path.isInside(folder, $0) } ? .vendored : Exclusion(path: folder, root: project.root)
    }
    for index in tables.indices where bundles(of: tables[index]).allSatisfy({ $0.target != nil }) {
      // A program's own target may compile a third party's code and ship its tables.
      if let reason = exclusion(of: tables[index].folder), reason != .tests { tables[index].exclusion = reason }
    }
    for id in bundles.indices {
      let bundle = bundles[id]
      let (shipped, own) = (tables(of: bundle), ownTables(of: bundle))
      let ownResources = bundle.resources.filter { bundle.target == nil || exclusion(of: $0.folder) == nil }
      let ranked = own.min { ($0.homeRank, $0.folder.utf8.count) < ($1.homeRank, $1.folder.utf8.count) }
      let home = ranked?.folder ?? ownResources.map(\.folder).min() ?? bundle.home
      bundles[id].folders = Set(shipped.map(\.folder) + bundle.resources.map(\.folder)).sorted()
      bundles[id].folderLocales = Set(own.flatMap { $0.files.compactMap(\.locale) } + ownResources.map(\.locale))
        .filter(LocaleNames.isLocale).sorted()
      bundles[id].home = home
      if project.configuration.settings(for: home)?.skip != nil {
        bundles[id].exclusion = exclusion(of: home)
      } else if bundle.target?.kind == .test {
        bundles[id].exclusion = .tests
      } else if !bundle.isDeclared {
        bundles[id].exclusion = exclusion(of: home) ?? bundle.exclusion
      }
    }
  }

  /// The bundles whose languages a table has to have. A library's table is not an app's, though the app may copy it.
  package func owners(of table: LocalizedTable) -> [ResourceBundle] {
    guard table.exclusion == nil else { return [] }
    let all = bundles(of: table)
    let libraries = all.filter { !$0.isExecutable }
    return libraries.isEmpty || table.homeRank == 0 ? all : libraries
  }

  /// The tables that decide which languages a bundle has.
  package func ownTables(of bundle: ResourceBundle) -> [LocalizedTable] {
    tables(of: bundle).filter { table in owners(of: table).contains { $0.id == bundle.id } }
  }

  /// Whether leaving the bundle out leaves any file out, as a test target may only borrow the app's tables.
  package func hasOwnFiles(_ bundle: ResourceBundle) -> Bool {
    let active = bundles.filter { $0.exclusion == nil && $0.id != bundle.id }
    return tables(of: bundle).contains { table in
      !table.files.isEmpty && !active.contains { table.bundles.contains($0.id) }
    } || bundle.resources.contains { resource in !active.contains { $0.folders.contains(resource.folder) } }
  }

  private static func submodules(of project: Project) -> [String] {
    let path = Path.join(project.root, ".gitmodules")
    guard project.files.exists(path), let data = try? project.files.read(path) else { return [] }
    return data.string.split(whereSeparator: \.isNewline).compactMap { line in
      let parts = line.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      return parts.count == 2 && parts[0] == "path" ? Path.resolve(parts[1], in: project.root) : nil
    }
  }
}

extension LocalizedTable {
  fileprivate var homeRank: Int { id.name == "localizable" ? 0 : kind == .code ? 1 : kind == .infoPlist ? 2 : 3 }
}
