import Foundation

/// A value behind a lock. `Mutex` would need macOS 15.
@usableFromInline package final class Locked<Value>: @unchecked Sendable {
  /// On Linux an `NSLock` takes four allocations, and a project has thousands of locks.
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  @usableFromInline @exclusivity(unchecked) var value: Value

  @usableFromInline package init(_ value: Value) {
    self.value = value
    pthread_mutex_init(mutex, nil)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  @usableFromInline func lock() { pthread_mutex_lock(mutex) }
  @usableFromInline func unlock() { pthread_mutex_unlock(mutex) }

  /// For a lock that may be held for long. A few tries outlast a thread that only reads the value.
  @usableFromInline func lockYieldingCore() {
    for _ in 0..<200 where pthread_mutex_trylock(mutex) == 0 { return }
    Parallel.yieldingCore(while: lock)
  }

  @inlinable package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    lock()
    defer { unlock() }
    return try body(&value)
  }
}

/// A value that the first thread to need it computes, while the others wait.
@usableFromInline package struct Lazy<Value: Sendable>: Sendable {
  @usableFromInline let slot: Locked<Value?>

  @inlinable package init() { slot = Locked(nil) }

  @inlinable package func value(_ compute: () -> Value) -> Value {
    slot.lockYieldingCore()
    defer { slot.unlock() }
    if let stored = slot.value { return stored }
    let computed = compute()
    slot.value = .some(computed)
    return computed
  }
}

/// Values that are each computed once. Threads wait only for the key that they ask for.
@usableFromInline package struct Cache<Key: Hashable, Value: Sendable>: Sendable {
  @usableFromInline let slots: Locked<[Key: Lazy<Value>]> = Locked([:])

  package init() {}

  @inlinable package func value(for key: Key, _ compute: () -> Value) -> Value {
    slots.withLock { $0.value(for: key, orInsert: Lazy()) }.value(compute)
  }
}

/// One value of each type, computed by the first caller that needs it. A module adds its own findings about a value of
/// a module below it this way.
package struct Memo: Sendable {
  private let values: Cache<ObjectIdentifier, any Sendable> = Cache()

  package init() {}

  package func callAsFunction<Value: Sendable>(_ type: Value.Type, _ compute: () -> Value) -> Value {
    values.value(for: ObjectIdentifier(type), compute) as? Value ?? compute()
  }
}
