import Foundation
import L10nKit
import L10nOperations

/// Sends batches to a provider, a few at a time, and collects what comes back.
final class Fetcher: Sendable {
  struct State: Sendable {
    var answers: Answers = [:]
    /// The batches that were given up.
    var losses: [(batch: TranslationBatch, failure: ProviderFailure)] = []
    /// Why no more requests are sent.
    var stop: Phrase?
    /// The texts that were answered or given up.
    var finishedTexts: Int = 0
    /// The next request is the last.
    fileprivate var waiting: [Work] = []
    fileprivate var lossesInARow: Int = 0
    /// A service that asks one request to wait means them all.
    fileprivate var pausedUntil: ContinuousClock.Instant = .now
  }

  fileprivate struct Work: Sendable {
    let batch: TranslationBatch
    var isSecondTry: Bool = false
    var retries: Int = 0
  }

  /// The waits before each further attempt, in seconds, unless the service names its own.
  private static let backoff: [Double] = [1, 2, 4, 8, 16]
  private static let longestWaitInSeconds: Double = 120
  /// A provider that fails this often in a row will hardly take the rest.
  private static let mostLossesInARow: Int = 8
  /// After an interrupt, how long a request that is already paid for may take to finish.
  private static let grace: Duration = .seconds(2)
  /// A provider that answers quickly is handed as many batches at once as it takes in this time.
  private static let roundTime: Duration = .seconds(1)
  private static let mostBatchesInARound: Int = 16
  private static let tickInSeconds: Double = 0.05

  private let provider: any Provider
  private let state: Locked<State>

  init(_ batches: [TranslationBatch], from provider: any Provider) {
    self.provider = provider
    state = Locked(State(waiting: batches.reversed().map { Work(batch: $0) }))
  }

  /// Returns once every request has ended.
  /// - Parameter whileWaiting: Is called again and again on this thread. If it throws, no further request is sent.
  func run(jobs: Int, whileWaiting: (State) throws -> Void) -> State {
    // The first request goes alone, so that a wrong key or address is tried once.
    for (threads, rounds) in [(1, 1), (jobs, Int.max)] {
      let group = DispatchGroup()
      for _ in 0..<threads {
        group.enter()
        Thread.detachNewThread { [self] in
          work(forAtMost: rounds, among: threads)
          group.leave()
        }
      }
      while group.wait(timeout: .now() + 4 * Self.tickInSeconds) == .timedOut {
        guard !isStopped else { continue }
        do { try whileWaiting(state.withLock { $0 }) } catch { stop(because: L10nError(error).causes[0].message) }
      }
    }
    return state.withLock { $0 }
  }

  private var isStopped: Bool { Interrupts.isPending || state.withLock { $0.stop != nil } }

  private func stop(because reason: Phrase) { state.withLock { $0.stop = $0.stop ?? reason } }

  private func work(forAtMost rounds: Int, among threads: Int) {
    var (size, interrupted) = (1, ContinuousClock.Instant?.none)
    for _ in 0..<rounds {
      while !isStopped, state.withLock({ !$0.waiting.isEmpty && ContinuousClock.now < $0.pausedUntil }) {
        Thread.sleep(forTimeInterval: Self.tickInSeconds)
      }
      guard !isStopped else { return }
      let round = state.withLock { state in
        (0..<max(min(size, state.waiting.count / threads), 1)).compactMap { _ in state.waiting.popLast() }
      }
      guard !round.isEmpty else { return }
      let start = ContinuousClock.now
      let replies = provider.translate(round.map(\.batch)) {
        if interrupted == nil, Interrupts.isPending { interrupted = .now }
        return interrupted.map { ContinuousClock.now > $0 + Self.grace } ?? false
      }
      let pace = max(start.duration(to: .now) / max(replies.count, 1), .milliseconds(1))
      size = min(Int(Self.roundTime / pace), Self.mostBatchesInARound)
      let further = zip(round, replies).flatMap { settle($0, by: $1) } + round.dropFirst(replies.count)
      state.withLock { $0.waiting += further.reversed() }
    }
  }

  /// Records a reply, and returns the requests that follow from it.
  private func settle(_ work: Work, by reply: Reply) -> [Work] {
    switch reply {
    case .success(let texts):
      let answers = work.batch.answers(from: texts.filter { !APIKey.isRevealed(by: $0.value) })
      state.withLock { state in
        state.answers.merge(answers) { $1 }
        state.lossesInARow = 0
        state.finish(work)
      }
      guard provider.takesReasons, !work.isSecondTry, let again = work.batch.secondTry(after: answers) else {
        return []
      }
      return [Work(batch: again, isSecondTry: true)]
    case .failure(let failure):
      return Interrupts.isPending ? [] : recover(work, from: failure)
    }
  }

  private func recover(_ work: Work, from failure: ProviderFailure) -> [Work] {
    switch failure.kind {
    case .fatal:
      stop(because: failure.reason)
    case .temporary(let asked?) where asked > Self.longestWaitInSeconds:
      stop(because: Phrase("%@, and asks to wait for more than two minutes", .phrase(failure.reason)))
    case .temporary(let asked) where work.retries < Self.backoff.count:
      let end = ContinuousClock.now + .seconds(asked ?? Self.backoff[work.retries] * Double.random(in: 0.75...1.25))
      state.withLock { $0.pausedUntil = max($0.pausedUntil, end) }
      return [Work(batch: work.batch, isSecondTry: work.isSecondTry, retries: work.retries + 1)]
    case .tooLarge where !work.batch.halves.isEmpty:
      return work.batch.halves.map { Work(batch: $0, isSecondTry: work.isSecondTry) }
    default:
      let count = state.withLock { state in
        state.losses.append((work.batch, failure))
        state.lossesInARow += 1
        state.finish(work)
        return state.waiting.isEmpty ? 0 : state.lossesInARow
      }
      if count >= Self.mostLossesInARow { stop(because: Phrase("too many requests in a row have failed")) }
    }
    return []
  }
}

extension Fetcher.State {
  fileprivate mutating func finish(_ work: Fetcher.Work) {
    if !work.isSecondTry { finishedTexts += work.batch.textCount }
  }
}
