import L10nKit

/// Puts phrases into a language, from the tool's own tables.
struct PhraseLocalizer: Sendable {
  /// For output that programs read.
  static let english: PhraseLocalizer = PhraseLocalizer(languages: ["en"])

  /// The tests read every embedded table. Without them, each key is its own English text.
  private static let embedded: Localizer? = try? Localizer(tables: EmbeddedTables.all, fallback: .key)

  /// The one of the tool's languages that suits the user best.
  let language: LocaleIdentifier
  private let languages: [String]
  private let isEnglish: Bool

  init(languages preferred: [String] = UserLocale.current.languages) {
    let prefersEnglish = preferred.first.flatMap(LocaleIdentifier.init)?.language == "en"
    languages = (prefersEnglish ? nil : Self.embedded?.localizations(for: preferred)) ?? ["en"]
    language = languages.first.flatMap(LocaleIdentifier.init) ?? .english
    isEnglish = language == .english
  }

  func say(_ phrase: Phrase, relativeTo folder: String) -> String {
    // English needs a table only for its plurals, so most runs never read one.
    guard !isEnglish || phrase.hasNumbers else { return phrase.english(relativeTo: folder) }
    let arguments = phrase.arguments.map { argument -> any CustomStringConvertible in
      switch argument {
      case .number(let number): number
      case .phrase(let inner): say(inner, relativeTo: folder)
      case .text, .quoted, .path: argument.english(relativeTo: folder)
      }
    }
    return (try? Self.embedded?.string(phrase.key, arguments: arguments, languages: languages))
      ?? phrase.english(relativeTo: folder)
  }
}

extension Phrase {
  fileprivate var hasNumbers: Bool {
    arguments.contains { argument in
      switch argument {
      case .number: true
      case .phrase(let inner): inner.hasNumbers
      case .text, .quoted, .path: false
      }
    }
  }
}
