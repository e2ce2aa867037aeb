import L10nExtraction
import L10nKit
import L10nOperations

extension Command {
  static var extract: Command {
    Command(
      name: "extract", operands: [.path("PATH", .zeroOrMore)],
      summary: Phrase("Merge the keys that the code uses into the base language's tables."),
      details: Phrase(
        """
        New keys go in with their comments. A default value in code wins, a value edited by hand otherwise stays, \
        and translations are left alone.
        """),
      options: [.list, .prune, .carry, .wrap, .routine, .outputFolder, .noProject] + Option.writing,
      examples: [
        "extract", "extract --list Sources", "extract --prune --dry-run", "extract -s MyLocalizedString",
        "extract --wrap --dry-run",
      ]
    ) { session in
      let arguments = session.arguments
      try arguments.forbid(.list, with: [.prune, .carry, .outputFolder, .check])
      try arguments.forbid(.carry, with: [.outputFolder])
      try arguments.forbid(.wrap, with: [.list, .prune, .carry, .outputFolder])
      let request = try session.request(paths: session.operands, routines: arguments.values(.routine).map(Routine.init))
      guard !arguments.has(.list) else {
        ListingReport.print(try KeyListing().run(request), in: session)
        return .done
      }
      guard !arguments.has(.wrap) else { return try session.finish(Wrap().run(request), of: request) }
      var extract = Extract()
      extract.prunes = arguments.has(.prune)
      extract.carries = arguments.has(.carry)
      extract.outputFolder = arguments.value(.outputFolder).map(session.path)
      return try session.finishInPart(request, extract.run)
    }
  }
}

extension Option {
  fileprivate static let list: Option = Option(
    "list", effect: .preventsWriting, help: Phrase("Print the keys, and write nothing."))
  fileprivate static let prune: Option = Option("prune", help: Phrase("Delete the keys that no code could use."))
  fileprivate static let carry: Option = Option(
    "carry", help: Phrase("Move the translations of a reworded key to its new text, and mark them for review."))
  fileprivate static let wrap: Option = Option(
    "wrap", help: Phrase("Turn hard-coded text into lookups and plurals, and add their keys."))
  fileprivate static let routine: Option = Option(
    "routine", letter: "s", .text("ROUTINE"), repeats: true,
    help: Phrase("Read this function or macro as a lookup too."))
  fileprivate static let outputFolder: Option = Option(
    "output", letter: "o", .path("DIR"), help: Phrase("Keep the tables in DIR, and not in the project's bundles."))
}
