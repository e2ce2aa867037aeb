import Foundation

/// A value behind a lock. `Mutex` would need macOS 15.
package final class Locked<Value>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var value: Value

  package init(_ value: Value) {
    self.value = value
  }

  package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    lock.lock()
    defer { lock.unlock() }
    return try body(&value)
  }
}

/// A value that the first thread to need it computes, while the others wait.
package struct Lazy<Value: Sendable>: Sendable {
  private let slot: Locked<Value?> = Locked(nil)

  package init() {}

  package func value(_ compute: () -> Value) -> Value {
    slot.withLock { stored in
      if let stored { return stored }
      let computed = compute()
      stored = .some(computed)
      return computed
    }
  }
}

extension Array where Element: Sendable {
  /// `map` on all cores. The results keep the elements' order.
  package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
    guard count > 1 else { return map(transform) }
    return [Output](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each iteration writes only its own slot.
      nonisolated(unsafe) let slots = buffer
      DispatchQueue.concurrentPerform(iterations: count) { slots.initializeElement(at: $0, to: transform(self[$0])) }
      initialized = count
    }
  }
}

/// Values that are each computed once. Threads wait only for the key that they ask for.
package struct Cache<Key: Hashable, Value: Sendable>: Sendable {
  private let slots: Locked<[Key: Lazy<Value>]> = Locked([:])

  package init() {}

  package func value(for key: Key, _ compute: () -> Value) -> Value {
    slots.withLock { slots in
      let slot = slots[key] ?? Lazy()
      slots[key] = slot
      return slot
    }.value(compute)
  }
}
