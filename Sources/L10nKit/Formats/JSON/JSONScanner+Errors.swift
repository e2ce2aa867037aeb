/// The causes of syntax errors, in the words of someone who edited or merged the file by hand.
extension JSONScanner {
  /// The error for the token at the cursor: a well-known slip if it is one, otherwise `expectation`.
  func unexpected(_ expectation: Phrase) -> L10nError {
    error(knownSlip ?? expectation, at: offset)
  }

  /// The error for a value of another type than the one asked for. A syntax error inside it comes first.
  func wrongValue(_ expectation: Phrase) -> L10nError {
    var ahead = self
    do {
      try ahead.skipValue()
      return error(expectation, at: offset)
    } catch {
      return L10nError(error)
    }
  }

  func missingComma(after previousEnd: Int) -> L10nError {
    if let knownSlip { return error(knownSlip, at: offset) }
    if bytes[offset] == .closeBrace || bytes[offset] == .closeBracket {
      return error(Phrase("this bracket does not match the one that is open"), at: offset)
    }
    if offset == previousEnd, bytes[offset - 1] == .quote, bytes[offset] != .quote {
      return error(Phrase("a double quote inside text needs a backslash before it"), at: offset - 1)
    }
    return error(Phrase("a comma is missing after this value"), at: previousEnd)
  }

  func brokenLiteral(from start: Int) -> L10nError {
    guard offset < bytes.count, bytes[offset] != .newline, bytes[offset] != .carriageReturn else {
      return error(Phrase("this text has no closing quote on its line"), at: start)
    }
    return error(Phrase("a tab or other control character inside text must be escaped"), at: offset)
  }

  private var knownSlip: Phrase? {
    func hasAny(_ marks: StaticString...) -> Bool { marks.contains { bytes.has($0, at: offset) } }
    if offset >= bytes.count {
      return bytes.allSatisfy(\.isWhitespace)
        ? Phrase("the file is empty") : Phrase("the file ends before its JSON is complete")
    }
    if source.hasConflictMarker(at: offset) { return SourceText.unresolvedConflict }
    if hasAny("//", "/*") { return Phrase("JSON allows no comments") }
    if hasAny("'", "“", "”", "„", "‘", "’") { return Phrase("JSON needs straight double quotes around text") }
    return nil
  }
}
