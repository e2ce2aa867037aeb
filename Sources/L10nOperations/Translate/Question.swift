import L10nKit

/// The texts of one entry that a locale lacks. Entries with equal questions share one answer, and an answer stays
/// good for its question however the files change meanwhile.
package struct Question: Hashable, Sendable {
  package struct Form: Hashable, Sendable {
    package let path: FormPath
    /// The base text.
    package let text: String
    /// The argument that each variable of the message reads.
    let variablePositions: [String: Int]

    /// The specifiers of the text, or of a translation of it, that read an argument.
    func arguments(in format: FormatString) -> [(specifier: FormatString.Specifier, position: Int)] {
      var first = 1
      // A plural form's first unnumbered specifier is its variable's own, unless `%arg` is.
      if case .substitution(let name) = path.steps.first {
        first = (variablePositions[name] ?? 1) + (format.specifiers.contains { $0.kind == .ownArgument } ? 1 : 0)
      }
      return format.numbered(from: first).filter { !format.looksLikeProse($0.specifier) }.map { item in
        (
          item.specifier,
          item.specifier.position ?? item.specifier.variableName.flatMap { variablePositions[$0] } ?? item.position
        )
      }
    }
  }

  package let source: LocaleName
  package let target: LocaleName
  package let comment: String?
  package let forms: [Form]
}

/// A text for each form of a question, in their order.
package typealias Answers = [Question: [String]]
