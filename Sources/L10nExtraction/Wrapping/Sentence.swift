import L10nKit

/// An expression that makes one text, with all that `+`, interpolation and `?:` put into it. It is translated whole.
package struct Sentence: Sendable {
  /// What the code around it takes it for.
  package enum Frame: Sendable {
    case string
    /// The format of a call such as `String(format:)`, which has these arguments.
    case format([Value])
    /// The key of a lookup that interpolates, as in `Text("\(count) ducks")`.
    case key
    /// A choice between two lookups, of which the one with these bytes, key and arguments can serve every count.
    case lookups(kept: Range<Int>, key: Int, [Value])
  }

  package indirect enum Piece: Sendable {
    /// With each percent sign doubled.
    case text(String)
    case value(Value)
    case choice(Condition, then: [Piece], else: [Piece])
    /// A literal that is a format, with what fills each of its specifiers.
    case format(String, [[Piece]])
    /// The text of the lookup whose key is at this offset, with what fills each of its specifiers.
    case lookup(Int, [[Piece]])
  }

  /// An expression whose value is put into the text.
  package struct Value: Sendable {
    enum Conversion: Sendable {
      case none
      /// No specifier is known to print it as interpolation does.
      case string
      /// It is a number whose exact type is not known.
      case integer
      /// A format chose its specifier, which an interpolation might not.
      case formatted
    }

    package let range: Range<Int>
    package let code: String
    package var specifier: String
    var conversion: Conversion = .none
    /// Whether it may be a number for all that is known.
    var isUntyped: Bool = false

    var isInteger: Bool { FormatString(specifier).specifiers.first?.kind.isInteger == true }
    package var canInterpolate: Bool { conversion != .formatted }

    /// Its code as an argument that fits its specifier.
    package func converting(_ code: String) -> String {
      switch conversion {
      case .none, .formatted: code
      case .string: "String(describing: \(code))"
      case .integer: "Int(\(code))"
      }
    }
  }

  package struct Condition: Sendable {
    /// What `count == 1` and its like ask.
    struct Count: Sendable {
      let code: String
      /// The condition's value for 1.
      let holdsForOne: Bool
      /// Whether 0 goes with 1, as under `count > 1`.
      let takesZeroAsOne: Bool
    }

    package let range: Range<Int>
    let code: String
    let count: Count?
  }

  package let range: Range<Int>
  package let frame: Frame
  let pieces: [Piece]
  /// Its spelling, if it is a single literal that a lookup can take as it is.
  package var literal: String?
  /// Whether a `?:` in its place needs parentheses.
  package var isOperand: Bool = false
  /// Gives the call that formats it a locale.
  package var localeEdit: TextEdit?
  /// The constants whose choices of words it has taken in, and that nothing else uses.
  package var inlined: [Node] = []
  /// The offsets of the keys of the lookups in it.
  package var keys: [Int] { pieces.flatMap(\.keys) }
}

extension Sentence.Piece {
  var value: Sentence.Value? { if case .value(let value) = self { value } else { nil } }

  var text: String? { if case .text(let text) = self { text } else { nil } }

  fileprivate var keys: [Int] {
    switch self {
    case .lookup(let key, _): [key]
    case .choice(_, let first, let second): (first + second).flatMap(\.keys)
    case .text, .value, .format: []
    }
  }
}

extension FormatString.Specifier.Kind {
  var isInteger: Bool { if case .value(let type) = self { type.isInteger } else { false } }
}
