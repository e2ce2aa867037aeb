@testable import L10nKit
@testable import L10nOperations

/// Feeds the parsers of what translators send back, of format strings and of locale identifiers.
enum TextFuzzer {
  /// XLIFF if the data starts with a tag, and otherwise a spreadsheet.
  static func exchangeFile(_ data: Bytes) {
    _ = try? ExchangeFormat.read(path: "/de", data: data, languages: LanguageLabels(base: "en"))
  }

  /// The data holds the archive's parts, each after a form feed and a line with its name.
  static func workbook(_ data: Bytes) {
    var parts: [String: Bytes] = [:]
    for part in data.split(separator: 0x0C) {
      let name = part.prefix { $0 != .newline }
      parts[Bytes(Array(name)).string] = Bytes(Array(part.dropFirst(name.count + 1)))
    }
    _ = try? WorkbookReader.files(path: "/de.xlsx", parts: parts, languages: LanguageLabels(base: "en"))
    _ = ZipDirectory.files(in: data)
  }

  /// The first line is a base text, and the rest its translation.
  static func formatStrings(_ data: Bytes) {
    let split = data.offset(of: .newline) ?? data.count
    let (base, translation) = (data.string(in: 0..<split), data.string(in: split + 1..<Int.max))
    let format = FormatString(base)
    _ = (format.literals, format.hasLetters, format.withPositions, format.specifiers.map(format.spelling))
    for style in PseudoStyle.allCases { _ = style.apply(to: base) }
    let plural = Message(.variants(.plural, [Message.Variant(name: "other", message: Message(text: translation))]))
    let varied = Message(.text(base), substitutions: [Message.Substitution(name: "n", specifier: "d", message: plural)])
    let check = ArgumentCheck(base: Entry(key: "k", message: Message(text: base)), call: FormatCall())
    for message in [Message(text: translation), plural, varied] {
      _ = (check.verdict(on: message), message.behaves(like: message.compiled.catalogShaped))
    }
  }

  /// One identifier a line.
  static func localeIdentifiers(_ data: Bytes) {
    let names = data.string.split(separator: "\n").prefix(4).map(String.init)
    _ = LocaleMatcher.localizations(preferring: Array(names.prefix(2)), among: names.dropFirst(2) + ["en", "zh-Hant"])
    for name in names {
      _ = UserLocale(environment: ["LANG": name, "LANGUAGE": name], system: nil)
      guard let locale = LocaleIdentifier(name) else { continue }
      _ = (locale.isKnown, locale.parents, locale.isRightToLeft, PluralRules(for: locale).category(forDecimal: name))
    }
  }
}
