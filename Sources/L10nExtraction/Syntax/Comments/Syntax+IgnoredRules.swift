import L10nKit

extension Syntax {
  /// Whether a comment says `l10n:ignore RULE` for the line that holds `offset`: on that line, or alone on the line
  /// above it.
  package func ignores(_ rule: RuleName, at offset: Int) -> Bool { ignoredRules(at: offset).contains(rule) }

  /// The rules that comments switch off for the line that holds `offset`.
  package func ignoredRules(at offset: Int) -> [RuleName] {
    let byLine = ignoredRulesByLine.value(findIgnoredRules)
    return byLine.isEmpty ? [] : byLine[source.position(of: offset).line] ?? []
  }

  private static let ruleNameBytes: ByteSet = ByteSet { $0.isLetter || $0 == .hyphen }
  private static let separators: ByteSet = ByteSet(" \t,")

  private func findIgnoredRules() -> [Int: [RuleName]] {
    let bytes = source.bytes
    // The search starts at the directive's second byte, which is much rarer in code than its first.
    guard bytes.offset(of: "10n:ignore") != nil else { return [:] }
    let tokens = language.lex(bytes).tokens
    var (byLine, offset) = ([Int: [RuleName]](), 0)
    while let hit = bytes.offset(of: "l10n:ignore", from: offset) {
      offset = hit + "l10n:ignore".utf8.count
      if let kind = node(at: hit)?.kind, kind == .string || kind == .stringPart { continue }
      let previous = (0..<tokens.count).partitionPoint { tokens[$0].start >= hit } - 1
      let line = source.position(of: hit).line
      let standsAlone =
        (previous < 0 || source.position(of: tokens[previous].end).line < line)
        && source.position(of: tokens[previous + 1].start).line != line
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
}
