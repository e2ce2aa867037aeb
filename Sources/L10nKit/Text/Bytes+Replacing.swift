extension Bytes {
  /// A copy with `replacement` for each occurrence of `literal`, matched by bytes.
  package func replacing(_ literal: StaticString, with replacement: String) -> Bytes {
    var edits: [TextEdit] = []
    var position = 0
    while let start = offset(of: literal, from: position) {
      position = start + literal.utf8CodeUnitCount
      edits.append(TextEdit(replacing: start..<position, with: replacement))
    }
    return applying(edits)
  }
}
