import L10nKit
import L10nOperations

extension Command {
  static var list: Command {
    Command(
      name: "list", operands: [.text("PATTERN", .optional)],
      summary: Phrase("List entries with their base text, state and call sites."),
      details: Phrase(
        "Each plural form that a language needs has a row. The pattern is a part of the key, or all of it with * for any text."
      ),
      options: [.onlyLocale, .state, .untranslated, .limit, .offset],
      examples: ["list --locale de --untranslated", "list 'settings.*' --state review --format json"]
    ) { session in
      let arguments = session.arguments
      var list = ListEntries()
      (list.pattern, list.locales) = (session.operands.first, arguments.locales(.onlyLocale))
      list.states = Set(arguments.list(.state).compactMap(TextState.init(rawValue:)))
      if arguments.has(.untranslated) { list.states.formUnion(TextState.allCases.filter(\.needsTranslator)) }
      (list.offset, list.limit) = (arguments.number(.offset) ?? 0, arguments.number(.limit))
      let request = try session.request()
      let page = try list.run(request)
      session.keepUntilExit(page)
      let report = EntriesReport(page: page, console: session.console)
      if session.wantsJSON { report.printJSON(root: request.root) } else { report.print(from: list.offset) }
      for notice in page.notices { session.console.notice(notice) }
      return .done
    }
  }
}

extension Option {
  static let limit: Option = Option("limit", .count, help: Phrase("At most this many."))
  static let offset: Option = Option("offset", .count, help: Phrase("Skip this many."))
  fileprivate static let state: Option = Option(
    "state", .choice(TextState.allCases.map(\.rawValue)), repeats: true, help: Phrase("Only texts in this state."))
  fileprivate static let untranslated: Option = Option(
    "untranslated", help: Phrase("Only what is missing, a stub or a copy of the base."))
}
