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
      options: [.describedLocale], examples: ["locale", "locale zh-Hant-TW"]
    ) { session in
      let names = session.operands + session.arguments.values(.describedLocale)
      guard names.count <= 1 else { throw Self.locale.wrongUsage }
      let report = LocaleReport(named: try names.first.map(LocaleIdentifier.init(known:)), user: .current)
      if session.wantsJSON {
        session.console.print(report.json.text())
      } else {
        report.print(to: session.console)
      }
      return .done
    }
  }
}

extension Option {
  fileprivate static let describedLocale: Option = Option("locale", .text("ID"), help: Phrase("The same as ID."))
}
