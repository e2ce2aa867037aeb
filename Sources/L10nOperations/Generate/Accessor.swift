import L10nExtraction
import L10nKit

/// One property or function of a generated file.
struct Accessor: Sendable {
  let table: String
  let entry: Entry
  /// The enumerations around it, below the outermost.
  let namespace: [String]
  var name: String
  var parameters: [AccessorParameter]
  /// False for SwiftGen's signature of a text that takes no arguments: it accepts them, and formats nothing.
  var formats: Bool

  var path: [String] { namespace + [name] }

  /// The first arguments of its lookup.
  var tableAndKey: String { [table, entry.key.text].map(Syntax.Language.swift.literal).joined(separator: ", ") }

  /// The accessors of some tables, in the order of their file, with the entries that get none.
  /// Throws if two keys come to one name, which they do only by SwiftGen's rules.
  static func all(in tables: [(name: String, entries: [Entry])], style: AccessorStyle, names: AccessorNames) throws -> (
    accessors: [Accessor], leftOut: [Entry]
  ) {
    var (accessors, leftOut) = ([Accessor](), [Entry]())
    for (table, entries) in tables {
      let outer = tables.count > 1 || style.namesEveryTable ? [AccessorNaming.namespace(table)] : []
      let made = entries.parallelMap {
        overloads(for: $0, in: table, below: outer.filter { !$0.isEmpty }, style: style)
      }
      accessors += made.joined()
      leftOut += zip(entries, made).filter(\.1.isEmpty).map(\.0)
    }
    if !style.replacesSwiftGen { accessors = names.assigning(to: accessors) }
    // A member sorts before the enumerations beside it.
    let places = accessors.map { $0.namespace.map { "\u{2}" + $0 }.joined() + "\u{1}" + $0.name }
    let order = accessors.indices.sorted { left, right in
      places[left] != places[right]
        ? places[left] < places[right] : (accessors[left].entry.key, left) < (accessors[right].entry.key, right)
    }
    return (try distinct(order.map { accessors[$0] }, style: style), leftOut)
  }

  /// Where SwiftGen miscounts a text's arguments, its signature stays beside the right one.
  private static func overloads(for entry: Entry, in table: String, below outer: [String], style: AccessorStyle)
    -> [Accessor]
  {
    var path = style.naming.path(of: entry.key)
    guard let name = path.popLast(), !AccessorParameter.conflict(in: entry.message) else { return [] }
    let parameters = AccessorParameter.list(for: entry.message)
    var right = Accessor(
      table: table, entry: entry, namespace: outer + path, name: name, parameters: parameters,
      formats: !parameters.isEmpty)
    guard style.replacesSwiftGen else { return [right] }
    var old = right
    old.parameters = AccessorParameter.swiftGenList(for: entry.message)
    old.formats = right.formats && !old.parameters.isEmpty && AccessorParameter.areSafe(old.parameters, for: parameters)
    right.parameters = parameters.map { AccessorParameter(kind: $0.kind == .string ? .anything : $0.kind) }
    return old.parameters.count == parameters.count ? [old] : [old, right]
  }

  /// SwiftGen's file compiles with two keys of one name if their parameters differ, so only there that is allowed.
  private static func distinct(_ accessors: [Accessor], style: AccessorStyle) throws -> [Accessor] {
    var owners: [[String]: Accessor] = [:]
    var clashes: [L10nError.Cause] = []
    func clash(_ accessor: Accessor, with other: Accessor, at path: [String]) {
      let message = Phrase(
        "the keys %@ and %@ would both be %@; `l10n rename` changes one of them", .quoted(other.entry.key.text),
        .quoted(accessor.entry.key.text), .text(([style.name] + path).joined(separator: ".")))
      clashes.append(L10nError.Cause(message, at: accessor.entry.location))
    }
    var open: [String] = []
    for accessor in accessors {
      // Where a name has no capital, as in `2fa` and `2fa.title`, an enumeration may take a member's.
      for depth in zip(open, accessor.namespace).prefix(while: ==).count..<accessor.namespace.count {
        let path = Array(accessor.namespace[...depth])
        if let other = owners[path] { clash(accessor, with: other, at: path) }
      }
      open = accessor.namespace
      let path = accessor.path
      let signature = style.replacesSwiftGen ? accessor.parameters.map { "(\($0.kind))" } : []
      if let other = owners.updateValue(accessor, forKey: path + signature) { clash(accessor, with: other, at: path) }
    }
    guard clashes.isEmpty else { throw L10nError(causes: clashes.uniqued(by: \.message.description)) }
    return accessors
  }
}
