import L10nKit

/// Decides which bundle each table and resource belongs to.
extension Layout {
  mutating func assignFiles(of inventory: Inventory, _ input: Input) {
    var localized = Set(inventory.tables.flatMap(\.paths) + inventory.resources.map(\.path))
    let successors = Self.successors(among: inventory.tables, ofFilesIn: definitions.targets, present: localized)
    localized.formUnion(successors.keys)
    // A vendored library's tables, or a `.strings` outside any `.lproj`, do not show that the project is out of date.
    let folders = Set(inventory.tables.filter { !$0.isUnlocalized }.map(\.folder) + inventory.resources.map(\.folder))
      .filter { exclusions[$0] == nil }
    let targets = Self.targetsThatDecide(among: definitions.targets, localized: localized, folders: folders)
    var shippers: [String: [Int]] = [:]
    for target in targets {
      for path in target.resources where localized.contains(path) {
        shippers[successors[path] ?? path, default: []].append(bundles.count)
      }
      var folder = Self.sourceFolder(of: target, among: targets)
      // Tuist takes only code from `Sources/**`, so a first table belongs in `Resources`.
      if definitions.generatedProject(of: target)?.ships(Path.join(folder, "en.lproj/Localizable.strings")) == false {
        folder = target.folder ?? folder
      }
      bundles.append(ResourceBundle(id: bundles.count, target: target, sourceFolder: folder))
    }
    var owners = Owners(shippers: shippers, targets: targets, input: input)
    for settings in input.configuration.bundles where settings.sources != nil {
      owners.folderBundles[settings.folder] = bundles.count
      bundles.append(ResourceBundle(id: bundles.count, isDeclared: true, sourceFolder: settings.folder))
    }
    for var table in inventory.tables {
      table.bundles = owners.bundles(shipping: table.paths, in: table.folder, adding: &bundles)
      let targets = table.bundles.compactMap { bundles[$0].target }
      table.isLeftOut =
        !targets.isEmpty && !table.files.isEmpty && table.paths.allSatisfy { shippers[$0] == nil }
        && !table.paths.contains(where: definitions.mayShip(unlisted:))
      // A stray `infoPlist.strings` must not name the table whose shipped files are `InfoPlist.strings`.
      if table.kind != .interface, let file = table.files.first(where: { shippers[$0.path] != nil }) {
        table.name = Path.stem(file.path)
      }
      add(table)
    }
    for resource in inventory.resources {
      for id in owners.bundles(shipping: [resource.path], in: resource.folder, adding: &bundles) {
        bundles[id].resources.append(resource)
      }
    }
  }

  private mutating func add(_ table: LocalizedTable) {
    // One table may keep some of its locales in another folder, such as a storyboard apart from its translations.
    let namesakes = table.bundles.flatMap { bundles[$0].tablesByName[table.id.name] ?? [] }
    let index = namesakes.first { tables[$0].continues(in: table) } ?? tables.count
    let known = index < tables.count ? tables[index].bundles : []
    for id in table.bundles where !known.contains(id) { bundles[id].add(table, at: index) }
    if index < tables.count { tables[index] = tables[index].merged(with: table) } else { tables.append(table) }
    tables[index].targetNames = tables[index].bundles.compactMap { bundles[$0].target?.name }
  }

  /// The catalog that replaces each listed table file that is gone, as after a migration that left the project behind.
  private static func successors(among tables: [LocalizedTable], ofFilesIn targets: [Target], present: Set<String>)
    -> [String: String]
  {
    let catalogs = Dictionary(tables.compactMap { table in table.catalog.map { (table.id, $0.path) } }) { $1 }
    guard !catalogs.isEmpty else { return [:] }
    var successors: [String: String] = [:]
    for path in targets.flatMap(\.resources) where TableFormat(path: path) != nil && !present.contains(path) {
      successors[path] = LocalizedPath(path).flatMap {
        catalogs[LocalizedTable.ID(folder: $0.folder, name: Path.stem(path))]
      }
    }
    return successors
  }

  /// An Xcode project that lists none of the localized files beside it says nothing about them, so folders decide.
  private static func targetsThatDecide(among targets: [Target], localized: Set<String>, folders: Set<String>)
    -> [Target]
  {
    let informed = Set(targets.filter { $0.resources.contains(where: localized.contains) }.map(\.definitionPath))
    let packageFolders = Set(targets.filter { $0.xcodeFolder == nil }.compactMap(\.folder))
    let unclaimed = folders.filter { folder in
      !ResourceBundle.isWrapper(folder) && !Path.ancestors(of: folder).contains(where: packageFolders.contains)
    }
    return targets.filter { target in
      guard let top = target.xcodeFolder, !informed.contains(target.definitionPath) else { return true }
      return !unclaimed.contains { Path.isInside($0, top) }
    }
  }

  private static func sourceFolder(of target: Target, among targets: [Target]) -> String {
    // An app would ship a table in the folder that it shares with its widget, beside its own of that name.
    let ofApps = Set(target.kind == .appExtension ? targets.filter { $0.kind == .app }.flatMap(\.sources) : [])
    let own = ofApps.isEmpty ? [] : target.sources.filter { !ofApps.contains($0) }
    let sources = own.isEmpty ? target.sources : own
    // A project may have just one small synchronized folder, such as "Preview Content", beside its listed sources.
    if let folder = target.folder,
      2 * sources.count(where: { Path.isInside($0, folder) }) >= sources.count
    {
      return folder
    }
    let top = target.xcodeFolder ?? Path.parent(target.definitionPath)
    func topFolder(of path: String) -> String {
      String(Substring(Path.relative(path, to: top).utf8.prefix { $0 != .slash }))
    }
    let byFolder = Dictionary(grouping: sources, by: topFolder(of:))
    // A library that was copied in may have more sources than the app.
    let most =
      byFolder[target.name] ?? target.infoPlist.flatMap { byFolder[topFolder(of: $0)] }
      ?? byFolder.max { ($0.value.count, $1.key) < ($1.value.count, $0.key) }?.value
    return Path.commonFolder(of: most ?? []) ?? target.infoPlist.map(Path.parent) ?? top
  }
}

/// Finds the bundles for files, and makes a folder's own bundle where no target has them.
private struct Owners {
  let shippers: [String: [Int]]
  let configuration: Configuration
  let definitions: BuildDefinitions
  let xcodeFolders: Set<String>
  var folderShippers: [String: Set<Int>] = [:]
  var folderBundles: [String: Int] = [:]

  init(shippers: [String: [Int]], targets: [Target], input: Layout.Input) {
    self.shippers = shippers
    (configuration, definitions) = (input.configuration, input.definitions)
    xcodeFolders = Set(targets.compactMap(\.xcodeFolder))
    for (path, ids) in shippers {
      folderShippers[LocalizedPath(path)?.folder ?? Path.parent(path), default: []].formUnion(ids)
    }
  }

  mutating func bundles(shipping paths: [String], in folder: String, adding all: inout [ResourceBundle]) -> [Int] {
    let declared = configuration.bundles.filter { $0.sources != nil && Path.isInside(folder, $0.folder) }
      .max { $0.folder.utf8.count < $1.folder.utf8.count }?.folder
    let isWrapper = ResourceBundle.isWrapper(folder)
    if let declared, !isWrapper || declared == folder, let id = folderBundles[declared] { return [id] }
    let neighbours = folderShippers[folder] ?? []
    if !isWrapper, !neighbours.isEmpty {
      // A file that the project forgot still belongs with the files beside it.
      let direct = Set(paths.flatMap { shippers[$0] ?? [] })
      return (direct.isEmpty ? neighbours : direct).sorted()
    }
    if let id = folderBundles[folder] { return [id] }
    var bundle = ResourceBundle(id: all.count, sourceFolder: folder)
    if neighbours.isEmpty {
      if xcodeFolders.contains(where: { Path.isInside(folder, $0) }),
        !paths.contains(where: definitions.mayShip(unlisted:))
      {
        bundle.exclusion = .unshipped
      }
    } else if neighbours.allSatisfy({ all[$0].target?.kind == .test }) {
      bundle.exclusion = .tests
    }
    folderBundles[folder] = bundle.id
    all.append(bundle)
    return [bundle.id]
  }
}

extension LocalizedTable {
  fileprivate var paths: [String] { files.map(\.path) + originals }

  /// Whether `other` holds further locales of this table, and is no second table with the same name.
  fileprivate func continues(in other: LocalizedTable) -> Bool {
    guard bundles == other.bundles || isStray(from: other) || other.isStray(from: self), isLeftOut == other.isLeftOut,
      !isUnlocalized, !other.isUnlocalized,
      originals.isEmpty || other.originals.isEmpty
    else { return false }
    return !files.contains { file in other.files.contains { $0.locale == file.locale && $0.format == file.format } }
  }

  /// A package takes every file in its folder, so also one that the Xcode target of the same sources has dropped.
  private func isStray(from other: LocalizedTable) -> Bool {
    files.count < other.files.count && bundles.allSatisfy(other.bundles.contains)
  }

  fileprivate func merged(with other: LocalizedTable) -> LocalizedTable {
    var (merged, rest) = files.count >= other.files.count ? (self, other) : (other, self)
    merged.files += rest.files
    merged.originals += rest.originals
    if merged.kind == .code { merged.kind = rest.kind }
    return merged
  }
}
