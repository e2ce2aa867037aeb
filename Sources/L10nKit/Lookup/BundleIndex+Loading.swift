import Foundation

extension BundleIndex {
  /// Lists a folder of `.lproj`s and catalogs, or a built bundle in the layout of iOS or of macOS.
  init(directory: String, baseLanguage given: String?) throws {
    self.init { path, locale in Self.parse(try Disk.read(path), path: path, locale: locale) }
    let manager = FileManager.default
    func existing(_ names: String...) -> String? {
      names.map { Path.join(directory, $0) }.first { manager.fileExists(atPath: $0) }
    }
    let resources = existing("Contents/Resources", "Versions/Current/Resources") ?? directory
    guard let names = try? manager.contentsOfDirectory(atPath: resources) else {
      throw L10nError(Phrase("there is no such folder, or it cannot be read"), at: Location(path: directory))
    }
    for name in names.sorted() where !name.hasPrefix(".") {
      // A plain file has no subpaths.
      let below = (try? manager.subpathsOfDirectory(atPath: Path.join(resources, name))) ?? []
      for shipped in [name] + below.map({ Path.join(name, $0) }) { try add(Path.join(resources, shipped), as: shipped) }
    }
    let info = try existing("Contents/Info.plist", "Versions/Current/Resources/Info.plist", "Info.plist")
      .map { try ParsedPropertyList(path: $0, data: Disk.read($0)).root }
    let stated = info.flatMap { add(info: $0) }
    baseLanguage = given ?? stated ?? sourceLanguage ?? baseLanguage
  }

  /// Takes the text of tables by their paths in a bundle.
  init(tables: [String: String], baseLanguage given: String?) throws {
    self.init { path, locale in Self.parse(Bytes(tables[path] ?? ""), path: path, locale: locale) }
    for path in tables.keys.sorted() { try add(path, as: path) }
    baseLanguage = given ?? sourceLanguage ?? baseLanguage
  }

  private static func parse(_ data: Bytes, path: String, locale: String) -> any TableFile {
    (TableFormat(path: path) ?? .strings).fileType.init(path: path, data: data, locale: locale)
  }

}
