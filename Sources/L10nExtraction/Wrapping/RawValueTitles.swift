import L10nKit

/// An enumeration whose raw values are shown. They are data and stay, so it gets a property that looks each up, and
/// the reads of `rawValue` that only show it read that.
package struct RawValueTitles: Sendable {
  package static let property: String = "localizedRawValue"

  package let enumeration: Node
  package let literals: [ShownLiteral]
  package let reads: [Node]
  /// Whether no other read shows a raw value.
  package let isComplete: Bool

  /// The edit that declares the property at the end of the enumeration.
  /// - Parameter lookups: The code for each of `literals`.
  package func declaration(lookups: [String], naming name: (String) -> String) -> TextEdit {
    let source = enumeration.syntax.source
    let cases = enumeration.children.filter { $0.kind == .enumCase }
    let outer = String(Self.lineStart(of: enumeration).prefix(while: \.isWhitespace))
    let inner = Self.lineStart(of: cases.first ?? enumeration).prefix(while: \.isWhitespace)
    let step = inner.count > outer.count ? String(inner.dropFirst(outer.count)) : "    "
    let titled = literals.compactMap(\.node.rawValueOwner)
    var arms = zip(titled, lookups).map { "case .\(name($0.spelledName)): return \($1)" }
    // Without a `default`, the compiler asks for the text of a case that is added later.
    let others = Set(cases).subtracting(titled).sorted { $0.start < $1.start }
    if others.contains(where: { $0.conditions != enumeration.conditions }) {
      arms.append("default: return rawValue")
    } else if !others.isEmpty {
      arms.append("case \(others.map { "." + name($0.spelledName) }.joined(separator: ", ")): return rawValue")
    }
    let isPackage = [enumeration, enumeration.declaringType].contains { node in
      node.map { Self.lineStart(of: $0).split(whereSeparator: \.isWhitespace).contains("package") } == true
    }
    let access = enumeration.isPublic ? "public " : isPackage ? "package " : ""
    let body: [String] = ["switch self {"] + arms + ["}"]
    let lines: [String] = ["\(access)var \(Self.property): String {"] + body.map { step + $0 } + ["}"]
    var offset = enumeration.end - 1
    while offset > enumeration.start, source.bytes[offset - 1] <= .space { offset -= 1 }
    let start = source.lineEnding + outer + step
    return TextEdit(inserting: source.lineEnding + lines.map { start + $0 }.joined(), at: offset)
  }

  /// What precedes a declaration's name on its line.
  private static func lineStart(of node: Node) -> String {
    let (source, name) = (node.syntax.source, node.nameRange.lowerBound)
    return source.bytes.string(in: source.lineRange(at: name).lowerBound..<name)
  }
}

extension SentenceReader {
  package func rawValueTitles(among literals: [ShownLiteral]) -> [RawValueTitles] {
    let values = literals.filter { literal in
      literal.node.rawValueOwner != nil && literal.node.conditions == literal.node.enclosingType?.conditions
    }
    guard !values.isEmpty else { return [] }
    let byOwner = Dictionary(grouping: values) { $0.node.enclosingType }
    let reads = files.parallelMap { file in
      file.nodes(named: "rawValue").compactMap { read -> (node: Node, owner: Node, edges: [Edge])? in
        guard let owner = reader.enumeration(readBy: read), byOwner[owner] != nil else { return nil }
        return (read, owner, reader.edges(from: read))
      }
    }.joined()
    let graph = FlowGraph(from: reads.flatMap(\.edges), reader: reader, files: files)
    let readsByOwner = Dictionary(grouping: reads, by: \.owner)
    let parsed = Set(
      files.parallelMap { $0.nodes(of: .argument).filter { $0.label == "rawValue" }.compactMap(\.parent?.calledName) }
        .joined())
    return values.compactMap(\.node.enclosingType).uniqued().compactMap { owner -> RawValueTitles? in
      let all = (readsByOwner[owner] ?? []).map { (node: $0.node, facts: graph.reach(of: $0.edges).facts) }
      // A title may come back from a control in ways that are not followed, but not from SwiftUI's.
      let isCompared = (byOwner[owner] ?? []).contains { comparedTexts.contains($0.text.byteHash) }
      let mayComeBack =
        isCompared || parsed.contains(owner.name) || all.contains { !$0.facts.isDisjoint(with: [.compared, .tested]) }
      let shown = all.filter { $0.facts.contains(.maybeShown) }
      let hasLoneWord = (byOwner[owner] ?? []).contains { !$0.text.contains(byte: .space) }
      let barred: Reach.Facts = [.obstructed, .tested, .appended, .error, hasLoneWord ? .shownAsKey : []]
      let safe = shown.filter { $0.facts.isDisjoint(with: barred) }.map(\.node).filter {
        read in
        let edges = reader.edges(from: read)
        return !read.isInlinedElsewhere && (!mayComeBack || edges.contains(where: \.isSwiftUISink))
          && !read.takesEnding
      }
      guard !safe.isEmpty, owner[.inherited]?.name == "String",
        resolver.members(named: Symbol(RawValueTitles.property), of: owner.name, near: owner.syntax).isEmpty
      else { return nil }
      let renamed = Set(safe)
      let isComplete = shown.allSatisfy { !$0.facts.contains(.shown) || renamed.contains($0.node) }
      return RawValueTitles(enumeration: owner, literals: byOwner[owner] ?? [], reads: safe, isComplete: isComplete)
    }
  }
}

extension EdgeReader {
  /// Nil unless it is sure whose synthesized `rawValue` it is.
  func enumeration(readBy read: Node) -> Node? {
    guard read.kind == .name || read.kind == .member, !read.has(.implicit), !read.isBinding,
      resolver.declaration(of: read) == nil, let holder = read.receiver ?? read.enclosingType,
      let type = resolver.type(of: holder), type.certainty == .known
    else { return nil }
    return resolver.declaration(of: type, depth: 0)
  }

  /// Those whose raw values a file capitalizes.
  func enumerationsCapitalized(in file: Syntax) -> [Node] {
    file.nodes(named: "rawValue").filter { ["capitalized", "localizedCapitalized"].contains($0.nextInChain?.name) }
      .compactMap(enumeration(readBy:)).filter { $0[.inherited]?.name == "String" }
  }
}

extension Node {
  /// The case whose raw value it is, or that it is.
  fileprivate var rawValueOwner: Node? { kind == .enumCase ? self : parent?.kind == .enumCase ? parent : nil }
}

extension Edge {
  fileprivate var isSwiftUISink: Bool { if case .sink(_, .swiftUI) = self { true } else { false } }
}
