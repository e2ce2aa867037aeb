import L10nKit

/// Decides which of the tables that a bundle ships are its own, which folder is primary, and whether it is left alone.
extension Layout {
  mutating func assignOwners(_ input: Input) {
    let exclusions = exclusions
    func exclusion(of folder: String) -> Exclusion? {
      input.configuration.settings(for: folder)?.skip == true ? .configured : exclusions[folder]
    }
    for index in tables.indices where bundles(of: tables[index]).allSatisfy({ $0.target != nil }) {
      // A program's own target may compile a third party's code and ship its tables.
      if let reason = exclusion(of: tables[index].folder), reason != .tests { tables[index].exclusion = reason }
    }
    for id in bundles.indices {
      let bundle = bundles[id]
      let (shipped, all) = (tables(of: bundle), ownTables(of: bundle))
      // A leftover table decides neither where new tables go nor which languages there are.
      let own = all.contains { !$0.isLeftOut && $0.kind == .code } ? all.filter { !$0.isLeftOut } : all
      let ownResources = bundle.resources.filter { bundle.target == nil || exclusion(of: $0.folder) == nil }
      let ranked = own.min { ($0.homeRank, $0.folder.utf8.count) < ($1.homeRank, $1.folder.utf8.count) }
      bundles[id].tableFolder = ranked?.folder ?? ownResources.map(\.folder).min()
      let folder = bundles[id].primaryFolder
      bundles[id].folders = Set(shipped.map(\.folder) + bundle.resources.map(\.folder)).sorted()
      bundles[id].lprojNames = Set(own.flatMap { $0.files.compactMap(\.locale) } + ownResources.map(\.locale))
        .filter(\.isLocale).sorted()
      if input.configuration.settings(for: folder)?.skip != nil {
        bundles[id].exclusion = exclusion(of: folder)
      } else if bundle.target?.kind == .test {
        bundles[id].exclusion = .tests
      } else if !bundle.isDeclared {
        bundles[id].exclusion = exclusion(of: folder) ?? bundle.exclusion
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
}

extension LocalizedTable {
  fileprivate var homeRank: Int { id.name == "localizable" ? 0 : kind == .code ? 1 : kind == .infoPlist ? 2 : 3 }
}
