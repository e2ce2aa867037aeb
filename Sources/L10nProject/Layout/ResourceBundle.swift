import L10nKit

/// What one target ships, or without a project file, one folder of `.lproj`s or catalogs.
package struct ResourceBundle: Sendable {
  /// The bundle's place in `Layout.bundles`.
  package let id: Int
  package var target: Target?
  /// Whether `l10n.json` names the bundle's sources.
  var isDeclared: Bool = false
  /// The folders that hold its `.lproj`s and catalogs, sorted.
  package var folders: [String] = []
  /// The folder of its sources, or for a bundle without a target, the folder that it is.
  let sourceFolder: String
  /// The folder of its `Localizable`, else of its other own tables and resources.
  var tableFolder: String?
  /// The base language by the project's own files, which `--base` may overrule.
  package var ownLanguage: Guess<LocaleName> = ResourceBundle.defaultLanguage
  package var baseLanguage: LocaleName = "en"
  /// The locales of the `.lproj` folders that hold its own files, sorted.
  var lprojNames: [LocaleName] = []
  /// The translations that its `.lproj` folders hold, sorted. `Tables.locales(of:)` adds those of its catalogs.
  package var folderLocales: [LocaleName] = []
  /// Indexes into `Layout.tables`.
  private(set) var tables: [Int] = []
  /// The same by their lower-cased names.
  private(set) var tablesByName: [String: [Int]] = [:]
  /// Files in `.lproj` folders other than tables: images, interfaces, documents.
  package var resources: [LocalizedPath] = []
  package var sources: [String] = []
  package var infoPlist: String?
  package var exclusion: Exclusion?

  static let defaultLanguage: Guess<LocaleName> = Guess("en", .likely, because: Phrase("no file names a language"))

  /// Where a new table goes.
  package var primaryFolder: String { tableFolder ?? sourceFolder }

  /// Whether it is a folder such as `Settings.bundle`, which ships whole inside another bundle.
  package var isNested: Bool { target == nil && Self.isWrapper(primaryFolder) }

  /// Whether `Bundle.main` means this bundle when its code runs.
  package var isExecutable: Bool {
    switch target?.kind {
    case .framework, .staticLibrary, .packageLibrary: false
    default: true
    }
  }

  mutating func add(_ table: LocalizedTable, at index: Int) {
    tables.append(index)
    tablesByName[table.id.name, default: []].append(index)
  }

  package static func isWrapper(_ folder: String) -> Bool {
    let top = folder.hasSuffix("/Contents/Resources") ? Path.parent(Path.parent(folder)) : folder
    let suffix = Path.fileExtension(top)
    return ["bundle", "app", "appex", "help", "xpc"].contains(suffix) || suffix.hasSuffix("plugin")
  }
}
