import L10nKit

enum RawMarkdownRule: TextPairRule {
  static let name: RuleName = .rawMarkdown
  static let severity: Severity = .warning
  static let suspicion: Screening.Suspicion = .syntax
  static var summary: Phrase { Phrase("Emphasis or grammar agreement would show raw.") }
  static var explanation: Phrase {
    Phrase(
      """
      Markdown takes `**` for emphasis only in pairs, with no space on their inner side, and not between punctuation \
      and a letter. `^[text](inflect: true)` works only as it is spelled. Otherwise users see the signs.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("Feed the **ducks**", "**Enten** füttern"), .texts("Feed the **ducks**", "Enten füttern"),
      .texts("^[%lld duck](inflect: true)", "%lld Enten"), .texts("Keepers of **%@**", "Hüter*innen von **%@**"),
    ]
  }

  static var failing: [RuleExample] {
    [
      .texts("Feed the **ducks**", "** Enten ** füttern"), .texts("Feed the *ducks*", "*Enten füttern"),
      .texts("Feed the *ducks*", "Die * Enten * füttern"), .texts("Run `feed`", "`feed ausführen"),
      .texts("Feed the **ducks**", "喂＊＊鸭子＊＊", in: "zh-Hans"),
      .texts("Tap **Feed**", "**「餌」**をタップ", in: "ja"),
      .texts("^[%lld duck](inflect: true)", "^[%lld Ente] (inflect: true)"),
    ]
  }

  private static let delimiters: [UInt8] = [.asterisk, .underscore, UInt8(ascii: "~")]
  private static let attributes: [StaticString] = ["inflect", "agreeWith", "morphology", "referentConcept"]

  static func hasEmphasis(_ text: Bytes) -> Bool {
    delimiters.contains { isEmphasis($0, in: text) } || text.offset(of: .backtick) != nil
  }

  static func fault(in pair: TextPair) -> Phrase? {
    let (base, text) = (Bytes(pair.base), Bytes(pair.text))
    if let sign = rawSign(in: text, base: base) {
      return Phrase(
        "users see the %@ of %@, as Markdown does not take them for emphasis; keep them in pairs, right around the words",
        .quoted(sign), pair.quotedText)
    }
    // A lost caret makes a link, which `markup-mismatch` reports.
    guard base.offset(of: "^[") != nil || text.offset(of: "inflect") != nil, hasSoundAgreement(base),
      !hasSoundAgreement(text),
      MarkupMismatchRule.linkCount(in: base) == MarkupMismatchRule.linkCount(in: text)
    else { return nil }
    return Phrase(
      "users see the signs of grammar agreement in %@; write exactly ^[text](inflect: true), or do without",
      pair.quotedText)
  }

  private static func rawSign(in text: Bytes, base: Bytes) -> String? {
    func count(_ sign: UInt8, in text: Bytes) -> Int { text.count { $0 == sign } }
    if case let ticks = count(.backtick, in: base), ticks > 0, ticks.isMultiple(of: 2),
      !count(.backtick, in: text).isMultiple(of: 2)
    {
      return "`"
    }
    for sign in delimiters where base.offset(of: sign) != nil {
      // A sign between spaces is a bullet or a product if the base has one too.
      let isSpaced = spaced(sign, in: text) >= spaced(sign, in: base) + 2
      let isWide = sign == .asterisk && text.offset(of: "＊") != nil && base.offset(of: "＊") == nil
      guard isSpaced || isWide || unpaired(sign, in: text) ?? 0 > 0, isEmphasis(sign, in: base) else { continue }
      return isWide ? "＊" : String(Unicode.Scalar(sign))
    }
    return nil
  }

  private static func spaced(_ sign: UInt8, in text: Bytes) -> Int {
    // Bytes outside the text read as 0.
    (0..<text.count).count { text[$0] == sign && text[$0 - 1] <= .space && text[$0 + 1] <= .space }
  }

  private static func isEmphasis(_ sign: UInt8, in text: Bytes) -> Bool { unpaired(sign, in: text) == 0 }

  /// How many of the signs CommonMark leaves as text. Nil if there is none that could be meant as emphasis.
  private static func unpaired(_ sign: UInt8, in text: Bytes) -> Int? {
    guard text.offset(of: sign) != nil else { return nil }
    let scalars = Array(text.string.unicodeScalars)
    var (index, open, raw, found) = (0, 0, 0, false)
    while index < scalars.count {
      let start = index
      index += 1
      guard scalars[start].value == sign else { continue }
      while index < scalars.count, scalars[index].value == sign { index += 1 }
      let before = Neighbour(start > 0 ? scalars[start - 1] : " ")
      let after = Neighbour(index < scalars.count ? scalars[index] : " ")
      let length = index - start
      // Not the sign of `feed_ducks`, of a range such as 1~5, or of a list item or a product.
      if sign != .asterisk && before == .letter && after == .letter && scalars[start - 1].isASCII { continue }
      if length == 1, sign == UInt8(ascii: "~") || (before == .space && after == .space && open == 0) { continue }
      // Nor the star of German "Moderator*innen".
      if length == 1, open == 0, start > 0, index < scalars.count,
        [scalars[start - 1], scalars[index]].allSatisfy(\.properties.isLowercase)
      {
        continue
      }
      found = true
      let canOpen = after != .space && (after != .punctuation || before != .letter)
      let canClose = before != .space && (before != .punctuation || after != .letter)
      if canClose, open > 0 {
        raw += max(length - open, 0)
        open = max(open - length, 0)
      } else if canOpen {
        open += length
      } else {
        raw += length
      }
    }
    return found ? raw + open : nil
  }

  private enum Neighbour {
    case space, punctuation, letter

    init(_ scalar: Unicode.Scalar) {
      guard !scalar.isASCII else {
        let byte = UInt8(ascii: scalar)
        // A specifier's signs stand for whatever it prints.
        let isLetter = byte.isLetter || byte.isDigit || byte == .percent || byte == .atSign
        self = byte.isWhitespace ? .space : isLetter ? .letter : .punctuation
        return
      }
      let properties = scalar.properties
      let isLetter =
        properties.isAlphabetic || properties.isGraphemeExtend || properties.numericType != nil
        || properties.isEmojiPresentation || properties.generalCategory == .format
      self = properties.isWhitespace ? .space : isLetter ? .letter : .punctuation
    }
  }

  /// Whether each `^[` has its `](attribute: …)`, and no attribute stands elsewhere.
  private static func hasSoundAgreement(_ text: Bytes) -> Bool {
    var position = 0
    while let open = text.offset(of: "^[", from: position) {
      guard text.offset(of: "inflect", from: position, before: open) == nil,
        let middle = text.offset(of: "](", from: open),
        let close = text.offset(of: .closeParenthesis, from: middle), case let name = text.skipSpaces(from: middle + 2),
        attributes.contains(where: { text.has($0, at: name) }),
        text.offset(of: .colon, from: name, before: close) != nil
      else { return false }
      let value = text.slice(name..<close)
      if value.has("inflect:"), value.offset(of: "true") == nil, value.offset(of: "false") == nil { return false }
      position = close
    }
    return text.offset(of: "(inflect", from: position) == nil
  }
}
