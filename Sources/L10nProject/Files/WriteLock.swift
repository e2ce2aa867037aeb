import Foundation
import L10nKit

/// Lets one writer at a time check and replace a project's files. It is a lock on the root folder, which leaves
/// nothing behind and ends with the process.
enum WriteLock {
  private static let longestWaitInMilliseconds: Int = 10_000

  /// Where no lock can be had, `body` runs all the same, since the check for changed files still protects.
  /// - Parameter body: Is told whether another process still has the lock.
  static func holding<Result>(_ root: String, waits: Bool = true, _ body: (_ isTaken: Bool) throws -> Result) rethrows
    -> Result
  {
    let descriptor = open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    defer { close(descriptor) }
    defer { flock(descriptor, LOCK_UN) }
    for _ in 0...(waits ? longestWaitInMilliseconds : 0) {
      guard flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else { return try body(false) }
      usleep(1000)
    }
    return try body(true)
  }
}
