import Foundation

/// A value behind a lock. `Mutex` would need macOS 15.
@usableFromInline package final class Locked<Value>: @unchecked Sendable {
  @usableFromInline let lock: NSLock = NSLock()
  @usableFromInline @exclusivity(unchecked) var value: Value

  package init(_ value: Value) {
    self.value = value
  }

  @inlinable package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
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
