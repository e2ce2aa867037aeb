import L10nKit
import L10nProject

enum CopiedTextRule: Rule {
  static let name: RuleName = .copiedText
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A language holds copies of the base text.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users read the base language, as translation services export a copy for each gap. A sentence counts as a copy. \
      So does a short text that is no name, where the script differs or many sentences are copies. Each language is \
      reported once. Have them translated, or accept one with `l10n approve KEY --locale ID`. Do not delete them: a \
      device falls back by file, not by key.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("Video", "Video"), .texts("QuackPay Pro", "QuackPay Pro", in: "ja"),
      .texts("Feed the ducks", "Feed the ducks", in: "en-GB"),
    ]
  }

  static var failing: [RuleExample] { [.texts("Feed the ducks", "Feed the ducks"), .texts("Pond", "Pond", in: "ja")] }

  private struct Part: Sendable {
    let contents: TableContents
    let translation: TableContents.Localization
    let copies: [Copies.Copy]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    let tables = project.tables
    let parts = tables.contents(of: scope.tables).parallelMap { contents in
      contents.translations.map {
        Part(contents: contents, translation: $0, copies: tables.copies(in: contents, locale: $0.locale))
      }
    }
    let byLanguage = Dictionary(
      grouping: parts.joined().filter { !$0.copies.isEmpty }, by: \.translation.locale.standard)
    return tables.approvalFaults + byLanguage.sorted { $0.key < $1.key }.compactMap { finding(about: $0.value) }
  }

  /// It stands at the first copy in the table that has the most.
  private static func finding(about parts: [Part]) -> Finding? {
    guard let part = parts.max(by: { $0.copies.count < $1.copies.count }), let first = part.copies.first else {
      return nil
    }
    let (entry, locale) = (part.translation.table.entry(at: first.translation), part.translation.locale)
    let (count, text) = (parts.reduce(0) { $0 + $1.copies.count }, Phrase.Argument.quoted(entry.message.summary))
    var finding: Finding
    if count == 1 {
      let message = Phrase("%@ is a copy of the base text; translate it, or accept it with `l10n approve`", text)
      finding = self.finding(message, about: entry, base: part.contents.base.entry(at: first.base))
    } else {
      let message = Phrase(
        "%@ has %@ of the base text, such as %@; `l10n list --state copy --locale %@` shows them", .locale(locale),
        .phrase(Phrase("%lld copies", .number(count))), text, .locale(locale))
      finding = self.finding(message, at: entry.location)
      // A baseline knows the finding by this, whichever copy comes first.
      finding.text = locale.standard.spelling
    }
    finding.table = part.contents.table.name
    return finding.with(locale: locale)
  }
}

extension RuleExample {
  /// One key with its English text and that of another language.
  static func texts(_ en: String, _ text: String, in locale: String) -> RuleExample {
    [english: "\"key\" = \"\(en)\";", "\(locale).lproj/Localizable.strings": "\"key\" = \"\(text)\";"]
  }
}
