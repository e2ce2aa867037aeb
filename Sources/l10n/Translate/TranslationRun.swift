import L10nKit
import L10nOperations
import L10nProject

/// Fetches the answers to a plan, writes them as they come, and reports.
struct TranslationRun {
  /// How long answers stay in memory only, where a crash or a power cut would lose them.
  private static let timeBetweenWrites: Duration = .seconds(10)
  /// How often writing starts over because another process changed the files.
  private static let attempts: Int = 20

  private let session: Session
  private let job: Translate
  /// The changes and notices of all writes, and the findings of the last.
  private var written: Outcome = Outcome()
  private var unanswered: Int = 0

  init(_ job: Translate, in session: Session) {
    self.session = session
    self.job = job
  }

  /// An interrupt ends the process only once what has come is written and reported.
  mutating func run(_ plan: TranslationPlan, batches: [TranslationBatch], provider: (any Provider)?, jobs: Int) throws
    -> ExitStatus
  {
    let fetcher = batches.isEmpty ? nil : provider.map { Fetcher(batches, from: $0) }
    let textCount = batches.reduce(0) { $0 + $1.textCount }
    var status = ExitStatus.done
    try Interrupts.deferring {
      var (nextWrite, writtenTexts) = (ContinuousClock.now + Self.timeBetweenWrites, 0)
      let state = fetcher?.run(jobs: jobs) { state in
        session.console.progress?.show(done: state.finishedTexts, of: textCount)
        guard ContinuousClock.now > nextWrite, state.finishedTexts > writtenTexts else { return }
        let start = ContinuousClock.now
        try write(state.answers)
        // In a large project, writing must not crowd out the requests.
        nextWrite = ContinuousClock.now + max(Self.timeBetweenWrites, start.duration(to: .now) * 10)
        writtenTexts = state.finishedTexts
      }
      do {
        try write(state?.answers ?? [:], by: fetcher == nil ? plan : nil)
      } catch {
        guard let answers = state?.answers, !answers.isEmpty else { throw error }
        throw rescue(answers, from: L10nError(error))
      }
      try dropKeptAnswers(in: plan.request)
      status = report(state ?? Fetcher.State())
    }
    return status
  }

  /// Each write plans anew from the files as they are now, so what someone has changed meanwhile stays, and no
  /// request is repeated.
  /// - Parameters:
  ///   - recent: A plan that was made just now, which spares the first attempt its own.
  ///   - skipped: Files of translations that are taken for empty, and left alone.
  private mutating func write(_ answers: Answers, by recent: TranslationPlan? = nil, skipping skipped: [String] = [])
    throws
  {
    var recent = recent
    for attempt in 1...Self.attempts {
      var request = try recent?.request ?? Request(session.selection(), files: session.files)
      var emptied = ChangeSet()
      for path in skipped {
        try emptied.write(
          Bytes(path.hasSuffix(".strings") ? "" : "<plist><dict/></plist>"), to: path, over: session.files)
      }
      if !emptied.isEmpty { request = request.applying(emptied) }
      var job = job
      job.history = try session.history(of: request)
      var outcome = try request.gatedInPart { request in
        let result = try (recent ?? job.run(request)).outcome(with: answers)
        recent = nil
        unanswered = result.unanswered
        return result.outcome
      }
      for change in skipped.compactMap({ outcome.changes[$0] }) {
        outcome.changes.replace(change.path, old: change.new, new: change.old)
      }
      do {
        try session.apply(outcome.changes)
      } catch let stale as StaleFileError {
        if attempt < Self.attempts { continue } else { throw stale.failure }
      }
      written.changes.append(outcome.changes)
      written.findings = outcome.findings
      written.notices = (written.notices + outcome.notices).uniqued(by: \.description)
      return
    }
  }

  /// A run on only a part of the project leaves them for the rest.
  private func dropKeptAnswers(in request: Request) throws {
    let selection = request.selection
    guard selection.bundle == nil, selection.table == nil, selection.contains(request.root) else { return }
    let kept = try KeptAnswers(root: request.root, files: session.files)
    try session.apply(kept.changes(removing: { job.all || job.locales.includes($0) }))
  }

  /// Writes the locales that a broken or locked table does not touch, and keeps all answers for the next run.
  /// - Returns: The error to end with.
  private mutating func rescue(_ answers: Answers, from error: L10nError) -> L10nError {
    let paths = error.causes.compactMap(\.location?.path).uniqued()
    let targets = answers.keys.map(\.target).distinct
    if paths.allSatisfy({ LocalizedPath($0).map { targets.includes($0.locale) } == true }),
      (try? write(answers, skipping: paths)) != nil
    {
      _ = session.report(written)
    }
    do {
      let kept = try KeptAnswers(root: session.root, files: session.files)
      try session.apply(kept.changes(adding: answers))
      let advice = Phrase(
        "the answers are kept in %@; mend this and run the command again, which then pays for none twice",
        .path(kept.path))
      return L10nError(causes: error.causes + [L10nError.Cause(advice)])
    } catch let second {
      return L10nError(causes: error.causes + L10nError(second).causes)
    }
  }

  private func report(_ state: Fetcher.State) -> ExitStatus {
    let console = session.console
    let stop = Interrupts.isPending ? Phrase("the run was interrupted") : state.stop
    let losses = state.losses.map { batch, failure in
      Phrase(
        "no translations into %@ for the batch that starts with %@: %@", .locale(batch.target),
        .quoted(batch.units.first?.key.text ?? ""), .phrase(failure.reason))
    }
    for notice in written.notices { console.notice(notice) }
    let hasNews = !written.changes.isEmpty || !written.findings.isEmpty || (stop == nil && losses.isEmpty)
    let status = hasNews || session.wantsJSON ? session.report(written) : .done
    if !written.changes.isEmpty {
      console.notice(Phrase("the new translations await review; `l10n approve` ends it"))
    }
    if unanswered > 0 { console.notice(Phrase("still to translate: %@", .phrase(.entries(unanswered)))) }
    ErrorReport.print(L10nError(causes: (losses + [stop].compactMap(\.self)).map { L10nError.Cause($0) }), to: console)
    let tookNothing =
      state.answers.isEmpty && state.losses.contains { ![.unusable, .tooLarge].contains($0.failure.kind) }
    return stop != nil || tookNothing ? .failed : losses.isEmpty ? status : .problemsFound
  }
}
