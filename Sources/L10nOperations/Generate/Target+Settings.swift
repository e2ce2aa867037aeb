import L10nKit
import L10nProject

extension Target {
  /// Whether Xcode makes Swift symbols of its catalogs' manual keys. In a package it always does.
  var generatesStringSymbols: Bool {
    xcodeFolder == nil ? baseLanguage != nil : setting("STRING_CATALOG_GENERATE_SYMBOLS") == "YES"
  }

  /// A manifest mostly gives all its targets one list of settings, so the one word in it counts for each.
  func isMainActorByDefault(in files: any FileSource) -> Bool {
    guard xcodeFolder == nil else { return setting("SWIFT_DEFAULT_ACTOR_ISOLATION") == "MainActor" }
    return (try? files.read(definitionPath))?.offset(of: "defaultIsolation(MainActor") != nil
  }
}
