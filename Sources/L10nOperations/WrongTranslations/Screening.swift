import L10nKit

/// The quick look that every translation gets. It makes no string, and lets through all that a `TextPairRule` could
/// find at fault, which is a few in a hundred.
struct Screening: Sendable {
  private struct Row {
    var isWanted: Bool = false
    /// Whether it has a template's placeholder or Markdown, which only a close look can compare.
    var hasSyntax: Bool = false
    var outline: Outline = Outline()
  }

  /// What tells two texts apart without their bytes.
  private struct Outline {
    /// A hash of the digits, or 0 without any.
    var digits: UInt64 = 0
    var first: UInt64 = 0
    var last: UInt64 = 0
  }

  /// How many bytes at one end an earlier base text is expected to share with today's.
  private static var edge: Int { 6 }
  /// Four words are rarely shorter.
  private static var shortestBorrowed: Int { 15 }

  private let base: Table
  private let rows: [Row]

  init(base: Table) {
    self.base = base
    rows = base.indices.map { row in
      guard base.needsTranslation(at: row) else { return Row() }
      let traits = base.traits(at: row)
      let mayHaveSyntax = !traits.isDisjoint(with: [.markup, .percent, .emphasis, .dollar])
      return Row(
        isWanted: true, hasSyntax: mayHaveSyntax && Self.hasSyntax(base.text(at: row)),
        outline: base.withText(at: row) { Self.outline(of: $0, readingDigits: traits.contains(.digit)) })
    }
  }

  /// - Returns: The pairs that deserve a close look, and for each base row a hash of its translation, or 0 unless that
  ///   is long enough for `BorrowedTexts`.
  func suspects(among pairs: [(base: Int, translation: Int)], in own: Table, writing: WritingSystem)
    -> (pairs: [(base: Int, translation: Int)], hashes: [UInt32])
  {
    var suspects: [(base: Int, translation: Int)] = []
    var hashes = [UInt32](repeating: 0, count: rows.count)
    let (readable, warnings) = (writing.scripts.union(.latin), writing.otherVariety.union([.damaged, .misdecoded]))
    let hasOwnScript = !writing.isLatin && !writing.scripts.isEmpty
    func isForeign(_ letters: Letters) -> Bool {
      !letters.signs.isDisjoint(with: warnings) || !letters.scripts.isSubset(of: readable)
    }
    func hasSuspectForm(at row: Int, for baseRow: Int) -> Bool {
      let source = base.entry(at: baseRow).message
      return own.entry(at: row).message.hasText { text in
        isForeign(Letters(text)) || (text.contains(byte: .space) && source.hasText(where: text.hasSameBytes))
      }
    }
    for (baseRow, row) in pairs where rows[baseRow].isWanted {
      let (source, traits) = (rows[baseRow], own.traits(at: row))
      let isSuspect: Bool = own.withText(at: row) { text in
        if traits.contains(.space), text.count >= Self.shortestBorrowed, let start = text.baseAddress {
          hashes[baseRow] = UInt32(truncatingIfNeeded: Bytes.hash(start, count: text.count)) | 1
        }
        if source.hasSyntax || !traits.isDisjoint(with: [.control, .caret, .brace]) { return true }
        if traits.contains(.questionMark), GarbledTextRule.hasInnerQuestionMark(text) { return true }
        let letters = traits.contains(.nonASCII) ? Letters(text) : Letters()
        if isForeign(letters) { return true }
        let outline = Self.outline(of: text, readingDigits: source.outline.digits != 0)
        if outline.digits != source.outline.digits, outline.digits != 0 || traits.contains(.nonASCII) { return true }
        if hasOwnScript {
          return letters.scripts.isDisjoint(with: writing.scripts)
            && (traits.contains(.space) || letters.scripts == .latin)
        }
        guard traits.contains(.space), letters.scripts.isEmpty, outline.first != 0 else { return false }
        return outline.first == source.outline.first || outline.last == source.outline.last
          || EarlierTextRule.hasEnglishWord(text)
      }
      if isSuspect || (traits.contains(.varied) && hasSuspectForm(at: row, for: baseRow)),
        !own.hasSameText(at: row, as: base, at: baseRow)
      {
        suspects.append((baseRow, row))
      }
    }
    return (suspects, hashes)
  }

  private static func hasSyntax(_ text: Bytes) -> Bool {
    !TemplatePlaceholder.all(in: text).isEmpty || RawMarkdownRule.hasEmphasis(text) || text.offset(of: "^[") != nil
  }

  @inline(__always) private static func outline(of text: UnsafeBufferPointer<UInt8>, readingDigits: Bool) -> Outline {
    var outline = Outline()
    if readingDigits {
      var offset = 0
      while offset < text.count {
        // Not the position of `%2$@`.
        if text[offset].isDigit, offset + 1 == text.count || text[offset + 1] != .dollar {
          outline.digits = outline.digits &* 31 &+ UInt64(text[offset])
        }
        offset += 1
      }
    }
    guard text.count >= 2 * edge, let start = text.baseAddress else { return outline }
    outline.first = Bytes.hash(start, count: edge)
    outline.last = Bytes.hash(start + text.count - edge, count: edge)
    return outline
  }
}
