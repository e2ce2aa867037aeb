import Foundation

/// Spreads work over the cores.
///
/// `DispatchQueue.concurrentPerform` runs a loop that is nested in another on one core, though the others may only be
/// waiting for its result. Here the caller always works, and other threads join in.
@usableFromInline package enum Parallel {
  private final class Loop: @unchecked Sendable {
    let count: Int
    /// Only called while the caller of `forEach` waits, as a thread that comes late finds no index left.
    var body: ((Int) -> Void)?
    private let condition: NSCondition = NSCondition()
    private var next: Int = 0
    private var finished: Int = 0
    private var helpers: Int = 0
    private var isHelperOnItsWay: Bool = false

    init(count: Int, body: @escaping (Int) -> Void) {
      self.count = count
      self.body = body
    }

    func work() {
      condition.lock()
      while next < count {
        // Taking several at once keeps many cores from queueing for the lock. Towards the end each takes one.
        let indexes = next..<next + max((count - next) / (Parallel.cores * 32), 1)
        next = indexes.upperBound
        if next < count, helpers + 1 < Parallel.cores, !isHelperOnItsWay { startHelper() }
        condition.unlock()
        for index in indexes { call(index) }
        condition.lock()
        finished += indexes.count
      }
      if finished == count { condition.signal() }
      condition.unlock()
    }

    /// Each helper that finds work left starts the next, so a short loop wakes few threads however many cores there are.
    private func startHelper() {
      guard Parallel.takeThread() else { return }
      (helpers, isHelperOnItsWay) = (helpers + 1, true)
      // A serial queue gets a thread even while those of the shared pool all wait for this loop's result.
      DispatchQueue(label: "l10n").async { [self] in
        condition.lock()
        isHelperOnItsWay = false
        condition.unlock()
        work()
        Parallel.spareThreads.withLock { $0 += 1 }
      }
    }

    /// Not inlined, so that it has let go of `body` before it counts as finished.
    @inline(never) private func call(_ index: Int) { body?(index) }

    func wait() {
      condition.lock()
      while finished < count { condition.wait() }
      body = nil
      condition.unlock()
    }
  }

  private static let cores: Int = ProcessInfo.processInfo.activeProcessorCount
  /// How many more helpers may run in all loops together. There are more than cores, as some only wait for a `Lazy`.
  private static let spareThreads: Locked<Int> = Locked(4 * cores)

  private static func takeThread() -> Bool {
    spareThreads.withLock { spare in
      defer { spare = max(spare - 1, 0) }
      return spare > 0
    }
  }

  /// Calls `body` once for each index below `count`, and returns when all calls have.
  @usableFromInline static func forEach(upTo count: Int, _ body: @Sendable (Int) -> Void) {
    withoutActuallyEscaping(body) { body in
      let loop = Loop(count: count, body: body)
      loop.work()
      loop.wait()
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
