import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct AnswerCheckTests {
  private let glossary = #"{"glossary": {"keep": ["QuackPay"], "terms": {"pond": {"de": ["Teich", "See"]}}}}"#

  private func project(_ base: String) throws -> Request {
    try Request([english: "k = \(JSONValue(base).text());", "l10n.json": glossary])
  }

  @Test(arguments: [
    ("Hi %@", "Hallo %d", RuleName.formatMismatch), ("Hi %@", "Hallo", .formatMismatch),
    ("Hi", "Hallo %@", .formatMismatch),
    ("%@ has %d", "%d hat %@", .formatMismatch), ("%.1f km", "%f km", .formatMismatch),
    ("%d%% done", "%d% fertig", .formatMismatch), ("<b>New</b>", "Neu", .markupMismatch),
    ("<b>New</b>", "</b>Neu<b>", .markupMismatch), ("New", "<b>Neu</b>", .markupMismatch),
    ("[Help](https://a.example)", "[Hilfe](https://b.example)", .markupMismatch),
    ("[Help](app:help)", "Hilfe](app:help)", .markupMismatch),
    ("Go to https://a.example.", "Geh hin.", .markupMismatch),
    ("Feed ${duck}", "${Ente} füttern", .markupMismatch), ("**Now**", "Jetzt", .markupMismatch),
    ("Duck", " ", .emptyValue),
    ("Duck", "En\u{0}te", .encoding), ("Duck", String(repeating: "Ente ", count: 50), .untranslated),
    ("Duck", #"Ente\nEnte"#, .badEscape), ("The pond", "Der Weiher", .glossary),
    ("Use QuackPay", "quackpay", .glossary), (#"["Duck", "Goose"]"#, "[„Ente“, „Gans“]", .markupMismatch),
  ])
  func aHarmfulAnswerIsHeldBackAndTheBaseTextStandsIn(base: String, answer: String, rule: RuleName) throws {
    let run = try project(base).translating("de") { _, _ in answer }
    #expect(run.outcome.findings.map(\.rule) == [rule])
    #expect(try run.project.texts(german) == ["k": base])
  }

  @Test func aBareAddressIsNotSent() throws {
    #expect(try project("https://pond.example/terms").translating("de").sent.isEmpty)
  }

  @Test(arguments: [
    ("%@ has %d", "%2$d hat %1$@"), ("100% done", "Zu 100 % fertig"), ("<no title>", "<ohne Titel>"),
    ("A &amp; B", "A und B"),
    ("See https://a.example.", "Siehe https://a.example。"), ("[%@](%@) it", "Das [%1$@](%2$@)"),
    ("Respond", "Antworten"),
    ("The Pond", "Der Gartenteich"), ("The pond", "Der See"),
    ("https://a.example/pond it", "https://a.example/pond da"),
  ])
  func aSoundAnswerGoesIn(base: String, answer: String) throws {
    #expect(try project(base).translating("de") { _, _ in answer }.project.texts(german) == ["k": answer])
  }

  @Test func anAnswerGetsTheSpaceAroundItsBaseText() throws {
    #expect(
      try project("Ducks: \n").translating("de") { _, _ in " Enten:" }.project.texts(german) == ["k": "Enten: \n"])
  }

  @Test(arguments: [
    ("%@ has %d", #"<x id="1"/> hat <x id="0">% @</x>"#, "%2$d hat %1$@"),
    ("%@ & %d%% up", #"<x id="0"/> &amp; <x id="1"/><x id="2"/> mehr"#, "%@ & %d%% mehr"),
    ("%@: [help](%@)", #"<x id="1"/>Hilfe<x id="2"/>: <x id="0"/>"#, "[Hilfe](%2$@): %1$@"),
    ("A pond, QuackPay", #"Ein <x id="0"/>, <x id="1"/>"#, "Ein Teich, QuackPay"),
    ("Hi %@", #"Hallo <x id="7"/>"#, "Hi %@"), ("Hi %@", #"Hallo <x id="0">"#, "Hi %@"),
  ])
  func tagsArePutBackByTheirNumbers(base: String, xml: String, text: String) throws {
    let run = try project(base).translating("de") { TaggedText($0, in: $1).restoring(xml) ?? "" }
    #expect(try run.project.texts(german) == ["k": text])
  }

  @Test func aRegionFollowsTheGlossaryOfItsLanguage() throws {
    let files = [english: "k = Pond;", "de-AT.lproj/Localizable.strings": "k = Lacke;", "l10n.json": glossary]
    #expect(try Request(files).diffed() == ["glossary de-AT k"])
  }

  @Test(arguments: [
    #"{"keep": [""]}"#, #"{"terms": {"pond": {"xyz": "a"}}}"#, #"{"terms": {"pond": "Teich"}}"#, #"{"kep": []}"#,
  ])
  func aWrongGlossaryIsAnErrorAtItsLine(setting: String) {
    #expect(
      failure { try Request(["l10n.json": "{\n\"glossary\": \(setting)}"]) }?.hasPrefix("/p/l10n.json:2:") == true)
  }

  @Test func noAnswerHoweverMangledLeadsToAnError() throws {
    let texts = [
      "Pond", "100% sure", "Hi %@", "%@ has %lld", "%2$@ by %1$d", "%d%% done", "<b>%@</b> [a](b:%@)", "Go ${x}",
    ]
    let variable: JSONValue = [
      "argNum": 2, "formatSpecifier": "lld",
      "variations": CatalogSamples.varied("plural", ["one": "%arg egg", "other": "%arg eggs"])["variations"] ?? nil,
    ]
    let shapes: [JSONValue] = [
      CatalogSamples.varied("plural", ["one": "A duck", "other": "%lld ducks"]),
      CatalogSamples.varied("device", ["mac": "Click %@", "other": "Tap %@"]),
      ["stringUnit": ["state": "translated", "value": "%1$@ laid %#@n@"], "substitutions": ["n": variable]],
    ]
    let project = try Request([
      english: texts.enumerated().map { "k\($0) = \"\($1)\";" }.joined(),
      "Pond.swift": texts.indices.dropFirst(2).map {
        "String(format: NSLocalizedString(\"k\($0)\", comment: \"\"), arguments: a)\n"
      }.joined(),
      "en.lproj/Localizable.stringsdict": try #require(RuleExample.plural(in: "de", [:]).files.first).text,
      "Shop.xcstrings": CatalogSamples.text(
        JSONValue(members: shapes.enumerated().map { .init("s\($0)", ["localizations": ["en": $1]]) })),
    ])
    let junk = [
      "%", "%@", "%d", "%lld", "%s", "%n", "%1$@", "%2$lld", "%3$@", "%*d", "%%", "%arg", "%#@n@", "%#@m@", "% d",
      "%(a)@", "％",
      "\"", "\\", ";", "*/", "/*", "<", "&", "]]>", "-->", "\n", "\r", "\0", "\u{FFFF}", "\u{2028}", "\u{FEFF}", "$",
      "1", " ", "ü", "s",
    ]
    var random = SeededGenerator(seed: 1)
    var (heldBack, written) = (0, 0)
    for _ in 0..<100 {
      let run = try project.translating("de", "ru", "ja") { unit, _ in
        var scalars = Array(unit.form.text.unicodeScalars)
        for _ in 0..<Int.random(in: 0...2, using: &random) {
          let start = Int.random(in: 0...scalars.count, using: &random)
          let end = min(start + random.pick([0, 0, 1, 3]), scalars.count)
          scalars.replaceSubrange(start..<end, with: random.text(from: junk, limit: 2).unicodeScalars)
        }
        return String(String.UnicodeScalarView(scalars))
      }
      let errors = try Check().run(run.project).findings.filter { $0.severity == .error }
      #expect(errors.map(\.message.description) == [])
      heldBack += run.outcome.findings.count
      written += try run.project.text(german).ranges(of: "l10n:review").count
    }
    #expect(heldBack > 100)
    #expect(written > 100)
  }
}
