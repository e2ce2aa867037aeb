import L10nKit

extension Command {
  static var remove: Command {
    Command(
      name: "remove", operands: [.text("KEY")], summary: Phrase("Remove an entry from every locale, or from one."),
      options: [Option("locale", .text("ID"), help: Phrase("Only this locale.")), .form] + Option.writing,
      examples: ["remove old.title", "remove ducks --locale de --form zero"]
    ) { session in
      try session.finish(session.entryEdit.remove(from: session.request()))
    }
  }
}
