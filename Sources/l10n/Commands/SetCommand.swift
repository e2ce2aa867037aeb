import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var set: Command {
    Command(
      name: "set", operands: [.text("KEY", .optional), .text("VALUE", .optional)],
      summary: Phrase("Change or add entries, and no other byte of their files."),
      details: Phrase(
        "One bad entry keeps all out. A changed base text has its translations marked for review."),
      options: [.writtenLocale, .form, .comment, .entries, .keepState, .review, .noProject] + Option.writing,
      examples: [
        "set welcome.title Willkommen --locale de", "set ducks '%lld утки' --locale ru --form few",
        "set --entries edits.json",
      ]
    ) { session in
      let arguments = session.arguments
      try arguments.forbid(.entries, with: [.writtenLocale, .form, .comment, .review])
      try arguments.forbid(.review, with: [.keepState])
      guard session.operands.count == (arguments.has(.entries) ? 0 : 2) else {
        throw L10nError(Phrase("the usage is `l10n set KEY VALUE`, or `l10n set --entries FILE`"))
      }
      let (request, outcome): (Request, Outcome)
      if let path = arguments.value(.entries) {
        (request, outcome) = try session.batch(at: session.path(path)).runNarrowed(session.request())
      } else {
        (request, outcome) = try session.single.runNarrowed(session.request())
      }
      session.keepUntilExit(request)
      guard outcome.findings.contains(where: { $0.severity == .error }) else {
        return try session.finish(outcome, of: request)
      }
      if session.wantsJSON {
        session.console.print(ChangeReport.json(outcome, isApplied: false, console: session.console).text())
      } else {
        TextReporter.print(outcome.findings, to: session.console, stream: arguments.has(.dryRun) ? .error : .output)
      }
      session.console.notice(Phrase("nothing was changed"))
      return .problemsFound
    }
  }
}

extension Session {
  fileprivate func batch(at path: String) throws -> SetEntries {
    let name = path == Self.standardInput ? Path.join(workingFolder, toolCall == nil ? "<stdin>" : "<entries>") : path
    var batch = SetEntries(try EntryRow.read(path: name, data: input(at: path)))
    (batch.options.awaitsReview, batch.options.keepsStates) = (toolCall != nil, arguments.has(.keepState))
    return batch
  }

  fileprivate var single: SetText {
    let entries = entries(for: operands.prefix(1))
    var set = SetText(operands[1], for: entries[0])
    (set.otherLocales, set.comment) = (entries.dropFirst().compactMap(\.locale), arguments.value(.comment))
    (set.asksForReview, set.keepsStates) = (arguments.has(.review), arguments.has(.keepState))
    if set.asksForReview { set.committed = try? GitComparison.since("HEAD", in: workingFolder).old }
    return set
  }
}

extension Option {
  static let entries: Option = Option(
    "entries", .path("FILE"), help: Phrase("Many edits, as the JSON that `list` prints; - is standard input."))
  fileprivate static let writtenLocale: Option = Option(locale.name, locale.value, repeats: true, help: locale.help)
  fileprivate static let comment: Option = Option(
    "comment", .text("TEXT"), help: Phrase("The entry's note for translators."))
  fileprivate static let keepState: Option = Option(
    "keep-state", help: Phrase("Mark no translation for review, as after mending a typo."))
  fileprivate static let review: Option = Option(
    "review", help: Phrase("Mark the translations even if the text was changed earlier, since the last commit."))
}
