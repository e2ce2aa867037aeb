import Testing

@testable import L10nExtraction
@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// The cases that the weights of `Signal` and its cut-off have to get right. The labels are a model's.
struct LabelledSnippetsTests {
  /// How much of the project around a snippet is localized.
  enum Setting: Sendable {
    case englishOnly, localized
    /// Wrapping made its table, and the translations are approved.
    case wrapped
    /// Its translations await review.
    case machineTranslated
  }

  private func reported(_ code: String, in setting: Setting, file: String = "a.swift") throws -> [String] {
    var files = [file: code]
    if setting != .englishOnly {
      let words = (0..<260).map { number in String((0..<3).map { Array("bdfghklmnp")[number / [1, 10, 100][$0] % 10] })
      }
      let texts = words.map { "The \($0)a is deep" }
      let comment = setting == .wrapped ? "/* Label text in PondView. */\n" : ""
      let rows = texts.map { "\"\($0)\" = \"\($0)\";" }
      files[english] = rows.map { comment + $0 + "\n" }.joined()
      files["de.lproj/Localizable.strings"] = texts.map { text in
        "\"\(text)\" = \"foobar\";" + (setting == .machineTranslated ? " /* l10n:review bf9cf968 */\n" : "\n")
      }.joined()
      files["b.swift"] = texts.map { "label.text = NSLocalizedString(\"\($0)\", comment: \"\")\n" }.joined()
    }
    return try Check().run(Request(files)).findings.filter { $0.rule == .hardCodedText }.compactMap(\.text)
  }

  static let alwaysText: [String] = [
    #"label.text = "Feed the ducks""#,
    #"button.setTitle("FEED THE DUCKS", for: .normal)"#,
    #"button.setTitle("OK", for: .normal)"#,
    #"UIAlertAction(title: "Cancel", style: .cancel)"#,
    #"label.text = "\(count) ducks""#,
    #"logsButton.setTitle("Only the pond", for: .normal)"#,
    #"struct E: LocalizedError { let errorDescription: String? }; let e = E(errorDescription: "Your pond is dry.")"#,
    #"label.text = "アヒルにえさをやる""#,
    #"struct Row { let words: String; func show() { label.text = words } }; let row = Row(words: "Feed the ducks")"#,
    #"func show() { for line in ["Feed the ducks"] { label.text = line } }"#,
    #"enum State { case idle(String) }; func f() { g(.idle("Feed the ducks")) }; func g(_ s: State) { if case .idle(let t) = s { label.text = t } }"#,
    #"func f() { overlay.titleText = "Feeding the ducks" }"#,
    #"var name: String { switch self { case .a: NSLocalizedString("Pond", comment: ""); case .b: "Mallard Reeds" } }"#,
    #"func f() { Toast(message: "Saved your pond").show() }"#,
    #"struct E: LocalizedError { var errorDescription: String? { "Please fill the pond." } }"#,
    #"func f() { let words = "Deep lake"; label.text = words; defaults.set(words, forKey: key) }"#,
  ]

  static let textUnlessLeftOut: [String] = [
    #"func f() { present(Wizard(step: "Choose the pond that you feed")) }"#,
    #"func f() { Wizard(title: "Deep Lake") }"#,
    #"label.text = "Mallard""#,
    #"func f() { throw Trouble(message: "The pond could not be saved") }"#,
    #"func report() -> String { "Please say which pond you were at." }"#,
    #"let error = NSError(domain: pond, code: 1, userInfo: [NSLocalizedDescriptionKey: "Short read from the pump"])"#,
    #"struct E: LocalizedError { var errorDescription: String? { "The pump sent no reply." } }"#,
    #"label.text = "TEAL""#,
    #"label.text = "teal""#,
    #"let keeper = "Jan de Vijver"; func f() { label.text = keeper }"#,
    #"func f() { navigationItem.title = "Internal Settings" }"#,
    #"struct Site { let name: String; let url: String; func f() { label.text = name } }; Site(name: "Friends of the Pond", url: "a")"#,
    #"func f() { let menu = NSMenu(title: "Pond context menu") }"#,
    #"class LogViewer { func add(_ line: String) { label.text = line } }; func f(v: LogViewer) { v.add("Pump was started") }"#,
    #"class Diagnostics { func f() { label.text = "The pump is running." } }"#,
    #"class DeveloperOptions { func f() { label.text = "Drain the pond first." } }"#,
  ]

  static let neverText: [String] = [
    #"logger.error("The pond could not be saved.")"#,
    #"func f() { let words = "The pond is dry"; print(words) }"#,
    #"func f() { if reply.contains("The pond is dry") { retry() } }"#,
    #"func f() { switch mode { case "Deep lake": dive(); default: break } }"#,
    #"let font = UIFont(name: "Avenir Next", size: 12)"#,
    #"func f() { request.setValue("Pond for the phone", forHTTPHeaderField: "User-Agent") }"#,
    #"func f() { Analytics.track(event: "Opened the pond") }"#,
    #"let storageKey = "Last pond""#,
    #"func f() { run("SELECT name FROM ducks WHERE fed") }"#,
    #"func f() { formatter.dateFormat = "EEE, d MMM" }"#,
    #"func f() { throw Trouble("Could not decode the JSON buffer") }"#,
    #"func f() { throw Trouble("missing pond in reply") }"#,
    #"label.text = "HTTP""#,
    #"label.text = "Deutsch""#,
    #"func f() { run(statement: "LOCK TABLES PONDS WRITE") }"#,
    #"let r = LocalizedStringResource("pond.dry", defaultValue: "The pond is dry.")"#,
    #"label.text = "iPhone 6 Plus""#,
    #"label.text = "Helvetica Neue Thin""#,
    #"label.text = "ssh -p 22 pond""#,
    #"let ducks = ["Deep lake": 1]; func f() { label.text = ducks[name] }"#,
    #"let towns = ["Aa", "Bel", "Cor", "Dun", "Ely", "Fal", "Gil", "Hay", "Ive", "Jur", "Kew", "Lye", "Mow"]; func f() { label.text = towns[i]; towns.contains(name) }"#,
    #"let contributors = ["Mallard Reeds"]; func f() { label.text = contributors[i] }"#,
    #"enum Status: Error, CustomStringConvertible { case a; var description: String { switch self { case .a: "The pump has stopped." } } }"#,
    #"let ponds = ["池塘", "湖泊"]"#,
    #"func f() { throw NSException(name: dry, reason: "The pond must not be dry!") }"#,
    #"struct Pond: CustomStringConvertible { var description: String { "Pond with depth \(depth)" } }"#,
    #"#Preview("Pond with ducks") { PondView() }"#,
    #"func placeholder(in context: Context) -> Entry { Entry(title: "Name of the pond") }"#,
    #"label.text = "© 2027 Pond and sons""#,
    #"enum Diary { static func debug(_ s: String) {}; static func info(_ s: String) { label.text = s } }; Diary.info("Fed the ducks")"#,
    #"let filler = "Lorem ipsum dolor sit amet""#,
    #"func f() { Wizard("Mallard") }"#,
    #"struct Pond { let name: String; static let preview = Pond(name: "A very deep lake") }"#,
    #"class DebugMenu { func f() { label.text = "Reset the pond" } }"#,
    "#if !RELEASE\nlabel.text = \"Reset the pond\"\n#endif",
  ]

  @Test(arguments: alwaysText, [Setting.englishOnly, .localized])
  func shownTextIsReported(code: String, setting: Setting) throws {
    #expect(try reported(code, in: setting).count == 1)
  }

  @Test(arguments: textUnlessLeftOut)
  func proseIsReportedInAnEnglishOnlyProject(code: String) throws {
    #expect(try reported(code, in: .englishOnly).count == 1)
  }

  @Test(arguments: textUnlessLeftOut)
  func aLocalizedProjectTakesMoreEvidence(code: String) throws {
    #expect(try reported(code, in: .localized) == [])
  }

  @Test(arguments: textUnlessLeftOut)
  func whatWrappingLeavesIsStillReported(code: String) throws {
    #expect(try reported(code, in: .wrapped).count == 1)
  }

  @Test func anErrorIsReportedWhereMostErrorsAreLocalized() throws {
    let localized = (0..<4).map {
      "let e\($0) = [NSLocalizedDescriptionKey: NSLocalizedString(\"Dry\", comment: \"\")]\n"
    }
    let code = #"func f() { fail([NSLocalizedDescriptionKey: "Short read from the pump"]) }"#
    #expect(try reported(localized.joined() + code, in: .localized) == ["Short read from the pump"])
  }

  @Test func translatingByMachineHidesNothing() throws {
    let code = (0..<20).map { #"label.text = "Mallard" + String(\#($0)); "# }.joined()
    #expect(try reported(code, in: .machineTranslated).count == 20)
  }

  @Test(arguments: neverText, [Setting.englishOnly, .localized])
  func dataAndDevelopersTextAreNot(code: String, setting: Setting) throws {
    #expect(try reported(code, in: setting) == [])
  }
}
