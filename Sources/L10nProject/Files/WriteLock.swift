import Foundation
import L10nKit

/// Lets one writer at a time check and replace files, undisturbed by interrupts.
enum WriteLock {
  /// Signal handlers belong to the whole process, so its threads take turns.
  private static let turn: Locked<Void> = Locked(())
  /// Written by a signal handler while `turn` is held, and read once the handler is gone.
  nonisolated(unsafe) private static var heldSignal: Int32 = 0
  private static let longestWaitInMilliseconds: Int = 10_000

  static func holding(for path: String, _ body: () throws -> Void) rethrows {
    try turn.withLock { _ in
      let descriptor = lockVolume(of: path)
      defer { close(descriptor) }
      defer { flock(descriptor, LOCK_UN) }
      try holdingBackSignals(body)
    }
  }

  /// Locks the top folder of the file's volume. Every run picks the same one whichever files it writes, and a lock
  /// on a folder leaves nothing behind. Where none can be had, the check for changed files still protects.
  private static func lockVolume(of path: String) -> Int32 {
    let folders = sequence(first: Path.parent(Disk.realPath(path))) { $0.utf8.count > 1 ? Path.parent($0) : nil }
      .filter { access($0, R_OK) == 0 }
    let volume = folders.first.flatMap { Disk.status($0) }?.st_dev
    guard let top = folders.last(where: { Disk.status($0)?.st_dev == volume }) else { return -1 }
    let descriptor = open(top, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    for _ in 0..<longestWaitInMilliseconds {
      guard flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else { break }
      usleep(1000)
    }
    return descriptor
  }

  /// An interrupt takes effect after `body`. Exceeding the file size limit becomes an ordinary write error.
  private static func holdingBackSignals(_ body: () throws -> Void) rethrows {
    heldSignal = 0
    let interrupts = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].map { ($0, signal($0) { WriteLock.heldSignal = $0 }) }
    let previous = interrupts + [(SIGXFSZ, signal(SIGXFSZ, SIG_IGN))]
    defer {
      for (number, handler) in previous { signal(number, handler) }
      if heldSignal != 0 { kill(getpid(), heldSignal) }
    }
    try body()
  }
}
