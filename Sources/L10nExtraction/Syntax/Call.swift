/// A name where it is used: a call, an Objective-C message, or a property that is read.
///
/// A message counts as a call of its selector's first word, whose first argument has no label.
package struct Call {
  /// What is called. For `Type.init(…)` it is the type.
  package var name: Symbol
  /// The token that `name` stands at.
  var nameIndex: Int
  /// Nil where neither parentheses nor a selector's colon follow.
  package var arguments: [LexedSource.Argument]?
  var isMessage: Bool = false
  /// Whether the name is a tuple's first label, and the arguments are its elements.
  var isTuple: Bool = false
}

extension LexedSource {
  /// The use of the name at `index`; nil where it is declared or serves as a label.
  package func call(at index: Int) -> Call? {
    var call = Call(name: self[index].symbol, nameIndex: index)
    let next = self[index + 1]
    guard !isDeclared(at: index) else { return nil }
    if next.kind == .colon, language == .swift, self[index - 1].kind == .openParenthesis,
      !endsOperand(at: index - 2) || self[index - 1].followsSpace
    {
      (call.arguments, call.isTuple) = (arguments(in: index - 1), true)
    } else if next.kind == .openParenthesis, language == .c || !next.startsLine {
      call.arguments = arguments(in: index + 1)
      if call.name == "init" { resolveInitializer(&call) }
    } else if language == .c, case let bracket = self[index].parent, self[bracket].kind == .openBracket,
      index > bracket + 1, endsOperand(at: index - 1), next.kind == .colon || next.kind == .close
    {
      call.isMessage = true
      if next.kind == .colon { call.arguments = messageArguments(in: index..<contents(of: bracket).upperBound) }
    }
    return call
  }

  /// The expression that `call` is sent to.
  func receiver(of call: Call) -> Range<Int>? {
    let index = call.nameIndex
    if call.isMessage { return self[index].parent + 1..<index }
    return self[index - 1].kind == .period && endsOperand(at: index - 2) ? operand(before: index - 1) : nil
  }

  /// The first token of the whole expression that `call` ends.
  package func start(of call: Call) -> Int {
    call.isMessage ? self[call.nameIndex].parent : operand(before: call.nameIndex + 1).lowerBound
  }

  private func isDeclared(at index: Int) -> Bool {
    let previous = self[index - 1]
    guard language == .swift else {
      let followsType = previous.kind == .name || symbol(at: index - 1) == "*"
      return previous.kind == .define || (followsType && self[index].parent < 0)
    }
    guard previous.kind != .period else { return false }
    guard previous.kind == .name else { return self[index].symbol == "init" }
    return Self.introducers.contains(previous.symbol) || self[index].symbol == "init"
  }

  private static let introducers: Set<Symbol> = ["func", "var", "let", "case", "struct", "class", "extension"]

  private func resolveInitializer(_ call: inout Call) {
    let index = call.nameIndex
    guard self[index - 2].kind == .name, !self[index - 1].followsSpace else { return }
    if self[index - 2].symbol == "self" || self[index - 2].symbol == "Self" {
      call.name = enclosingType(of: index).map { self[$0].symbol } ?? "self"
    } else {
      call.name = self[index - 2].symbol
    }
    call.nameIndex = index - 2
  }

  private func messageArguments(in message: Range<Int>) -> [Argument] {
    // A selector's word follows an operand; the name before a ternary's colon follows the question mark.
    let parts = split(message.lowerBound + 1..<message.upperBound) { index in
      self[index].kind == .comma
        || (self[index].kind == .name && self[index + 1].kind == .colon && endsOperand(at: index - 1))
    }
    return parts.map { part in
      guard self[part.lowerBound].kind == .colon, !part.isEmpty else { return Argument(label: nil, value: part) }
      let label = part.lowerBound - 1
      return Argument(label: label == message.lowerBound ? nil : self[label].symbol, value: part.dropFirst())
    }
  }
}
