import L10nKit
import L10nProject

/// Answers that were paid for and could not be written, because a table broke during the run. The next run uses them.
package struct KeptAnswers: Sendable {
  package static let fileName: String = ".l10n-answers.json"
  private static let version: Int = 1

  package let path: String
  private let data: Bytes?
  /// By the question's `words`.
  private var answers: [[String]: [String]] = [:]

  package init(root: String, files: any FileSource) throws {
    path = Path.join(root, Self.fileName)
    data = files.exists(path) ? try files.read(path) : nil
    guard let data else { return }
    let json = try JSONValue(parsing: SourceText(path: path, decoding: data))
    guard json["version"]?.integer == Self.version, let items = json["answers"]?.elements else {
      throw L10nError(Phrase("a later release of l10n wrote this file; update l10n"), at: Location(path: path))
    }
    for item in items {
      guard let question = item["question"]?.elements, let texts = item["texts"]?.elements else { continue }
      answers[question.compactMap(\.string)] = texts.compactMap(\.string)
    }
  }

  func answer(to question: Question) -> [String]? {
    guard !answers.isEmpty, let texts = answers[question.words] else { return nil }
    return texts.count == question.forms.count ? texts : nil
  }

  package func changes(adding more: Answers) -> ChangeSet {
    changes(to: answers.merging(more.map { ($0.words, $1) }) { $1 })
  }

  package func changes(removing isDone: (_ target: LocaleName) -> Bool) -> ChangeSet {
    let rest = answers.filter { words, _ in words.count > 1 && !isDone(LocaleName(words[1])) }
    return rest.count == answers.count ? ChangeSet() : changes(to: rest)
  }

  private func changes(to answers: [[String]: [String]]) -> ChangeSet {
    let items = answers.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map {
      ["question": JSONValue($0), "texts": JSONValue($1)] as JSONValue
    }
    let json: JSONValue = ["version": JSONValue(Self.version), "answers": JSONValue(items)]
    var changes = ChangeSet()
    changes.replace(path, old: data, new: items.isEmpty ? nil : Bytes(json.text(.compact) + "\n"))
    return changes
  }
}

extension Question {
  /// The two languages, the comment, and each form's path and text.
  fileprivate var words: [String] {
    [source.spelling, target.spelling, comment ?? ""] + forms.flatMap { [$0.path.description, $0.text] }
  }
}
