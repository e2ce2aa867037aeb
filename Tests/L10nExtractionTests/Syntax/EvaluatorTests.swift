import Testing

@testable import L10nExtraction
@testable import L10nKit

struct EvaluatorTests {
  /// The texts that the argument of `probe` may come to, with `*` for what is not known.
  private func texts(_ code: String) throws -> [String] {
    let resolver = NameResolver([Syntax(SourceText(path: "/a.swift", bytes: Bytes(code)), as: .swift)])
    let argument = try #require(resolver.files[0].nodes(named: "probe").first?.argument(nil))
    return withExtendedLifetime(resolver) {
      Evaluator(resolver).value(of: argument).choices.map { $0.pieces.joined(separator: "*") }
    }
  }

  @Test(arguments: [
    (#"enum A { static let k = "a" }; enum B { static let k = "b" }; probe(B.k)"#, ["b"]),
    (#"enum A { enum K { static let k = "a" } }; enum B { enum K { static let k = "b" } }; probe(A.K.k)"#, ["a"]),
    (#"let k = "a"; func f() { let k = "b"; probe(k) }"#, ["b"]),
    (#"let k = "a"; func f() { probe(k); let k = "b" }"#, ["a"]),
    (#"let k = "a"; func f(k: String) { probe(k) }"#, ["*"]),
    (#"let k = "a"; struct S { func f() { probe(k) } }; extension S { var k: String { "b" } }"#, ["b"]),
    (#"class A { let k = "a" }; class B: A { func f() { probe(k) } }"#, ["a"]),
    (#"struct A { let k = "a" }; probe(other.k)"#, ["*"]),
  ])
  func aNameMeansWhatIsInSight(code: String, expected: [String]) throws { #expect(try texts(code) == expected) }

  @Test(arguments: [
    (#"let a = "a"; probe(a + ".\(a)." + rest)"#, ["a.a.*"]),
    (#"probe((on ? "a" : "b") + "c")"#, ["ac", "bc"]),
    (#"func key(_ n: String) -> String { "k." + n }; probe(key("a"))"#, ["k.a"]),
    (#"enum E: String { case a, b = "c" }; probe(E.b.rawValue)"#, ["c"]),
    (#"enum E: String { case a, b = "c" }; func f(e: E) { probe(e.rawValue) }"#, ["a", "c"]),
    (#"func f() { for k in ["a", "b"] { probe(k) } }"#, ["a", "b"]),
    (#"func f() { var k = "a"; if on { k = "b" }; probe(k); k = "c" }"#, ["a", "b"]),
    (#"func f() { var k = "a"; change(&k); probe(k) }"#, ["*"]),
    (#"class A { var k = "a"; func f() { probe(k) } }"#, ["*"]),
    (
      #"class A { var k: String { "a" }; func f() { probe(k) } }; class B: A { override var k: String { "b" } }"#,
      ["a", "b"]
    ),
    ("#if A\nlet k = \"a\"\n#else\nlet k = \"b\"\n#endif\nfunc f() { probe(k) }", ["b", "a"]),
    ("let a = b; let b = a; func f() { probe(a) }", ["*"]),
  ])
  func followsWhatIsConstant(code: String, expected: [String]) throws { #expect(try texts(code) == expected) }

  @Test func constantsThatDoubleEnd() throws {
    let doubling = (1..<40).map { "let a\($0) = a\($0 - 1) + a\($0 - 1)\n" }.joined()
    #expect(try texts("let a0 = \"x\"\n" + doubling + "probe(a39)").allSatisfy { $0.contains("*") })
  }
}
