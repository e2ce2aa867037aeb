import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var remove: Command {
    Command(
      name: "remove", operands: [.text("KEY", .zeroOrMore)],
      summary: Phrase("Remove entries, or a whole language."),
      details: Phrase("Nothing is removed if the base language would lose a key that code uses."),
      options: [.onlyLocale, .form, .extraKeys, .wholeLocale, .inUse, .noProject] + Option.writing,
      examples: ["remove old.title", "remove ducks --locale de --form zero", "remove --locale en-XA --all"]
    ) { session in
      let (arguments, locales) = (session.arguments, session.arguments.locales(.onlyLocale))
      try arguments.forbid(.wholeLocale, with: [.extraKeys, .form])
      try arguments.forbid(.extraKeys, with: [.form])
      guard session.operands.isEmpty == (arguments.has(.extraKeys) || arguments.has(.wholeLocale)),
        !arguments.has(.wholeLocale) || !locales.isEmpty
      else { throw L10nError(Phrase("name the keys to remove, or give --extra, or --locale with --all")) }
      let request = try session.request()
      if arguments.has(.wholeLocale) { return try session.finish(RemoveLocale(locales).run(request), of: request) }
      if arguments.has(.extraKeys) {
        return try session.finishInPart(request) { request in
          try inTurn(locales.isEmpty ? [nil] : locales.map(Optional.some), in: request) {
            try RemoveExtra(locale: $0).run($1)
          }
        }
      }
      let entries = session.entries(for: session.operands)
      var outcome = try inTurn(entries.map(\.locale).uniqued(), in: request) { locale, request in
        try Remove(entries.filter { $0.locale == locale }, isForced: arguments.has(.inUse)).run(request)
      }
      if arguments.has(.inUse) || !locales.isEmpty { outcome.changes.intent.removedKeys.formUnion(entries.map(\.key)) }
      return try session.finish(outcome, of: request)
    }
  }

  /// Runs an operation for each locale, on the project as the earlier ones leave it.
  private static func inTurn(
    _ locales: [LocaleName?], in request: Request, _ operation: (LocaleName?, Request) throws -> Outcome
  ) throws -> Outcome {
    try locales.reduce(into: Outcome()) { outcome, locale in
      outcome.append(try operation(locale, outcome.changes.isEmpty ? request : request.applying(outcome.changes)))
    }
  }
}

extension Option {
  fileprivate static let extraKeys: Option = Option(
    "extra", help: Phrase("Remove what translations have and the base language lacks."))
  fileprivate static let wholeLocale: Option = Option(
    "all", help: Phrase("Remove the --locale with all its files, from the Xcode project too."))
  fileprivate static let inUse: Option = Option("force", help: Phrase("Remove a key even if code uses it."))
}
