import Foundation
import L10nKit

/// The files and folders of a tree, found by any spelling that a Mac takes for the same name.
struct PathSpellings: Sendable {
  private var paths: [UInt64: String] = [:]

  init(of files: [String]) {
    paths.reserveCapacity(2 * files.count)
    for file in files {
      for path in Path.ancestors(of: file) {
        guard paths.updateValue(path, forKey: Self.foldedHash(path)) == nil else { break }
      }
    }
  }

  subscript(path: String) -> String? { paths[Self.foldedHash(path)] }

  /// Equal for paths that differ only in case, or in whether their accents are composed.
  private static func foldedHash(_ path: String) -> UInt64 {
    path.withBytes { bytes in
      guard bytes.reduce(0, |) < 0x80 else { return path.lowercased().decomposedStringWithCanonicalMapping.byteHash }
      return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: bytes.count + 1) { folded in
        for index in bytes.indices { folded[index] = bytes[index].lowercased }
        return folded.baseAddress.map { Bytes.hash($0, count: bytes.count) } ?? 0
      }
    }
  }
}
