import Foundation

/// Keeps signals from ending the process in the middle of a write.
enum Interrupts {
  /// Set by a signal handler, and read once the handler is gone.
  nonisolated(unsafe) private static var received: Int32 = 0

  /// An interrupt takes effect after `body`. Exceeding the file size limit becomes an ordinary write error.
  static func deferring(_ body: () throws -> Void) rethrows {
    received = 0
    let interrupts = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]
    // Not a Swift array of handlers: a loop takes SIG_IGN, which is no real address, for the array's end.
    let numbers = interrupts + [SIGXFSZ]
    let previous = UnsafeMutablePointer<sigaction>.allocate(capacity: numbers.count)
    for (index, number) in numbers.enumerated() { sigaction(number, nil, previous + index) }
    for number in interrupts { signal(number) { Interrupts.received = $0 } }
    signal(SIGXFSZ, SIG_IGN)
    defer {
      for (index, number) in numbers.enumerated() { sigaction(number, previous + index, nil) }
      previous.deallocate()
      if received != 0 { kill(getpid(), received) }
    }
    try body()
  }
}
