import L10nKit

extension Command {
  static var locale: Command {
    Command(
      name: "locale", operands: [.text("ID", .optional)],
      summary: Phrase("Describe the current locale, or the one named."),
      details: Phrase(
        """
        The current locale comes from LC_ALL, LC_MESSAGES or LANG, with LANGUAGE as a list of preferred languages. \
        Where none is set, macOS's own settings apply.
        """),
      examples: ["locale", "locale zh-Hant-TW", "locale sr_RS@latin --format json"]
    ) { session in
      let report = LocaleReport(named: try session.operands.first.map(LocaleIdentifier.init(known:)), user: .current)
      if session.wantsJSON {
        session.console.print(report.json.text())
      } else {
        report.print(to: session.console)
      }
      return .done
    }
  }
}
