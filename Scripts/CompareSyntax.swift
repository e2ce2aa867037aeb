import Foundation
import SwiftParser
import SwiftSyntax

@testable import L10nExtraction
@testable import L10nKit

/// Reads paths from standard input and prints what the two parsers do not agree on. compare-syntax.sh builds it.
@main enum CompareSyntax {
  /// What stands at each offset of a literal, an operator or a name, described so that equal readings are equal.
  typealias Facts = [Int: String]

  static func main() throws {
    var (files, invalid, facts, differences) = (0, 0, 0, 0)
    while let path = readLine() {
      let file = try L10nExtraction.Syntax.read(path, data: Disk.read(path))
      let tree = SwiftParser.Parser.parse(source: file.source.bytes.string)
      guard !tree.hasError else {
        invalid += 1
        continue
      }
      let (ours, oracle) = (self.facts(in: file), Oracle(viewMode: .sourceAccurate))
      oracle.walk(tree)
      for offset in Set(ours.keys).union(oracle.facts.keys).sorted() where ours[offset] != oracle.facts[offset] {
        let line = file.source.position(of: offset).line
        print("\(path):\(line): \(ours[offset] ?? "nothing"); SwiftSyntax has \(oracle.facts[offset] ?? "nothing")")
        differences += 1
      }
      files += 1
      facts += oracle.facts.count
    }
    print("\(differences) differences in \(facts) nodes of \(files) files; \(invalid) more files are not valid Swift")
    exit(differences == 0 ? 0 : 1)
  }

  private static func facts(in file: L10nExtraction.Syntax) -> Facts {
    var facts = Facts()
    for node in file.nodes where !node.ancestors.contains(where: { $0.kind == .keyPath || $0.kind == .attribute }) {
      let name = node.nameRange.lowerBound
      switch node.kind {
      case .string: facts[node.start] = "literal \(node.pieces.map { Array($0.utf8) })"
      case .call where node.name != .unnamed && !node.spelledName.hasPrefix("#"):
        facts[name] = "call \(node.range) \(node.arguments.map { $0.label == nil ? "_" : $0.spelledName })"
      case .member: facts[name] = "member from \(node.start)"
      case .function where node.spelledName != "subscript" && node.spelledName != "deinit", .initializer, .enumCase:
        facts[name] = "function \(node.parameters.count) to \(node.end)"
      case .variable where node.role == .statement: facts[name] = "variable to \(node.end)"
      case .structure, .class, .enumeration, .protocol: facts[name] = "type to \(node.end)"
      case .closure: facts[node.start] = "closure \(node.parameters.count { !$0.has(.implicit) })"
      default: break
      }
    }
    return facts
  }
}

/// The same facts from SwiftSyntax. It has other nodes for key paths, attributes and conditions of `#if`, so both
/// sides leave those out.
private final class Oracle: SyntaxAnyVisitor {
  var facts: CompareSyntax.Facts = [:]

  override func visitAny(_ node: SwiftSyntax.Syntax) -> SyntaxVisitorContinueKind {
    let (start, end) = (Self.start(of: node), node.endPositionBeforeTrailingTrivia.utf8Offset)
    guard node.keyPathInParent != \IfConfigClauseSyntax.condition else { return .skipChildren }
    switch node.as(SyntaxEnum.self) {
    case .keyPathExpr, .attribute: return .skipChildren
    case .stringLiteralExpr(let literal): facts[start] = "literal \(Self.pieces(of: literal))"
    case .functionCallExpr(let call):
      let callee = call.calledExpression.as(GenericSpecializationExprSyntax.self)?.expression ?? call.calledExpression
      guard let name = callee.as(MemberAccessExprSyntax.self)?.declName ?? callee.as(DeclReferenceExprSyntax.self)
      else { break }
      let labels =
        call.arguments.map(\.label) + (call.trailingClosure == nil ? [] : [nil])
        + call.additionalTrailingClosures.map(\.label)
      note(
        "call \(start..<end) \(labels.map { $0?.text.replacingOccurrences(of: "`", with: "") ?? "_" })",
        at: name.baseName)
    case .memberAccessExpr(let member): note("member from \(start)", at: member.declName.baseName)
    case .functionDecl(let function):
      note("function \(function.signature.parameterClause.parameters.count) to \(end)", at: function.name)
    case .initializerDecl(let function):
      note("function \(function.signature.parameterClause.parameters.count) to \(end)", at: function.initKeyword)
    case .enumCaseElement(let element):
      let last = element.with(\.trailingComma, nil).endPositionBeforeTrailingTrivia.utf8Offset
      note("function \(element.parameterClause?.parameters.count ?? 0) to \(last)", at: element.name)
    case .patternBinding(let binding):
      let last = binding.with(\.trailingComma, nil).endPositionBeforeTrailingTrivia.utf8Offset
      if !binding.pattern.is(TuplePatternSyntax.self), let name = binding.firstToken(viewMode: .sourceAccurate) {
        note("variable to \(last)", at: name)
      }
    case .closureExpr(let closure):
      let clause = closure.signature?.parameterClause
      let count =
        clause?.as(ClosureShorthandParameterListSyntax.self)?.count
        ?? clause?.as(ClosureParameterClauseSyntax.self)?.parameters.count
      facts[start] = "closure \(count ?? 0)"
    case .structDecl, .classDecl, .actorDecl, .enumDecl, .protocolDecl:
      if let type = node.asProtocol((any NamedDeclSyntax).self) { note("type to \(end)", at: type.name) }
    default: break
    }
    return .visitChildren
  }

  /// Modifiers within `#if` continue the chain before it, which SwiftSyntax keeps apart.
  private static func start(of node: SwiftSyntax.Syntax) -> Int {
    let start = node.positionAfterSkippingLeadingTrivia
    var outer = node
    while let parent = outer.parent, parent.positionAfterSkippingLeadingTrivia == start { outer = parent }
    let clause = sequence(first: outer, next: \.parent).dropFirst().first { $0.is(IfConfigClauseSyntax.self) }
    guard outer.parent == clause, let chain = clause?.parent?.parent?.parent, chain.is(PostfixIfConfigExprSyntax.self),
      node.firstToken(viewMode: .sourceAccurate)?.tokenKind == .period
    else { return start.utf8Offset }
    return self.start(of: chain)
  }

  /// A call is visited before the member that it calls, and wins.
  private func note(_ fact: String, at name: TokenSyntax) {
    let offset = name.positionAfterSkippingLeadingTrivia.utf8Offset + (name.text.hasPrefix("`") ? 1 : 0)
    facts[offset] = facts[offset] ?? fact
  }

  /// SwiftSyntax decodes only a literal without interpolation, so each run of text is made into one.
  private static func pieces(of literal: StringLiteralExprSyntax) -> [[UInt8]] {
    let runs = Array(literal.segments).split(omittingEmptySubsequences: false) { $0.is(ExpressionSegmentSyntax.self) }
    return runs.map { run in
      Array((literal.with(\.segments, StringLiteralSegmentListSyntax(run)).representedLiteralValue ?? "").utf8)
    }
  }
}
