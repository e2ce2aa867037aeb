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
  /// The project.pbxproj or Package.swift that defines the target.
  package var definitionPath: String
  /// Source files, with the headers that belong to them.
  package var sources: [String] = []
  /// Every file that ships, each localized variant and the contents of copied folders too.
  package var resources: [String] = []
  package var infoPlist: String?
  /// The `INFOPLIST_KEY_` build settings, without that prefix.
  package var infoSettings: [(key: String, value: String, location: Location)] = []
  /// An Xcode target's build settings, which Info.plist may name.
  var buildSettings: BuildSettings?
  /// The names of the targets and package products that it builds on or embeds.
  package var dependencies: [String] = []
  /// The package products that include it.
  package var products: [String] = []
  /// A package target's folder, or the folder that an Xcode target is synchronized with.
  package var folder: String?
  package var baseLanguage: String?

  package init(name: String, kind: Kind, definitionPath: String) {
    self.name = name
    self.kind = kind
    self.definitionPath = definitionPath
  }
}
