import Foundation
import L10nKit

/// Appends the nodes of one file, each after its descendants.
struct TreeBuilder {
  /// Where a node will start: all nodes that are added from here on become its descendants.
  struct Mark {
    let node: Int
    let offset: UInt32
  }

  /// The caller of `finish` frees them.
  private var records: UnsafeMutablePointer<Node.Record>
  private var capacity: Int
  private(set) var count: Int = 0
  private(set) var scope: Int32 = 0
  /// The node that each scope belongs to. The first is the file.
  private var scopes: [Int32] = [0]
  private(set) var declarations: [Int32] = []
  /// The few nodes that parentheses or the like widen, in order. Of two entries for one, the later is wider.
  private(set) var outerRanges: [(node: Int32, start: UInt32, end: UInt32)] = []

  init(capacity: Int) {
    self.capacity = capacity + 16
    records = Self.resize(nil, to: self.capacity)
    scopes.reserveCapacity(capacity / 6)
    declarations.reserveCapacity(capacity / 8)
  }

  /// The node that was added last. There must be one.
  @inline(__always) var last: Node.Record {
    get { records[count &- 1] }
    nonmutating _modify { yield &records[count &- 1] }
  }

  /// Adds a node, whose children are the nodes since `mark` that have no parent yet.
  @inline(__always) mutating func add(
    _ kind: Node.Kind, from mark: Mark, to end: UInt32, name: Symbol, nameStart: UInt32, traits: Node.Traits
  ) {
    if count == capacity { grow() }
    var (child, following) = (count &- 1, -1)
    while child >= mark.node {
      let record = records + child
      // Until a node has a parent, the link to its sibling holds the number of its descendants.
      let previous = child &- Int(record.pointee.nextSibling) &- 1
      record.pointee.parent = Int32(truncatingIfNeeded: count &- child)
      record.pointee.nextSibling = following < 0 ? 0 : Int32(truncatingIfNeeded: following &- child)
      (following, child) = (child, previous)
    }
    (records + count).initialize(
      to: Node.Record(
        name: name, start: mark.offset, end: end, nameStart: nameStart, parent: 0,
        firstChild: following < 0 ? 0 : Int32(truncatingIfNeeded: following &- count),
        nextSibling: Int32(truncatingIfNeeded: count &- mark.node), scope: scope, kind: kind, role: .statement,
        traits: traits))
    if kind.isDeclaration { declarations.append(Int32(truncatingIfNeeded: count)) }
    count &+= 1
  }

  mutating func widenLast(from mark: Mark, to end: UInt32) {
    outerRanges.append((Int32(truncatingIfNeeded: count - 1), mark.offset, end))
  }

  /// Starts a scope, and returns the one around it.
  mutating func openScope() -> Int32 {
    defer { scope = Int32(truncatingIfNeeded: scopes.count - 1) }
    scopes.append(0)
    return scope
  }

  /// Returns to the scope `outer`, and returns the one that ends.
  mutating func leaveScope(for outer: Int32) -> Int32 {
    defer { scope = outer }
    return scope
  }

  /// Gives a scope to the node that is added next.
  mutating func assignToNextNode(_ scope: Int32) { scopes[Int(scope)] = Int32(truncatingIfNeeded: count) }

  mutating func closeScope(for outer: Int32) { assignToNextNode(leaveScope(for: outer)) }

  /// The records, once the last is the file's, and in the same block of memory their tags and kinds.
  func finish() -> (records: UnsafePointer<Node.Record>, tags: UnsafePointer<UInt16>, kinds: UnsafePointer<Node.Kind>) {
    last.nextSibling = 0
    let records = Self.resize(records, to: count + count * 3 / MemoryLayout<Node.Record>.stride + 1)
    let tags = UnsafeMutableRawPointer(records + count).bindMemory(to: UInt16.self, capacity: count)
    let kinds = UnsafeMutableRawPointer(tags + count).bindMemory(to: Node.Kind.self, capacity: count)
    for id in 0..<count {
      // Until here, the link to a scope holds that scope's number.
      records[id].scope = scopes[Int(records[id].scope)] &- Int32(truncatingIfNeeded: id)
      (tags[id], kinds[id]) = (records[id].name.tag, records[id].kind)
    }
    return (UnsafePointer(records), UnsafePointer(tags), UnsafePointer(kinds))
  }

  private mutating func grow() {
    capacity *= 2
    records = Self.resize(records, to: capacity)
  }

  private static func resize(_ records: UnsafeMutableRawPointer?, to count: Int) -> UnsafeMutablePointer<Node.Record> {
    guard let memory = realloc(records, count * MemoryLayout<Node.Record>.stride) else { fatalError("out of memory") }
    return memory.bindMemory(to: Node.Record.self, capacity: count)
  }
}
