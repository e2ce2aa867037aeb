import L10nKit

extension ParsedPropertyList {
  /// Reads an Info.plist, which `INFOPLIST_PREPROCESS` may send through the C preprocessor first. Which conditions
  /// hold is not known, so the keys of every branch count.
  package init(infoPlistAt path: String, data: Bytes) throws {
    let source = try Self.source(path: path, data: data)
    let directives = Self.format(of: source.bytes) == .xml ? Self.directives(in: source.bytes) : []
    guard !directives.isEmpty else {
      try self.init(source)
      return
    }
    // Spaces keep every line and column where it was.
    var bytes = Array(source.bytes)
    for offset in directives.joined() where !bytes[offset].isWhitespace { bytes[offset] = .space }
    try self.init(SourceText(path: path, bytes: Bytes(bytes)))
  }

  /// The lines that start with `#if` and the like, and each `#else` branch that would give a key a second value.
  private static func directives(in bytes: Bytes) -> [Range<Int>] {
    var (ranges, next) = ([Range<Int>](), 0)
    while let start = bytes.offset(of: "#", from: next) {
      var end = bytes.offset(of: "\n", from: start) ?? bytes.count
      next = start + 1
      let lineStart = (0..<start).last { bytes[$0] != .space && bytes[$0] != .tab }
      guard lineStart.map({ bytes[$0].isWhitespace }) == true,
        directiveNames.contains(where: { bytes.has($0, at: next) })
      else { continue }
      if bytes.has("#el", at: start),
        !bytes.has("<key>", at: (end..<bytes.count).first { !bytes[$0].isWhitespace } ?? end)
      {
        end = bytes.offset(of: "#endif", from: end) ?? end
      }
      ranges.append(start..<end)
      next = end
    }
    return ranges
  }

  private static let directiveNames: [StaticString] = [
    "if", "else", "elif", "endif", "define", "undef", "include", "import",
  ]
}
