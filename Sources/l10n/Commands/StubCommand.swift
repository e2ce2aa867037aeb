import L10nKit
import L10nOperations

extension Command {
  static var stub: Command {
    Command(
      name: "stub", operands: [.text("LOCALE", .zeroOrMore)],
      summary: Phrase("Create or complete a locale with entries marked untranslated."),
      details: Phrase(
        """
        A stub holds the base text, or for a regional locale its parent's, so the app never shows a raw key. It \
        counts as untranslated until its text is changed.
        """),
      options: [.allLocales, .resource, .pseudo, .since, .noProject] + Option.writing,
      examples: ["stub de", "stub --all --since main", "stub fr --resource flag.png", "stub en-XA --pseudo accents"]
    ) { session in
      var stub = Stub()
      stub.locales = session.locales
      stub.all = session.arguments.has(.allLocales)
      stub.resources = session.arguments.values(.resource)
      stub.pseudo = session.arguments.value(.pseudo).flatMap(PseudoStyle.init(rawValue:))
      guard !stub.locales.isEmpty || stub.all else {
        throw L10nError(Phrase("name a locale, as in `l10n stub de`, or give --all for those that exist"))
      }
      guard stub.pseudo == nil || !stub.all else {
        throw L10nError(Phrase("--pseudo needs a locale of its own, as in `l10n stub en-XA --pseudo accents`"))
      }
      let request = try session.request()
      stub.history = try session.history(of: request)
      return try session.finishInPart(request, stub.run)
    }
  }
}

extension Option {
  static let allLocales: Option = Option("all", help: Phrase("Complete every locale that exists."))
  fileprivate static let resource: Option = Option(
    "resource", .text("NAME"), repeats: true, help: Phrase("Copy this image, nib or other file in for localizing."))
  fileprivate static let pseudo: Option = Option(
    "pseudo", .choice(["accents", "long", "rtl"]),
    help: Phrase("Fill in altered text that shows up clipped and unlocalized strings."))
}
