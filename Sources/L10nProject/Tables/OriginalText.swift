import L10nKit

/// Decides which texts of an interface file or property list a locale needs. The system shows the original's text
/// where a translation is absent, so leaving one out is often a choice.
struct OriginalText {
  private static let appNameKeys: Set<Key> = ["CFBundleName", "CFBundleDisplayName", "CFBundleSpokenName"]
  private static let copyrightKey: Key = "NSHumanReadableCopyright"
  /// How a designer marks a label that code fills.
  private static let fillers: Set<String> = ["<dnl>", "<do not localize>", "<<do not localize>>"]

  let kind: LocalizedTable.Kind
  /// The base language's own file.
  let written: Table
  let translations: [Table]

  func markingWhatNeedsNoTranslation(in base: Table) -> Table {
    var entries = base.entries
    for index in entries.indices where !isWorthTranslating(entries[index]) { entries[index].shouldTranslate = false }
    let needed = entries.indices.filter { entries[$0].shouldTranslate }
    // A copyright line alone is no reason to start a table.
    if let only = needed.first, needed.count == 1, entries[only].key == Self.copyrightKey,
      !isInAnyFile(Self.copyrightKey)
    {
      entries[only].shouldTranslate = false
    }
    return Table(entries)
  }

  private func isWorthTranslating(_ entry: Entry) -> Bool {
    let text = entry.message.summary
    guard kind != .interface else {
      return FormatString(text).hasLetters
        && !(text.utf8.first == .lessThan && Self.fillers.contains(text.lowercased()))
    }
    // "$(PRODUCT_NAME) takes photos." is a sentence, unlike "$(PRODUCT_NAME) Dev" or a version line.
    guard Placeholders.hasLetters(text), entry.key.isPermissionPrompt || Placeholders.spellings(in: text).isEmpty else {
      return false
    }
    guard kind == .infoPlist else { return true }
    if Self.appNameKeys.contains(entry.key) {
      return translations.contains { $0[entry.key].map { !$0.message.hasSameText(as: entry.message) } == true }
    }
    // Users must read a permission prompt. The rest, such as document types, is optional if no locale bothers.
    return entry.key.isPermissionPrompt || translations.count < 2 || isInAnyFile(entry.key)
  }

  private func isInAnyFile(_ key: Key) -> Bool { written.contains(key) || translations.contains { $0.contains(key) } }
}
