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
    fileprivate var waiting: ArraySlice<TranslationBatch> = []
    fileprivate var lossesInARow: Int = 0
    /// A service that asks one request to wait means them all.
    fileprivate var pausedUntil: ContinuousClock.Instant = .now
  }

  /// The waits before each further attempt, in seconds, unless the service names its own.
  private static let backoff: [Double] = [1, 2, 4, 8, 16]
  private static let longestWaitInSeconds: Double = 120
  /// A provider that fails this often in a row will hardly take the rest.
  private static let mostLossesInARow: Int = 8
  /// After an interrupt, how long a request that is already paid for may take to finish.
  private static let grace: Duration = .seconds(2)
  private static let tickInSeconds: Double = 0.05

  private let provider: any Provider
  private let state: Locked<State>

  init(_ batches: [TranslationBatch], from provider: any Provider) {
    self.provider = provider
    state = Locked(State(waiting: batches[...]))
  }

  /// Returns once every request has ended.
  /// - Parameter whileWaiting: Is called again and again on this thread. If it throws, no further request is sent.
  func run(jobs: Int, whileWaiting: (State) throws -> Void) -> State {
    // The first request goes alone, so that a wrong key or address is tried once.
    for (threads, mostBatches) in [(1, 1), (jobs, Int.max)] {
      let group = DispatchGroup()
      for _ in 0..<threads {
        group.enter()
        let thread = Thread { [self] in
          for _ in 0..<mostBatches {
            guard !isStopped, let batch = state.withLock({ $0.waiting.popFirst() }) else { break }
            fetch(batch)
            state.withLock { $0.finishedTexts += batch.textCount }
          }
          group.leave()
        }
        thread.start()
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

  private func fetch(_ batch: TranslationBatch) {
    do {
      guard let texts = try send(batch) else { return }
      let answers = batch.answers(from: texts.filter { !APIKey.isRevealed(by: $0.value) })
      state.withLock { state in
        state.answers.merge(answers) { $1 }
        state.lossesInARow = 0
      }
      if provider.takesReasons, let again = batch.secondTry(after: answers) { fetch(again) }
    } catch {
      if error.kind == .fatal {
        stop(because: error.reason)
      } else if error.kind == .tooLarge, let halves = batch.halves {
        for half in halves { fetch(half) }
      } else if !Interrupts.isPending {
        giveUp(batch, after: error)
      }
    }
  }

  private func giveUp(_ batch: TranslationBatch, after failure: ProviderFailure) {
    let count = state.withLock { state in
      state.losses.append((batch, failure))
      state.lossesInARow += 1
      return state.lossesInARow
    }
    if count >= Self.mostLossesInARow { stop(because: Phrase("too many requests in a row have failed")) }
  }

  /// Sends one request until it no longer fails for a passing cause. Nil if the run has ended meanwhile.
  private func send(_ batch: TranslationBatch) throws(ProviderFailure) -> [String: String]? {
    var backoff = Self.backoff[...]
    var interrupted: ContinuousClock.Instant?
    while true {
      while !isStopped, ContinuousClock.now < state.withLock({ $0.pausedUntil }) {
        Thread.sleep(forTimeInterval: Self.tickInSeconds)
      }
      guard !isStopped else { return nil }
      do {
        return try provider.translate(batch) {
          if interrupted == nil, Interrupts.isPending { interrupted = .now }
          return interrupted.map { ContinuousClock.now > $0 + Self.grace } ?? false
        }
      } catch {
        guard case .temporary(let asked) = error.kind, let usual = backoff.popFirst() else { throw error }
        guard asked ?? 0 <= Self.longestWaitInSeconds else {
          throw ProviderFailure(.fatal, Phrase("%@, and asks to wait for more than two minutes", .phrase(error.reason)))
        }
        let end = ContinuousClock.now + .seconds(asked ?? usual * Double.random(in: 0.75...1.25))
        state.withLock { $0.pausedUntil = max($0.pausedUntil, end) }
      }
    }
  }
}
