import Foundation

// Swift compares and searches text by Unicode equivalence, which is slow and is not what Apple's lookup does.
extension String {
  /// Lends the UTF-8 bytes. Unlike `withUTF8`, it needs no mutable copy.
  @inlinable @inline(__always) package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result
  {
    utf8.withContiguousStorageIfAvailable(body) ?? Array(utf8).withUnsafeBufferPointer(body)
  }

  @usableFromInline package var byteHash: UInt64 { withBytes { $0.byteHash } }

  /// A hash that is equal for strings that `==` takes as equal, and quick for ASCII such as most paths.
  package var quickHash: UInt64 {
    isASCII ? byteHash : UInt64(truncatingIfNeeded: hashValue)
  }

  @usableFromInline package func hasSameBytes(as other: String) -> Bool {
    guard utf8.count == other.utf8.count else { return false }
    return withBytes { own in other.withBytes { $0.hasSameBytes(as: own) } }
  }

  package func contains(anyOf set: ByteSet) -> Bool {
    withBytes { buffer in
      guard let start = buffer.baseAddress else { return false }
      let members = set.table
      var position = 0
      while position &+ 4 <= buffer.count {
        let next = start + position
        if members[Int(next[0])] | members[Int(next[1])] | members[Int(next[2])] | members[Int(next[3])] != 0 {
          return true
        }
        position &+= 4
      }
      while position < buffer.count && !set.contains((start + position).pointee) { position &+= 1 }
      return position < buffer.count
    }
  }

  /// Whether a user would see nothing of the text.
  package var isBlank: Bool { utf8.allSatisfy(\.isWhitespace) }

  package func contains(byte: UInt8) -> Bool {
    withBytes { buffer in buffer.baseAddress.flatMap { memchr($0, Int32(byte), buffer.count) } != nil }
  }

  /// Stands in for Foundation's method of this name.
  package func contains(_ part: String) -> Bool { hasBytes(of: part) }

  /// Whether the bytes of `part` occur. Foundation's `contains` goes by Unicode equivalence, and takes a hundred times
  /// as long. As there, no text contains the empty one.
  package func hasBytes(of part: String) -> Bool {
    withBytes { text in
      part.withBytes { part in
        guard var start = text.baseAddress, let wanted = part.baseAddress, !part.isEmpty else { return false }
        let end = start + text.count
        while end - start >= part.count, let hit = memchr(start, Int32(part[0]), end - start - part.count + 1) {
          if memcmp(hit, wanted, part.count) == 0 { return true }
          start = UnsafeRawPointer(hit).assumingMemoryBound(to: UInt8.self) + 1
        }
        return false
      }
    }
  }
}

extension UnsafeBufferPointer<UInt8> {
  @inline(__always) package var byteHash: UInt64 { baseAddress.map { Bytes.hash($0, count: count) } ?? 0 }

  @inline(__always) package func hasSameBytes(as other: Self) -> Bool {
    guard count == other.count, let start = baseAddress, let theirs = other.baseAddress else {
      return count == other.count
    }
    return memcmp(start, theirs, count) == 0
  }
}
