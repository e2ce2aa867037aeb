import Testing

@testable import L10nExtraction

/// What the code around a lookup does with its text.
struct FormattingTests {
  private static let wrappers: String = """
    extension String { var loc: String { NSLocalizedString(self, comment: "") } }
    func say(_ k: String, _ values: CVarArg...) -> String { String(format: k.loc, arguments: values) }
    """

  @Test(arguments: [
    (#"String(format: "k".loc, n)"#, true), (#"String(format: "k".loc, locale: nil, n)"#, true),
    (#"String(format: "k".loc, locale: .current, n)"#, false),
    (#"String.localizedStringWithFormat("k".loc, n)"#, false),
    ("func f() { let text = \"k\".loc\n return String(format: text, n) }", true),
    ("func f(_ k: String, _ n: Int) -> String { String(format: k.loc, n) }\nf(\"k\", 1)", true),
    (#"show(format: "k".loc, n)"#, false),
  ])
  func tellsWhetherAFormatterHasALocale(code: String, lacksLocale: Bool) throws {
    let uses = try Scan(Self.wrappers, code).uses
    #expect(uses.map(\.isFormatted) == [true])
    #expect(uses.map(\.isFormattedWithoutLocale) == [lacksLocale])
  }

  @Test(
    arguments: [
      (#"String(format: "k".loc, n, "a", 1.5, other)"#, .formatted([.integer, .object, .floatingPoint, .unknown])),
      (#"String(format: "k".loc, arguments: list)"#, .formatted(nil)),
      (#"let text = "k".loc; show(String(format: text, n))"#, .formatted([.integer])),
      (#"say("k", n)"#, .formatted([.integer])), (#"say("k")"#, .formatted([])),
      (#"label.text = "k".loc"#, .shown), (#"Text("k")"#, .shown), (#"keep("k".loc)"#, .unknown),
    ] as [(String, CallFacts.Treatment)])
  func tellsWhatAFormatIsGiven(code: String, expected: CallFacts.Treatment) throws {
    #expect(try Scan(Self.wrappers, "func f(n: Int) { \(code) }").uses.map(\.call.treatment) == [expected])
  }
}
