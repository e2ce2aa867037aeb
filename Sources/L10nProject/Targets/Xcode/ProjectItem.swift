import L10nKit

/// A file as an Xcode project lists it: alone, or as one language of a variant group.
package struct ProjectItem: Sendable {
  package let path: String
  private let localized: LocalizedPath?

  /// The types whose translations are tables in the same variant group.
  private static let interfaceTypes: [String] = ["storyboard", "xib", "intentdefinition"]

  package init(_ path: String) {
    self.path = path
    localized = LocalizedPath(path)
  }

  /// The folder that holds the `.lproj`, or the file itself if it is in none.
  package var folder: String { localized?.folder ?? Path.parent(path) }
  package var region: String? { localized?.locale.spelling }
  package var name: String { localized?.name ?? Path.name(path) }
  package var type: String { Path.fileExtension(path) }
  package var stem: String { Path.stem(path) }
  package var isLocalized: Bool { region != nil || TableFormat(path: path) == .catalog }
  package var isTable: Bool { TableFormat(path: path) != nil }

  /// The nib or other folder in an `.lproj` that the file is part of, or else the file.
  var outermost: ProjectItem {
    guard let localized, let first = Path.components(localized.name).first else { return self }
    return ProjectItem(Path.join(localized.lproj, first))
  }

  /// The names that the file's variant group may have: its own, or that of the interface file it translates.
  var groupNames: [String] {
    guard region != nil, type == "strings" || type == "xcstrings" else { return [name] }
    return [name] + Self.interfaceTypes.map { stem + "." + $0 }
  }
}
