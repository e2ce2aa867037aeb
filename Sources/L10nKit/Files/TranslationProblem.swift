/// A fault in a translation that shows when it is set against its base: the checks of `l10n check` for arguments and
/// plurals.
///
///     if let problem = TranslationProblem(text: "Hallo, %d!", base: "Hello, %@!"), problem.isError { print(problem) }
public struct TranslationProblem: Hashable, Sendable, CustomStringConvertible {
  /// The name of the rule, such as `format-mismatch`.
  public let rule: String
  /// Whether the app would crash, show the wrong text or fail to build. Anything else deserves a look.
  public let isError: Bool
  /// The fault and its cure, in English.
  public let description: String

  /// Checks one plain text, such as that of a `.strings` file.
  /// - Returns: nil if nothing is wrong.
  public init?(text: String, base: String) {
    // A file of its own tells it from a catalog's entry, whose specifiers may have names.
    let location = Location(path: "")
    self.init(
      in: Entry(key: "", message: Message(text: text), location: location),
      base: Entry(key: "", message: Message(text: base), location: location), locale: nil)
  }

  init?(in entry: Entry, base: Entry, locale: LocaleName?) {
    guard let finding = entry.fault(base: base, locale: locale) else { return nil }
    rule = finding.rule.rawValue
    isError = finding.severity == .error
    description = finding.message.withoutCommandAdvice.description
  }
}
