import L10nKit

/// Makes a tree of tokens in one forward pass. It accepts any tokens, and loses no literal among them.
///
/// The lexer has matched all brackets, so what cannot be read never spreads beyond its own. A function that reads an
/// expression or a type adds exactly one node that has no parent yet.
struct Parser {
  typealias Mark = TreeBuilder.Mark

  /// What the place of an expression changes about it. Brackets start afresh.
  struct Context {
    /// A brace starts the statement's block, and no closure: `if a { … }`.
    var precedesBlock: Bool = false
    /// A name declares a constant: `case let .a(b)`.
    var bindsNames: Bool = false
    /// A name is a message's selector, and no macro: `[@"a" length]`.
    var precedesSelector: Bool = false
  }

  let bytes: Bytes
  let isSwift: Bool
  let tokens: TokenBuffer
  private let deepest: Int = Limits.nesting
  var tree: TreeBuilder
  /// The lines of `#if` and its like.
  var directives: [Range<Int>]
  /// Whether something was nested too deeply to be read.
  private(set) var isTruncated: Bool = false

  private(set) var index: Int = -1
  private(set) var token: Token = .boundary
  private(set) var previousEnd: UInt32 = 0
  var context: Context = Context()
  var depth: Int = 0
  /// How many of `$0`, `$1` and so on the innermost closure has been seen to take.
  var implicitParameters: Int = 0

  init(_ bytes: Bytes, tokens: TokenBuffer, directives: [Range<Int>], language: Syntax.Language) {
    (self.bytes, self.tokens, self.directives) = (bytes, tokens, directives)
    isSwift = language == .swift
    tree = TreeBuilder(capacity: tokens.count * 3 / 4)
    advance()
  }

  mutating func readFile() {
    if isSwift { readStatements(in: .file) } else { readCStatements(isLocal: false) }
    previousEnd = UInt32(truncatingIfNeeded: bytes.count)
    tree.assignToNextNode(0)
    add(.file, from: Mark(node: 0, offset: 0))
  }

  // MARK: Tokens

  @inline(__always) var keyword: Keyword { token.keyword }
  @inline(__always) var isAtEnd: Bool { token.kind == .close || token.kind == .boundary }
  @inline(__always) var next: Token { tokens[index &+ 1] }
  @inline(__always) var isAtName: Bool { token.kind == .name }
  @inline(__always) func isAt(_ operation: UInt8) -> Bool {
    token.kind == .operation && bytes[token.start] == operation
  }
  /// Whether a bracket continues what precedes it, which it does only on the same line.
  @inline(__always) func isAtSuffix(_ kind: Token.Kind) -> Bool { token.kind == kind && !token.startsLine }

  /// The index after the token at `index` and the group that it opens.
  @inline(__always) func after(_ index: Int) -> Int {
    let token = tokens[index]
    return token.isGroup ? Int(truncatingIfNeeded: token.payload) &+ 1 : index &+ 1
  }

  func keyword(at index: Int) -> Keyword { tokens[index].keyword }

  @inline(__always) mutating func advance() {
    previousEnd = token.end32
    index &+= 1
    token = tokens[index]
  }

  /// Goes on at a later token.
  mutating func move(to target: Int) {
    (index, token) = (target - 1, tokens[target - 1])
    advance()
  }

  @inline(__always) mutating func take() -> Token {
    defer { advance() }
    return token
  }

  @inline(__always) mutating func skip(_ kind: Token.Kind) -> Bool {
    guard token.kind == kind else { return false }
    advance()
    return true
  }

  @inline(__always) mutating func skip(keyword expected: Keyword) -> Bool {
    guard keyword == expected else { return false }
    advance()
    return true
  }

  /// Passes one character of an operator, as the `>>?` of a type is three tokens.
  mutating func skipCharacter() {
    guard token.end - token.start > 1 else { return advance() }
    token.start32 += 1
    (token.payload, token.followsSpace, token.startsLine) = (bytes.hash(of: token.start..<token.end), false, false)
    (previousEnd, token.keyword) = (token.start32, (isSwift ? KeywordTable.swift : .c)[token.payload])
  }

  /// Steps into brackets. The caller reads to their end, and hands the result to `leave`.
  @inline(__always) mutating func enter() -> Context {
    defer { context = Context() }
    advance()
    return context
  }

  @inline(__always) mutating func leave(_ outer: Context) {
    context = outer
    advance()
  }

  /// Passes what separates the elements of a list, and tells whether another follows.
  @inline(__always) mutating func startsElement() -> Bool {
    while true {
      if token.kind == .comma || token.kind == .semicolon {
        advance()
      } else if keyword == .directive {
        readDirective()
      } else {
        return !isAtEnd
      }
    }
  }

  mutating func readDirective() {
    let (start, end) = (token.start, endOfDirective(at: index))
    move(to: end)
    directives.append(start..<max(start, Int(previousEnd)))
  }

  func endOfDirective(at start: Int) -> Int {
    var end = start + 1
    guard tokens[start].symbol == "#if" || tokens[start].symbol == "#elseif" else { return end }
    while tokens[end].kind != .close,
      !tokens[end].startsLine || keyword(at: end - 1) == .disjunction
        || keyword(at: end - 1) == .conjunction
    {
      guard tokens[end].kind != .boundary, tokens[end].kind != .string else { break }
      end = after(end)
    }
    return end
  }

  // MARK: Nodes

  @inline(__always) var mark: Mark { Mark(node: tree.count, offset: isAtEnd ? previousEnd : token.start32) }

  /// Adds the node that runs from `mark` to the latest token.
  mutating func add(_ kind: Node.Kind, from mark: Mark, traits: Node.Traits = []) {
    tree.add(kind, from: mark, to: previousEnd, name: .unnamed, nameStart: mark.offset, traits: traits)
  }

  mutating func add(_ kind: Node.Kind, from mark: Mark, named name: Token, traits: Node.Traits = []) {
    let symbol = name.kind == .name || name.kind == .operation ? name.symbol : .unnamed
    tree.add(kind, from: mark, to: previousEnd, name: symbol, nameStart: name.start32, traits: traits)
  }

  /// Adds a node for the current token, and passes it.
  mutating func addLeaf(_ kind: Node.Kind, as role: Node.Role = .statement, traits: Node.Traits = []) {
    let start = mark
    add(kind, from: start, named: take(), traits: traits)
    tree.last.role = role
  }

  mutating func addImplicitParameter(_ name: Symbol, at offset: UInt32) {
    tree.add(
      .parameter, from: Mark(node: tree.count, offset: offset), to: offset, name: name, nameStart: offset,
      traits: [.implicit, .constant])
    tree.last.role = .parameter
  }

  /// Counts one level of nesting, which the caller takes back. At the limit it keeps only the literals and names of
  /// the current brackets, in one node, and returns false.
  @inline(__always) mutating func descend() -> Bool {
    guard depth < deepest else {
      flatten()
      return false
    }
    depth &+= 1
    return true
  }

  private mutating func flatten() {
    let start = mark
    var open = 0
    while token.kind != .boundary, open > 0 || token.kind != .close {
      open += token.isGroup ? 1 : token.kind == .close ? -1 : 0
      if isAtName || (token.kind == .string && !token.isGroup) {
        addLeaf(isAtName ? .name : .string)
      } else {
        advance()
      }
    }
    isTruncated = true
    add(.unknown, from: start)
  }
}
