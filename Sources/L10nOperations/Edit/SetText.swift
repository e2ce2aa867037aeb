import L10nKit
import L10nProject

/// `set`: changes one entry, and sees to the translations that a new base text outdates.
package struct SetText: ProjectOperation {
  package var entry: EditEntry
  package var text: String
  package var comment: String?
  /// Whether the outdated translations are marked for review, and not only counted.
  package var asksForReview: Bool = false
  /// The files at the last commit. Whoever learns from one run that there is something to review repeats it with
  /// `--review`, and by then only these have the old text.
  package var committed: EarlierFiles?

  package init(_ text: String, for entry: EditEntry) {
    self.text = text
    self.entry = entry
  }

  package func run(_ request: Request) throws -> Outcome {
    var outcome = try entry.set(text, comment: comment, in: request)
    let edited = request.applying(outcome.changes)
    let scope = try edited.scope()
    guard entry.locale.map({ locale in scope.tables.contains { locale.isBase($0.baseLanguage) } }) ?? true else {
      guard asksForReview else { return outcome }
      throw L10nError(Phrase("--review marks the translations of a base text, so it takes no other --locale"))
    }
    let before = EarlierFiles(files: request.files, changedPaths: Set(outcome.changes.changes.map(\.path)))
    let history = History(of: edited, since: outcome.changes.isEmpty ? committed ?? before : before)
    var (editor, count) = (edited.makeEditor(), 0)
    for contents in edited.tables.contents(of: scope.tables) where contents.base.contains(entry.key) {
      for (locale, outdated) in history.changes(in: contents).outdated {
        guard let translation = outdated[entry.key] else { continue }
        editor.apply(translation.markingForReview, to: contents.table, locale: locale)
        count += 1
      }
    }
    let translations = Phrase.Argument.phrase(Phrase("%lld translations", .number(count)))
    if asksForReview {
      let marks = try editor.outcome()
      outcome.changes.append(marks.changes)
      outcome.notices += [Phrase("the new text outdates %@", translations)] + marks.notices
    } else if count > 0 {
      outcome.notices.append(Phrase("the new text outdates %@; add --review to ask for a review", translations))
    }
    return outcome
  }
}
