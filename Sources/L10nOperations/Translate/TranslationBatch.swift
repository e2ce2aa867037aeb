import L10nKit
import L10nProject

/// The questions of one request, with what helps to answer them.
package struct TranslationBatch: Sendable {
  package struct Limits: Sendable {
    package var texts: Int
    /// For the texts with their keys, comments and call sites.
    package var bytes: Int

    package init(texts: Int, bytes: Int) {
      self.texts = texts
      self.bytes = bytes
    }
  }

  /// One text to translate.
  package struct Unit: Sendable {
    package let id: String
    package let key: Key
    package let form: Question.Form
    package let comment: String?
    package let callSite: String?
    /// Some numbers for which a plural form is shown.
    package let counts: [Int]
    /// The earlier answer, and why its entry was refused.
    package let rejection: (text: String, reason: Phrase)?
  }

  struct Item: Sendable {
    let question: Question
    let key: Key
    let callSite: String?
    var gaps: [(gap: Gap, check: AnswerCheck)] = []
    var rejection: (answer: [String], reason: Phrase)?

    var byteCount: Int {
      let context = key.text.utf8.count + (question.comment?.utf8.count ?? 0) + (callSite?.utf8.count ?? 0)
      return question.forms.reduce(0) { $0 + $1.text.utf8.count + context }
    }
  }

  private static let mostExamples: Int = 12

  package let source: LocaleName
  package let target: LocaleName
  var items: [Item]
  package let glossary: Glossary
  let memory: TranslationMemory?

  package var textCount: Int { items.reduce(0) { $0 + $1.question.forms.count } }

  /// In code points, as services count.
  package var characterCount: Int { items.flatMap(\.question.forms).reduce(0) { $0 + $1.text.unicodeScalars.count } }

  package var units: [Unit] {
    var units: [Unit] = []
    for item in items {
      for (index, form) in item.question.forms.enumerated() {
        units.append(
          Unit(
            id: Self.id(at: units.count), key: item.key, form: form, comment: item.question.comment,
            callSite: item.callSite, counts: form.path.sampleCounts(by: target.pluralRules),
            rejection: item.rejection.map { ($0.answer[index], $0.reason) }
              ?? form.rejection.map { ($0.text, $0.explanation) }))
      }
    }
    return units
  }

  /// The terms of the glossary that the texts hold.
  package var terms: [Glossary.Match] {
    items.flatMap(\.question.forms).flatMap { glossary.matches(in: $0.text, for: target) }.uniqued(by: \.term)
  }

  /// People's translations of similar texts, and first those of the other forms of a plural that lacks some.
  package var examples: [Example] {
    let siblings = items.compactMap(\.gaps.first?.gap).filter { !$0.isReplacedWhole && !$0.entry.message.isStub }.map {
      Example(text: $0.base.message.summary, translation: $0.entry.message.summary)
    }
    let similar = memory?.similarTexts
    let nearest = items.compactMap { $0.question.forms.last.flatMap { similar?.nearest(to: $0.text) } }
    return Array((siblings.filter { $0.text != $0.translation } + nearest).uniqued().prefix(Self.mostExamples))
  }

  /// Two smaller batches for one that proved too large, or none if it is one entry.
  package var halves: [TranslationBatch] {
    items.count < 2 ? [] : [items[..<(items.count / 2)], items[(items.count / 2)...]].map { with(Array($0)) }
  }

  /// - Parameter texts: The translations by the ids of the units. One that is absent counts as empty.
  package func answers(from texts: [String: String]) -> Answers {
    var (answers, count) = (Answers(), 0)
    for item in items {
      answers[item.question] = item.question.forms.indices.map { texts[Self.id(at: count + $0)] ?? "" }
      count += item.question.forms.count
    }
    return answers
  }

  /// The questions whose answer would be held back, each with the reason. Nil if there is none.
  package func secondTry(after answers: Answers) -> TranslationBatch? {
    var sound: [LocalizedTable.ID: [Key: Message]] = [:]
    let refused = items.compactMap { item -> Item? in
      guard let answer = answers[item.question] else { return nil }
      for (gap, check) in item.gaps {
        switch check.verdict(on: answer, for: gap, beside: sound[check.table.id] ?? [:]) {
        case .sound(let message): sound[check.table.id, default: [:]][gap.base.key] = message
        case .heldBack(_, let reason):
          var item = item
          item.rejection = (answer, reason)
          return item
        }
      }
      return nil
    }
    return refused.isEmpty ? nil : with(refused)
  }

  /// A plural's forms stay in one batch, even beyond the limits.
  func split(within limits: Limits) -> [TranslationBatch] {
    var (groups, texts, bytes) = ([[Item]](), 0, 0)
    for item in items {
      (texts, bytes) = (texts + item.question.forms.count, bytes + item.byteCount)
      if groups.isEmpty || texts > limits.texts || bytes > limits.bytes {
        groups.append([])
        (texts, bytes) = (item.question.forms.count, item.byteCount)
      }
      groups[groups.count - 1].append(item)
    }
    return groups.map(with)
  }

  private static func id(at index: Int) -> String { "t\(index + 1)" }

  private func with(_ items: [Item]) -> TranslationBatch {
    var batch = self
    batch.items = items
    return batch
  }
}
