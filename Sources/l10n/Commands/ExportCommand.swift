import L10nKit
import L10nOperations

extension Command {
  static var export: Command {
    Command(
      name: "export", operands: [.text("LOCALE", .zeroOrMore)],
      summary: Phrase("Write a file for each locale, for translators."),
      details: Phrase("A locale need not exist yet. With none named, every locale of the project is exported."),
      options: [.exportFolder, .exchangeFormat, .untranslated, .since] + Option.writing,
      examples: ["export de fr -o out", "export de --to xlsx --untranslated -o out", "export --since main -o out"]
    ) { session in
      guard let folder = session.arguments.value(.exportFolder) else {
        throw L10nError(Phrase("name the folder for the exported files, as in `-o out`"))
      }
      let format = session.arguments.value(.exchangeFormat).flatMap(ExchangeFormat.init(rawValue:)) ?? .xliff
      let request = try session.request()
      var export = Export(session.locales, as: format, to: session.path(folder))
      export.isUntranslatedOnly = session.arguments.has(.untranslated)
      export.history = try session.history(of: request)
      return try session.finish(export.run(request))
    }
  }
}

extension Option {
  fileprivate static let exportFolder: Option = Option(
    "output", letter: "o", .path("DIR"), help: Phrase("The folder that gets the files."))
  fileprivate static let exchangeFormat: Option = Option(
    "to", .choice(ExchangeFormat.allCases.map(\.rawValue)), help: Phrase("The kind of file, if not XLIFF."))
  fileprivate static let untranslated: Option = Option(
    "untranslated", help: Phrase("Only what is missing, a stub, a copy of the base or waiting for review."))
}
