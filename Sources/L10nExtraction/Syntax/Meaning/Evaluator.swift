import L10nKit

/// Works out what expressions come to without running them: literals, constants, variables, `+`, choices, raw values
/// and the functions of the sources. A branch gives a choice of all its arms, and what is left is unknown.
package final class Evaluator {
  /// The call that is being worked out.
  struct Frame {
    var arguments: [Node: Value] = [:]
    var receiver: Value?
  }

  let resolver: NameResolver
  /// The references that are left unknown although they could be followed.
  private let stops: (Node) -> Bool
  private let allowance: Int
  /// What is left of the work that one question may take, in nodes read and values copied.
  private var budget: Int = 0
  private var depth: Int = 0
  /// The declarations that are being worked out. A helper may have the name of the call that it wraps.
  var active: [Node] = []
  /// The values of the declarations that take no arguments.
  var known: [Node: Value] = [:]

  private static let greatestDepth: Int = 48

  package init(_ resolver: NameResolver, budget: Int = 1 << 16, stops: @escaping (Node) -> Bool = { _ in false }) {
    (self.resolver, allowance, self.stops) = (resolver, budget, stops)
  }

  /// The value of an expression, or of a variable at the end of its scope.
  package func value(of node: Node) -> Value { value(of: node, given: [:], receiver: nil, budget: allowance) }

  /// The value of an expression within a function, for one call of it.
  func value(of node: Node, given arguments: [Node: Value], receiver: Value?, budget: Int) -> Value {
    self.budget = budget
    let frame = Frame(arguments: arguments, receiver: receiver)
    return node.kind == .variable ? value(ofVariable: node, at: nil, in: frame) : value(of: node, in: frame)
  }

  /// A value such as `.shared`, given the types that are expected in its place, or with nil any type.
  package func resolve(_ value: Value, as types: [Symbol]?) -> Value {
    guard var call = value.call, call.isImplicit else { return value }
    budget = allowance
    let (site, owners) = (value.origin, types?.map(Optional.some) ?? [nil])
    let helpers = owners.uniqued().flatMap { resolver.members(named: site.name, of: $0, near: site.syntax) }.filter {
      helper in
      (helper.has(.static) || helper.kind == .initializer)
        && (helper.kind == .variable ? site.kind == .member : helper.bind(site) != nil)
    }
    call.isImplicit = false
    guard !helpers.isEmpty else { return Value(.call(call), at: site) }
    let results = helpers.map { invoke($0, at: site, arguments: call.arguments, receiver: nil, in: Frame()) }
    return Value(oneOf: results, at: site)
  }

  func spend(_ work: Int) -> Bool {
    budget -= work + 1
    return budget > 0
  }

  func value(of node: Node, in frame: Frame) -> Value {
    guard depth < Self.greatestDepth, spend(1) else { return Value(.unknown, at: node) }
    depth += 1
    defer { depth -= 1 }
    switch node.kind {
    case .string: return text(of: node, in: frame)
    case .number: return Value(.number(node.spelling), at: node)
    case .array: return Value(.list(node.children.map { value(of: $0, in: frame) }), at: node)
    case .dictionary:
      let members = node.children.map { pair in
        Value.Argument(
          label: pair[.key].flatMap { value(of: $0, in: frame).text }, value: value(of: pair.value ?? pair, in: frame))
      }
      return Value(.dictionary(members), at: node)
    case .binary where node.name == "+":
      let terms = node.operands(of: "+").map { value(of: $0, in: frame) }
      return terms.dropFirst().reduce(terms[0]) { sum($0, $1, at: node) }
    case _ where node.isChoice:
      guard spend(node.subtree.count / 8) else { return Value(.unknown, at: node) }
      let choices = node.alternatives.flatMap { value(of: $0, in: frame).choices }
      return Value(
        oneOf: node.kind == .binary ? choices.dropLast().filter { !$0.isNil } + choices.suffix(1) : choices, at: node)
    case .cast where node.name == "as", .prefix where node.name == "@":
      return node.value.map { value(of: $0, in: frame) } ?? Value(.unknown, at: node)
    case .index:
      return node.receiver.map { element(of: value(of: $0, in: frame), at: node) } ?? Value(.unknown, at: node)
    case .name, .member, .call: return stops(node) ? Value(.unknown, at: node) : value(ofReference: node, in: frame)
    default: return Value(.unknown, at: node)
    }
  }

  func sum(_ left: Value, _ right: Value, at node: Node) -> Value {
    spend((left.size + right.size) / 16) ? left.appending(right, at: node) : Value(.unknown, at: node)
  }

  /// Any one of a collection's values.
  func element(of collection: Value, at node: Node) -> Value {
    let elements = collection.choices.flatMap { $0.elements ?? $0.members?.map(\.value) ?? [Value(.unknown, at: node)] }
    return elements.isEmpty ? Value(.unknown, at: node) : Value(oneOf: elements, at: node)
  }

  private func text(of literal: Node, in frame: Frame) -> Value {
    let pieces = literal.pieces
    var text = Value(.text(pieces.first ?? ""), at: literal)
    for (interpolation, piece) in zip(literal.children, pieces.dropFirst()) {
      let plain = interpolation.arguments.count == 1 ? interpolation.argument(nil) : nil
      var part = plain.map { value(of: $0, in: frame) } ?? Value(.unknown, at: literal)
      if part.elements != nil { part = Value(.unknown, at: literal) }
      text = sum(sum(text, part, at: literal), Value(.text(piece), at: literal), at: literal)
    }
    return text
  }
}

extension NameResolver {
  /// The text of a literal, or of an expression that can come to no other.
  package func constant(_ expression: Node) -> String? { expression.text ?? Evaluator(self).value(of: expression).text }
}
