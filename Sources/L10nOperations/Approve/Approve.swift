import L10nKit
import L10nProject

/// Ends the review of translations: their text stays, and they count as translated. A stub stays a stub, and a copy of
/// the base, or of an earlier base text, stays unless its key is named.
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
    var (count, stubs, copiesLeft) = (0, 0, 0)
    var accepted: [(table: LocalizedTable, locale: LocaleName, key: Key)] = []
    for contents in tables where keys.isEmpty || keys.contains(where: contents.holds) {
      let wrong = WrongTranslations(in: contents, of: request.project)
      for localization in locales.isEmpty ? contents.translations : locales.compactMap(contents.localization) {
        // A review may wait in the part of a file that was not read.
        try request.writePolicy.requireWhole(localization.files)
        let (own, locale) = (localization.table, localization.locale)
        let entries = keys.isEmpty ? own.entries(with: .unfinished) : keys.uniqued().compactMap { own[$0] }
        var left: Set<Key> = []
        if keys.isEmpty {
          left.formUnion(request.tables.copies(in: contents, locale: locale).map { own.key(at: $0.translation) })
          left.formUnion(entries.filter { wrong.isEarlierText($0, in: locale) }.map(\.key))
        }
        let approved = entries.filter { !left.contains($0.key) }
        let edits = approved.compactMap(Self.approval)
        accepted += approved.map { (contents.table, locale, $0.key) }
        editor.apply(edits, to: contents.table, locale: locale)
        count += edits.count
        copiesLeft += left.count
        if !keys.isEmpty { stubs += entries.count { $0.message.isStub } }
      }
    }
    var outcome = try editor.outcome()
    let approvals = try request.acceptingCopies(among: accepted)
    outcome.changes.append(approvals)
    outcome.notices += scope.notices
    if count == 0, approvals.isEmpty { outcome.notices.append(Phrase("no translation here waits for review")) }
    if stubs > 0 { outcome.notices.append(Phrase("stubs that stay until they are translated: %lld", .number(stubs))) }
    if copiesLeft > 0 {
      outcome.notices.append(
        Phrase("copies of the base text that stay until they are translated or named: %lld", .number(copiesLeft)))
    }
    return outcome
  }

  private func requireKeys(in tables: [TableContents]) throws {
    for key in keys {
      guard !tables.contains(where: { $0.holds(key) }) else { continue }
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

extension TableContents {
  fileprivate func holds(_ key: Key) -> Bool { base.contains(key) || translations.contains { $0.table.contains(key) } }
}
