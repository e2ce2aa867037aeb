import L10nKit

/// The quick look that every translation gets. It makes no string, and lets through all that a `TextPairRule` could
/// find at fault, which is a few in a hundred.
struct Screening: Sendable {
  struct Suspicion: OptionSet {
    let rawValue: UInt8

    static var letters: Suspicion { Suspicion(rawValue: 1) }
    static var numbers: Suspicion { Suspicion(rawValue: 2) }
    static var wording: Suspicion { Suspicion(rawValue: 4) }
    static var syntax: Suspicion { Suspicion(rawValue: 8) }
    static var all: Suspicion { Suspicion(rawValue: 15) }
  }

  typealias Suspect = (base: Int, translation: Int, suspicion: Suspicion)

  private struct Row {
    var isWanted: Bool = false
    /// Whether it has a template's placeholder or Markdown, which only a close look can compare.
    var hasSyntax: Bool = false
    var numbers: UInt64 = 0
    var edges: (first: UInt64, last: UInt64)?
  }

  /// How many bytes at one end an earlier base text is expected to share with today's.
  private static var edge: Int { 6 }
  /// Four words are rarely shorter.
  private static var shortestBorrowed: Int { 15 }

  private let base: Table
  private let rows: [Row]

  init(base: Table) {
    self.base = base
    let signs: Table.Traits = [.markup, .percent, .emphasis, .dollar]
    rows = base.indices.map { row in
      guard base.needsTranslation(at: row) else { return Row() }
      let traits = base.traits(at: row)
      let hasSyntax = !traits.isDisjoint(with: signs) && Self.hasSyntax(base.text(at: row))
      return base.withText(at: row) { text in
        Row(
          isWanted: true, hasSyntax: hasSyntax, numbers: traits.contains(.digit) ? Self.hashOfNumbers(in: text) : 0,
          edges: Self.edges(of: text))
      }
    }
  }

  /// - Returns: The pairs that deserve a close look, and for each base row a hash of its translation, or 0 unless that
  ///   is long enough for `BorrowedTexts`.
  func suspects(among pairs: [(base: Int, translation: Int)], in own: Table, writing: WritingSystem)
    -> (pairs: [Suspect], hashes: [UInt32])
  {
    var suspects: [Suspect] = []
    var hashes = [UInt32](repeating: 0, count: rows.count)
    let (readable, warnings) = (writing.scripts.union(.latin), writing.otherVariety.union([.damaged, .misdecoded]))
    let hasOwnScript = !writing.isLatin && !writing.scripts.isEmpty
    let ownSyntax: Table.Traits = [.caret, .brace]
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
      var suspicion: Suspicion = source.hasSyntax || !traits.isDisjoint(with: ownSyntax) ? .syntax : []
      var isEqual = false
      own.withText(at: row) { text in
        let hasSpace = traits.contains(.space)
        if hasSpace, text.count >= Self.shortestBorrowed, let start = text.baseAddress {
          hashes[baseRow] = UInt32(truncatingIfNeeded: Bytes.hash(start, count: text.count)) | 1
        }
        let letters = traits.contains(.nonASCII) ? Letters(text) : Letters()
        let lacksOwnLetters = hasOwnScript && letters.scripts.isDisjoint(with: writing.scripts)
        if isForeign(letters) || traits.contains(.control)
          || (lacksOwnLetters && (hasSpace || letters.scripts == .latin))
          || (traits.contains(.questionMark) && GarbledTextRule.hasInnerQuestionMark(text))
        {
          suspicion.insert(.letters)
        }
        if source.numbers != 0,
          letters.signs.contains(.digit) || ![0, source.numbers].contains(Self.hashOfNumbers(in: text))
        {
          suspicion.insert(.numbers)
        }
        guard hasSpace, letters.scripts.isEmpty, let edges = Self.edges(of: text) else { return }
        if hasOwnScript || edges.first == source.edges?.first || edges.last == source.edges?.last {
          isEqual = own.hasSameText(at: row, as: base, at: baseRow)
          if !isEqual, base.withText(at: baseRow, { EarlierTextRule.sharesHalfItsWords(text, with: $0) }) {
            suspicion.insert(.wording)
          }
        }
        if !isEqual, EarlierTextRule.hasEnglishWord(text) { suspicion.insert(.wording) }
      }
      if traits.contains(.varied), hasSuspectForm(at: row, for: baseRow) { suspicion.insert(.letters) }
      guard !suspicion.isEmpty, !isEqual, !own.hasSameText(at: row, as: base, at: baseRow) else { continue }
      suspects.append((baseRow, row, suspicion))
    }
    return (suspects, hashes)
  }

  private static func hasSyntax(_ text: Bytes) -> Bool {
    !TemplatePlaceholder.all(in: text).isEmpty || RawMarkdownRule.hasEmphasis(text) || text.offset(of: "^[") != nil
  }

  /// The same for any order of the numbers, and 0 without any.
  private static func hashOfNumbers(in text: UnsafeBufferPointer<UInt8>) -> UInt64 {
    var (sum, number): (UInt64, UInt64) = (0, 0)
    for offset in 0...text.count {
      let byte = offset < text.count ? text[offset] : 0
      if byte.isDigit {
        number = (number &+ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15
      } else if number != 0, byte != .period, byte != .comma {
        // Not the position of `%2$@`.
        if byte != .dollar { sum &+= number ^ number >> 29 }
        number = 0
      }
    }
    return sum
  }

  private static func edges(of text: UnsafeBufferPointer<UInt8>) -> (first: UInt64, last: UInt64)? {
    guard text.count >= 2 * edge, let start = text.baseAddress else { return nil }
    return (Bytes.hash(start, count: edge), Bytes.hash(start + text.count - edge, count: edge))
  }
}
