import L10nKit

/// A path that leads through an `.lproj` folder, in its three parts.
package struct LocalizedPath: Sendable {
  /// The folder that holds the `.lproj`.
  package let folder: String
  /// The `.lproj`'s name without its extension.
  package let locale: LocaleName
  /// The rest of the path.
  package let name: String

  package init?(_ path: String) {
    // Most paths are ruled out by the rare letter, without a copy.
    guard path.contains(byte: UInt8(ascii: "j")), case let bytes = Bytes(path), let mark = bytes.offset(of: ".lproj/")
    else { return nil }
    let lproj = bytes.string(in: 0..<mark)
    folder = Path.parent(lproj)
    locale = LocaleName(Path.name(lproj))
    name = bytes.string(in: mark + 7..<Int.max)
  }

  package var lproj: String { Path.join(folder, locale.spelling + ".lproj") }
  package var path: String { Path.join(lproj, name) }
}
