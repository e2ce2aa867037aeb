import L10nKit

/// What an expression comes to without being run.
package struct Value: Sendable {
  package struct Argument: Sendable {
    package let label: String?
    package let value: Value
  }

  /// A call or member that is not followed further: one from outside the sources such as `.glob("A/**")`, an
  /// enumeration's case, or an initializer, which is named `init`. Also `nil`, `true` and `false`.
  package struct Call: Sendable {
    package let name: String
    package var arguments: [Argument]?
    /// Whether it is written without its type, and so may still turn out to be a member of the type that is expected.
    package var isImplicit: Bool = false
    /// The case, the initializer or its type.
    var declaration: Node?
  }

  package enum Content: Sendable {
    case text(String)
    case number(String)
    /// A text that has these texts in order, with anything between them.
    case pattern([String])
    /// An unknown element stands for any number of them.
    case list([Value])
    /// An unknown key has no label.
    case dictionary([Argument])
    case call(Call)
    /// One of these, none of which is a choice. There is none for what never returns.
    case choice([Value])
    case unknown
  }

  package let content: Content
  /// The expression that makes it, at the end of any constants. For a case's implied raw value, the case.
  package let origin: Node
  /// The values and bytes within, and how deep they nest. Constants that double each other would grow without bound.
  let size: Int
  private let height: Int

  private static let largestSize: Int = 1 << 18
  private static let greatestHeight: Int = 24
  /// How many texts one concatenation of choices may give.
  private static let mostCombinations: Int = 256

  package init(_ content: Content, at origin: Node) {
    var (parts, length) = ([Value](), 1)
    switch content {
    case .text(let text): length += text.utf8.count
    case .pattern(let pieces): length = pieces.reduce(pieces.count) { $0 + $1.utf8.count }
    case .list(let values), .choice(let values): parts = values
    case .dictionary(let members): parts = members.map(\.value)
    case .call(let call): parts = call.arguments?.map(\.value) ?? []
    case .number, .unknown: break
    }
    let (size, height) = parts.reduce((length, 1)) { ($0.0 + $1.size, max($0.1, $1.height + 1)) }
    let fits = size <= Self.largestSize && height <= Self.greatestHeight
    (self.content, self.size, self.height) = fits ? (content, size, height) : (.unknown, 1, 1)
    self.origin = origin
  }

  init(oneOf values: [Value], at origin: Node) {
    let choices = values.flatMap(\.choices)
    self = choices.count == 1 ? choices[0] : Value(.choice(choices), at: origin)
  }

  package var location: Location { origin.location }

  /// Also a number's spelling.
  package var text: String? {
    switch content {
    case .text(let text), .number(let text): return text
    case .choice(let values):
      let first = values.first?.text
      return values.allSatisfy { $0.text == first } ? first : nil
    default: return nil
    }
  }

  package var elements: [Value]? { if case .list(let elements) = content { elements } else { nil } }
  package var members: [Argument]? { if case .dictionary(let members) = content { members } else { nil } }
  package var call: Call? { if case .call(let call) = content { call } else { nil } }
  package var choices: [Value] { if case .choice(let values) = content { values } else { [self] } }
  package var firstArgument: Value? { call?.arguments?.first?.value }
  var isNil: Bool { origin.isNil }

  /// The fixed texts of a text, with a gap for all else.
  var pieces: [String] {
    if case .pattern(let pieces) = content { return pieces }
    return text.map { [$0] } ?? ["", ""]
  }

  /// A call's argument, unless it is `nil`.
  package subscript(label: String) -> Value? { call?.arguments?.first { $0.label == label && !$0.value.isNil }?.value }

  /// What `+` gives.
  func appending(_ other: Value, at origin: Node) -> Value {
    if elements != nil || other.elements != nil {
      // An operand such as `.shared` may be a helper that gives a list.
      return Value(.list((elements ?? [self]) + (other.elements ?? [other])), at: origin)
    }
    guard isText || other.isText else { return Value(.unknown, at: origin) }
    var (heads, tails) = (choices.map(\.pieces), other.choices.map(\.pieces))
    if heads.count * tails.count > Self.mostCombinations {
      if heads.count > tails.count { heads = [["", ""]] } else { tails = [["", ""]] }
    }
    let joined = heads.flatMap { head in
      tails.map { tail in
        let pieces = head.dropLast() + [(head.last ?? "") + (tail.first ?? "")] + tail.dropFirst()
        return Value(pieces.count == 1 ? .text(pieces[0]) : .pattern(Array(pieces)), at: origin)
      }
    }
    return Value(oneOf: joined, at: origin)
  }

  private var isText: Bool {
    switch content {
    case .text, .pattern: true
    case .choice(let values): values.contains(where: \.isText)
    default: false
    }
  }
}
