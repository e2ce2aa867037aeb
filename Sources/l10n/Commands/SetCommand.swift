import L10nKit

extension Command {
  static var set: Command {
    Command(
      name: "set", operands: "KEY VALUE", summary: Phrase("Change or add an entry, and no other byte of its file."),
      options: [.locale, .form, .comment, .noProject] + Option.writing,
      examples: ["set welcome.title Willkommen --locale de", "set ducks '%lld утки' --locale ru --form few"]
    ) { session in
      let request = try session.request()
      let outcome = try session.entryEdit.set(
        session.operands[1], comment: session.arguments.value(.comment), in: request)
      return try session.finish(outcome)
    }
  }
}

extension Option {
  fileprivate static let comment: Option = Option(
    "comment", .text("TEXT"), help: Phrase("The entry's note for translators."))
}
