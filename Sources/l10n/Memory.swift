import CSystem
import L10nKit

/// Trades tidiness for time, as the process reads much, lives for a moment and then hands everything back at once.
enum Memory {
  /// Spares the time that it would take to free a large project entry by entry.
  static func keepUntilExit(_ value: some Sendable) {
    _ = Unmanaged.passRetained(Locked(value))
  }

  /// glibc grows a thread's heap page by page and maps each large buffer apart, with a system call every time.
  static func prepareForShortRun() {
    #if canImport(Glibc)
      mallopt(M_TOP_PAD, 8 << 20)
      mallopt(M_MMAP_THRESHOLD, 1 << 20)
    #endif
  }
}
