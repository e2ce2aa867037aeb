import Foundation
import L10nKit

/// A source file of Swift or of the C family, as a tree of nodes in one flat array.
///
///     let file = Syntax(source, as: .swift)
///     let names = file.nodes(named: "target").compactMap { $0.argument("name")?.text }
package final class Syntax: @unchecked Sendable {
  package enum Language: Sendable {
    case swift, c

    package init?(path: String) {
      switch Path.fileExtension(path) {
      case "swift": self = .swift
      case "m", "mm", "h", "c", "cc", "cpp", "cxx", "hh", "hpp", "pch": self = .c
      default: return nil
      }
    }
  }

  /// What becomes of a literal's escapes.
  package enum Escapes: Sendable {
    case decoded
    /// They stay as written, as genstrings copies them, and the text is fit to stand between double quotes.
    case kept
  }

  package let source: SourceText
  package let language: Language
  /// Whether code was passed over because a literal or a comment does not end, or nesting is too deep.
  package let isDamaged: Bool

  let records: UnsafePointer<Node.Record>
  private let count: Int
  private let scopes: [Int32]
  private let declarationIDs: [Int32]
  private let outerRanges: [(node: Int32, start: UInt32, end: UInt32)]
  /// The declarations by name and by the id of their scope.
  let scopedNames: HashChains
  /// The offset of the first token.
  let codeStart: Int
  /// The lines of `#if` and its like, and C's `#import`.
  let directives: [Range<Int>]
  let conditionsAfterDirectives: Lazy<[[String]]> = Lazy()
  let ignoredRulesByLine: Lazy<[Int: [RuleName]]> = Lazy()
  let hasGeneratedHeader: Lazy<Bool> = Lazy()
  private let referencesByName: Lazy<HashChains> = Lazy()

  package init(_ source: SourceText, as language: Language) {
    let lexed = language.lex(source.bytes)
    var parser = Parser(source.bytes, tokens: lexed.tokens, directives: lexed.directives, language: language)
    parser.readFile()
    let records = parser.tree.finish()
    var names = HashChains(capacity: parser.tree.declarations.count)
    for id in parser.tree.declarations {
      let record = records[Int(id)]
      let scope = UInt64(parser.tree.scopes[Int(record.scope)])
      if record.kind != .extension { names.add(Int(id), under: HashChains.hash(record.name, in: scope)) }
    }
    (self.source, self.language, self.records, scopedNames) = (source, language, UnsafePointer(records), names)
    (count, scopes, declarationIDs) = (parser.tree.count, parser.tree.scopes, parser.tree.declarations)
    (codeStart, directives, isDamaged) = (
      lexed.tokens[0].start, parser.directives, lexed.isDamaged || parser.isTruncated
    )
    outerRanges = parser.tree.outerRanges
  }

  deinit { free(UnsafeMutablePointer(mutating: records)) }

  /// Decodes a file's raw data and parses it as the language that its name tells, or else as C.
  package static func read(_ path: String, data: Bytes) throws -> Syntax {
    Syntax(try SourceText(path: path, decoding: data), as: Language(path: path) ?? .c)
  }

  package var isHeader: Bool { ["h", "hh", "hpp", "pch"].contains(Path.fileExtension(source.path)) }

  package var root: Node { node(count - 1) }
  package var nodes: Node.Run { Node.Run(base: node(0), endIndex: count) }
  package var declarations: [Node] { declarationIDs.map { node(Int($0)) } }

  package var literals: [Node] { nodes(of: .string) }

  package func nodes(of kind: Node.Kind) -> [Node] { nodes { $0.pointee.kind == kind } }
  package func nodes(named name: Symbol) -> [Node] { nodes { $0.pointee.name == name } }

  /// The nodes whose names pass the filter.
  package func nodes(passing filter: SymbolFilter) -> [Node] {
    filter.bits.withUnsafeBufferPointer { bits in nodes { SymbolFilter.passes($0.pointee.name, bits) } }
  }

  /// The names, members and calls with one name. It is quicker than a scan where many names are asked for.
  package func references(named name: Symbol) -> [Node] {
    let index = referencesByName.value {
      var index = HashChains(capacity: count / 2)
      for id in (0..<count).reversed() where records[id].kind.isReference {
        index.add(id, under: records[id].name.hash)
      }
      return index
    }
    return index[name.hash].map(node)
  }

  /// The innermost node that holds a byte.
  package func node(at offset: Int) -> Node? {
    // A node follows its descendants, so the ends of the nodes ascend.
    var found: Node? = node(min(nodes.partitionPoint { $0.end > offset }, count - 1))
    while let node = found, node.start > offset { found = node.parent }
    return found
  }

  func outerRange(of node: Node) -> Range<Int> {
    let passed = outerRanges.partitionPoint { $0.node > node.id }
    guard passed > 0, case (let id, let start, let end) = outerRanges[passed - 1], id == node.id else {
      return node.range
    }
    return Int(start)..<Int(max(start, end))
  }

  /// How much of its path the file shares with another. Of two declarations, the nearer is likely in the same module.
  func nearness(to other: Syntax) -> Int {
    guard self !== other else { return .max }
    return source.path.withBytes { own in
      other.source.path.withBytes { others in
        var length = 0
        while length < own.count, length < others.count, own[length] == others[length] { length += 1 }
        return length
      }
    }
  }

  @inline(__always) func node(_ id: Int) -> Node { Node(record: records + id, owner: .passUnretained(self)) }
  @inline(__always) func node(ofScope scope: Int32) -> Node { node(Int(scopes[Int(scope)])) }

  @inline(__always) private func nodes(where isWanted: (UnsafePointer<Node.Record>) -> Bool) -> [Node] {
    var (found, record) = ([Node](), records)
    let (end, owner) = (records + count, Unmanaged.passUnretained(self))
    while record < end {
      if isWanted(record) { found.append(Node(record: record, owner: owner)) }
      record += 1
    }
    return found
  }
}
