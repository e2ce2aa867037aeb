@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// A run of `translate` in memory.
struct Translation {
  let batches: [TranslationBatch]
  let outcome: Outcome
  let project: Request

  var sent: [String] { batches.flatMap(\.units).map(\.form.text) }
}

extension Request {
  /// - Parameter earlier: The files that differed at the revision that `--since` names.
  func translating(
    _ locales: LocaleName..., since earlier: [String: String]? = nil, mostTexts: Int = 50,
    by answer: (TranslationBatch.Unit, TranslationBatch) -> String? = { unit, _ in "«\(unit.form.text)»" }
  ) throws -> Translation {
    var job = Translate()
    (job.locales, job.all) = (locales, locales.isEmpty)
    if let earlier {
      var changes = ChangeSet()
      for (name, text) in earlier { try changes.write(Bytes(text), to: "/p/" + name, over: project.files) }
      let paths = Set(changes.changes.map(\.path))
      job.history = History(of: self, since: EarlierFiles(files: applying(changes).files, changedPaths: paths))
    }
    let plan = try job.run(self)
    let batches = plan.batches(within: TranslationBatch.Limits(texts: mostTexts, bytes: .max))
    var answers = Answers()
    for batch in batches {
      let texts = batch.units.compactMap { unit in answer(unit, batch).map { (unit.id, $0) } }
      if !texts.isEmpty { answers.merge(batch.answers(from: Dictionary(uniqueKeysWithValues: texts))) { $1 } }
    }
    let outcome = try plan.outcome(with: answers).outcome
    return Translation(batches: batches, outcome: outcome, project: applying(outcome.changes))
  }

  func forms(of key: Key, in locale: LocaleName) throws -> [String] {
    try project.tables.contents(of: scope().tables).compactMap { $0.translation(locale)?.table[key] }
      .flatMap(\.message.spelledForms)
  }
}

func catalogWithOneKey(_ localizations: JSONValue) -> [String: String] {
  ["Localizable.xcstrings": CatalogSamples.text(["k": ["localizations": localizations]])]
}
