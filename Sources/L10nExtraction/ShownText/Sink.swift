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
  enum Pattern: QuickHashable, Sendable {
    case argument(of: Symbol, label: Symbol)
    /// Among all arguments, from 0.
    case position(in: Symbol, Int)
    case property(Symbol)
    case entry(key: Symbol)
    /// The result of a property or function with this name, or with this label.
    case result(Symbol)

    /// The pattern of one argument of a call.
    /// - Parameter type: What an `.init` makes.
    init(_ argument: Node, of call: Node, making type: Symbol? = nil) {
      let name = type ?? call.calledName
      self =
        argument.label.map { .argument(of: name, label: $0) }
        ?? .position(in: name, call.arguments.prefix(Self.lastPosition).prefix { $0 != argument }.count)
    }

    var quickHash: UInt64 {
      switch self {
      case .argument(let callee, let label): HashChains.hash(callee, in: label.hash)
      case .position(let name, _), .property(let name), .entry(let name), .result(let name): name.hash
      }
    }

    /// Counting stops here, so that a call with thousands of arguments stays linear.
    private static let lastPosition: Int = 16
  }

  enum Kind: Sendable {
    /// Whatever has this name shows its text: `toolTip`.
    case plain
    /// Models use the name too, so the receiver has to be a view: `title`.
    case ambiguous
    /// It looks a literal up, and shows a `String` as it is.
    case swiftUI
    /// SwiftUI takes a `String` for a key, and shows it if no table has that: `Text(LocalizedStringKey(name))`.
    case key
    /// An error's description, which many projects only log.
    case error
    /// `l10n.json` names it.
    case declared
  }

  let patterns: [Pattern]

  package init?(_ signature: String) {
    patterns = Self.patterns(in: [signature])
    if patterns.isEmpty { return nil }
  }

  /// - Parameter mark: The word that stands for the text.
  static func patterns(in signatures: [String], mark: Symbol = "text") -> [Pattern] {
    let file = Syntax(SourceText(path: "", bytes: Bytes(signatures.joined(separator: ";\n"))), as: .swift)
    return withExtendedLifetime(file) { file.root.children.flatMap { patterns(of: $0, mark: mark) } }
  }

  private static func patterns(of statement: Node, mark: Symbol) -> [Pattern] {
    switch statement.kind {
    case .return: statement.value.map { [.result($0.name)] } ?? []
    case .assignment where statement[.right]?.name == mark: statement[.left].map { [.property($0.name)] } ?? []
    case .dictionary:
      statement.children.filter { $0.value?.name == mark }.compactMap { $0[.key] }.map { .entry(key: $0.name) }
    case .call: statement.arguments.filter { $0.value?.name == mark }.map { Pattern($0, of: statement) }
    default: []
    }
  }
}
