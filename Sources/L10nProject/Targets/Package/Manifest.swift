import L10nExtraction
import L10nKit

/// A Package.swift. It is never run, so only what the evaluator can work out has a value.
struct Manifest {
  private let file: Syntax
  private let evaluator: Evaluator

  init(_ source: SourceText) {
    file = Syntax(source, as: .swift)
    evaluator = Evaluator(NameResolver([file]))
  }

  /// Such as `.target(name: "Pond")`, wherever they stand.
  func calls(of name: Symbol) -> [Node] {
    file.nodes(named: name).filter { $0.kind == .call }.sorted { $0.start < $1.start }
  }

  func text(_ expression: Node?) -> String? {
    expression.flatMap { evaluator.resolve(evaluator.value(of: $0), as: nil).text }
  }

  /// The texts of a list. An element that is a call, such as `.product(name:)` or `.copy(_:)`, gives its first one.
  /// - Parameter name: The only call whose text counts.
  func texts(_ expression: Node?, inCallsOf name: String? = nil) -> [String] {
    leaves(of: expression).filter { name == nil || $0.call?.name == name }
      .compactMap { evaluator.resolve($0.firstArgument ?? $0, as: nil).text }
  }

  /// Whether a list has a call such as `.defaultIsolation(MainActor.self)` with this argument.
  func contains(_ expression: Node?, callOf name: String, with type: Symbol) -> Bool {
    leaves(of: expression).contains { $0.call?.name == name && $0.firstArgument?.origin.receiver?.name == type }
  }

  /// The elements of a list and of the lists that it is made of, on each side of any choice.
  private func leaves(of expression: Node?) -> [Value] {
    var (pending, leaves) = (expression.map { [evaluator.value(of: $0)] } ?? [], [Value]())
    var resolved: Set<Node> = []
    while var value = pending.popLast() {
      if value.call?.isImplicit == true, resolved.insert(value.origin).inserted {
        value = evaluator.resolve(value, as: nil)
      }
      switch value.content {
      case .list(let parts), .choice(let parts): pending += parts.reversed()
      default: leaves.append(value)
      }
    }
    return leaves
  }
}
