import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct HardCodedTextTests {
  private static let lookup = #"NSLocalizedString("Pond", comment: "")"#

  private func reported(_ code: String, in name: String = "a.swift", settings: String = "{}") throws -> [String] {
    let files = [english: "Pond = Pond;", "b.swift": "let b = " + Self.lookup, name: code, "l10n.json": settings]
    return try Check().run(Request(files)).findings.filter { $0.rule == .hardCodedText }.compactMap(\.text)
  }

  static let shown = [
    #"label.text = "Deep lake""#, #"UIAlertAction(title: "Deep lake", style: .default)"#,
    #"item.toolTip = "Deep lake""#,
    #"func f() { let words = "Deep lake"; button.setTitle(words, for: .normal) }"#,
    #"label.text = name ?? "Deep lake""#,
    #"label.text = isDeep ? "Deep lake" : name"#, #"label.text = "Deep lake" + suffix"#,
    #"func say(_ words: String) { label.text = words }; func f() { say("Deep lake") }"#,
    #"func f() { Row(caption: \#(lookup)); Row(caption: "Deep lake") }"#,
    #"var caption: String { switch self { case .a: \#(lookup); case .b: "Deep lake" } }"#,
    #"struct E: LocalizedError { var errorDescription: String? { "Deep lake" } }"#,
    "import SwiftUI\nstruct V: View { let words = \"Deep lake\"; var body: some View { Text(words) } }",
  ]

  @Test(arguments: shown)
  func textThatReachesTheScreenIsReported(code: String) throws {
    #expect(try reported(code) == ["Deep lake"])
  }

  @Test func objectiveCMessagesAndFormatsAreFollowed() throws {
    let code = #"void f(void) { [alert setInformativeText:[NSString stringWithFormat:@"%d lakes left", n]]; }"#
    #expect(try reported(code, in: "a.m") == ["%d lakes left"])
  }

  static let notShown = [
    #"label.text = "\(depth) cm""#, #"label.text = "https://example.com/a""#, #"label.text = "pond_title""#,
    #"print("Deep lake"); assert(isWet, "Deep lake")"#, #"if label.text == "Deep lake" {}"#,
    "import SwiftUI\nText(verbatim: \"Deep lake\")", "#if DEBUG\nlabel.text = \"Deep lake\"\n#endif",
    #"#Preview { label.text = "Deep lake" }"#, #"label.text = "Deep lake" // l10n:ignore hard-coded-text"#,
    #"label.text = String(format: \#(lookup), "Ada")"#, #"label.text = "/Library/Application Support/deep lake""#,
    #"label.text = NSLocalizedString("pond.\(isDeep ? "deep" : "flat")", comment: "")"#,
    #"UIImage(named: "Deep lake")"#,
    #"label.text = NSLocalizedString("Pond", comment: "Deep lake")"#,
  ]

  @Test(arguments: notShown)
  func otherLiteralsAreNot(code: String) throws {
    #expect(try reported(code) == [])
  }

  @Test(arguments: ["Tests/a.swift", "DebugMenu.swift"])
  func codeForDevelopersIsLeftAlone(name: String) throws {
    #expect(try reported(#"label.text = "Deep lake""#, in: name) == [])
  }

  @Test func settingsAddSinksAndAllowedWords() throws {
    let code = #"func f() { ponder(3, mood: "Mallard"); label.text = "Quack Pay" }"#
    let settings = #"{"hardCodedText": {"sinks": ["ponder(_, mood: text)"], "allowedWords": ["Quack Pay"]}}"#
    #expect(try reported(code) == ["Quack Pay"])
    #expect(try reported(code, settings: settings) == ["Mallard"])
  }
}
