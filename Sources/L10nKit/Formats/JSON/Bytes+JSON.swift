extension Bytes {
  /// Whether the text opens as JSON does, and not as an OpenStep dictionary, which has `=` where JSON has `:`.
  package var startsAsJSON: Bool {
    var scanner = OpenStepScanner(self)
    scanner.skipWhitespace()
    guard scanner.skip(.openBrace) else { return scanner.current == .openBracket }
    scanner.skipWhitespace()
    guard scanner.current == .quote, scanner.readString() != nil else { return false }
    scanner.skipWhitespace()
    return scanner.current == .colon
  }
}
