import L10nKit
import L10nProject

/// The gaps of a project: which requests would fill them, and what their answers change.
package struct TranslationPlan: Sendable {
  /// An entry that is to be translated.
  package struct OpenEntry: Sendable {
    package let table: String
    package let locale: LocaleName
    package let key: Key
    package let text: String
    /// Whether it takes no request.
    package let isKnown: Bool
  }

  let job: Translate
  package let request: Request
  let stubs: Outcome
  /// The project with the stubs, in which the gaps lie.
  let stubbed: Request
  let tables: [TableGaps]
  let knowledge: TableGaps.Knowledge

  package var notices: [Phrase] { stubs.notices }

  /// The entries that take no request, and all those of the languages that requests are made for.
  package func entries(askingFor targets: [LocaleName]) -> [OpenEntry] {
    tables.parallelMap { table in
      let (name, isAsked) = (table.contents.table.name, targets.includes(table.locale))
      return table.gaps.indices.filter { isAsked || table.gaps[$0].knownAnswer != nil }.map { index in
        let gap = table.gaps[index]
        return OpenEntry(
          table: name, locale: table.locale, key: gap.base.key, text: gap.base.message.summary,
          isKnown: gap.knownAnswer != nil)
      }
    }.flatMap(\.self)
  }

  /// The files that answers would change.
  package var paths: [String] {
    (stubs.changes.changes.map(\.path) + tables.flatMap { $0.gaps.compactMap { $0.entry.location?.path }.uniqued() })
      .uniqued()
  }

  /// Each open question once, in batches of one pair of languages. Neighbours in a table stay together.
  package func batches(within limits: TranslationBatch.Limits) -> [TranslationBatch] {
    let places = TextPlaces(in: stubbed.project)
    let pairs = tables.map { [$0.contents.baseLanguage.standard, $0.locale.standard] }
    let groups = Dictionary(grouping: tables.indices) { pairs[$0] }
    return pairs.uniqued().parallelMap { pair -> [TranslationBatch] in
      var (items, indexes) = ([TranslationBatch.Item](), [Question: Int]())
      for table in (groups[pair] ?? []).map({ tables[$0] }) {
        for gap in table.gaps where gap.knownAnswer == nil {
          if indexes[gap.question] == nil {
            indexes[gap.question] = items.count
            let site = places.place(of: gap.base.key, in: table.contents.table)
            items.append(TranslationBatch.Item(question: gap.question, key: gap.base.key, callSite: site))
          }
          items[indexes[gap.question] ?? 0].gaps.append((gap, table.check))
        }
      }
      return TranslationBatch(
        source: pair[0], target: pair[1], items: items, glossary: stubbed.configuration.glossary,
        memory: knowledge.memories[pair[1]]
      ).split(within: limits)
    }.flatMap(\.self)
  }

  /// The changes that the memory and `answers` make, with an error for each answer that is held back. A locale for
  /// which nothing came is not created.
  package func outcome(with answers: Answers) throws -> (outcome: Outcome, unanswered: Int) {
    let results = tables.parallelMap { Self.apply(answers, to: $0) }
    let unanswered = results.reduce(0) { $0 + $1.unanswered }
    let reached = zip(tables, results).filter { $0.gaps.count > $1.unanswered }.map(\.0.locale).distinct
    guard !reached.isEmpty else { return (Outcome(notices: unanswered == 0 ? notices : []), unanswered) }
    guard job.locales.allSatisfy(reached.includes) else {
      var narrowed = job
      narrowed.locales.removeAll { !reached.includes($0) }
      return (try narrowed.run(request).outcome(with: answers).outcome, unanswered)
    }
    var editor = stubbed.makeEditor()
    for (table, result) in zip(tables, results) {
      editor.apply(result.edits, to: table.contents.table, locale: table.locale)
    }
    let translated = stubbed.updatingBuildProjects(for: try editor.outcome())
    var outcome = stubs
    outcome.changes.append(translated.changes)
    try Rejections.update(&outcome, in: request)
    outcome.findings = (outcome.findings + results.flatMap(\.findings)).sortedForReport()
    outcome.notices = (outcome.notices + translated.notices).uniqued(by: \.description)
    return (outcome, unanswered)
  }

  private static func apply(_ answers: Answers, to table: TableGaps) -> (
    edits: [TableEdit], findings: [Finding], unanswered: Int
  ) {
    var (edits, findings, unanswered) = ([TableEdit](), [Finding](), 0)
    var sound: [Key: Message] = [:]
    for gap in table.gaps {
      switch (gap.knownAnswer ?? answers[gap.question]).map({ table.check.verdict(on: $0, for: gap, beside: sound) }) {
      case nil: unanswered += 1
      case .sound(let message):
        if let message { edits.append(.setMessage(gap.base.key, message)) }
        sound[gap.base.key] = message
      case .heldBack(let rule, let message):
        var finding = Finding(rule, .error, message, at: gap.entry.location, key: gap.base.key)
        (finding.locale, finding.table) = (table.locale, table.contents.table.name)
        findings.append(finding)
      }
    }
    return (edits, findings, unanswered)
  }
}
