import L10nKit
import L10nOperations

extension Command {
  static var approve: Command {
    Command(
      name: "approve", operands: [.text("KEY", .zeroOrMore)],
      summary: Phrase("End the review of translations, and keep their text."),
      details: Phrase(
        """
        Name keys, a locale or both, or pass --all. A copy of the base text is accepted only if its key is named, and \
        is then listed in l10n-approved.json. A stub stays one until it is translated.
        """),
      options: [.onlyLocale, .everyReview] + Option.writing,
      examples: ["approve pause --locale de", "approve --locale de", "approve --all"]
    ) { session in
      var approve = Approve()
      approve.keys = session.operands.map { Key($0) }
      approve.locales = session.arguments.list(.onlyLocale).map { LocaleName($0) }
      guard !approve.keys.isEmpty || !approve.locales.isEmpty || session.arguments.has(.everyReview) else {
        throw L10nError(Phrase("name the keys or the --locale to approve, or pass --all"))
      }
      let request = try session.request()
      return try session.finish(approve.run(request), of: request)
    }
  }
}

extension Option {
  fileprivate static let everyReview: Option = Option("all", help: Phrase("Approve all that waits for review."))
}
