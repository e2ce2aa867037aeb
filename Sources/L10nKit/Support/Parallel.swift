import Foundation

/// Spreads work over the cores, with as many threads at work as there are cores.
///
/// `DispatchQueue.concurrentPerform` runs a loop that is nested in another on one core, though the others may only be
/// waiting for its result. Here the caller always works on its own loop, and a free core joins the oldest that has work
/// left. No thread has to share its core, so what a caller starts first also goes on at full speed.
@usableFromInline package enum Parallel {
  /// The lock of `schedule` guards its variables.
  private final class Loop: @unchecked Sendable {
    let count: Int
    /// Only called while the caller of `forEach` waits, as a thread that comes late finds no index left.
    var body: ((Int) -> Void)?
    var next: Int = 0
    var finished: Int = 0
    let end: DispatchSemaphore = DispatchSemaphore(value: 0)

    init(count: Int, body: @escaping (Int) -> Void) {
      self.count = count
      self.body = body
    }

    /// Not inlined, so that it has let go of `body` before it counts as finished.
    @inline(never) func call(_ indexes: Range<Int>) {
      guard let body else { return }
      for index in indexes { body(index) }
    }
  }

  private struct Schedule {
    /// Those with indexes that no thread has taken, the oldest first.
    var loops: [Loop] = []
    /// Below zero for a moment after a thread has stopped waiting.
    var freeCores: Int = Parallel.cores - 1
    /// Each helper that finds work left starts the next, so a short loop wakes few threads however many cores there are.
    var isHelperOnItsWay: Bool = false
    /// The threads that have given up their core.
    var waiting: Int = 0

    /// A thread that waits mostly does so for the newest, and the jobs of an older one may all come to wait for it too.
    var mostUrgent: Loop? { waiting == 0 ? loops.first : loops.last }

    /// Taking several at once keeps many cores from queueing for the lock. Towards the end each takes one.
    mutating func take(from loop: Loop) -> Range<Int>? {
      guard loop.next < loop.count else { return nil }
      let indexes = loop.next..<loop.next + max((loop.count - loop.next) / (Parallel.cores * 32), 1)
      loop.next = indexes.upperBound
      if loop.next == loop.count { loops.removeAll { $0 === loop } }
      startHelperIfNeeded()
      return indexes
    }

    mutating func startHelperIfNeeded() {
      guard freeCores > 0, !loops.isEmpty, !isHelperOnItsWay else { return }
      (freeCores, isHelperOnItsWay) = (freeCores - 1, true)
      // A serial queue gets a thread even while those of the shared pool all wait for a loop's result.
      DispatchQueue(label: "l10n").async { Parallel.help() }
    }
  }

  private static let cores: Int = ProcessInfo.processInfo.activeProcessorCount
  private static let schedule: Locked<Schedule> = Locked(Schedule())

  /// Calls `body` once for each index below `count`, and returns when all calls have.
  @usableFromInline static func forEach(upTo count: Int, _ body: @Sendable (Int) -> Void) {
    guard count > 0 else { return }
    withoutActuallyEscaping(body) { body in
      let loop = Loop(count: count, body: body)
      schedule.withLock { $0.loops.append(loop) }
      while let indexes = schedule.withLock({ $0.take(from: loop) }) { run(indexes, of: loop) }
      spin(while: { $0.loops.isEmpty && loop.finished < count })
      if loop.end.wait(timeout: .now()) == .timedOut { yieldingCore { loop.end.wait() } }
      loop.body = nil
    }
  }

  /// Lets another thread have the caller's core while it waits.
  static func yieldingCore(while wait: () -> Void) {
    let yields = schedule.withLock { schedule in
      guard schedule.waiting < 4 * cores else { return false }
      (schedule.freeCores, schedule.waiting) = (schedule.freeCores + 1, schedule.waiting + 1)
      schedule.startHelperIfNeeded()
      return true
    }
    defer { if yields { schedule.withLock { ($0.freeCores, $0.waiting) = ($0.freeCores - 1, $0.waiting - 1) } } }
    wait()
  }

  private static func help() {
    schedule.withLock { $0.isHelperOnItsWay = false }
    while true {
      let work = schedule.withLock { schedule -> (loop: Loop, indexes: Range<Int>)? in
        guard schedule.freeCores >= 0, let loop = schedule.mostUrgent else { return nil }
        return schedule.take(from: loop).map { (loop, $0) }
      }
      if let work {
        run(work.indexes, of: work.loop)
        continue
      }
      spin(while: { $0.loops.isEmpty && $0.freeCores == 0 })
      let isDone = schedule.withLock { schedule in
        guard schedule.loops.isEmpty || schedule.freeCores < 0 else { return false }
        schedule.freeCores += 1
        return true
      }
      if isDone { return }
    }
  }

  /// Waits for a moment without sleeping. Loops often follow each other closely, and a thread that has slept may be
  /// woken on a core that is busy.
  private static func spin(while isWaiting: (Schedule) -> Bool) {
    let deadline = DispatchTime.now() + .microseconds(500)
    while schedule.withLock({ isWaiting($0) }), DispatchTime.now() < deadline { sched_yield() }
  }

  private static func run(_ indexes: Range<Int>, of loop: Loop) {
    loop.call(indexes)
    schedule.withLock { _ in
      loop.finished += indexes.count
      if loop.finished == loop.count { loop.end.signal() }
    }
  }

  /// Runs two jobs side by side.
  @discardableResult package static func both<First: Sendable, Second: Sendable>(
    _ first: @Sendable () -> First, _ second: @Sendable () -> Second
  ) -> (First, Second) {
    let (one, two) = (Lazy<First>(), Lazy<Second>())
    forEach(upTo: 2) { if $0 == 0 { _ = one.value(first) } else { _ = two.value(second) } }
    return (one.value(first), two.value(second))
  }
}

extension Array where Element: Sendable {
  /// `map` on all cores. The results keep the elements' order.
  @inlinable package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
    guard count > 1 else { return map(transform) }
    return [Output](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each iteration writes only its own slot.
      nonisolated(unsafe) let slots = buffer
      Parallel.forEach(upTo: count) { slots.initializeElement(at: $0, to: transform(self[$0])) }
      initialized = count
    }
  }
}
