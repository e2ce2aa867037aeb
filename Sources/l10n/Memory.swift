import CSystem
import Foundation
import L10nKit

/// Trades tidiness for time, as the process reads much, lives for a moment and then hands everything back at once.
enum Memory {
  /// Spares the time that it would take to free a large project entry by entry.
  static func keepUntilExit(_ value: some Sendable) {
    _ = Unmanaged.passRetained(Locked(value))
  }

  /// glibc grows a thread's heap page by page and maps each large buffer apart, with a system call every time. Each
  /// page then costs a fault, unless the heap asks for huge ones.
  static func prepareForShortRun() {
    #if canImport(Glibc)
      mallopt(M_TOP_PAD, heapStep)
      mallopt(M_MMAP_THRESHOLD, 1 << 20)
      preferHugePages()
      DispatchQueue(label: "l10n").async(execute: preferHugePages)
    #endif
  }

  #if canImport(Glibc)
    private static let heapStep: Int32 = 60 << 20

    /// Has this thread's heap grow by a step, and advises the kernel on that. Later threads inherit an idle one's heap.
    @Sendable private static func preferHugePages() {
      let size = 512 << 10
      guard let block = malloc(size) else { return }
      let start = Int(bitPattern: block + size) & ~(Int(getpagesize()) - 1)
      madvise(UnsafeMutableRawPointer(bitPattern: start), Int(heapStep) - 2 * size, MADV_HUGEPAGE)
      free(block)
    }
  #endif
}
