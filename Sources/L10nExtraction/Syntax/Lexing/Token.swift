import L10nKit

/// One token of Swift or of the C family. Comments and white space make none. Tokens last only until their file is parsed.
///
/// Tokens form a tree. A *group* is a bracket with all up to its partner, a string literal with its
/// interpolations (each a group in parentheses), or a `#define` with its body.
struct Token: Sendable {
  enum Kind: UInt8, Sendable {
    /// An identifier or a keyword. Swift's `#Preview` and `$0` include their first character.
    case name
    case number, string, operation
    case openParenthesis, openBracket, openBrace
    /// The last token of a group, also where the source lacks it.
    case close
    case comma, colon, semicolon, period, atSign
    case define
    /// A regular expression, a character literal or a stray character.
    case other
    /// A string literal that does not end.
    case broken
    /// What lies before the first token and after the last.
    case boundary
  }

  /// The hash of a name or an operator, or the last token of a group. While a group is open, the group around it.
  var payload: UInt64
  var start32: UInt32
  var end32: UInt32
  var kind: Kind
  var keyword: Keyword = .none
  var startsLine: Bool
  var followsSpace: Bool
  var isGroup: Bool = false

  /// The offset of the token's first byte.
  @inline(__always) var start: Int { Int(start32) }
  /// The offset after the token; for a string literal, after its closing delimiter.
  @inline(__always) var end: Int { Int(end32) }
  /// Meaningful for names and operators only.
  @inline(__always) var symbol: Symbol { Symbol(hash: payload) }

  @inline(__always) static var boundary: Token {
    Token(payload: 0, start32: 0, end32: 0, kind: .boundary, startsLine: true, followsSpace: true)
  }
}
