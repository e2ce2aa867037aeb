import L10nKit

/// What a change was asked for by name. The gate takes any other difference that users would see for harm.
///
/// A `TableEditor` notes the texts, languages and renames of its edits here. An operation adds what else it means.
package struct Intent: Sendable {
  /// The keys whose texts are meant to change, by file and then by locale.
  private var texts: [String: [LocaleName: Set<Key>]] = [:]
  /// Files any of whose texts may change or start to ship.
  package var files: Set<String> = []
  /// Keys that may go even if code looks them up.
  package var removedKeys: Set<Key> = []
  /// The new name of each renamed key, by table.
  package private(set) var renames: [LocalizedTable.ID: [Key: Key]] = [:]
  /// Keys that are their own text, and whose lookups are meant to show another.
  package var rewordedKeys: Set<Key> = []
  /// Keys that code is made to call by Xcode's symbol, so that they cannot go without one.
  package var calledSymbols: Set<Key> = []
  /// Languages that the app may gain.
  package var addedLanguages: Set<LocaleName> = []
  /// Languages that the app may lose, with all their texts.
  package var removedLanguages: Set<LocaleName> = []
  /// Whether the user takes it on to bring generators and other build systems in step.
  package var leavesToolsBehind: Bool = false

  package init() {}

  package func names(_ key: Key, in path: String, locale: LocaleName) -> Bool {
    files.contains(path) || texts[path]?[locale]?.contains(key) == true
  }

  package mutating func formUnion(_ other: Intent) {
    texts.merge(other.texts) { $0.merging($1) { $0.union($1) } }
    files.formUnion(other.files)
    removedKeys.formUnion(other.removedKeys)
    renames.merge(other.renames) { $0.merging($1) { $1 } }
    rewordedKeys.formUnion(other.rewordedKeys)
    calledSymbols.formUnion(other.calledSymbols)
    addedLanguages.formUnion(other.addedLanguages)
    removedLanguages.formUnion(other.removedLanguages)
    leavesToolsBehind = leavesToolsBehind || other.leavesToolsBehind
  }

  /// A stub names nothing: it is meant to show what users saw before.
  mutating func note(_ edits: [TableEdit], to path: String, of table: LocalizedTable, locale: LocaleName) {
    let isBase = locale.isBase(table.baseLanguage)
    var keys: Set<Key> = []
    for edit in edits {
      if case .rename(let old, let new) = edit { renames[table.id, default: [:]][old] = new }
      if let message = edit.message, isBase || message.isDone || !message.isStub { keys.insert(edit.key) }
    }
    guard !keys.isEmpty else { return }
    texts[path, default: [:]][locale, default: []].formUnion(keys)
    addedLanguages.insert(locale)
  }
}
