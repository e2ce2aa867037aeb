import L10nKit

enum ChangedNumberRule: TextPairRule {
  static let name: RuleName = .changedNumber
  static let severity: Severity = .warning
  static let suspicion: Screening.Suspicion = .numbers
  static var summary: Phrase { Phrase("A translation has another number than its base text.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users read a wrong amount, such as 4 days for 3. A number may be spelled out, written in other digits or \
      converted to another unit, and an example may differ.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("1,000 ducks", "1.000 Enten"), .texts("Wait 2 days", "Zwei Tage warten"), .texts("24 hours", "1 Tag"),
      .texts("1.5x size", "150 % Größe"), .texts("3 days", "٣ أيام", in: "ar"), .texts("Until 5 PM", "Bis 17 Uhr"),
      .texts("90 minutes", "1,5 Stunden"), .texts("Version 2.0", "Version 2"),
      .texts("3 days", "crwdns12:0crwdne12:0"),
    ]
  }

  static var failing: [RuleExample] {
    [.texts("3 days", "4 Tage"), .texts("3 days", "٤ أيام", in: "ar"), .texts("I am 1 day old", "Ich bin 7 Tage alt")]
  }

  /// Each unit of time in seconds, by how its word starts.
  private static let durations: [(stem: String, seconds: Double)] = [
    ("millisec", 0.001), ("sec", 1), ("min", 60), ("hour", 3600), ("hr", 3600), ("day", 86_400), ("week", 604_800),
    ("month", 2_592_000), ("year", 31_536_000),
  ]
  /// Words of the base that give a translator reason to write another number.
  private static let converted: Set<Substring> = Set(
    "mph mile miles mi ft feet foot inch inches lb lbs pounds oz fahrenheit million billion example ex eg usd".fields)
  private static let mostNumbers: Int = 4

  static func fault(in pair: TextPair) -> Phrase? {
    // Crowdin's language for translating in context holds the texts' ids.
    guard !pair.text.hasPrefix("crwdns") else { return nil }
    let wanted = Number.all(in: pair.base)
    guard (1...mostNumbers).contains(wanted.count), case let given = Number.all(in: pair.text),
      wanted.flatMap(\.digits) != given.flatMap(\.digits),
      let lost = wanted.first(where: { !given.contains(where: $0.equals) }),
      let new = given.first(where: { !wanted.contains(where: $0.equals) }),
      !isConverted(lost.value, to: new.value, in: pair)
    else { return nil }
    return Phrase(
      "%@ says %@ where %@ says %@", pair.quotedText, .text(new.spelling), pair.quotedBase, .text(lost.spelling))
  }

  /// Many languages convert a unit that they do not use.
  static func isIntended(by languages: Int, of all: Int) -> Bool { languages > 2 }

  private static func isConverted(_ old: Double, to new: Double, in pair: TextPair) -> Bool {
    let base = pair.base.lowercased().replacing(".", with: "")
    let words = base.split { !$0.isLetter }
    func has(_ signs: String, _ text: String) -> Bool {
      text.unicodeScalars.contains(where: signs.unicodeScalars.contains)
    }
    let ratio = max(old, new) / max(min(old, new), 0.001)
    // Japan, Thailand and Iran count their years from elsewhere.
    let isOtherCalendar = (1900...2100).contains(old) && abs(old - new) > 500
    let isClock = (abs(old - new) == 12 || has(":", base)) && words.contains { $0 == "am" || $0 == "pm" }
    return ratio == 1000 || ratio == 1024 || isOtherCalendar || isClock || words.contains(where: converted.contains)
      || isSameDuration(old, new, among: words, in: pair) || has("°$€£", base) || has("万萬億亿千百折割만억천", pair.text)
      || has("%％", pair.text) != has("%％", base)
  }

  /// As "2 days" is for "48 hours", and the French "15 jours" for "2 weeks".
  private static func isSameDuration(_ old: Double, _ new: Double, among words: [Substring], in pair: TextPair) -> Bool
  {
    // The units of a base in another language are not known, and "24h" has none spelled out.
    let named = durations.filter { unit in words.contains { $0.hasPrefix(unit.stem) } }
    let isOpen = !pair.isBaseEnglish || words.contains { ["s", "m", "h", "d", "w"].contains($0) }
    return (isOpen ? durations : named).contains { unit in
      pair.text.contains("1/2")
        || durations.contains { $0.seconds != unit.seconds && abs(new * $0.seconds / (old * unit.seconds) - 1) < 0.08 }
    }
  }
}
