// Names each fault in plain words and moves on to the next entry, so that one cause gives one finding.
extension StringsParser {
  private static var curlyQuote: Phrase { Phrase("this is a curly quote; strings need straight quotes (\")") }
  private static let lineContent: ByteSet = ByteSet(allBut: "\r\n")
  private static let semicolons: ByteSet = ByteSet(";")

  private var bytes: Bytes { source.bytes }

  /// Passes something that cannot start an entry. Apple's parser ends the table there, unless it is the first thing.
  mutating func skipStray() {
    let start = scanner.offset
    let (cause, end) = stray(at: start)
    let isConflict = source.hasConflictMarker(at: start)
    let isComment = bytes.has("/*", at: start)
    scanner.offset = end
    guard !isBraced, entryCount > 0 || isComment else { return faults.addSyntax(cause, at: start) }
    let skipsEntry = end > start + 1 && bytes.offset(of: .equals, from: start + 1, before: end) != nil
    let isNeedless =
      bytes[start] == .semicolon || bytes.string(in: start..<end).unicodeScalars.allSatisfy(\.isInvisible)
    let fix: Finding.Fix? = isNeedless ? .splice([TextEdit(removing: start..<end)]) : nil
    faults.addTail(cause, at: start, entriesBefore: entryCount, hidesEntry: skipsEntry || isConflict, fix: fix)
  }

  private func stray(at start: Int) -> (cause: Phrase, end: Int) {
    if source.hasConflictMarker(at: start) { return (SourceText.unresolvedConflict, endOfConflict(at: start)) }
    switch bytes[start] {
    case .semicolon: return (Phrase("this semicolon is one too many"), bytes.skip(Self.semicolons, from: start))
    case .numberSign: return (Phrase("# does not start a comment; write // instead"), lineEnd(start))
    case .slash: return (Phrase("this comment is never closed with */"), lineEnd(start))
    default: break
    }
    if isCurlyQuote(at: start) { return (Self.curlyQuote, lineEnd(start)) }
    var end = start
    while end < bytes.count, bytes[end] >= 0x80 || bytes[end] == bytes[start] { end += 1 }
    let next = bytes.skipBlanks(from: end)
    let resumesOnLine = bytes.scalar(at: start).isInvisible || bytes[next] == .quote || bytes.has("/*", at: next)
    return (
      Phrase("the character %@ cannot start an entry", describeCharacter(at: start)),
      resumesOnLine ? end : lineEnd(start)
    )
  }

  /// Both sides of a conflict are passed over, since each may be only part of an entry.
  private func endOfConflict(at start: Int) -> Int {
    lineEnd(bytes.has("<", at: start) ? bytes.offset(of: ">>>>>>>", from: start) ?? start : start)
  }

  /// Passes an entry whose key or value has no closing quote on its line.
  mutating func skipBrokenEntry(_ entry: (key: Key, start: Int)?, quoteAt quote: Int) {
    let end = lineEnd(quote)
    let curly = (quote..<end).last(where: isCurlyQuote).flatMap { $0 + 4 >= end ? $0 : nil }
    faults.addSyntax(curly == nil ? Phrase("this quote is never closed") : Self.curlyQuote, at: curly ?? quote)
    skipLine(from: quote, keeping: entry)
  }

  mutating func skipBrokenValue(of key: Key, entryStart: Int) {
    let start = scanner.offset
    guard !scanner.isAtString else { return skipBrokenEntry((key, entryStart), quoteAt: start) }
    let cause = isCurlyQuote(at: start) ? Self.curlyQuote : Phrase("a value in quotes is expected here")
    faults.addSyntax(scanner.unclosedToken ?? cause, at: start)
    skipLine(from: start, keeping: (key, entryStart))
  }

  /// - Returns: Whether the entry is whole but for its semicolon.
  mutating func recoverFromMissingSemicolon(_ key: Key, keyRange: Range<Int>, valueRange: Range<Int>) -> Bool {
    let (end, next) = (valueRange.upperBound, scanner.offset)
    let hasValue = valueRange != keyRange
    let entry = hasValue ? (key, keyRange.lowerBound) : nil
    let endsLine = scanner.isAtEnd || bytes.lineBreaks(in: end..<next) > 0
    if endsLine || (hasValue && next > end && bytes[next] == .quote) {
      faults.addSyntax(
        hasValue
          ? Phrase("a semicolon is missing after this value") : Phrase("an equals sign is missing after the key"),
        at: end)
      scanner.offset = end
      return hasValue
    }
    guard bytes.lineBreaks(in: valueRange) == 0 else {
      skipBrokenEntry(entry, quoteAt: valueRange.lowerBound)
      return false
    }
    let (cause, offset) = unexpectedText(at: next, after: valueRange, hasValue: hasValue)
    faults.addSyntax(scanner.unclosedToken.flatMap { bytes[next] == .slash ? $0 : nil } ?? cause, at: offset)
    skipLine(from: valueRange.lowerBound, keeping: entry)
    return false
  }

  private func unexpectedText(at next: Int, after string: Range<Int>, hasValue: Bool) -> (Phrase, offset: Int) {
    guard bytes[string.lowerBound] == .quote || bytes[string.lowerBound] == .apostrophe else {
      return (Phrase("text with spaces or special characters must be in quotes"), string.lowerBound)
    }
    if bytes.offset(of: .quote, from: next, before: lineEnd(next)) != nil, hasValue {
      return (Phrase("this quote ends the text early; write a quote inside it as \\\""), string.upperBound - 1)
    }
    if !hasValue, let curly = string.last(where: isCurlyQuote) { return (Self.curlyQuote, curly) }
    guard hasValue else { return (Phrase("an equals sign is missing after the key"), string.upperBound) }
    return (Phrase("a semicolon is expected here, not %@", describeCharacter(at: next)), next)
  }

  /// The key stays in the table, with the rest of the line as its text, so that it is not also reported as missing.
  private mutating func skipLine(from start: Int, keeping entry: (key: Key, start: Int)?) {
    scanner.offset = lineEnd(start)
    scanner.unknownEscapes.removeAll()
    guard let entry else { return }
    add(entry.key, Message(text: bytes.string(in: start..<scanner.offset)), nil, at: entry.start)
  }

  private func lineEnd(_ offset: Int) -> Int { bytes.skip(Self.lineContent, from: offset) }

  /// U+2018 to U+201F.
  private func isCurlyQuote(at offset: Int) -> Bool {
    bytes[offset] == 0xE2 && bytes[offset + 1] == 0x80 && bytes[offset + 2] & 0xF8 == 0x98
  }

  /// The character in quotes, or its number and name if it is not ASCII and so may be invisible or a look-alike.
  private func describeCharacter(at offset: Int) -> Phrase.Argument {
    let scalar = bytes.scalar(at: offset)
    guard !scalar.isASCII else { return .quoted(String(scalar)) }
    let number = "U+" + String(hex: scalar.value, digits: 4).uppercased()
    return .text(scalar.properties.name.map { "\(number) (\($0.lowercased()))" } ?? number)
  }
}

extension Bytes {
  /// The character that starts at `offset`, or U+FFFD.
  package func scalar(at offset: Int) -> Unicode.Scalar {
    var position = offset
    return Unicode.Scalar(readUTF8(at: &position)) ?? "\u{FFFD}"
  }
}

extension Unicode.Scalar {
  fileprivate var isInvisible: Bool { [.spaceSeparator, .format].contains(properties.generalCategory) }
}
