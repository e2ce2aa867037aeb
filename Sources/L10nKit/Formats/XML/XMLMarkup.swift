/// One tag, comment or other piece of markup in the source. libxml2 reports no byte ranges, so a scan supplies them.
struct XMLMarkup {
  enum Kind {
    case startTag, emptyTag, endTag, comment, characterData, instruction, declaration
  }

  let kind: Kind
  let range: Range<Int>

  /// libxml2 takes quadratic time in the attributes of one element.
  private static let attributesPerElement: Int = 256
  private static let tagContent: ByteSet = ByteSet(allBut: "\"'<>[")

  /// Lists the markup in order, and refuses a document beyond the limits before libxml2 sees it. Judging whether
  /// it is well-formed is left to libxml2.
  static func scan(_ source: SourceText) throws -> [XMLMarkup] {
    let bytes = source.bytes
    var pieces: [XMLMarkup] = []
    var (offset, depth, items) = (0, 0, 0)
    while let start = bytes.offset(of: .lessThan, from: offset) {
      var attributes = 0
      let piece = piece(in: bytes, at: start, attributes: &attributes)
      switch piece.kind {
      case .startTag: depth += 1
      case .endTag: depth -= 1
      default: break
      }
      if piece.kind != .endTag || depth < 0 { items += 1 + attributes }
      if let refusal = refusal(of: piece, in: bytes, depth: depth, items: items, attributes: attributes) {
        throw L10nError(refusal, at: Location(source, offset: start))
      }
      pieces.append(piece)
      offset = piece.range.upperBound
    }
    return pieces
  }

  private static func refusal(of piece: XMLMarkup, in bytes: Bytes, depth: Int, items: Int, attributes: Int) -> Phrase?
  {
    if depth > Limits.nesting { return Limits.tooDeep }
    if items > Limits.items { return Limits.tooManyItems }
    if attributes > attributesPerElement {
      return Phrase("an element has more than the limit of %lld attributes", .number(attributesPerElement))
    }
    let start = piece.range.lowerBound
    guard piece.kind == .declaration, bytes.has("<!ENTITY", at: start) || bytes.has("<!ATTLIST", at: start) else {
      return nil
    }
    return Phrase("the file declares XML entities or default attributes, which are never expanded")
  }

  private static func piece(in bytes: Bytes, at start: Int, attributes: inout Int) -> XMLMarkup {
    func piece(_ kind: Kind, opening: Int, closing: StaticString) -> XMLMarkup {
      let end = bytes.offset(of: closing, from: start + opening).map { $0 + closing.utf8CodeUnitCount }
      return XMLMarkup(kind: kind, range: start..<(end ?? bytes.count))
    }
    switch bytes[start + 1] {
    case .questionMark: return piece(.instruction, opening: 2, closing: "?>")
    case .exclamationMark:
      if bytes.has("<!--", at: start) { return piece(.comment, opening: 4, closing: "-->") }
      if bytes.has("<![CDATA[", at: start) { return piece(.characterData, opening: 9, closing: "]]>") }
      return XMLMarkup(kind: .declaration, range: start..<endOfTag(in: bytes, at: start, quoted: &attributes))
    case let second:
      let end = endOfTag(in: bytes, at: start, quoted: &attributes)
      return XMLMarkup(
        kind: second == .slash ? .endTag : bytes[end - 2] == .slash ? .emptyTag : .startTag, range: start..<end)
    }
  }

  /// A document type ends at its `[` here, so that the declarations inside it are pieces of their own.
  private static func endOfTag(in bytes: Bytes, at start: Int, quoted: inout Int) -> Int {
    var offset = bytes.skip(tagContent, from: start + 1)
    while bytes[offset] == .quote || bytes[offset] == .apostrophe {
      guard let closing = bytes.offset(of: bytes[offset], from: offset + 1) else { return bytes.count }
      quoted += 1
      offset = bytes.skip(tagContent, from: closing + 1)
    }
    return offset == bytes.count || bytes[offset] == .lessThan ? offset : offset + 1
  }
}
