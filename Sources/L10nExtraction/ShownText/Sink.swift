import L10nKit

/// A place that puts the text that it is given on the screen.
///
/// A sink is written as the code that feeds it, with `text` where the text goes and `_` for another argument. An
/// Objective-C message is a call of its selector's first word, and a setter counts as its property.
///
///     showBanner(_, text, subtitle: text)
///     .caption = text
///     [NSLocalizedDescriptionKey: text]
///     return errorDescription
package struct Sink: Sendable {
  /// How code hands text over.
  enum Entrance: Hashable, Sendable {
    case argument(of: Symbol, ArgumentPlace)
    case property(Symbol)
    case entry(key: Symbol)
    /// The result of a property or function with this name, or with this label.
    case result(Symbol)
  }

  enum Kind: Sendable {
    /// Whatever has this name shows its text: `toolTip`.
    case plain
    /// Models use the name too, so the receiver has to be a view: `title`.
    case ambiguous
    /// It looks a literal up, and shows a `String` as it is.
    case swiftUI
    /// An error's description, which many projects only log.
    case error
    /// `l10n.json` names it.
    case declared
  }

  let entrances: [Entrance]

  package init?(_ signature: String) {
    entrances = Self.entrances(in: signature)
    if entrances.isEmpty { return nil }
  }

  /// - Parameter mark: The word that stands for the text.
  static func entrances(in signature: String, mark: Symbol = "text") -> [Entrance] {
    let file = LexedSource.lex(SourceText(path: "", bytes: Bytes(signature)), as: .swift)
    let count = file.tokens.count
    if count == 2, file.symbol(at: 0) == "return" { return [.result(file[1].symbol)] }
    if count == 5, file[0].kind == .openBracket, file.symbol(at: 3) == mark { return [.entry(key: file[1].symbol)] }
    var name = 0
    while file[name].kind == .period || file[name + 1].kind == .period { name += 1 }
    guard file[name].kind == .name else { return [] }
    if count == name + 3, file.symbol(at: name + 1) == "=", file.symbol(at: name + 2) == mark {
      return [.property(file[name].symbol)]
    }
    guard file[name + 1].kind == .openParenthesis, file.after(name + 1) == count else { return [] }
    return file.arguments(in: name + 1).enumerated().compactMap { position, argument in
      guard argument.value.count == 1, file.symbol(at: argument.value.lowerBound) == mark else { return nil }
      return .argument(of: file[name].symbol, argument.label.map(ArgumentPlace.label) ?? .position(position))
    }
  }
}

/// What tells one argument of a call from the others.
enum ArgumentPlace: Hashable, Sendable {
  case label(Symbol)
  /// Among all arguments, from 0.
  case position(Int)
}
