import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What keeps a key, and that all commands agree on it.
struct EvidenceTests {
  private func project(_ others: [String: String], key: String = "menu.feed") throws -> Request {
    let files = [
      english: #""pond.title" = "Pond"; "\#(key)" = "Feed";"#,
      german: #""pond.title" = "Teich"; "\#(key)" = "Füttern";"#, "a.swift": lookups("pond.title"),
    ]
    return try Request(files.merging(others) { $1 })
  }

  private static let doubts: [[String: String]] = [
    ["menu.json": #"{"items": ["menu.feed"]}"#], ["Fed.apns": #"{"loc-key": "menu.feed"}"#],
    ["shared/Menu.kt": #"fun a() = bundle.localizedStringForKey("menu.feed", null, null)"#],
    ["server/push.py": "# Don't rename it.\nsend(key='menu.feed')"], ["web/page.tpl": "<b>{{ texts.menu.feed }}</b>"],
    ["NOTES.md": "The server sends menu.feed."], ["b.swift": #"let key = "menu." + item.name"#],
    ["Podfile.lock": "PODS:\n  - Feeder/Core (1.0):\n    - Pump\n"],
    ["Podfile.lock": "PODS:\n  - Feeder (1.0)\n", "Pods/Feeder/F.m": #"id a = NSLocalizedString(@"menu.feed", nil);"#],
    ["Cartfile": "", "Carthage/Checkouts/Feeder/F.swift": lookups("menu.feed")],
  ]

  @Test(arguments: doubts)
  func pruneKeepsWhatUnusedDoubts(files: [String: String]) throws {
    let project = try project(files)
    #expect(try project.unused == ["menu.feed?"])
    #expect(try project.extracting(prune: true).paths == [])
    #expect(try project.checked == [])
  }

  @Test(arguments: [
    ["android/res/values/strings.xml": #"<string name="menu.feed">Feed</string>"#],
    ["web/de.json": #"{"menu.feed": "Füttern"}"#], ["web/en/app.yml": "menu.feed: Feed"],
    ["po/fr.po": #"msgid "menu.feed""#], ["out.xliff": #"<trans-unit id="menu.feed"/>"#],
    ["known.json": #"{"findings": [{"rule": "unused-key", "key": "menu.feed"}]}"#],
    ["menu.json": #"["menu.feeder", "submenu.feed"]"#], ["image.dat": "\0\"menu.feed\""],
    ["Podfile.lock": "PODS:\n  - Feeder (1.0)\n", "Pods/Feeder/F.m": #"id a = @"other";"#],
    ["Podfile.lock": "PODS:\n  - Own (1.0)\nEXTERNAL SOURCES:\n  Own:\n    :path: \".\"\n"],
    ["Example/Podfile.lock": "PODS:\n  - Feeder (1.0)\n"],
  ])
  func translationsAndReportsKeepNoKey(files: [String: String]) throws {
    let project = try project(files)
    #expect(try project.unused == ["menu.feed"])
    #expect(try project.extracted(prune: true).keys() == ["pond.title"])
  }

  @Test(arguments: [(true, 6), (false, 0)])
  func aFileWithTheKeysIsACopyOfTheTableOnlyWithTheirTexts(hasTexts: Bool, certain: Int) throws {
    let keys = (1...6).map { "menu.item\($0)" }
    let table = keys.map { #""\#($0)" = "Feed the ducks";"# }.joined() + #""pond.title" = "Pond";"#
    let file = keys.map { $0 + (hasTexts ? "\n  en = Feed the ducks\n" : "\n") }.joined()
    #expect(try project([english: table, "texts.txt": file]).unused.count { !$0.hasSuffix("?") } == certain)
  }

  @Test(arguments: [(#"val a = text("Feed \"all\"")"#, true), ("Feed \"all\" of them", false)])
  func aKeyThatIsTextCountsOnlyInQuotes(text: String, isKept: Bool) throws {
    #expect(try project(["Menu.kt": text], key: #"Feed \"all\""#).extracting(prune: true).paths.isEmpty == isKept)
  }

  @Test(arguments: [
    ("pump.on", #"let key = "pump.on""#, true), ("pump.on", "", false),
    ("Pump is on", #"NSLocalizedString(state.text, comment: "")"#, true),
    ("pump.on", #"NSLocalizedString(state.text, comment: "")"#, false),
  ])
  func anExtraEntryStaysIfUsersMaySeeIt(key: String, code: String, isKept: Bool) throws {
    let project = try Request([english: #""a" = "A";"#, german: #""a" = "Ä"; "\#(key)" = "An";"#, "a.swift": code])
    #expect(try RemoveExtra().run(project).paths.isEmpty == isKept)
  }

  @Test(arguments: [
    ["Menu.kt": #"text("menu.feed")"#], ["b.swift": "let a = PondText.menu_feed"], ["b.swift": #"Action("menu.feed")"#],
    ["b.swift": #"show("menu." + item.name)"#], ["b.swift": #"NSLocalizedString("menu.\(name)", comment: "")"#],
  ])
  func removeRefusesAKeyThatSomethingElseNames(files: [String: String]) throws {
    let project = try project(files)
    #expect(failure { try Remove([EditEntry(key: "menu.feed")]).run(project) }?.contains("was not removed") == true)
  }

  @Test func removeRefusesAWordThatAnUnseenAccessorIsNamedFor() throws {
    let project = try project(["b.swift": "let a = PondStrings.feedDucks"], key: "feedDucks")
    #expect(failure { try Remove([EditEntry(key: "feedDucks")]).run(project) }?.contains("accessor") == true)
  }

  @Test func renameRefusesAKeyThatItCannotFollow() throws {
    let project = try project(["Menu.kt": #"text("pond.title")"#])
    #expect(failure { try project.renamed("pond.title", to: "lake.title") }?.contains("Menu.kt") == true)
  }

  @Test func renameRefusesAKeyThatOnlyAPrefixReaches() throws {
    let project = try project(["b.swift": #"show("menu.\(name)", "pond.\(name)")"#])
    #expect(failure { try project.renamed("menu.feed", to: "feed") }?.contains("b.swift") == true)
    #expect(try project.renamed("pond.title", to: "title").keys().contains("title"))
  }

  @Test(arguments: [
    #""menu.feed".localized()"#, #""menu.feed".localizedFormat(a, b)"#, #""menu.feed".localizedPlural(n)"#,
  ])
  func aKnownLibrarysLookupIsRenamed(call: String) throws {
    let project = try project(["b.swift": "let a = " + call, "c.swift": "import Localize_Swift"])
    #expect(try project.renamed("menu.feed", to: "feed").text("b.swift").contains(#""feed".localized"#))
  }

  @Test func aDocumentStopsNoRename() throws {
    #expect(
      try project(["README.md": "See pond.title."]).renamed("pond.title", to: "a.b").keys() == ["a.b", "menu.feed"])
  }
}
