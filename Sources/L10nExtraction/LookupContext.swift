/// Where a lookup stands in code, for a translator who cannot see the app.
package struct LookupContext: Sendable, Equatable {
  package let typeName: String?
  /// The enclosing function or property.
  package let functionName: String?
  /// What takes the text, as code spells it: `Button`, `UIAlertAction(title:)` or `titleLabel.text`.
  package let shownBy: String?

  /// How many calls that only look text up or format it may lie between a key and what shows it.
  private static let longestWay: Int = 8

  /// - Parameter lookups: Those of the file, which show nothing themselves unless they are views.
  package init(at node: Node, lookups: [Node]) {
    typeName = node.enclosingType?.spelledName
    let property = node.ancestors.first { $0.kind == .variable && !$0.isLocal }
    functionName = (node.enclosingFunction ?? property)?.spelledName
    var (text, taker): (Node, String?) = (node, nil)
    for _ in 0..<Self.longestWay where taker == nil {
      guard let parent = text.receivingCall ?? text.parent else { break }
      if parent.kind == .assignment {
        taker = parent[.left].map { left in
          [left.receiver.flatMap { $0.isSelf ? nil : $0 }, left].compactMap { $0?.spelledName }.joined(separator: ".")
        }
      } else if text.role == .receiver || parent.isChoice || Self.passesOn(parent, lookups: lookups) {
        text = parent
      } else {
        guard parent.kind == .call || parent.kind == .attribute, parent.name != .unnamed else { break }
        let label = text.parent.flatMap { $0.label == nil ? nil : $0.spelledName }
        taker = parent.spelledName + (label.map { "(\($0):)" } ?? "")
      }
    }
    shownBy = taker
  }

  private static let formatters: Set<Symbol> = ["String", "NSString", "localizedStringWithFormat", "stringWithFormat"]

  private static func passesOn(_ call: Node, lookups: [Node]) -> Bool {
    call.kind == .call && (formatters.contains(call.name) || lookups.contains(call))
  }
}
