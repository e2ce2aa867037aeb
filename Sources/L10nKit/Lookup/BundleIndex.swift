/// What a bundle ships, by localization and name, wherever the files lie before it is built.
package struct BundleIndex: Sendable {
  private struct Item: Hashable {
    let localization: String?
    let name: String
  }

  /// Parses the table at a path. The second argument is the name of its `.lproj`.
  package typealias Reader = @Sendable (String, String) throws -> any TableFile

  package var baseLanguage: String = "en"
  /// The only languages that catalogs are compiled for, if the build leaves others out.
  package var catalogLanguages: Set<String>?
  /// The names of the `.lproj` folders, the languages of the catalogs, and those that Info.plist declares.
  package private(set) var localizations: Set<String> = []
  package let read: Reader
  private var paths: [Item: String] = [:]
  private var catalogs: [String: any TableFile] = [:]

  package init(read: @escaping Reader) {
    self.read = read
  }

  /// Adds a file under the path that it has in the built bundle, such as `fr.lproj/flag.png`. Of two, the first stays.
  package mutating func add(_ path: String, as shippedPath: String) throws {
    var names = Path.components(shippedPath)
    let localization = names.first.flatMap { Path.fileExtension($0) == "lproj" ? Path.stem($0) : nil }
    if let localization {
      localizations.insert(localization)
      names.removeFirst()
    }
    if names.count == 1, TableFormat(path: path) == .catalog { return try addCatalog(at: path) }
    // Folders are resources too: compiled nibs, help books, rich text with pictures.
    var location = path
    while !names.isEmpty {
      let item = Item(localization: localization, name: names.joined(separator: "/"))
      if paths[item] == nil { paths[item] = location }
      names.removeLast()
      location = Path.parent(location)
    }
  }

  /// Takes the declared localizations from an Info.plist.
  /// - Returns: Its base language, unless that is absent or still a build setting.
  @discardableResult package mutating func add(info: PropertyList) -> String? {
    localizations.formUnion(info["CFBundleLocalizations"]?.strings ?? [])
    return info["CFBundleDevelopmentRegion"]?.string.flatMap { LocaleIdentifier($0) == nil ? nil : $0 }
  }

  /// The names of all resources, localized or not.
  package var resourceNames: Set<String> { Set(paths.keys.map(\.name)) }

  /// The language that the first catalog names as its source.
  package var sourceLanguage: String? { catalogs.min { $0.key < $1.key }?.value.sourceLanguage }

  package func path(of name: String, in localization: String?) -> String? {
    paths[Item(localization: localization, name: name)]
  }

  package func catalog(named table: String) -> (any TableFile)? { catalogs[table] }

  private mutating func addCatalog(at path: String) throws {
    guard catalogs[Path.stem(path)] == nil else { return }
    let catalog = try read(path, baseLanguage)
    try catalog.requireWhole()
    try catalog.source.requireKnownEncoding()
    catalogs[Path.stem(path)] = catalog
    localizations.formUnion(catalog.tables.keys.filter { catalogLanguages?.contains($0) ?? true })
  }
}
