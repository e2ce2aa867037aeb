import L10nKit
import L10nProject

/// What happened to a project's texts since a revision, and what that leaves to translate.
package struct TextChanges: Sendable {
  /// One form of one entry that was added, changed or removed.
  package struct Text: Sendable {
    package let table: LocalizedTable
    package let key: Key
    package let locale: LocaleName
    package let isBase: Bool
    package let form: FormPath
    /// Today's base text, or that of a key that is gone.
    package let base: String?
    package let old: String?
    package let new: String?
  }

  /// A new or reworded key, with the locales that have not caught up.
  package struct OpenKey: Sendable {
    package let table: LocalizedTable
    package let key: Key
    package let base: String
    package let missing: [LocaleName]
    package let outdated: [LocaleName]
    package let review: [LocaleName]
  }

  /// The base language first, then by locale.
  package internal(set) var texts: [Text] = []
  package internal(set) var open: [OpenKey] = []
  /// Why files could not be read whole.
  package internal(set) var faults: [Finding] = []
  package internal(set) var notices: [Phrase] = []
}
