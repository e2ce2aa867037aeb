import Foundation

/// An immutable run of bytes that scanners can index without checks of their own.
///
/// This type holds the unsafe code behind every scanner. It owns its memory, clamps every range, and reads 0
/// outside its bounds, so no offset can trap. Its searches are `memchr` or plain pointer loops, which stay quick
/// in the debug builds that SwiftPM plugins run.
@usableFromInline package struct Bytes: @unchecked Sendable {
  /// One allocation holds both the reference count and the bytes.
  private final class Storage: ManagedBuffer<Void, UInt8> {}

  private let storage: ManagedBuffer<Void, UInt8>
  @usableFromInline let base: UnsafePointer<UInt8>
  @usableFromInline package let count: Int

  private init(storage: ManagedBuffer<Void, UInt8>, base: UnsafePointer<UInt8>, count: Int) {
    self.storage = storage
    self.base = base
    self.count = count
  }

  /// Lets `fill` write up to `capacity` bytes and return how many it wrote.
  package init(capacity: Int, fill: (UnsafeMutablePointer<UInt8>) throws -> Int) rethrows {
    let storage = Storage.create(minimumCapacity: capacity) { _ in }
    let pointer = storage.withUnsafeMutablePointerToElements { $0 }
    self.init(storage: storage, base: pointer, count: Swift.min(try fill(pointer), capacity))
  }

  private init(copying buffer: UnsafeBufferPointer<UInt8>) {
    self.init(capacity: buffer.count) { target in
      if let start = buffer.baseAddress { memcpy(target, start, buffer.count) }
      return buffer.count
    }
  }

  package init(_ bytes: [UInt8] = []) {
    self = bytes.withUnsafeBufferPointer { Bytes(copying: $0) }
  }

  package init(_ text: String) {
    self = text.withBytes { Bytes(copying: $0) }
  }

  package init(joining parts: [Bytes]) {
    self.init(capacity: parts.reduce(0) { $0 + $1.count }) { target in
      var written = 0
      for part in parts {
        memcpy(target + written, part.base, part.count)
        written += part.count
      }
      return written
    }
  }

  /// The byte at `offset`, or 0 outside the bounds.
  @inlinable @inline(__always) package subscript(offset: Int) -> UInt8 {
    UInt(bitPattern: offset) < UInt(bitPattern: count) ? (base + offset).pointee : 0
  }

  /// A part that shares this value's memory. Its offsets start at 0.
  package func slice(_ range: Range<Int>) -> Bytes {
    let (start, length) = clamp(range)
    return Bytes(storage: storage, base: base + start, count: length)
  }

  /// The UTF-8 text in `range`, with U+FFFD for what is not valid.
  package func string(in range: Range<Int>) -> String {
    let (start, length) = clamp(range)
    return String(decoding: UnsafeBufferPointer(start: base + start, count: length), as: UTF8.self)
  }

  package var string: String { string(in: 0..<count) }

  package func append(_ range: Range<Int>, to output: inout [UInt8]) {
    let (start, length) = clamp(range)
    output.append(contentsOf: UnsafeBufferPointer(start: base + start, count: length))
  }

  @inlinable package func offset(of byte: UInt8, from start: Int = 0, before limit: Int = .max) -> Int? {
    let end = limit < count ? limit : count
    guard start >= 0, start < end, let hit = memchr(base + start, Int32(byte), end - start) else { return nil }
    return UnsafeRawPointer(hit) - UnsafeRawPointer(base)
  }

  @inlinable package func offset(of literal: StaticString, from start: Int = 0, before limit: Int = .max) -> Int? {
    var position = start
    while let hit = offset(of: literal.utf8Start.pointee, from: position, before: limit) {
      if has(literal, at: hit) { return literal.utf8CodeUnitCount <= limit - hit ? hit : nil }
      position = hit + 1
    }
    return nil
  }

  /// `firstRange(of:)` takes a hundred times as long.
  package func offset(of part: Bytes, from start: Int = 0) -> Int? {
    guard part.count > 0 else { return start <= count ? start : nil }
    var position = start
    while let hit = offset(of: part[0], from: position, before: count - part.count + 1) {
      if memcmp(base + hit, part.base, part.count) == 0 { return hit }
      position = hit + 1
    }
    return nil
  }

  @inlinable package func has(_ literal: StaticString, at offset: Int = 0) -> Bool {
    let length = literal.utf8CodeUnitCount
    return offset >= 0 && length <= count - offset && memcmp(base + offset, literal.utf8Start, length) == 0
  }

  @inlinable package func commonPrefixLength(with other: Bytes) -> Int {
    var length = 0
    let limit = Swift.min(count, other.count)
    while length &+ 8 <= limit, Self.word(at: base + length) == Self.word(at: other.base + length) { length &+= 8 }
    while length < limit, base[length] == other.base[length] { length &+= 1 }
    return length
  }

  /// Whether `literal`, which is in lower case, occurs in any ASCII case.
  package func containsIgnoringCase(_ literal: StaticString) -> Bool {
    let (part, length) = (literal.utf8Start, literal.utf8CodeUnitCount)
    let (ones, tops): (UInt64, UInt64) = (0x0101_0101_0101_0101, 0x8080_8080_8080_8080)
    let (first, last) = (ones &* UInt64(part[0]), ones &* UInt64(part[length &- 1]))
    var start = 0
    while start &+ length <= count {
      // Eight places are passed at once if none has both the first and the last letter.
      if start &+ length &+ 7 <= count {
        let unlike =
          ((Self.word(at: base + start) ^ first) | (Self.word(at: base + start + length - 1) ^ last)) & ~(ones &* 0x20)
        if (unlike &- ones) & ~unlike & tops == 0 {
          start &+= 8
          continue
        }
      }
      var matched = 0
      while matched < length, base[start &+ matched].lowercased == part[matched] { matched &+= 1 }
      if matched == length { return true }
      start &+= 1
    }
    return false
  }

  /// The offset of the first byte from `start` on that is not in `set`, or `count`.
  @inlinable @inline(__always) package func skip(_ set: ByteSet, from start: Int) -> Int {
    guard start >= 0, start < count else { return count }
    let members = set.table
    var position = start
    while position < count && (members + Int((base + position).pointee)).pointee != 0 { position &+= 1 }
    return position
  }

  /// The offset of the first byte from `start` on that is not ASCII, or `count`.
  package func skipASCII(from start: Int) -> Int {
    var position = start < 0 ? 0 : start
    while position &+ 8 <= count {
      let high = Self.word(at: base + position) & 0x8080_8080_8080_8080
      guard high == 0 else { return position &+ high.trailingZeroBitCount &>> 3 }
      position &+= 8
    }
    while position < count && (base + position).pointee < 0x80 { position &+= 1 }
    return position
  }

  /// The offset of the first byte from `start` on that is no space, or `count`. Indentation is half of most files.
  @inlinable @inline(__always) package func skipSpaces(from start: Int) -> Int {
    guard start >= 0 else { return count }
    var position = start
    while position &+ 8 <= count {
      let others = Self.word(at: base + position) ^ 0x2020_2020_2020_2020
      guard others == 0 else { return position &+ others.trailingZeroBitCount &>> 3 }
      position &+= 8
    }
    while self[position] == .space { position &+= 1 }
    return position
  }

  /// The offset of the first quote, backslash or control character from `start` on, or `count`.
  @inlinable @inline(__always) package func skipQuotedText(from start: Int) -> Int {
    guard start >= 0 else { return count }
    let ones: UInt64 = 0x0101_0101_0101_0101
    var position = start
    while position &+ 8 <= count {
      let word = Self.word(at: base + position)
      // Subtracting borrows from the top bit of a byte that is too small, which after the XOR is one that matched.
      let borrows = (word &- ones &* 0x20) | ((word ^ ones &* 0x22) &- ones) | ((word ^ ones &* 0x5C) &- ones)
      let hits = borrows & ~word & (ones &* 0x80)
      guard hits == 0 else { return position &+ hits.trailingZeroBitCount &>> 3 }
      position &+= 8
    }
    while case let byte = self[position], byte >= .space, byte != .quote, byte != .backslash { position &+= 1 }
    return position
  }

  /// A quick hash of the bytes in `range`, equal to the `byteHash` of their text. Not for storing.
  @inlinable @inline(__always) package func hash(of range: Range<Int>) -> UInt64 {
    let (start, length) = clamp(range)
    return Self.hash(base + start, count: length)
  }

  @inlinable @inline(__always) package static func hash(_ start: UnsafePointer<UInt8>, count: Int) -> UInt64 {
    var state = UInt64(truncatingIfNeeded: count) &* 0xD6E8_FEB8_6659_FD93
    var (position, last): (Int, UInt64) = (0, 0)
    while position &+ 8 < count {
      state = mix(state ^ word(at: start + position))
      position &+= 8
    }
    // Loads that overlap cover the end without reading past it.
    if count >= 8 {
      last = word(at: start + count - 8)
    } else if count >= 4 {
      let (head, tail) = (UnsafeRawPointer(start), UnsafeRawPointer(start + count - 4))
      last = UInt64(head.loadUnaligned(as: UInt32.self)) &<< 32 | UInt64(tail.loadUnaligned(as: UInt32.self))
    } else if count > 0 {
      last = UInt64(start[0]) &<< 16 | UInt64(start[count &>> 1]) &<< 8 | UInt64(start[count &- 1])
    }
    return mix(state ^ last)
  }

  /// A hash as one table uses it. Each table has a seed of its own, or copying one into another would be quadratic.
  @inlinable @inline(__always) package static func bucketHash(_ hash: UInt64, seed: Int) -> Int {
    Int(truncatingIfNeeded: mix(hash ^ mix(UInt64(truncatingIfNeeded: seed))))
  }

  @inlinable @inline(__always) static func mix(_ value: UInt64) -> UInt64 {
    let product = value &* 0x9E37_79B9_7F4A_7C15
    return product ^ product &>> 32
  }

  /// Eight bytes, the first in the lowest bits.
  @inlinable @inline(__always) static func word(at address: UnsafePointer<UInt8>) -> UInt64 {
    var word: UInt64 = 0
    memcpy(&word, address, 8)
    return word.littleEndian
  }

  /// The bytes in `range`, which may be read for as long as this value lives.
  @inline(__always) func buffer(_ range: Range<Int>) -> UnsafeBufferPointer<UInt8> {
    let (start, length) = clamp(range)
    return UnsafeBufferPointer(start: base + start, count: length)
  }

  /// `range` without the ASCII whitespace at its ends.
  @inline(__always) func trimming(_ range: Range<Int>) -> Range<Int> {
    var (start, end) = (range.lowerBound, range.upperBound)
    while start < end, self[start].isWhitespace { start &+= 1 }
    while start < end, self[end &- 1].isWhitespace { end &-= 1 }
    return start..<end
  }

  /// For handing the bytes to a C function.
  package func withUnsafeBufferPointer<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows -> Result
  {
    defer { withExtendedLifetime(storage) {} }
    return try body(UnsafeBufferPointer(start: base, count: count))
  }

  @inlinable @inline(__always) func clamp(_ range: Range<Int>) -> (start: Int, length: Int) {
    let start = range.lowerBound < 0 ? 0 : range.lowerBound < count ? range.lowerBound : count
    let end = range.upperBound < start ? start : range.upperBound < count ? range.upperBound : count
    return (start, end - start)
  }
}

extension Bytes: RandomAccessCollection, Equatable {
  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { count }

  @usableFromInline package func withContiguousStorageIfAvailable<Result>(
    _ body: (UnsafeBufferPointer<UInt8>) throws -> Result
  ) rethrows -> Result? {
    try withUnsafeBufferPointer(body)
  }

  @usableFromInline package static func == (left: Bytes, right: Bytes) -> Bool {
    left.count == right.count && memcmp(left.base, right.base, left.count) == 0
  }
}
