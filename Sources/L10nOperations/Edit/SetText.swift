import L10nKit
import L10nProject

/// `l10n set KEY TEXT`: changes one entry, and marks the translations that a new base text outdates.
package struct SetText: ProjectOperation {
  package var entry: EditEntry
  package var text: String
  /// Locales that get the text beside the entry's own.
  package var otherLocales: [LocaleName] = []
  package var comment: String?
  package var keepsStates: Bool = false
  /// Whether the review was asked for by name, so that the text has to be a base text.
  package var asksForReview: Bool = false
  /// The files at the last commit. If the base has the text already, only these tell which translations it outdates.
  package var committed: EarlierFiles?

  package init(_ text: String, for entry: EditEntry) {
    self.text = text
    self.entry = entry
  }

  private var job: SetEntries {
    var job = SetEntries(
      ([entry.locale] + otherLocales.map(Optional.some)).map { locale in
        var row = EntryRow(key: entry.key, locale: locale, text: text)
        (row.form, row.comment, row.verdict) = (entry.form, comment, .translated)
        return row
      })
    (job.options.isFromCommandLine, job.options.keepsStates) = (true, keepsStates)
    return job
  }

  /// As `SetEntries.runNarrowed`.
  package func runNarrowed(_ request: Request) throws -> (request: Request, outcome: Outcome) {
    committed == nil && !asksForReview ? try job.runNarrowed(request) : (request, try run(request))
  }

  package func run(_ request: Request) throws -> Outcome {
    if asksForReview, let locale = entry.locale,
      try !request.scope().tables.contains(where: { locale.isBase($0.baseLanguage) })
    {
      throw L10nError(Phrase("--review marks the translations of a base text, so it takes no other --locale"))
    }
    let outcome = try job.run(request)
    guard outcome.changes.isEmpty, outcome.findings.isEmpty, let committed else { return outcome }
    return try markingOutdated(since: committed, in: request)
  }

  private func markingOutdated(since earlier: EarlierFiles, in request: Request) throws -> Outcome {
    let chooser = TableChooser(among: try request.scope().tables, in: request)
    guard let contents = try chooser.table(holding: entry.key, locale: nil) else { return Outcome() }
    var editor = request.makeEditor()
    let outdated = History(of: request, since: earlier).changes(in: contents).outdated.compactMapValues {
      $0[entry.key]
    }
    for (locale, translation) in outdated {
      editor.apply(translation.markingForReview, to: contents.table, locale: locale)
    }
    var outcome = try editor.outcome()
    outcome.notices.append(.outdating(outdated.count))
    return outcome
  }
}
