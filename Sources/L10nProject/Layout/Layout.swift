import L10nKit

/// A project's bundles and tables, and which sources belong to which.
package struct Layout: Sendable {
  struct Input {
    let root: String
    let tree: FileTree
    let sources: [String]
    let definitions: BuildDefinitions
    let configuration: Configuration
    let overrides: Overrides
    let cache: FileCache
  }

  package let root: String
  package let definitions: BuildDefinitions
  package internal(set) var bundles: [ResourceBundle] = []
  package internal(set) var tables: [LocalizedTable] = []
  /// The bundles of each source. Without a target or a setting, these are the nearest, and several mean a tie.
  package internal(set) var bundlesBySource: [String: [Int]] = [:]
  /// How each source came by its bundles.
  package internal(set) var sourceOwnership: [String: SourceOwnership] = [:]
  /// Sources that no shipped bundle builds. They add no key, but keep one from being called unused.
  package internal(set) var unbuiltSources: [String] = []
  /// For each bundle, those that its target names as linked or embedded.
  var dependencies: [[Int]] = []
  /// For each bundle, the libraries whose code runs in it, however indirectly.
  var linked: [BundleSet] = []
  /// The shipped bundles that are `Bundle.main` when their code runs.
  var programs: [Int] = []
  let exclusions: FolderExclusions

  /// Each step fills in fields that the later ones read.
  init(_ input: Input) {
    root = input.root
    definitions = input.definitions
    exclusions = FolderExclusions(root: root, configuration: input.configuration, files: input.cache.files)
    let inventory = Inventory(of: input.tree, cache: input.cache)
    assignFiles(of: inventory, input)
    assignOwners(input)
    assignSources(input)
    linkLibraries()
    assignInfoPlists(inventory.infoPlists, input)
    assignLanguages(input)
  }

  /// Whether a folder holds tests or others' code, by its name and place.
  package func exclusion(ofFolder folder: String) -> Exclusion? { exclusions[folder] }

  /// Whether commands act on some bundle of the table without being asked to.
  func isActive(_ table: LocalizedTable) -> Bool { table.bundles.contains { bundles[$0].exclusion == nil } }

  package func tables(of bundle: ResourceBundle) -> [LocalizedTable] { bundle.tables.map { tables[$0] } }

  package func bundles(of table: LocalizedTable) -> [ResourceBundle] { table.bundles.map { bundles[$0] } }

  /// All the bundle's tables with this name, in any case.
  package func tables(named name: String, in bundle: ResourceBundle) -> [LocalizedTable] {
    (bundle.tablesByName[name.lowercased()] ?? []).map { tables[$0] }
  }

  /// The bundle's table of this name. Of several, one that ships, and of those the one in its primary folder.
  package func table(named name: String, in bundle: ResourceBundle) -> LocalizedTable? {
    let matches = bundle.tablesByName[name.lowercased()] ?? []
    func rank(_ index: Int) -> Int {
      (tables[index].isLeftOut ? 2 : 0) + (tables[index].folder == bundle.primaryFolder ? 0 : 1)
    }
    return matches.min { rank($0) < rank($1) }.map { tables[$0] }
  }

}
