/// What a chain of names such as `L10n.Pond.title` comes to in a file of accessors.
package enum AccessorReference: Sendable {
  /// The accessors of one name, and the token of that name.
  case call([Int], end: Int)
  /// `typealias Pond = L10n.Pond`, with the token of the new name.
  case alias(namespace: Int, name: Int)
  /// `extension L10n.Pond {`, with its brace.
  case extended(namespace: Int, body: Int)
  /// The type is handed on, as in `L10n.Pond.self` or a key path, so its members may be reached in any way.
  case escape(namespace: Int)

  /// Follows the members after the token at `start`, which stands for `namespace`. Nil if the chain leads to
  /// something that the file does not declare.
  package init?(at start: Int, in file: LexedSource, namespace: Int, of accessors: AccessorFile) {
    var (namespace, end) = (namespace, start)
    while file[end + 1].kind == .period, let name = file.symbol(at: end + 2) {
      if let members = accessors.namespaces[namespace].members[name] {
        self = .call(members, end: end + 2)
        return
      }
      guard let child = accessors.namespaces[namespace].children[name] else {
        guard name == "self" || name == "Type" || name == "init" else { return nil }
        self = .escape(namespace: namespace)
        return
      }
      (namespace, end) = (child, end + 2)
    }
    let before = file.startOfChain(at: start) - 1
    if file.symbol(at: before) == "=", file.symbol(at: before - 2) == "typealias" {
      self = .alias(namespace: namespace, name: before - 1)
    } else if file.symbol(at: before) == "extension", file[end + 1].kind == .openBrace {
      self = .extended(namespace: namespace, body: end + 1)
    } else {
      self = .escape(namespace: namespace)
    }
  }
}

extension LexedSource {
  /// The first of the names that periods join to the one at `index`.
  package func startOfChain(at index: Int) -> Int {
    var start = index
    while self[start - 1].kind == .period, self[start - 2].kind == .name, endsOperand(at: start - 2) { start -= 2 }
    return start
  }

  /// Whether the name at `index` is being declared, or is an argument's label.
  package func declaresName(at index: Int) -> Bool {
    guard language == .swift else { return false }
    let previous = self[index - 1]
    let isLabel = self[index + 1].kind == .colon && (previous.kind == .openParenthesis || previous.kind == .comma)
    return (isLabel && self[self[index].parent].kind == .openParenthesis)
      || (previous.kind == .name && Self.declarers.contains(previous.symbol) && self[index - 2].kind != .period)
  }

  private static let declarers: Set<Symbol> = ["let", "var", "func"]

  /// The bytes of some names with the backticks around the first and the last.
  package func bytes(ofNames names: ClosedRange<Int>) -> Range<Int> {
    let (start, end) = (self[names.lowerBound].start, self[names.upperBound].end)
    return start - (source.bytes.has("`", at: start - 1) ? 1 : 0)..<end + (source.bytes.has("`", at: end) ? 1 : 0)
  }
}
