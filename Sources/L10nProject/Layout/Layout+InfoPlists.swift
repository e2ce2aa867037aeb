import L10nExtraction
import L10nKit

/// Decides each bundle's `Info.plist`, and the table that translates it.
extension Layout {
  mutating func assignInfoPlists(_ paths: [String], _ input: Input) {
    for id in bundles.indices {
      if let target = bundles[id].target {
        bundles[id].infoPlist = target.infoPlist.flatMap { input.cache.files.exists($0) ? $0 : nil }
      } else {
        bundles[id].infoPlist = infoPlist(beside: bundles[id], among: paths, in: input.cache.files)
      }
    }
    var lacking: [ResourceBundle] = []
    for bundle in bundles where bundle.infoPlist != nil || !bundle.localizableSettings.isEmpty {
      if let index = bundle.tables.first(where: { tables[$0].kind == .infoPlist && !isStray(tables[$0], in: bundle) }) {
        addOriginals(of: bundle, to: index)
      } else if bundle.showsInfoText {
        lacking.append(bundle)
      }
    }
    for bundle in lacking { startInfoTable(for: bundle) }
  }

  /// Whether a table that no target lists lies away from the bundle's `Info.plist` and lacks the base language, as the
  /// leftovers of a moved table do. One that was merely forgotten is still the bundle's.
  private func isStray(_ table: LocalizedTable, in bundle: ResourceBundle) -> Bool {
    table.isLeftOut && table.folder != bundle.infoPlist.map(Path.parent) && table.catalog == nil
      && table.baseFiles.isEmpty
  }

  private func infoPlist(beside bundle: ResourceBundle, among paths: [String], in files: any FileSource) -> String? {
    let isResources = Self.resourceFolderNames.contains(Path.name(bundle.primaryFolder).lowercased())
    let top = isResources ? Path.parent(bundle.primaryFolder) : bundle.primaryFolder
    let close = paths.filter { path in
      let folder = Path.parent(path)
      return folder == bundle.primaryFolder || folder == top
        || (Path.parent(folder) == top && Self.resourceFolderNames.contains(Path.name(folder).lowercased()))
    }
    func rank(_ path: String) -> Int {
      (Path.parent(path) == bundle.primaryFolder ? 0 : 2) + (path.hasSuffix("/Info.plist") ? 0 : 1)
    }
    // `GoogleService-Info.plist` has the name of one, and none of its keys.
    func describesBundle(_ path: String) -> Bool {
      guard !path.hasSuffix("/Info.plist"), let data = try? files.read(path) else { return true }
      return ["CFBundle", "UsageDescription"].contains { data.offset(of: $0) != nil }
    }
    return close.filter(describesBundle).min { rank($0) < rank($1) }
  }

  /// Targets that share a folder each need their own table, unless they share the `Info.plist` too.
  private mutating func startInfoTable(for bundle: ResourceBundle) {
    let taken = tables.indices.filter { tables[$0].kind == .infoPlist }
    var index = taken.first { bundle.infoPlist.map(tables[$0].originals.contains) == true }
    if index == nil {
      let places = [bundle.primaryFolder, bundle.infoPlist.map(Path.parent), bundle.target?.folder].compactMap(\.self)
        .filter { place in !taken.contains { tables[$0].folder == place } }
      // Another target that ships a whole folder would ship the table too, in place of its own.
      let others = bundles.filter { $0.id != bundle.id && $0.target != nil && $0.exclusion == nil }
      guard
        let folder = places.first(where: { place in !others.contains { $0.folders.contains(place) } }) ?? places.first
      else { return }
      index = tables.count
      tables.append(LocalizedTable(folder: folder, name: LocalizedTable.infoName))
    }
    guard let index else { return }
    tables[index].bundles.append(bundle.id)
    if let target = bundle.target { tables[index].targetNames.append(target.name) }
    bundles[bundle.id].add(tables[index], at: index)
    addOriginals(of: bundle, to: index)
  }

  private mutating func addOriginals(of bundle: ResourceBundle, to index: Int) {
    if let path = bundle.infoPlist, !tables[index].originals.contains(path) { tables[index].originals.append(path) }
    tables[index].infoSettings += bundle.localizableSettings
  }
}

extension ResourceBundle {
  /// The system shows no text from a framework's `Info.plist`, and a plug-in's is its host's business.
  fileprivate var showsInfoText: Bool { target.map { $0.kind == .app || $0.kind == .appExtension } ?? !isNested }

  fileprivate var localizableSettings: [Entry] {
    (target?.infoSettings ?? []).filter { ResourceStrings.isLocalizable(infoKey: $0.key) }
      .map { Entry(key: Key($0.key), message: Message(text: $0.value), location: $0.location) }
      + (target?.infoTexts ?? [])
  }
}
