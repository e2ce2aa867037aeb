import L10nKit

enum ChangedNumberRule: TextPairRule {
  static let name: RuleName = .changedNumber
  static let severity: Severity = .warning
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
    ]
  }

  static var failing: [RuleExample] { [.texts("3 days", "4 Tage"), .texts("3 days", "٤ أيام", in: "ar")] }

  private struct Number {
    /// Without separators, as languages differ in which one marks the decimals.
    var digits: [UInt8] = []
    var spelling: String = ""

    var significant: ArraySlice<UInt8> { digits.drop { $0 == 0 } }
    var value: Double { digits.reduce(0) { $0 * 10 + Double($1) } }
  }

  /// Between minutes and hours, days and weeks and so on, and the myriads by which East Asia counts.
  private static let factors: Set<Double> = [7, 12, 24, 30, 60, 100, 365, 1000, 1024, 10_000]
  /// Words of the base that give a translator reason to write another number.
  private static let converted: Set<Substring> = Set(
    "am pm mph mile miles mi ft feet foot inch inches lb lbs pounds oz fahrenheit million billion example ex eg usd"
      .fields)
  private static let mostNumbers: Int = 4

  static func fault(in pair: TextPair) -> Phrase? {
    let wanted = numbers(in: pair.base)
    guard (1...mostNumbers).contains(wanted.count), case let given = numbers(in: pair.text),
      wanted.flatMap(\.digits) != given.flatMap(\.digits),
      let lost = wanted.first(where: { number in !given.contains { $0.significant == number.significant } }),
      let new = given.first(where: { number in !wanted.contains { $0.significant == number.significant } }),
      !isConverted(lost, to: new, in: pair)
    else { return nil }
    return Phrase(
      "%@ says %@ where %@ says %@", pair.quotedText, .text(new.spelling), pair.quotedBase, .text(lost.spelling))
  }

  /// Many languages convert a unit that they do not use.
  static func isIntended(by languages: Int, of all: Int) -> Bool { languages > 2 }

  private static func isConverted(_ old: Number, to new: Number, in pair: TextPair) -> Bool {
    let words = pair.base.lowercased().replacing(".", with: "").split { !$0.isLetter }
    func has(_ signs: String, _ text: String) -> Bool {
      text.unicodeScalars.contains(where: signs.unicodeScalars.contains)
    }
    let ratio = max(old.value, new.value) / max(min(old.value, new.value), 1)
    // Japan, Thailand and Iran count their years from elsewhere.
    let isOtherCalendar = (1900...2100).contains(old.value) && abs(old.value - new.value) > 500
    return factors.contains(ratio) || isOtherCalendar || words.contains(where: converted.contains)
      || has("°$€£", pair.base)
      || has("万萬億亿千百折割만억천", pair.text) || (has("%％", pair.text) && !has("%", pair.base))
  }

  /// The numbers outside specifiers, addresses and placeholders, in the digits of any script.
  private static func numbers(in text: String) -> [Number] {
    let format = FormatString(text)
    let bytes = format.bytes
    guard bytes.contains(where: { $0.isDigit || $0 >= 0x80 }) else { return [] }
    // Turkish writes 50% as %50.
    let specifiers = format.specifiers.filter { !format.looksLikeProse($0) }.map(\.range)
    let skipped = specifiers + Prose.markup(in: bytes) + TemplatePlaceholder.all(in: bytes).map(\.range)
    let skippedEnds = Dictionary(skipped.map { ($0.lowerBound, $0.upperBound) }, uniquingKeysWith: max)
    func digit(at offset: inout Int) -> UInt8? {
      let value = bytes.readUTF8(at: &offset)
      if value < 0x660 { return (0x30...0x39).contains(value) ? UInt8(value - 0x30) : nil }
      guard let properties = Unicode.Scalar(value)?.properties, properties.numericType == .decimal else { return nil }
      return properties.numericValue.map { UInt8($0) }
    }
    var (numbers, offset): ([Number], Int) = ([], 0)
    while offset < bytes.count {
      let start = offset
      guard let first = digit(at: &offset) else {
        offset = skippedEnds[start] ?? offset
        continue
      }
      var number = Number(digits: [first])
      while true {
        var next = offset
        if let more = digit(at: &next) {
          number.digits.append(more)
        } else if isSeparator(at: offset..<next, in: bytes), let more = digit(at: &next) {
          number.digits.append(more)
        } else {
          break
        }
        offset = next
      }
      number.spelling = bytes.string(in: start..<offset)
      // Not the escape in `a%20b`.
      if bytes[start - 1] != .percent || !bytes[start - 2].isLetter { numbers.append(number) }
    }
    return numbers
  }

  private static func isSeparator(at range: Range<Int>, in text: Bytes) -> Bool {
    let sign = text.string(in: range)
    let groupsThousands =
      (0..<3).allSatisfy { text[range.upperBound + $0].isDigit } && !text[range.upperBound + 3].isDigit
    return [".", ",", "'", "’", "٫", "٬"].contains(sign)
      || (groupsThousands && [" ", "\u{A0}", "\u{202F}"].contains(sign))
  }
}
