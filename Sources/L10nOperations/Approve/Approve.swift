import L10nKit
import L10nProject

/// Ends the review of translations: their text stays, and they count as translated. A stub stays a stub.
package struct Approve: ProjectOperation {
  /// With none, every key.
  package var keys: [Key] = []
  /// Any spellings. With none, every translation.
  package var locales: [LocaleName] = []

  package init() {}

  package func run(_ request: Request) throws -> Outcome {
    let scope = try request.nonEmptyScope()
    let locales = try locales.map { try request.existingLocale($0, in: scope) }.distinct
    let tables = request.tables.contents(of: scope.tables)
    try requireKeys(in: tables)
    var editor = request.makeEditor()
    var (count, stubs) = (0, 0)
    for contents in tables {
      for localization in locales.isEmpty ? contents.translations : locales.compactMap(contents.localization) {
        // A review may wait in the part of a file that was not read.
        for file in localization.files where keys.isEmpty || keys.contains(where: contents.base.contains) {
          try file.requireWhole()
        }
        let entries = keys.isEmpty ? localization.table.entries : keys.uniqued().compactMap { localization.table[$0] }
        let edits = entries.compactMap(Self.approval)
        editor.apply(edits, to: contents.table, locale: localization.locale)
        count += edits.count
        if !keys.isEmpty { stubs += entries.count { $0.message.isStub } }
      }
    }
    var outcome = try editor.outcome()
    outcome.notices += scope.notices
    if count == 0 { outcome.notices.append(Phrase("no translation here waits for review")) }
    if stubs > 0 { outcome.notices.append(Phrase("stubs that stay until they are translated: %lld", .number(stubs))) }
    return outcome
  }

  private func requireKeys(in tables: [TableContents]) throws {
    for key in keys {
      let isKnown = tables.contains { $0.base.contains(key) || $0.translations.contains { $0.table.contains(key) } }
      guard !isKnown else { continue }
      let known = tables.flatMap(\.base.entries).map(\.key.text)
      throw L10nError(Phrase("no table has the key %@", .quoted(key.text)).suggesting(for: key.text, among: known))
    }
  }

  private static func approval(of entry: Entry) -> TableEdit? {
    var isChanged = false
    let approved = entry.message.updatingForms { form in
      guard form.state != .new, form.state != .translated else { return }
      (form.state, isChanged) = (.translated, true)
    }
    return isChanged ? .setMessage(entry.key, approved) : nil
  }
}
