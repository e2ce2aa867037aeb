import Foundation

/// Asks Linux for 2 MB pages behind a large buffer. With small ones, the page faults and the misses in the
/// processor's address cache make a large table cost more for each entry than a small one.
enum LargePages {
  private static let size: Int = 2 << 20

  /// Call it after reserving the array's capacity and before filling it. The last quarter may well stay unused.
  static func advise<Element>(for array: [Element]) {
    array.withUnsafeBytes { advise(at: $0.baseAddress, count: array.capacity / 4 * 3 * MemoryLayout<Element>.stride) }
  }

  /// It is only advice about memory that the caller owns, so nothing depends on its success.
  static func advise(at start: UnsafeRawPointer?, count: Int) {
    #if os(Linux)
      guard count >= size else { return }
      let first = (Int(bitPattern: start) + size - 1) & -size
      let end = (Int(bitPattern: start) + count) & -size
      if first < end { _ = madvise(UnsafeMutableRawPointer(bitPattern: first), end - first, MADV_HUGEPAGE) }
    #endif
  }
}
