/// A resource's path, taken apart around its `.lproj` folder.
struct LocalizedFile: Sendable {
  let path: String
  /// The folder that holds the `.lproj`, or the file itself if it is not localized.
  let folder: String
  /// The `.lproj`'s name without that extension.
  let region: String?
  let name: String

  /// The types whose translations are tables in the same variant group.
  static let interfaceTypes: [String] = ["storyboard", "xib", "intentdefinition"]
  private static let tableTypes: [String] = ["strings", "stringsdict", "xcstrings"]

  init(_ path: String) {
    let parent = Path.parent(path)
    let isLocalized = Path.fileExtension(parent) == "lproj"
    self.path = path
    folder = isLocalized ? Path.parent(parent) : parent
    region = isLocalized ? Path.stem(parent) : nil
    name = Path.name(path)
  }

  var type: String { Path.fileExtension(name) }
  var stem: String { Path.stem(name) }
  var isLocalized: Bool { region != nil || type == "xcstrings" }
  var isTable: Bool { Self.tableTypes.contains(type) }

  /// The names that the file's variant group may have: its own, or that of the interface file it translates.
  var groupNames: [String] {
    guard region != nil, type == "strings" || type == "xcstrings" else { return [name] }
    return [name] + Self.interfaceTypes.map { stem + "." + $0 }
  }
}
