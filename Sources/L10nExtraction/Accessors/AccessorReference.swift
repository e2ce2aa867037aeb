/// What a chain of names such as `L10n.Pond.title` comes to in a file of accessors.
package enum AccessorReference: Sendable {
  /// The accessors of one name, and the member or call that has it.
  case call([Int], end: Node)
  /// `typealias Pond = L10n.Pond`.
  case alias(namespace: Int, declaration: Node)
  /// `extension L10n.Pond { … }`.
  case extended(namespace: Int, declaration: Node)
  /// The type is handed on, as in `L10n.Pond.self` or a key path, so its members may be reached in any way.
  case escape(namespace: Int)

  /// Follows the members after `start`, which stands for `namespace`. Nil if the chain leads to something that the
  /// file does not declare.
  package init?(at start: Node, namespace: Int, among namespaces: [AccessorFile.Namespace]) {
    var (namespace, end) = (namespace, start)
    while end.kind != .call, let next = end.nextInChain, next.kind != .index {
      if let members = namespaces[namespace].members[next.name] {
        self = .call(members, end: next)
        return
      }
      guard let child = namespaces[namespace].children[next.name] else {
        guard next.name == "self" || next.name == "Type" || next.name == "init" else { return nil }
        self = .escape(namespace: namespace)
        return
      }
      (namespace, end) = (child, next)
    }
    switch end.role == .type ? end.parent : nil {
    case let alias? where alias.kind == .typeAlias: self = .alias(namespace: namespace, declaration: alias)
    case let type? where type.kind == .extension: self = .extended(namespace: namespace, declaration: type)
    default: self = .escape(namespace: namespace)
    }
  }
}
