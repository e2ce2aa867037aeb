import L10nKit

/// Puts phrases into the user's language.
struct Speaker: Sendable {
  func say(_ phrase: Phrase, relativeTo folder: String) -> String { phrase.english(relativeTo: folder) }
}
