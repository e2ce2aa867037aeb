import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var translate: Command {
    Command(
      name: "translate", operands: [.text("LOCALE", .zeroOrMore)],
      summary: Phrase("Fill the gaps of locales by machine."),
      details: Phrase(
        """
        Entries that are missing, stubs or copies of the base go to the provider, unless the project has translated \
        their text already. A wrong or harmful answer is held back, and the exit status is 1; the rest is marked for \
        review. The keys of the services come from DEEPL_API_KEY and OPENAI_API_KEY.
        """),
      options: ProviderChoice.options + [.allLocales, .reworded, .batch, .jobs, .sendNothing, .check, .noProject],
      examples: [
        "translate de fr --provider deepl", "translate --all --since main --provider memory",
        "translate ja --provider openai --url http://localhost:11434/v1 --model qwen3",
        "translate de --command ./translate.py --dry-run",
      ]
    ) { session in
      var job = Translate()
      (job.locales, job.all) = (session.locales, session.arguments.has(.allLocales))
      guard !job.locales.isEmpty || job.all else {
        throw L10nError(Phrase("name a locale, as in `l10n translate de`, or give --all for those that exist"))
      }
      let request = try session.request()
      let sends = !session.arguments.has(.sendNothing) && !session.arguments.has(.check)
      let provider = try ProviderChoice(arguments: session.arguments, needsKey: sends).provider(
        for: request, in: session.workingFolder)
      let jobs = try session.arguments.count(.jobs, atMost: 64) ?? 4
      job.history = try session.history(of: request)
      let plan = try job.run(request)
      session.keepUntilExit(plan)
      let batches = try provider.map { try session.batches(of: plan, for: $0) } ?? []
      guard sends else { return session.preview(plan, batches: batches) }
      for path in plan.paths { try ChangeSet.requireWritable(path) }
      var run = TranslationRun(job, in: session)
      return try run.run(plan, batches: batches, provider: provider, jobs: jobs)
    }
  }
}

extension Session {
  /// A language that the provider lacks is an error if the user named it, and is skipped with `--all`.
  fileprivate func batches(of plan: TranslationPlan, for provider: any Provider) throws -> [TranslationBatch] {
    var limits = provider.limits
    limits.texts = try arguments.count(.batch, atMost: limits.texts) ?? limits.texts
    var batches = plan.batches(within: limits)
    for batch in batches.uniqued(by: { [$0.source, $0.target] }) {
      guard let refusal = provider.refusal(from: batch.source, to: batch.target) else { continue }
      guard !locales.includes(batch.target) else { throw L10nError(refusal) }
      console.notice(refusal)
      batches.removeAll { $0.source == batch.source && $0.target == batch.target }
    }
    return batches
  }

  fileprivate func preview(_ plan: TranslationPlan, batches: [TranslationBatch]) -> ExitStatus {
    let report = TranslationPlanReport(
      entries: plan.entries(askingFor: batches.map(\.target).distinct), batches: batches)
    if wantsJSON { console.print(report.json.text()) } else { report.print(to: console) }
    for notice in plan.notices { console.notice(notice) }
    return arguments.has(.check) && !report.entries.isEmpty ? .problemsFound : .done
  }
}

extension Option {
  fileprivate static let reworded: Option = Option(
    "since", .text("REV"),
    help: Phrase("Only keys that are new or changed since this revision. Their old translations are replaced."))
  fileprivate static let batch: Option = Option(
    "batch", .text("N"), help: Phrase("Send at most this many texts in a request."))
  fileprivate static let jobs: Option = Option(
    "jobs", .text("N"), help: Phrase("Run this many requests at a time, and not 4."))
  fileprivate static let sendNothing: Option = Option(
    "dry-run", effect: .preventsWriting,
    help: Phrase("Print the entries, characters and requests, and send and write nothing."))
}
