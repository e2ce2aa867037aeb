import Testing

@testable import L10nExtraction
@testable import L10nKit

/// Keys that no single literal at the lookup spells.
struct ComputedKeyTests {
  private static let wrappers: String = """
    func tr(_ k: String) -> String { NSLocalizedString(k, comment: "") }
    enum L { static func text(_ k: String) -> String { tr(k) } }
    extension String { var loc: String { tr(self) } }
    """

  @Test(arguments: [
    (#"tr("a " + "b")"#, ["a b"]),
    (#"enum Keys { static let title = "a" }; let t = tr(Keys.title); let u = Keys.title.loc"#, ["a", "a"]),
    (#"enum Key: String { case a, b = "c" }; let t = tr(Key.a.rawValue) + tr(Key.b.rawValue)"#, ["a", "c"]),
    (#"enum Key: String { case a, b }; func say(_ k: Key) -> String { tr(k.rawValue) }; let t = say(.b)"#, ["b"]),
    (#"enum Key: String { case a, b; var text: String { rawValue.loc } }; let t = Key.a.text"#, ["a"]),
    (
      #"struct Key { let name: String; static let title = Key(name: "a") }"#
        + "\nfunc say(_ k: Key) -> String { tr(k.name) }; let t = say(.title)", ["a"]
    ),
    (
      #"enum K { case a, b; var key: String { switch self { case .a: "c"; default: return "d" } } }"#
        + "\nlet t = tr(K.b.key) + K.a.key.loc", ["d", "c"]
    ),
    (#"extension String { static let title = "a" }; let t = tr(.title)"#, ["a"]),
    ("enum K: String { case a, b; var text: String { rawValue.loc }; func show() { print(text) } }; K.a.show()", ["a"]),
    (
      "extension RawRepresentable { var text: String { tr(rawValue) } }; enum K: String { case a }; let t = K.a.text",
      ["a"]
    ),
    (
      "enum K: String { case a, b }; extension String { init(key: K) { self = tr(key.rawValue) } }; String(key: .a)",
      ["a"]
    ),
    (#"func f() { let k = on ? "a" : "b"; show(tr(k)) }"#, ["a", "b"]),
  ])
  func aConstantIsALookupWhereItIsUsed(code: String, keys: [String]) throws {
    #expect(try Scan(Self.wrappers, code).keys == keys)
  }

  @Test(arguments: [
    ("name", ComputedLookup.Reach.pattern(["", ""])), (#""state.\(name).title""#, .pattern(["state.", ".title"])),
    (#""state." + name"#, .pattern(["state.", ""])), (#"String(format: "row%d", n)"#, .pattern(["row", ""])),
    ("kind.rawValue", .names), ("prefix + name", .pattern(["k.", ""])),
  ])
  func aComputedKeyHasItsReach(key: String, expected: ComputedLookup.Reach) throws {
    let scan = try Scan("let prefix = \"k.\"\nNSLocalizedString(\(key), comment: \"\")")
    #expect(scan.lookups.map(\.reach) == [expected])
    #expect(scan.uses.isEmpty)
  }

  @Test(arguments: [
    (#"@"state." name"#, ["state.", ""]), (#"PREFIX @".title""#, ["", ".title"]),
    (#"@"a." #name @".b""#, ["a.", ".b"]),
  ])
  func aLiteralBesideAMacroIsPartOfAKey(key: String, pattern: [String]) throws {
    let scan = try Scan("#define L(name) NSLocalizedString(\(key), nil)", as: "m")
    #expect(scan.lookups.map(\.pattern) == [pattern])
    #expect(scan.uses.isEmpty)
  }

  @Test func finishedTextIsNoComputedKey() throws {
    let scan = try Scan(#"let about = NSLocalizedString("k", comment: "")"#, "Text(LocalizedStringKey(about))")
    #expect(scan.lookups.isEmpty)
    #expect(scan.keys == ["k"])
  }

  @Test(arguments: [
    ("extension String { var key: LocalizedStringKey { .init(self) } }; Text(row.name.key)", true),
    ("func button(_ k: String) -> some View { Button(.init(k)) {} }; button(row.name)", true),
    ("struct Texts { func string(_ k: String) -> String { tr(k) } }; show(UIPasteboard.general.string)", false),
    ("keys.map(tr)", true), ("keys.map(tr(_:))", true), ("let f = L.text", true), (#"keys.map(\.loc)"#, true),
    ("keys.map(LocalizedStringKey.init)", true), ("func f(tr: Int) { print(tr) }", false),
    ("func f(l: UILabel) { print(l.text, .text) }", false),
    (#"let f = { keys.map { NSLocalizedString($0, comment: "") } }"#, true),
    ("func f(d: Lib.Day) { tr(d.rawValue) }", true), ("extension Lib.Day { var t: String { tr(rawValue) } }", true),
    ("enum Day: String { case a }; func f(d: Day) { tr(d.rawValue) }", false),
    (#"struct Row { let k: String; var t: String { k.loc } }; let r = Row(k: "a")"#, false),
    (#"struct Row { let k: String; var t: String { k.loc } }; let r = Row(k: server.name)"#, true),
    (#"struct Row: Decodable { let k: String; var t: String { k.loc } }; let r = Row(k: "a")"#, true),
    ("class L { @IBInspectable var k: String? { didSet { guard let a = k else { return }\n t = a.loc } } }", false),
    ("class L { @IBInspectable var k: String? { get { nil } set(a) { t = a?.loc } } }", false),
    ("class L { @IBInspectable var k: String { get { \"\" } set { t = newValue.loc } } }\nl.k = row.name", true),
    ("class L { var k: String { get { \"\" } set { t = newValue.loc } } }", true),
  ])
  func whatMayAskForAnyKey(code: String, expected: Bool) throws {
    #expect(try Scan(Self.wrappers, code).lookups.contains(where: \.reachesEveryKey) == expected)
  }

  @Test(arguments: [("x.one.y", 0), ("a.two", 1), ("a.three", 2), ("b.two", nil), ("x.one", nil)] as [(String, Int?)])
  func aKeyFindsItsPattern(key: String, place: Int?) {
    #expect(KeyPatterns([["", ".one.", ""], ["a.", "two"], ["a.", ""]]).firstMatch(Key(key)) == place)
  }
}
