import Foundation

/// Keeps signals from ending the process in the middle of a write.
enum Interrupts {
  /// Set by a signal handler.
  nonisolated(unsafe) private static var received: Int32 = 0

  /// Whether an interrupt waits for the end of `deferring`, so that long work should stop.
  static var isPending: Bool { received != 0 }

  /// An interrupt takes effect after `body`. Exceeding the file size limit becomes an ordinary write error.
  static func deferring(_ body: () throws -> Void) rethrows {
    let interrupts = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]
    // Not a Swift array of handlers: a loop takes SIG_IGN, which is no real address, for the array's end.
    let numbers = interrupts + [SIGXFSZ]
    let previous = UnsafeMutablePointer<sigaction>.allocate(capacity: numbers.count)
    for (index, number) in numbers.enumerated() { sigaction(number, nil, previous + index) }
    // Under nohup, a closed terminal is no reason to stop.
    let ignoresHangUp = unsafeBitCast(signal(SIGHUP, SIG_IGN), to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
    for number in interrupts { signal(number) { Interrupts.received = $0 } }
    signal(SIGXFSZ, SIG_IGN)
    if ignoresHangUp { signal(SIGHUP, SIG_IGN) }
    defer {
      for (index, number) in numbers.enumerated() { sigaction(number, previous + index, nil) }
      previous.deallocate()
      if received != 0 { kill(getpid(), received) }
    }
    try body()
  }
}
