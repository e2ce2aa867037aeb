import L10nKit

extension LexedSource {
  /// Whether a comment says `l10n:ignore RULE` for the line that holds `offset`: on that line, or alone on the line
  /// above it.
  package func ignores(_ rule: RuleName, at offset: Int) -> Bool { ignoredRules(at: offset).contains(rule) }

  /// The rules that comments switch off for the line that holds `offset`.
  package func ignoredRules(at offset: Int) -> [RuleName] {
    let byLine = ignoredRulesByLine.value(findDirectives)
    return byLine.isEmpty ? [] : byLine[source.position(of: offset).line] ?? []
  }

  private static let ruleNameBytes: ByteSet = ByteSet { $0.isLetter || $0 == .hyphen }
  private static let separators: ByteSet = ByteSet(" \t,")

  private func findDirectives() -> [Int: [RuleName]] {
    let bytes = source.bytes
    var byLine: [Int: [RuleName]] = [:]
    var offset = 0
    // The search starts at the directive's second byte, which is much rarer in code than its first.
    while let hit = bytes.offset(of: "10n:ignore", from: offset) {
      offset = hit + "10n:ignore".utf8.count
      let previous = lastToken(before: hit)
      guard bytes[hit - 1] == UInt8(ascii: "l"), !isInLiteral(hit, after: previous) else { continue }
      let line = source.position(of: hit).line
      let standsAlone =
        (previous < 0 || source.position(of: self[previous].end).line < line)
        && source.position(of: self[previous + 1].start).line != line
      while case let start = bytes.skip(Self.separators, from: offset),
        case let end = bytes.skip(Self.ruleNameBytes, from: start),
        let rule = RuleName(rawValue: bytes.string(in: start..<end))
      {
        byLine[standsAlone ? line + 1 : line, default: []].append(rule)
        offset = end
      }
    }
    return byLine
  }

  private func isInLiteral(_ offset: Int, after token: Int) -> Bool {
    ([token] + ancestors(of: token)).contains { self[$0].kind == .string && offset < self[$0].end }
  }

  /// The last token that starts before `offset`, or -1.
  func lastToken(before offset: Int) -> Int {
    var (low, high) = (0, tokens.count)
    while low < high {
      let middle = (low + high) / 2
      if self[middle].start < offset { low = middle + 1 } else { high = middle }
    }
    return low - 1
  }
}
