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
  var tables: [Int] = []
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

  static func isWrapper(_ folder: String) -> Bool {
    let top = folder.hasSuffix("/Contents/Resources") ? Path.parent(Path.parent(folder)) : folder
    let suffix = Path.fileExtension(top)
    return ["bundle", "app", "appex", "help", "xpc"].contains(suffix) || suffix.hasSuffix("plugin")
  }
}

/// Why commands leave a bundle alone unless it is named.
package enum Exclusion: String, Sendable {
  case vendored, tests, unshipped, configured

  private static let vendorFolders: Set<String> = [
    "vendor", "vendors", "vendored", "thirdparty", "third-party", "third_party", "third party", "3rdparty", "3rd party",
    "3rd-party", "external", "externals", "submodules",
  ]

  /// What the names of the folders between the project's root and `path` say.
  init?(path: String, root: String) {
    guard Path.isInside(path, root) else { return nil }
    for name in Path.components(Path.relative(path, to: root)) {
      let lowercased = name.lowercased()
      if Self.vendorFolders.contains(lowercased) {
        self = .vendored
        return
      }
      if name.hasSuffix("Tests") || ["tests", "test", "fixtures", "__fixtures__"].contains(lowercased) {
        self = .tests
        return
      }
    }
    return nil
  }

  package func notice(for folder: String) -> Phrase {
    switch self {
    case .vendored: Phrase("skipped %@, which is vendored", .path(folder))
    case .tests: Phrase("skipped %@, which belongs to tests", .path(folder))
    case .unshipped: Phrase("skipped %@, which no target ships", .path(folder))
    case .configured: Phrase("skipped %@, as l10n.json asks", .path(folder))
    }
  }
}
