import L10nKit
import L10nOperations

extension Command {
  static var importTranslations: Command {
    Command(
      name: "import", operands: [.path("FILE", .oneOrMore)],
      summary: Phrase("Take translations in from XLIFF files, .xcloc folders, spreadsheets or the review page."),
      details: Phrase(
        """
        Only entries whose text or state differs are changed. A unit that would crash the app, or whose source text \
        has changed since the export, is held back while the rest goes in, and the exit status is 1.
        """),
      options: [.importedLocale, .legacyEncoding, .noProject] + Option.writing,
      examples: ["import out/de.xliff", "import returned.csv --locale fr --dry-run"]
    ) { session in
      let request = try session.request()
      let job = Import(
        paths: session.operands.map(session.path), locale: session.arguments.locale(.importedLocale),
        legacyEncoding: try session.legacyEncoding)
      return try session.finishInPart(request, job.run)
    }
  }
}

extension Option {
  fileprivate static let importedLocale: Option = Option(
    "locale", .text("ID"), help: Phrase("The language of the translations, whatever the file says."))
}
