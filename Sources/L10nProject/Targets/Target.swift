import L10nKit

/// What an Xcode project or a Swift package builds into one product. All paths are absolute.
package struct Target: Sendable {
  package enum Kind: Sendable {
    case app, appExtension
    /// A framework or a resource bundle.
    case framework
    case staticLibrary, tool, test, packageLibrary, packageExecutable
  }

  package var name: String
  package var kind: Kind
  /// The project file, description or manifest that defines the target.
  package var definitionPath: String
  /// The folder that holds the `.xcodeproj` or will once it is generated, or nil for a package's target.
  package var xcodeFolder: String?
  /// Source files, with the headers that belong to them.
  package var sources: [String] = []
  /// Every file that ships, each localized variant and the contents of copied folders too.
  package var resources: [String] = []
  /// The folders that ship as they are, with the folders in them.
  package var copiedFolders: [String] = []
  /// The only languages that are built, if `BUILD_ONLY_KNOWN_LOCALIZATIONS` is set.
  package var builtLanguages: Set<String>?
  package var infoPlist: String?
  /// The `INFOPLIST_KEY_` build settings, without that prefix, and what a generator puts into the `Info.plist`.
  package var infoSettings: [(key: String, value: String, location: Location)] = []
  /// An Xcode target's build settings, which Info.plist may name.
  var buildSettings: BuildSettings?
  /// What the system looks up of that which a generator puts into the `Info.plist`.
  var infoTexts: [Entry] = []
  /// The routines that `LOCALIZED_STRING_MACRO_NAMES` adds to Apple's.
  var lookupMacros: [String] = []
  /// The names of the targets and package products that it builds on or embeds.
  package var dependencies: [String] = []
  /// The package products that include it.
  package var products: [String] = []
  /// A package target's folder, or the folder whose new files join an Xcode target by themselves.
  package var folder: String?
  package var baseLanguage: String?

  package init(name: String, kind: Kind, definitionPath: String) {
    self.name = name
    self.kind = kind
    self.definitionPath = definitionPath
  }

  /// A build setting's value in a release build.
  package func setting(_ name: String) -> String? { buildSettings?.expanded(name) }

  /// Whether the build takes files of this language.
  package func builds(language: String) -> Bool { builtLanguages?.contains(language) ?? true }

  /// The folder that keeps a file out of the bundle's top, where localizations are looked for. A bundle looks into a
  /// folder `Resources` too, and one such as `Settings.bundle` is a bundle itself.
  package func copiedFolder(hiding path: String) -> String? {
    guard !copiedFolders.isEmpty, case let folder = LocalizedPath(path)?.folder ?? Path.parent(path),
      !ResourceBundle.isWrapper(folder)
    else { return nil }
    return copiedFolders.first { Path.isInside(folder, $0) && ($0 != folder || Path.name($0) != "Resources") }
  }

  /// Adds what another definition of the same target says.
  mutating func formUnion(_ other: Target) {
    sources += other.sources
    resources += other.resources
    copiedFolders += other.copiedFolders
    dependencies += other.dependencies
    lookupMacros += other.lookupMacros
    infoSettings += other.infoSettings
    infoTexts += other.infoTexts
    infoPlist = infoPlist ?? other.infoPlist
    folder = folder ?? other.folder
    tidy()
  }
}

extension Target.Kind {
  /// The kind for Xcode's identifier, with or without `com.apple.product-type.`.
  init(productType: String?) {
    let words = (productType ?? "").split { $0 == "." || $0 == "-" }
    let marks: [(Substring, Self)] = [
      ("test", .test), ("testing", .test), ("application", .app), ("extension", .appExtension), ("xpc", .appExtension),
      ("library", .staticLibrary), ("tool", .tool),
    ]
    self = marks.first { words.contains($0.0) }?.1 ?? .framework
  }
}
