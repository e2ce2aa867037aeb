import L10nKit
import L10nOperations

extension Command {
  static var find: Command {
    Command(
      name: "find", operands: [.text("TEXT", .oneOrMore)],
      summary: Phrase("Go from text on a screen to its key and call sites."),
      details: Phrase(
        """
        The text may be in any language, have its arguments filled in, or be cut off. Case, accents and punctuation \
        do not count. The exit status is 1 if nothing matches.
        """),
      options: [.onlyLocale, .everyMatch], examples: ["find \"12 Enten\"", "find Abbrechen --locale de"]
    ) { session in
      var find = Find(text: session.operands.joined(separator: " "))
      find.locales = session.arguments.locales(.onlyLocale)
      let matches = try find.run(session.request())
      let report = FindReport(matches: matches, isVerbose: session.arguments.has(.everyMatch), console: session.console)
      if session.wantsJSON { session.console.print(report.json.text()) } else { report.print() }
      guard matches.isEmpty else { return .done }
      session.console.notice(
        Phrase("no table has %@; it may be hard-coded, or come from the system or a server", .quoted(find.text)))
      return .problemsFound
    }
  }
}

extension Option {
  fileprivate static let everyMatch: Option = Option(
    "verbose", letter: "v", help: Phrase("List every match in every language."))
}
