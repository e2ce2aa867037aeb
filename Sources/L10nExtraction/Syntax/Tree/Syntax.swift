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
  /// Whether the comments that open the file say that a tool wrote it.
  package let isGenerated: Bool
  package let isHeader: Bool

  let records: UnsafePointer<Node.Record>
  /// The low bits of each node's name, and its kind. Searches read these, a thirteenth of the memory.
  private let tags: UnsafePointer<UInt16>
  private let kinds: UnsafePointer<Node.Kind>
  private let count: Int
  private let path: Bytes
  private let declarationIDs: [Int32]
  private let outerRanges: [(node: Int32, start: UInt32, end: UInt32)]
  /// The declarations by name and by the id of their scope.
  let scopedNames: HashChains
  /// The lines of `#if` and its like, and C's `#import`.
  let directives: [Range<Int>]
  let conditionsAfterDirectives: Lazy<[[String]]> = Lazy()
  let ignoredRulesByLine: Lazy<[Int: [RuleName]]> = Lazy()
  private let referencesByName: Lazy<HashChains> = Lazy()

  /// In a file with more nodes, an index finds the references of a name sooner than a search for each name.
  private static let longestSearch: Int = 4096

  package init(_ source: SourceText, as language: Language) {
    let lexed = language.lex(source.bytes)
    var parser = Parser(source.bytes, tokens: lexed.tokens, directives: lexed.directives, language: language)
    parser.readFile()
    let (columns, declarations) = (parser.tree.finish(), parser.tree.declarations)
    scopedNames = HashChains(count: declarations.count) { place in
      let id = Int(declarations[place])
      let record = columns.records[id]
      // The `title` of the type `(title: String, depth: Int)` is no name in the scope around it.
      let parent = columns.records[id + Int(record.parent)].kind
      let isUnscoped = record.kind == .extension || parent == .tupleType || parent == .functionType
      return isUnscoped ? nil : (id, HashChains.hash(record.name, in: UInt64(id + Int(record.scope))))
    }
    (self.source, self.language, directives) = (source, language, parser.directives)
    (records, tags, kinds) = columns
    path = Bytes(source.path)
    (count, declarationIDs, outerRanges) = (parser.tree.count, declarations, parser.tree.outerRanges)
    isDamaged = lexed.isDamaged || parser.isTruncated
    isGenerated = GeneratedHeader.isNotice(source.bytes.slice(0..<lexed.tokens[0].start))
    isHeader = language == .c && ["h", "hh", "hpp", "pch"].contains(Path.fileExtension(source.path))
  }

  deinit { free(UnsafeMutablePointer(mutating: records)) }

  /// Decodes a file's raw data and parses it as the language that its name tells, or else as C.
  package static func read(_ path: String, data: Bytes) throws -> Syntax {
    Syntax(try SourceText(path: path, decoding: data), as: Language(path: path) ?? .c)
  }

  package var root: Node { node(count - 1) }
  package var nodes: Node.Run { Node.Run(base: node(0), endIndex: count) }
  package var declarations: [Node] { declarationIDs.map { node(Int($0)) } }

  package var literals: [Node] { nodes(of: .string) }

  package func nodes(of kind: Node.Kind) -> [Node] { nodes { [kinds] in kinds[$0] == kind } }

  package func nodes(named name: Symbol) -> [Node] {
    // Most files lack the name, and a loop without a branch tests many tags at once.
    var (matches, id) = (UInt16(0), 0)
    let (tags, tag, count) = (tags, name.tag, count)
    while id < count { (matches, id) = (matches | (tags[id] == tag ? 1 : 0), id &+ 1) }
    return matches == 0 ? [] : nodes { tags[$0] == tag && records[$0].name == name }
  }

  /// The nodes whose names pass the filter.
  package func nodes(passing filter: SymbolFilter) -> [Node] {
    let tags = tags
    return filter.bits.withUnsafeBufferPointer { bits in nodes { SymbolFilter.passes(tags[$0], bits) } }
  }

  /// The names, members and calls with one name.
  package func references(named name: Symbol) -> [Node] {
    guard count > Self.longestSearch else { return nodes(named: name).filter(\.kind.isReference) }
    let index = referencesByName.value {
      HashChains(count: count) { place in
        let id = count - 1 - place
        return kinds[id].isReference ? (id, records[id].name.hash) : nil
      }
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
    self === other ? .max : path.commonPrefixLength(with: other.path)
  }

  @inline(__always) func node(_ id: Int) -> Node { Node(record: records + id, owner: .passUnretained(self)) }

  @inline(__always) private func nodes(where isWanted: (Int) -> Bool) -> [Node] {
    var (found, id) = ([Node](), 0)
    let count = count
    while id < count {
      if isWanted(id) { found.append(node(id)) }
      id &+= 1
    }
    return found
  }
}
