import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Texts against the calls that format them.
struct CallTests {
  private func findings(
    _ text: String, _ code: String, german translation: String? = nil, in file: String = "Pond.swift"
  ) throws
    -> [String]
  {
    var files = [english: "k = \"\(text)\";", file: code]
    files[german] = translation.map { "k = \"\($0)\";" }
    return try Check().run(Request(files)).findings.filter { $0.severity != .note }.map {
      "\($0.severity) \($0.rule.rawValue)"
    }
  }

  private func call(_ arguments: String) -> String {
    #"func text(name: String, count: Int, size: Double, other: Pond) { String(format: NSLocalizedString("k", comment: ""), \#(arguments)) }"#
  }

  @Test(arguments: [
    ("%@ fed %@", "name"), ("Ducks: %@", "count"), ("Ducks: %d", "name"), ("%.1f m", "count"), ("%2$@", "name"),
    ("%s", "name"),
  ])
  func aCallThatDoesNotFitIsOneError(text: String, arguments: String) throws {
    #expect(try findings(text, call(arguments), german: text + ".") == ["error format-mismatch"])
  }

  @Test(arguments: [
    ("%@ fed %@", "arguments: names"), ("Ducks: %d", "count"), ("Ducks: %@", "other.ducks"), ("%1$@ and %1$@", "name"),
    ("%.1f m", "size"), ("Hello, %@", "name, count"), ("%*d", "count, count"),
  ])
  func aCallThatMayFitIsNone(text: String, arguments: String) throws {
    #expect(try findings(text, call(arguments)) == [])
  }

  @Test func objectiveCIsCompared() throws {
    let code = #"void show(NSString *name) { [NSString stringWithFormat:NSLocalizedString(@"k", nil), name]; }"#
    #expect(try findings("%@ fed %@", code, in: "Pond.m") == ["error format-mismatch"])
  }

  @Test func aWrapperIsSeenThrough() throws {
    let code = """
      func tr(_ key: String, _ arguments: CVarArg...) -> String {
        String(format: NSLocalizedString(key, comment: ""), arguments: arguments)
      }
      let text = tr("k", "Ann")
      """
    #expect(try findings("%@ fed %@", code) == ["error format-mismatch"])
  }

  @Test func wrappersAreFollowedThroughEachOther() throws {
    let wrappers = """
      func tr(_ key: String, _ arguments: CVarArg...) -> String {
        String(format: NSLocalizedString(key, comment: ""), arguments: arguments)
      }
      func named(_ key: String, _ name: String) -> String { tr(key, name) }

      """
    #expect(try findings("%@ fed %@", wrappers + #"let text = named("k", "Ann")"#) == ["error format-mismatch"])
    #expect(try findings("Hello, %@", wrappers + #"let text = tr("k")"#) == ["warning format-mismatch"])
  }

  @Test func aMacroMayStandForSeveralArguments() throws {
    let code = #"void show(void) { [NSString stringWithFormat:NSLocalizedString(@"k", nil), BOTH_NAMES]; }"#
    #expect(try findings("%@ fed %@", code, in: "Pond.m") == [])
  }

  @Test func aTextIsFollowedToWhereItShows() throws {
    let lookup = #"NSLocalizedString("k", comment: "")"#
    let shown = "func show() { let text = \(lookup)\nlabel.text = text }"
    #expect(try findings("Hello, %@", shown) == ["warning unformatted-text"])
    #expect(try findings("^[2 duck](inflect: true)", "let view = Text(.init(\(lookup)))") == [])
  }

  @Test(arguments: [#"let key = "Hello, dear " + name"#, #"let key = "Hello, dear \(name)""#])
  func aSentenceIsBuiltBeforeItsLookup(key: String) throws {
    let code = call("") + "\nfunc show(name: String) { \(key)\nNSLocalizedString(key, comment: \"\") }"
    #expect(try findings("Pond", code.replacing(", ) }", with: ") }")) == ["warning interpolated-key"])
  }

  @Test func aTranslationMayReadWhatTheCallPasses() throws {
    #expect(try findings("%@ swims", call("name, count"), german: "%@ schwimmt %d m") == [])
    #expect(try findings("%@ swims", call("name, count"), german: "%@ schwimmt %@ m") == ["error format-mismatch"])
    #expect(
      try findings("%@ swims", call("name, count") + "\n" + call("name"), german: "%@ %d") == ["error format-mismatch"])
  }

  @Test(arguments: [("name, count", []), ("count, count", ["format-mismatch en k"])])
  func anEmptyVariableMayCarryAName(arguments: String, expected: [String]) throws {
    func variable(_ name: String, _ forms: String) -> String {
      "\(name) = { NSStringFormatSpecTypeKey = NSStringPluralRuleType; NSStringFormatValueTypeKey = ld; \(forms) };"
    }
    let variables =
      variable("name", #"other = "";"#) + variable("n", #"one = "%1$@ and a duck"; other = "%1$@ +%2$ld";"#)
    let request = try Request([
      english + "dict": #"{ k = { NSStringLocalizedFormatKey = "%#@name@%#@n@"; \#(variables) }; }"#,
      "Pond.swift": call(arguments),
    ])
    #expect(try request.checked.filter { $0.hasPrefix("format-mismatch") } == expected)
  }

  @Test func aBaseTextThatItsCallCannotFillIsRefused() throws {
    let request = try Request([english: #"k = "Hello, %@";"#, "Pond.swift": call("name")])
    let lookups = TableLookups(of: try #require(request.scope().tables.first), in: request.project)
    #expect(lookups.error(inBase: Entry(key: "k", message: Message(text: "Hi, %@"))) == nil)
    #expect(lookups.error(inBase: Entry(key: "k", message: Message(text: "%@ and %@")))?.rule == .formatMismatch)
  }

  @Test func aPackageHasNoClassBundle() throws {
    let request = try Request([
      "Package.swift":
        #"import PackageDescription; let package = Package(name: "Pond", defaultLocalization: "en", targets: [.target(name: "Pond")])"#,
      "Sources/Pond/" + english: "a = A; b = B;",
      "Sources/Pond/Pump.swift": """
      class Pump {}
      let a = NSLocalizedString("a", bundle: Bundle(for: Pump.self), comment: "")
      let b = NSLocalizedString("b", bundle: Bundle(for: Pump.self), comment: "")
      """,
    ])
    #expect(try request.checked == ["missing-bundle a"])
  }

  @Test(arguments: [("%@ fed %@", "name, name"), ("Ducks: %@", "name"), ("Ducks: %d", "3")])
  func anOverloadOfAWrapperPassesItsOwnArguments(text: String, arguments: String) throws {
    let code = """
      extension String {
        func localize() -> String { NSLocalizedString(self, comment: "") }
        func localize(_ count: Int) -> String { String(format: localize(), count) }
        func localize(_ first: String) -> String { String(format: localize(), first) }
        func localize(_ first: String, _ second: String) -> String { String(format: localize(), first, second) }
      }
      func text(name: String) -> String { "k".localize(\(arguments)) }
      """
    #expect(try findings(text, code) == [])
  }

  @Test(arguments: [("name, unit", false), ("name", true), ("name, preferredLanguages: all", true)])
  func rSwiftPassesWhatAnyLocaleReads(arguments: String, isError: Bool) throws {
    let found = try findings("New: %@", "R.string.localizable.k(\(arguments))", german: "Neu: %@ %@")
    #expect(found.contains("error format-mismatch") == isError)
  }
}
