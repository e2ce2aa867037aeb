import L10nKit

/// A project's bundles and tables, and which sources belong to which.
package struct Layout: Sendable {
  package internal(set) var bundles: [ResourceBundle] = []
  package internal(set) var tables: [LocalizedTable] = []
  package internal(set) var xcodeProjects: [XcodeProject] = []
  /// Project files that could not be read.
  package internal(set) var findings: [Finding] = []
  /// The bundles of each source. Without a target or a setting, these are the nearest, and several mean a tie.
  package var homes: [String: [Int]] = [:]
  /// Sources that belong to no bundle. They add no key, but keep one from being called unused.
  package var strays: [String] = []
  /// For each bundle, the libraries whose code runs in it, however indirectly.
  var linked: [Set<Int>] = []

  init(of project: Project) {
    let inventory = Inventory(of: project)
    let targets = readTargets(of: inventory, in: project)
    assignFiles(of: inventory, to: targets, in: project)
    settleOwnership(in: project)
    assignSources(in: project, manifests: inventory.manifests)
    linkLibraries()
    assignInfoPlists(inventory.infoPlists, in: project)
    settleLanguages(in: project)
  }

  package func tables(of bundle: ResourceBundle) -> [LocalizedTable] { bundle.tables.map { tables[$0] } }

  package func bundles(of table: LocalizedTable) -> [ResourceBundle] { table.bundles.map { bundles[$0] } }

  /// The bundle's table of this name. Of several, the one in its home folder.
  package func table(named name: String, in bundle: ResourceBundle) -> LocalizedTable? {
    let lowercased = name.lowercased()
    let matches = bundle.tables.filter { tables[$0].id.name == lowercased }
    return (matches.first { tables[$0].folder == bundle.home } ?? matches.first).map { tables[$0] }
  }

  private mutating func readTargets(of inventory: Inventory, in project: Project) -> [Target] {
    let results = (inventory.xcodeProjects + inventory.manifests).parallelMap { path in
      Result { () -> (XcodeProject?, [Target]) in
        guard path.hasSuffix(".pbxproj") else {
          return (nil, try SwiftPackage(path: path, files: project.files, tree: project.tree).targets)
        }
        let xcode = try XcodeProject(path: path, files: project.files, tree: project.tree)
        return (xcode, xcode.targets)
      }
    }
    var targets: [Target] = []
    for result in results {
      switch result {
      case .success(let (xcode, found)):
        xcodeProjects += [xcode].compactMap(\.self)
        targets += found
      case .failure(let error):
        findings += L10nError(error).causes.prefix(1).map { cause in
          let message = Phrase(
            "%@; bundles are found by folder instead, and this file is left alone", .phrase(cause.message))
          return Finding(.unreadableProject, .warning, message, at: cause.location)
        }
      }
    }
    return targets
  }

  private mutating func linkLibraries() {
    var libraries: [String: [Int]] = [:]
    for bundle in bundles where !bundle.isExecutable {
      guard let target = bundle.target else { continue }
      for name in Set([target.name] + target.products) { libraries[name, default: []].append(bundle.id) }
    }
    linked = bundles.map { bundle in
      var found: Set<Int> = []
      var pending = bundle.target?.dependencies ?? []
      while let name = pending.popLast() {
        for id in libraries[name] ?? [] where id != bundle.id && found.insert(id).inserted {
          pending += bundles[id].target?.dependencies ?? []
        }
      }
      return found
    }
  }
}
