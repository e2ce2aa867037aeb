import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var set: Command {
    Command(
      name: "set", operands: [.text("KEY"), .text("VALUE")],
      summary: Phrase("Change or add an entry, and no other byte of its file."),
      options: [.locale, .form, .comment, .review, .noProject] + Option.writing,
      examples: [
        "set welcome.title Willkommen --locale de", "set ducks '%lld утки' --locale ru --form few",
        "set pause 'Pause all' --review",
      ]
    ) { session in
      var set = SetText(session.operands[1], for: session.entryEdit)
      set.comment = session.arguments.value(.comment)
      set.asksForReview = session.arguments.has(.review)
      if set.asksForReview { set.committed = try? GitComparison.since("HEAD", in: session.workingFolder).old }
      return try session.finish(set.run(session.request()))
    }
  }
}

extension Option {
  fileprivate static let comment: Option = Option(
    "comment", .text("TEXT"), help: Phrase("The entry's note for translators."))
  fileprivate static let review: Option = Option(
    "review", help: Phrase("Mark the translations that the new base text outdates for review."))
}
