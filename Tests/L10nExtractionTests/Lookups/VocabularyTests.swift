import Testing

@testable import L10nKit
@testable import L10nProject

struct VocabularyTests {
  /// A declaration in one file, and its use in another.
  @Test(arguments: [
    ("func show(_ id: String, title: LocalizedStringKey) {}", #"show("no", title: "a")"#, ["a"]),
    ("struct Row { let id: String\n var title: LocalizedStringResource? }", #"Row(id: "no", title: "a")"#, ["a"]),
    ("struct Row { init(_ t: String.LocalizationValue) {} }", #"Row("a")"#, ["a"]),
    ("enum Alert { case failure(message: LocalizedStringKey) }", #"show(.failure(message: "a"))"#, ["a"]),
    ("typealias Title = LocalizedStringKey", #"let titles: [Title] = ["a", "b"]"#, ["a", "b"]),
    ("class Model { var status: LocalizedStringKey? }", #"func f(m: Model) { m.status = "a" }"#, ["a"]),
    (
      "func f(_ t: (on: LocalizedStringKey, icon: String)) {}", #"f((on: "a", icon: "no")); g(on: "no", icon: "")"#,
      ["a"]
    ),
    ("", "func f() -> LocalizedStringKey { log(\"no\")\n if on { return \"a\" }\n return \"b\" }", ["a", "b"]),
    ("", "var t: LocalizedStringKey { switch self { case .a: \"a\"\n default: \"b\" } }", ["a", "b"]),
    ("", "enum Tab: LocalizedStringKey { case home = \"a\", search }", ["a", "search"]),
    (
      "struct A { let label: LocalizedStringKey; let n: Int }",
      #"var b: B { .init(label: "no", n: 1) }; var a: A { .init(label: "a", n: 1) }"#, ["a"]
    ),
    (
      #"func tr(_ k: String, note: String = "") -> String { NSLocalizedString(k, tableName: "T", comment: note) }"#,
      #"tr("a", note: "C")"#, ["T: a // C"]
    ),
    (#"extension String { var loc: String { NSLocalizedString(self, comment: "") } }"#, #""a".loc; "no".count"#, ["a"]),
    (
      #"func a(_ k: String) -> String { NSLocalizedString(k, comment: "") }; func b(key: String) { a(key) }"#,
      #"b(key: "a")"#, ["a"]
    ),
    (
      #"extension String { func a() -> String { NSLocalizedString(self, comment: "") }; var b: String { self.a() }; var c: String { b } }"#,
      #""a".b; "b".c"#, ["a", "b"]
    ),
    (
      #"func t(_ k: String.LocalizationValue) -> String { String(localized: k, table: "T") }"#, #"t("a \(1)")"#,
      ["T: a %lld"]
    ),
    (
      #"extension String { init(localized k: String) { self = NSLocalizedString(k, tableName: "T", comment: "") } }"#,
      #"String(localized: "a")"#, ["T: a"]
    ),
    (#"enum Tables { static let shop = "Shop" }"#, #"String(localized: "a", table: Tables.shop)"#, ["Shop: a"]),
    (#"private func tr(_ k: String) -> String { NSLocalizedString(k, comment: "") }"#, #"tr("no")"#, []),
  ])
  func learnsFromSwift(declaration: String, use: String, expected: [String]) throws {
    let scan = try Scan(declaration, use)
    #expect(scan.details == expected)
    #expect(scan.lookups.isEmpty)
  }

  @Test(arguments: [
    (
      "#define kTable @\"T\"\n#define L(k, c) \\\n NSLocalizedStringFromTable(k, kTable, c)", #"L(@"a", @"C")"#,
      ["T: a // C"]
    ),
    ("#define L(k) [NSBundle.mainBundle localizedStringForKey:(k) value:nil table:nil]", #"L(@"a")"#, ["a"]),
    ("#define L NSLocalizedString", #"L(@"a", nil)"#, ["a"]),
    ("NSString *L(NSString *k) { return NSLocalizedString(k, nil); }", #"L(@"a")"#, ["a"]),
    ("+ (NSString *)text:(NSString *)k { return NSLocalizedString(k, nil); }", #"[Strings text:@"a"]"#, ["a"]),
  ])
  func learnsFromObjectiveC(declaration: String, use: String, expected: [String]) throws {
    #expect(try Scan(declaration, "void f() { \(use); }", as: "h").details == expected)
  }

  @Test func aGeneratedAccessorSuppliesOnlyItsKey() throws {
    let scan = try Scan("// Generated using SwiftGen\n" + #"let a = NSLocalizedString("k", value: "V", comment: "C")"#)
    #expect(scan.details == ["k"] && scan.uses.map(\.origin) == [.generated])
  }

  @Test(arguments: [
    "func f(_ keys: LocalizedStringKey..., icon: String) {}; f(\"a\", \"b\", icon: \"no\")",
    "func f(_ id: String, keys: LocalizedStringKey...) {}; f(\"no\", keys: \"a\", \"b\")",
    #"func f(_ key: String) -> String { let k = key; return NSLocalizedString(k, comment: "") }; f("a"); f("b")"#,
    #"let f = { (k: String) in NSLocalizedString(k, comment: "") }; f("a"); f("b")"#,
    #"let f: (Int, String) -> String = { n, k in NSLocalizedString(k, comment: "") }; f(1, "a"); f(2, "b")"#,
    #"let f: (String) -> String = { NSLocalizedString($0, comment: "") }; f("a"); f("b")"#,
    #"postfix func ~ (k: String) -> String { NSLocalizedString(k, comment: "") }; f("a"~, "b"~, ~mask)"#,
    #"prefix func ! (k: String) -> String { NSLocalizedString(k, comment: "") }; f(!"a", !"b", !isOn, name!)"#,
  ])
  func learnsVariadicsCopiesClosuresAndOperators(code: String) throws {
    let scan = try Scan(code)
    #expect(scan.keys == ["a", "b"] && scan.lookups.isEmpty)
  }
}
