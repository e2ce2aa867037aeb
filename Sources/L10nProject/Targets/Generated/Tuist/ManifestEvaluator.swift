import L10nExtraction
import L10nKit

/// Works out a Tuist manifest's values without running it: literals, constants, `+`, and helpers that have no branch
/// or loop. Anything else is computed.
final class ManifestEvaluator {
  /// Where an expression stands.
  struct Scope {
    let file: LexedSource
    var owner: String?
    var variables: [String: ManifestValue] = [:]
  }

  private typealias Declaration = ManifestDeclarations.Declaration

  private let declarations: [ManifestDeclarations]
  /// The helpers that are being worked out. One may have the name of the call that it wraps.
  private var active: [Declaration] = []
  private var depth: Int = 0
  /// What is left of the work that one manifest may take, in tokens read and values copied.
  private var budget: Int = 1 << 22

  private static let greatestDepth: Int = 32

  init(_ declarations: [ManifestDeclarations]) {
    self.declarations = declarations
  }

  /// A value such as `.shared`, given the types that are expected in its place.
  func resolve(_ value: ManifestValue, as types: [String]) -> ManifestValue {
    guard var call = value.call, call.isImplicit else { return value }
    call.isImplicit = false
    return invoke(call, of: types, at: value.location) ?? ManifestValue(.call(call), at: value.location)
  }

  func value(of range: Range<Int>, in scope: Scope) -> ManifestValue {
    let (file, computed) = (scope.file, ManifestValue(.computed, at: scope.file.location(at: range.lowerBound)))
    guard depth < Self.greatestDepth, spend(range.count) else { return computed }
    depth += 1
    defer { depth -= 1 }
    guard file.first(in: range, where: { file[$0].kind == .operation && file.symbol(at: $0) != "+" }) == nil else {
      return computed
    }
    let terms = file.split(range) { file.symbol(at: $0) == "+" }.map { chain($0, in: scope) ?? computed }
    return terms.dropFirst().reduce(terms.first ?? computed, sum)
  }

  func sum(_ left: ManifestValue, _ right: ManifestValue) -> ManifestValue {
    spend(left.size + right.size) ? left.appending(right) : ManifestValue(.computed, at: left.location)
  }

  func spend(_ work: Int) -> Bool {
    budget -= work + 1
    return budget > 0
  }

  /// An operand with its members and calls.
  private func chain(_ range: Range<Int>, in scope: Scope) -> ManifestValue? {
    let file = scope.file
    var rest = range
    guard !rest.isEmpty, var value = operand(&rest, in: scope) else { return nil }
    while !rest.isEmpty {
      guard file[rest.removeFirst()].kind == .period, let member = call(&rest, in: scope) else { return nil }
      if member.arguments == nil, let property = value[member.name] {
        value = property
      } else if member.name == "merging", let base = value.members, let more = member.arguments?.first?.value.members {
        value = ManifestValue(.dictionary(base + more), at: value.location)
      } else {
        return nil
      }
    }
    return value
  }

  private func operand(_ rest: inout Range<Int>, in scope: Scope) -> ManifestValue? {
    let (file, start) = (scope.file, rest.lowerBound)
    let location = file.location(at: start)
    if file[start].kind == .name { return reference(&rest, in: scope) }
    rest = min(file.after(start), rest.upperBound)..<rest.upperBound
    switch file[start].kind {
    case .string: return text(at: start, in: scope).map { ManifestValue(.text($0), at: location) }
    case .number: return ManifestValue(.text(file.spelling(at: start)), at: location)
    case .openParenthesis: return value(of: file.contents(of: start), in: scope)
    case .openBracket: return ManifestValue(collection(at: start, in: scope), at: location)
    case .period:
      guard var call = call(&rest, in: scope) else { return nil }
      call.isImplicit = true
      return ManifestValue(.call(call), at: location)
    default: return nil
    }
  }

  /// A variable, or a constant, function or initializer with any types before it.
  private func reference(_ rest: inout Range<Int>, in scope: Scope) -> ManifestValue? {
    let (file, location) = (scope.file, scope.file.location(at: rest.lowerBound))
    func namesType(_ name: String) -> Bool {
      name == "self" || (name.first?.isUppercase == true && declarations.allSatisfy { $0[name].isEmpty })
    }
    var type: String?
    while rest.count > 2, file[rest.lowerBound + 1].kind == .period, case let name = file.spelling(at: rest.lowerBound),
      namesType(name)
    {
      (type, rest) = (name == "Self" || name == "self" ? scope.owner : name, rest.dropFirst(2))
    }
    guard var call = call(&rest, in: scope) else { return nil }
    if type == nil, call.arguments == nil, let variable = scope.variables[call.name] { return variable }
    if call.arguments != nil, namesType(call.name) {
      (type, call) = (call.name, ManifestValue.Call(name: "init", arguments: call.arguments))
    }
    guard let type else {
      let isLiteral = ["nil", "true", "false"].contains(call.name)
      return isLiteral
        ? ManifestValue(.call(call), at: location)
        : invoke(call, of: [scope.owner], at: location) ?? invoke(call, of: [nil], at: location)
    }
    return invoke(call, of: [type], at: location) ?? ManifestValue(.call(call), at: location)
  }

  private func call(_ rest: inout Range<Int>, in scope: Scope) -> ManifestValue.Call? {
    let file = scope.file
    guard let name = rest.popFirst(), file[name].kind == .name else { return nil }
    var call = ManifestValue.Call(name: file.spelling(at: name))
    guard let group = rest.first, file[group].kind == .openParenthesis else { return call }
    rest = min(file.after(group), rest.upperBound)..<rest.upperBound
    call.arguments = file.arguments(in: group).map { argument in
      ManifestValue.Argument(
        label: argument.label.map { _ in file.spelling(at: argument.value.lowerBound - 2) },
        value: value(of: argument.value, in: scope))
    }
    return call
  }

  /// - Returns: Nil if the manifest and its helpers do not define the call.
  private func invoke(_ call: ManifestValue.Call, of owners: [String?], at location: Location) -> ManifestValue? {
    let computed = ManifestValue(.computed, at: location)
    let named = declarations.flatMap { $0[call.name] }
    guard spend(named.count), active.count < Self.greatestDepth else { return computed }
    let candidates = named.filter { helper in
      owners.contains(helper.owner) && helper.match(call.arguments) != nil
        && !active.contains { $0.file === helper.file && $0.keyword == helper.keyword }
    }
    guard let helper = candidates.first, let arguments = helper.match(call.arguments) else { return nil }
    guard candidates.count == 1 else { return computed }
    active.append(helper)
    defer { active.removeLast() }
    var scope = Scope(file: helper.file, owner: helper.owner)
    for (parameter, argument) in zip(helper.parameters ?? [], arguments) {
      scope.variables[parameter.name] = argument ?? parameter.defaultValue.map { value(of: $0, in: scope) }
    }
    let result: ManifestValue? =
      switch helper.definition {
      case .expression(let range): value(of: range, in: scope)
      case .statements(let range): run(range, in: &scope)
      case .unknown: nil
      }
    return result.map { resolve($0, as: [helper.type].compactMap(\.self)) } ?? computed
  }

  private func text(at literal: Int, in scope: Scope) -> String? {
    let pieces = scope.file.pieces(ofLiteral: literal)
    var text = pieces.first ?? ""
    for (group, piece) in zip(scope.file.interpolations(ofLiteral: literal), pieces.dropFirst()) {
      guard let part = value(of: scope.file.contents(of: group), in: scope).text, spend(part.utf8.count) else {
        return nil
      }
      text += part + piece
    }
    return text
  }

  private func collection(at group: Int, in scope: Scope) -> ManifestValue.Content {
    let file = scope.file
    let items = file.split(file.contents(of: group)) { file[$0].kind == .comma }
    let pairs = items.map { item in file.split(item) { file[$0].kind == .colon } }
    if items.count == 1, items[0].count == 1, file[group + 1].kind == .colon { return .dictionary([]) }
    // The colon of `a ? b : c` makes no pair.
    guard let key = pairs.first?.first, pairs.allSatisfy({ $0.count > 1 }),
      file.first(in: key, where: { file.symbol(at: $0) == "?" }) == nil
    else { return .list(items.map { value(of: $0, in: scope) }) }
    return .dictionary(
      zip(items, pairs).map { item, pair in
        ManifestValue.Argument(
          label: value(of: pair[0], in: scope).text, value: value(of: pair[1].lowerBound..<item.upperBound, in: scope))
      })
  }
}
