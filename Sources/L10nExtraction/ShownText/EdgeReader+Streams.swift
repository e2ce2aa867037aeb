import L10nKit

/// Follows text through SwiftUI's bindings, and the streams of Combine and RxSwift, which count as the texts in them.
extension EdgeReader {
  /// What is assigned to a `@Binding` lands in the property that each caller binds, which may be stored.
  func edges(throughBinding property: Node) -> [Edge] {
    guard property.attribute("Binding") != nil, let type = property.declaringType else { return [] }
    let calls = resolver.references(named: type.name).filter { $0.kind == .call }
    guard !calls.isEmpty, resolver.members(named: "init", of: type.name, near: type.syntax).isEmpty else {
      return [.unknown(property)]
    }
    return calls.compactMap { $0.argument(property.name) }.flatMap(edges(intoBinding:))
  }

  /// - Parameter bound: What a caller gives for a binding, as `$status`.
  func edges(intoBinding bound: Node) -> [Edge] {
    if bound.name == "constant" { return [] }
    guard bound.isBinding else { return [.unknown(bound)] }
    let source = bound.kind == .member ? resolver.declaration(of: bound) : property(storedIn: bound, after: .dollar)
    return [source.map { .variable(.assigned($0)) } ?? .unknown(bound)]
  }

  /// The subject that takes the argument of `status.send(text)` or `status.accept(text)`.
  func stream(fedBy call: Node) -> Node? {
    guard ["send", "accept", "onNext"].contains(call.name), call.soleValue != nil, let subject = call.receiver,
      let declaration = resolver.declaration(of: subject), let type = declaration.type ?? declaration.value
    else { return nil }
    return TextOperations.subjects.contains(type.name) ? subject : nil
  }

  /// Where `bind(to: label.rx.text)` or `assign(to: \.text, on: label)` puts each text. Nil for any other call.
  func edges(boundBy call: Node) -> [Edge]? {
    guard call.kind == .call, let target = call.arguments.first?.value else { return nil }
    if ["bind", "drive", "emit"].contains(call.name), call.arguments.count == 1 {
      if target.kind == .closure { return edges(intoClosureOf: call) }
      guard target.receiver?.name == "rx", let view = target.receiver?.receiver else { return nil }
      return edges(intoProperty: target, ofView: view)
    }
    guard call.name == "assign", call.arguments.first?.label == "to" else { return nil }
    guard let owner = call.argument("on"), target.kind == .keyPath, let property = target.value,
      property.receiver == nil
    else { return nil }
    let own = resolver.type(of: owner).flatMap {
      resolver.members(named: property.name, of: $0.name, near: call.syntax).first
    }
    return own.map { [.variable(.assigned($0))] } ?? edges(intoProperty: property, ofView: owner)
  }

  private func edges(intoProperty property: Node, ofView view: Node) -> [Edge]? {
    guard let kind = sinkKind(of: .property(property.name)), kind != .ambiguous || isView(view) else { return nil }
    return [.sink(property, kind)] + readers(of: property.name, on: view, at: property)
      + (isInput(view) ? [.data(property, .edited)] : [])
  }
}
