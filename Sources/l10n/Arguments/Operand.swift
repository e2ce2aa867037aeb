/// A word after the command that is no option, declared once for parsing, help and completions.
struct Operand: Sendable {
  enum Arity: Sendable {
    case one, optional, oneOrMore, zeroOrMore

    var isRequired: Bool { self == .one || self == .oneOrMore }
    var repeats: Bool { self == .oneOrMore || self == .zeroOrMore }
  }

  let name: String
  /// What completion offers for it.
  let value: Option.Value
  let arity: Arity

  static func text(_ name: String, _ arity: Arity = .one) -> Operand {
    Operand(name: name, value: .text(name), arity: arity)
  }

  static func path(_ name: String, _ arity: Arity = .one) -> Operand {
    Operand(name: name, value: .path(name), arity: arity)
  }

  static func choice(_ name: String, _ arity: Arity = .one, among words: [String]) -> Operand {
    Operand(name: name, value: .choice(words), arity: arity)
  }

  /// Such as `KEY` or `[PATH...]`.
  var synopsis: String {
    let word = arity.repeats ? name + "..." : name
    return arity.isRequired ? word : "[\(word)]"
  }
}
