import L10nKit
import L10nProject

/// One way in which a change would make the app worse.
struct Harm: Sendable {
  /// A further edit that avoids it.
  enum Remedy: Sendable {
    case stub(Entry)
    /// The catalog at this path gets `"generatesSymbol" : false` for the key.
    case noSymbol(in: String)
  }

  /// What users would see, under the rule that is nearest to it.
  let finding: Finding
  /// The edits to blame, if they are a table's. Nil stands for every locale, and for every key.
  var table: LocalizedTable?
  var locale: LocaleName?
  var key: Key?
  var remedy: Remedy?

  init(_ finding: Finding, table: LocalizedTable?, locale: LocaleName? = nil, key: Key? = nil) {
    self.finding = finding
    self.table = table
    self.locale = locale
    self.key = key
  }

  init(
    _ rule: RuleName, _ message: Phrase, at location: Location?, table: LocalizedTable?, locale: LocaleName? = nil,
    key: Key? = nil
  ) {
    self.init(Finding(rule, .warning, message, at: location, key: key), table: table, locale: locale, key: key)
  }

  static func refusal(for harms: [Harm]) -> L10nError {
    L10nError(findings: findings(for: harms) { Phrase("nothing was written: %@", .phrase($0)) })
  }

  /// One finding for each table and rule, however many keys and languages are concerned.
  static func findings(
    for harms: [Harm], worded word: (Phrase) -> Phrase = { Phrase("a change was left out: %@", .phrase($0)) }
  ) -> [Finding] {
    func group(_ harm: Harm) -> [String] { [harm.table?.basePath ?? "", harm.finding.rule.rawValue] }
    let distinct = harms.uniqued { [$0.finding.location?.path ?? "", $0.finding.message.description] }
    let counts = Dictionary(distinct.map { (group($0), 1) }, uniquingKeysWith: +)
    return distinct.uniqued(by: group).map { harm in
      var finding = harm.finding
      if let count = counts[group(harm)], count > 1 {
        finding.message = Phrase("%@ (and %lld more like it)", .phrase(finding.message), .number(count - 1))
      }
      (finding.message, finding.table, finding.fix) = (word(finding.message), harm.table?.name, nil)
      return finding.with(locale: finding.locale ?? harm.locale)
    }
  }
}
