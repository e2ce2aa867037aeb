import Testing

@testable import L10nExtraction

struct InterpolationTests {
  private static let declarations: String = """
    struct Pond { var depth: Double; let id: UInt; func size() -> Int32 { 0 } }
    enum Event { case fed(Int, String) }
    """

  @Test(arguments: [
    ("n", "%lld"), ("name", "%@"), ("3", "%lld"), ("1.5", "%lf"), ("n + 1", "%lld"), ("Float(n)", "%f"),
    ("list.count", "%lld"), ("list.filter { $0.isOn }.count", "%lld"), ("pond.depth", "%lf"), ("pond.id", "%llu"),
    ("pond.size()", "%d"), ("abs(n)", "%lld"), ("x as CGFloat", "%lf"), (#"x, specifier: "%.1f""#, "%.1f"),
    ("x, format: .number", "%@"), (#"Image(systemName: "drop").renderingMode(.template)"#, "%@"),
    ("placeholder: .int", "%lld"),
  ])
  func aKnownTypeGivesItsSpecifier(expression: String, specifier: String) throws {
    let scan = try Scan(Self.declarations, #"func f(n: Int, name: String, pond: Pond) { Text("a \(\#(expression))") }"#)
    #expect(scan.keys == ["a " + specifier])
    #expect(scan.uses.map(\.hasGuessedSpecifier) == [false])
  }

  @Test(arguments: [
    #"let n = 1; Text("\(n)")"#, #"for n in 0..<3 { Text("\(n)") }"#, #"ForEach(list.indices) { Text("\($0)") }"#,
    #"switch event { case .fed(let n, _): Text("\(n)") }"#, #"let n = "a"; if on { let n = 2; Text("\(n)") }"#,
  ])
  func aDeclarationInSightTellsTheType(body: String) throws {
    #expect(try Scan(Self.declarations, "func f() { \(body) }").keys == ["%lld"])
  }

  @Test func aPercentSignDoublesOnlyBesideAnInterpolation() throws {
    #expect(try Scan(#"Text("5%"); Text("\(list.count) at 5%")"#).keys == ["5%", "%lld at 5%%"])
  }

  @Test func anUnknownTypeTakesTheSpecifierOfAKeyThatFits() throws {
    let use = try #require(Scan(#"Text("\(list.count) of \(store.total)")"#).uses.first)
    #expect(use.key == "%lld of %@" && use.hasGuessedSpecifier)
    #expect(KeyMatcher(keys: ["%@ of %lld", "%lld of %lf"]).match(use)?.value == "%1$lld of %2$lf")
    #expect(KeyMatcher(keys: ["%@ of %lld", "%lld in %lld"]).match(use) == nil)
  }
}
