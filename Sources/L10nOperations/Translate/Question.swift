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
    /// The translation that a reviewer refused.
    var rejection: Rejections.Rejection?

    /// The specifiers of the text, or of a translation of it, that read an argument.
    func arguments(in format: FormatString) -> [(specifier: FormatString.Specifier, position: Int)] {
      path.arguments(in: format, variablePositions: variablePositions)
    }
  }

  package let source: LocaleName
  package let target: LocaleName
  package let comment: String?
  package let forms: [Form]
}

/// A text for each form of a question, in their order.
package typealias Answers = [Question: [String]]
