import L10nExtraction
import L10nKit

/// The localized files of a tree, grouped into tables, before anything is known of who ships them.
struct Inventory {
  private(set) var tables: [LocalizedTable] = []
  private(set) var resources: [LocalizedPath] = []
  private(set) var infoPlists: [String] = []

  private var positions: [LocalizedTable.ID: Int] = [:]

  init(of tree: FileTree, cache: FileCache) {
    var loose: [(path: String, format: TableFormat)] = []
    var pages: [String] = []
    for path in tree.files {
      let suffix = Path.fileExtension(path)
      let format = TableFormat(rawValue: suffix)
      if let localized = LocalizedPath(path) {
        add(localized, format: localized.name.contains(byte: .slash) ? nil : format)
      } else if let format {
        loose.append((path, format))
      } else if suffix == "plist" {
        let parent = Path.name(Path.parent(path))
        if parent.hasSuffix(".bundle"), parent.hasPrefix("Settings") { pages.append(path) }
        if path.hasSuffix("/Info.plist") || path.hasSuffix("-Info.plist") { infoPlists.append(path) }
      }
    }
    for (path, format) in loose { addLoose(path, format: format) }
    for page in pages { addSettings(page, from: cache) }
  }

  private mutating func add(_ localized: LocalizedPath, format: TableFormat?) {
    guard !localized.name.hasPrefix(".") else { return }
    let name = Path.stem(localized.name)
    if let format {
      let index = table(in: localized.folder, named: name)
      let locale = format == .catalog ? nil : localized.locale
      tables[index].files.append(TableReference(path: localized.path, locale: locale, format: format))
      if localized.locale == "mul" { tables[index].kind = .interface }
      return
    }
    resources.append(localized)
    // Tables translate an interface file only in `Base.lproj`, but an intent definition in `en.lproj` too.
    let types = localized.locale.isBaseFolder ? ["storyboard", "xib"] : []
    guard !localized.name.contains(byte: .slash),
      ResourceStrings.isIntentDefinition(localized.name)
        ? localized.locale.isBaseFolder || localized.locale == "en" : types.contains(Path.fileExtension(localized.name))
    else { return }
    let index = table(in: localized.folder, named: name)
    tables[index].kind = .interface
    tables[index].name = name
    // The system draws a launch screen before it reads any table.
    if !["LaunchScreen", "Launch Screen"].contains(name) { tables[index].originals.append(localized.path) }
  }

  private mutating func addLoose(_ path: String, format: TableFormat) {
    let index = table(in: Path.parent(path), named: Path.stem(path))
    // A plain file beside localized ones is no part of the table: it hides them, which a rule reports.
    guard format == .catalog || tables[index].files.allSatisfy({ $0.locale == nil }) else { return }
    tables[index].files.append(TableReference(path: path, locale: nil, format: format))
  }

  private mutating func addSettings(_ page: String, from cache: FileCache) {
    // A page that cannot be read names no table. It is the app's fault to find, not a fault of its localization.
    let uses = (try? cache.resourceStrings(at: page)) ?? []
    for name in Set(uses.map(\.table)).sorted() where LocalizedTable.isValidName(name) {
      let index = table(in: Path.parent(page), named: name)
      tables[index].kind = .settings
      tables[index].originals.append(page)
    }
  }

  private mutating func table(in folder: String, named name: String) -> Int {
    let table = LocalizedTable(folder: folder, name: name)
    if let index = positions[table.id] { return index }
    positions[table.id] = tables.count
    tables.append(table)
    return tables.count - 1
  }
}

extension LocalizedTable {
  /// Whether a table of this name would be a file in its `.lproj` and nowhere else.
  package static func isValidName(_ name: String) -> Bool {
    !name.isEmpty && !name.hasPrefix(".") && name.utf8.count < 200
      && !name.utf8.contains { $0 == .slash || $0 == .backslash || $0 < .space }
  }
}
