import Foundation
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
      typealias Tune = @convention(c) (_ parameter: Int32, _ value: Int32) -> Int32
      // Swift's Glibc module does not declare mallopt or its parameters.
      guard let symbol = dlsym(nil, "mallopt") else { return }
      let mallopt = unsafeBitCast(symbol, to: Tune.self)
      let (topPad, mapThreshold): (Int32, Int32) = (-2, -3)
      _ = mallopt(topPad, 8 << 20)
      _ = mallopt(mapThreshold, 1 << 20)
    #endif
  }
}
