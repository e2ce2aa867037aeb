import L10nKit
import L10nOperations

extension Command {
  static var remove: Command {
    Command(
      name: "remove", operands: [.text("KEY", .zeroOrMore)],
      summary: Phrase("Remove entries from every locale, or from one."),
      details: Phrase("Nothing is removed if the base language would lose a key that code uses."),
      options: [Option("locale", .text("ID"), help: Phrase("Only this locale.")), .form, .extraKeys, .inUse]
        + Option.writing,
      examples: ["remove old.title", "remove ducks --locale de --form zero", "remove --extra"]
    ) { session in
      let arguments = session.arguments
      guard session.operands.isEmpty == arguments.has(.extraKeys), !(session.operands.isEmpty && arguments.has(.form))
      else { throw L10nError(Phrase("name the keys to remove, or give --extra alone")) }
      guard !arguments.has(.extraKeys) else {
        return try session.finish(RemoveExtra(locale: arguments.locale(.locale)).run(session.request()))
      }
      let remove = Remove(session.operands.map(session.entryEdit(for:)), isForced: arguments.has(.inUse))
      return try session.finish(remove.run(session.request()))
    }
  }
}

extension Option {
  fileprivate static let extraKeys: Option = Option(
    "extra", help: Phrase("Remove what translations have and the base language lacks."))
  fileprivate static let inUse: Option = Option("force", help: Phrase("Remove a key even if code uses it."))
}
