import Testing

@testable import L10nExtraction
@testable import L10nKit

struct ParserTests {
  /// Each node as `kind:name(children)`, and a plain name or literal as it is spelled.
  private func outline(_ node: Node) -> String {
    if node.kind == .name || node.kind == .number || (node.kind == .string && node.firstChild == nil) {
      return node.spelling
    }
    let children = node.children.map(outline).joined(separator: " ")
    if node.kind == .argument { return (node.label == nil ? "" : node.spelledName + ":") + children }
    let name = node.name == .unnamed || node.has(.implicit) && node.kind == .parameter ? "" : ":" + node.spelledName
    return "\(node.kind)\(name)" + (children.isEmpty ? "" : "(\(children))")
  }

  private func outline(_ code: String, as language: Syntax.Language) -> String {
    let file = Syntax(SourceText(path: "", bytes: Bytes(code)), as: language)
    return withExtendedLifetime(file) { file.root.children.map(outline).joined(separator: "; ") }
  }

  @Test(arguments: [
    ("a.b(c: 1).d", "member:d(call:b(a c:1))"),
    ("a + b * c ?? d", "binary:??(binary:+(a binary:*(b c)) d)"),
    ("a ? b : c ? d : e", "ternary(a b ternary(c d e))"),
    ("try await (a?.b)!", "member:b(a)"),
    ("a < b; Set<A>(c)", "binary:<(a b); call:Set(c)"),
    ("f { a } g: { b }", "call:f(closure(block(a)) g:closure(block(b)))"),
    ("if a { b }", "if(a block(b))"),
    ("a\n(b)\n  .c", "a; member:c(b)"),
    ("#if A\n.b\n#else\n.c\n#endif", "member:b; member:c"),
    ("a\n#if B\n.c()\n#else\n.d()\n#endif", "call:d(call:c(a))"),
    ("func f() -> A\n  .B {}", "function:f(namedType:B(namedType:A) block)"),
    ("a\n#if B\n.c()\n#endif", "call:c(a)"),
    (#""a \(b, c: 1)""#, "string(interpolation(b c:1))"),
    ("let a: [B]? = [], c = [1: 2]", "variable:a(arrayType(namedType:B) array); variable:c(dictionary(pair(1 2)))"),
    (
      "func f(_ a: Dictionary<K, V>, b: C) {}",
      "function:f(parameter:a(label:_ namedType:Dictionary(namedType:K namedType:V)) parameter:b(namedType:C) block)"
    ),
    ("enum A: B { case c = 1, `d` }", "enumeration:A(namedType:B enumCase:c(1) enumCase:d)"),
    ("actor A { var b: C { get { d } } }", "class:A(variable:b(namedType:C accessor:get(block(d))))"),
    ("switch a { case .b(let c): d }", "switch(a case(call:b(variable:c) block(d)))"),
    ("open(a); prefix = 1", "call:open(a); assignment:=(prefix 1)"),
  ])
  func readsSwift(code: String, expected: String) { #expect(outline(code, as: .swift) == expected) }

  @Test(arguments: [
    ("[a b:c d:[e f]];", "call:b(a c d:call:f(e))"),
    (#"static NSString *const a = @"b";"#, #"variable:a(namedType:NSString @"b")"#),
    (#"[@"a" b];"#, #"call:b(@"a")"#), (#"extern "C" void f() {}"#, "function:f(namedType:void block)"),
    ("#define A(b) f(b)", "macro:A(parameter:b call:f(b))"),
    ("@interface A : B\n+ (C *)d:(E)f;\n@end", "class:A(namedType:B function:d(namedType:C parameter:f(namedType:E)))"),
    ("f(^(A *b) { c; });", "call:f(closure(parameter:b(namedType:A) block(c)))"),
  ])
  func readsObjectiveC(code: String, expected: String) { #expect(outline(code, as: .c) == expected) }

  @Test func aNodeKnowsTheConditionsAroundIt() {
    let file = Syntax(SourceText(path: "", bytes: Bytes("#if A\n\"a\"\n#else\n\"b\"\n#endif\n\"c\"")), as: .swift)
    #expect(withExtendedLifetime(file) { file.literals.map(\.conditions) } == [["A"], ["!(A)"], []])
  }
}
