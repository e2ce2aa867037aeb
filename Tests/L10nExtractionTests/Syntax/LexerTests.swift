import Testing

@testable import L10nExtraction
@testable import L10nKit

struct LexerTests {
  private func literals(_ source: String, _ language: Syntax.Language = .swift) -> [String] {
    let file = Syntax(SourceText(path: "", bytes: Bytes(source)), as: language)
    return file.literals.sorted { $0.start < $1.start }.map { $0.pieces.joined(separator: "|") }
  }

  @Test(arguments: [
    (#""a\n\t\"\\\0 \u{1F41F}""#, ["a\n\t\"\\\0 🐟"]),
    (##"#"5" \n \#n"#"##, ["5\" \\n \n"]),
    ("\"\"\"\n  one \\\n  two\n    \"three\"\n  \"\"\"", ["one two\n  \"three\""]),
    ("\"\"\"\r\n\ta\r\n\r\n\tb\r\n\t\"\"\"", ["a\n\nb"]),
    (#""a \(f("b", ")")) c""#, ["a | c", "b", ")"]),
    (##"#"\(no) \#(yes)"#"##, ["\\(no) |"]),
    (#"/* /* "a" */ "b" */ "c" // "d""#, ["c"]),
    (##"let r = #/"/#; let s = /"(a)/; "k""##, ["k"]),
    (#"a / b; "x/y"; c / d"#, ["x/y"]),
    (#"reduce(1, /) + "a/b""#, ["a/b"]),
  ])
  func swiftLiteralsReadAsTheCompilerReadsThem(source: String, expected: [String]) {
    #expect(literals(source) == expected)
  }

  @Test(arguments: [
    (#"char q = '"'; @"a""#, ["a"]),
    (#""\x41\101\u00e9\U0001F41F\U00E9""#, ["AAé🐟é"]),
    ("\"one \\\ntwo\"", ["one two"]),
    ("#pragma mark - it's \"open\n\"a\"", ["a"]),
    (#"R"x(a " b)x" "c""#, ["c"]),
    (#"int n = 1'000; "a"; /* /* */ "b""#, ["a", "b"]),
  ])
  func cLiteralsReadAsTheCompilerReadsThem(source: String, expected: [String]) {
    #expect(literals(source, .c) == expected)
  }

  @Test(arguments: [#"f("open"#, #"f("a \(g("#, "f(\"\"\"", "/* open", ##"f(#"open")"##, ") ] }", "f(x, {"])
  func aBrokenLineLosesOnlyItself(line: String) throws {
    #expect(try Scan(lookups("before") + line + "\n" + lookups("after")).keys == ["before", "after"])
  }

  @Test(arguments: [
    "(", "{", "[", #""\("#, "Text(", "a ? ", "a.", ".init(", "if a { ", "/*", "\"\"\"\n", "#/", "func f(",
    "var a: LocalizedStringKey { ",
  ])
  func deepNestingEnds(opening: String) throws {
    #expect(try Scan(lookups("before") + String(repeating: opening, count: 3000)).keys.first == "before")
  }

  @Test(arguments: ["swift", "m"]) func anyTokensCanBeScanned(type: String) throws {
    let pieces = [
      "(", ")", "{", "}", "[", "]", "\"", "\"k\"", "\\(", "\\.$a", "\"\"\"\n", "#", "/", "/*", "\n", " ", ",", ":",
      " ? ",
      " ?? ", ".", " = ", " -> ", "@", "Text", "NSLocalizedString", "LocalizedStringKey", "init", "func ", "var ",
      "let ",
      "case ", "struct ", "enum ", "extension String ", "self", "key", "return ", "if ", "switch ", "for ", " in ",
      " as ",
      "#define ", "- ", "rawValue", "#Preview", "typealias ", "(key)", "(_ key: String)", " + ",
    ]
    var generator = SeededGenerator(seed: 5)
    for _ in 0..<600 {
      let source = lookups("first") + ";" + generator.text(from: pieces, limit: 40)
      let scan = try Scan("void f() { " + source, as: type)
      #expect(scan.uses.allSatisfy { $0.location.offset ?? .max < source.utf8.count + 11 }, "\(source)")
    }
  }
}
