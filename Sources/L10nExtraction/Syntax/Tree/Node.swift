import L10nKit

/// A declaration, statement, expression or type in a `Syntax`. `Kind` says which children each has.
///
/// A node points into its syntax and does not keep it alive, so that walking a tree counts no references. Whatever
/// stores a node also stores its syntax, or a `NameResolver` that has it.
package struct Node: QuickHashable, @unchecked Sendable {
  /// What is stored of a node. A node follows its descendants, and each link is a distance, with 0 for none.
  struct Record {
    var name: Symbol
    var start: UInt32
    var end: UInt32
    var nameStart: UInt32
    var parent: Int32
    var firstChild: Int32
    var nextSibling: Int32
    /// The innermost scope around the node.
    var scope: Int32
    var kind: Kind
    var role: Role
    var traits: Traits
  }

  /// The children of a node, or those with one role.
  package struct Children: Sequence, IteratorProtocol {
    fileprivate var upcoming: Node?
    fileprivate let role: Role?

    /// Swift 6.3's optimizer crashes where it inlines this into `contains(where:)` or `first(where:)`.
    @inline(never) package mutating func next() -> Node? {
      while let node = upcoming {
        upcoming = node.nextSibling
        if role == nil || node.role == role { return node }
      }
      return nil
    }

    package var first: Node? {
      var rest = self
      return rest.next()
    }

    package var isEmpty: Bool { first == nil }
    package var count: Int { reduce(0) { count, _ in count + 1 } }
  }

  /// Nodes that lie side by side in a syntax: each follows its descendants, and is otherwise in the source's order.
  package struct Run: RandomAccessCollection {
    let base: Node
    package let endIndex: Int

    package var startIndex: Int { 0 }
    @inline(__always) package subscript(index: Int) -> Node { base.advanced(by: index) }
  }

  let record: UnsafePointer<Record>
  let owner: Unmanaged<Syntax>

  @inline(__always) package var syntax: Syntax { owner.takeUnretainedValue() }
  /// Its place in `syntax.nodes`.
  package var id: Int { record - syntax.records }
  @inline(__always) package var kind: Kind { record.pointee.kind }
  @inline(__always) package var role: Role { record.pointee.role }
  /// `Symbol.unnamed` if it has no name.
  @inline(__always) package var name: Symbol { record.pointee.name }
  @inline(__always) package func has(_ trait: Traits) -> Bool { record.pointee.traits.rawValue & trait.rawValue != 0 }

  // MARK: Bytes

  @inline(__always) package var start: Int { Int(record.pointee.start) }
  @inline(__always) package var end: Int { Int(record.pointee.end) }
  /// Its bytes, with a literal's delimiters and without parentheses around it.
  package var range: Range<Int> { start..<max(start, end) }
  /// Its bytes with all that makes no node: parentheses, `try` and `await` before it, and `?` or `!` after it.
  package var outerRange: Range<Int> { syntax.outerRange(of: self) }
  package var location: Location { Location(syntax.source, offset: start) }
  /// The node as the source spells it.
  package var spelling: String { syntax.source.bytes.string(in: range) }

  /// The bytes of its name, without backticks.
  package var nameRange: Range<Int> {
    let start = Int(record.pointee.nameStart)
    return name == .unnamed ? start..<start : syntax.source.bytes.name(at: start)
  }

  package var nameLocation: Location { Location(syntax.source, offset: Int(record.pointee.nameStart)) }
  package var spelledName: String { syntax.source.bytes.string(in: nameRange) }
  /// The 1 of `pair.1`, which is a member without a name.
  package var tupleIndex: Int? {
    guard kind == .member else { return nil }
    return Int(syntax.source.bytes.string(in: Int(record.pointee.nameStart)..<end).prefix(while: \.isNumber))
  }
  /// Whether its name starts with a capital, as a type's does.
  package var isCapitalized: Bool { name != .unnamed && syntax.source.bytes[Int(record.pointee.nameStart)].isUppercase }

  // MARK: The tree

  @inline(__always) package var parent: Node? { linked(record.pointee.parent) }
  @inline(__always) package var firstChild: Node? { linked(record.pointee.firstChild) }
  @inline(__always) package var nextSibling: Node? { linked(record.pointee.nextSibling) }
  @inline(__always) package var children: Children { Children(upcoming: firstChild, role: nil) }
  @inline(__always) package func children(_ role: Role) -> Children { Children(upcoming: firstChild, role: role) }

  /// The first child with a role.
  package subscript(role: Role) -> Node? {
    var child = firstChild
    while let node = child, node.role != role { child = node.nextSibling }
    return child
  }

  /// Innermost first.
  package var ancestors: some Sequence<Node> { sequence(first: self, next: \.parent).dropFirst() }

  /// Its descendants, and last the node itself.
  package var subtree: Run {
    var first = self
    while let child = first.firstChild { first = child }
    return Run(base: first, endIndex: record - first.record + 1)
  }

  /// Whether `other` is this node or lies within it.
  package func contains(_ other: Node) -> Bool {
    isInSameFile(as: other) && other.record <= record && other.start >= start
  }

  @inline(__always) package func isInSameFile(as other: Node) -> Bool { owner.toOpaque() == other.owner.toOpaque() }

  @inline(__always) func advanced(by distance: Int) -> Node { Node(record: record + distance, owner: owner) }
  @inline(__always) func linked(_ distance: Int32) -> Node? {
    distance == 0 ? nil : advanced(by: Int(distance))
  }

  package static func == (left: Node, right: Node) -> Bool { left.record == right.record }
  package var quickHash: UInt64 { UInt64(UInt(bitPattern: record)) }
}
