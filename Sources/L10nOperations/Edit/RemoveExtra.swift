import L10nKit
import L10nProject

/// `l10n remove --extra`: deletes the entries that `extra-key` reports.
package struct RemoveExtra: ProjectOperation, Sendable {
  /// With nil, every locale.
  private let locale: LocaleName?

  package init(locale: LocaleName? = nil) {
    self.locale = locale
  }

  package func run(_ request: Request) throws -> Outcome {
    try request.tree.requireWhole()
    let scope = try request.nonEmptyScope()
    let locale = try locale.map { try request.existingLocale($0, in: scope) }
    var editor = request.makeEditor()
    let tables = request.tables.contents(of: scope.tables)
    var doubts: [Reference] = []
    for contents in tables {
      // What follows a fault in the base was not read, and would look extra in every translation.
      for file in contents.written.files { try file.requireWhole() }
      for translation in locale.map({ [contents.translation($0)].compactMap(\.self) }) ?? contents.translations {
        try request.writePolicy.requireWhole(translation.files)
        let extra = Comparison(contents, locale: translation.locale, in: request.tables).extra
        let edits = extra.filter { !$0.ignores(.extraKey) }.compactMap { entry -> TableEdit? in
          guard let doubt = request.evidence[contents.table].objection(to: .removeExtra, entry.key) else {
            return .remove(entry.key)
          }
          doubts.append(doubt)
          return nil
        }
        editor.apply(edits, to: contents.table, locale: translation.locale)
      }
    }
    var outcome = try editor.outcome()
    outcome.notices += scope.notices + TableContents.noticeOfMissingBase(among: tables)
    outcome.notices += doubts.prefix(1).map {
      Phrase("kept extra entries (%lld) whose keys read as text, since %@", .number(doubts.count), .phrase($0.reason))
    }
    return outcome
  }
}
