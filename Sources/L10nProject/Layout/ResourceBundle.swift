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
  /// Where a new table goes: beside `Localizable`, or with no table yet, beside the sources.
  package var home: String
  package var baseLanguage: String = "en"
  /// The translations that its `.lproj` folders hold, sorted. `Project.locales(of:)` adds those of its catalogs.
  package var folderLocales: [String] = []
  /// Indexes into `Layout.tables`.
  package var tables: [Int] = []
  /// Files in `.lproj` folders other than tables: images, interfaces, documents.
  package var resources: [LocalizedPath] = []
  package var sources: [String] = []
  package var infoPlist: String?
  package var exclusion: Exclusion?

  /// Whether it is a folder such as `Settings.bundle`, which ships whole inside another bundle.
  package var isNested: Bool { target == nil && Self.isWrapper(home) }

  /// Whether `Bundle.main` means this bundle when its code runs.
  package var isExecutable: Bool {
    switch target?.kind {
    case .framework, .staticLibrary, .packageLibrary: false
    default: true
    }
  }

  package static func isWrapper(_ folder: String) -> Bool {
    let top = folder.hasSuffix("/Contents/Resources") ? Path.parent(Path.parent(folder)) : folder
    let suffix = Path.fileExtension(top)
    return ["bundle", "app", "appex", "help", "xpc"].contains(suffix) || suffix.hasSuffix("plugin")
  }
}
