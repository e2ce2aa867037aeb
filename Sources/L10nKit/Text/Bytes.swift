import Foundation

/// An immutable run of bytes that scanners can index without checks of their own.
///
/// This type holds the unsafe code behind every scanner. It owns its memory, clamps every range, and reads 0
/// outside its bounds, so no offset can trap. Its searches are `memchr` or plain pointer loops, which stay quick
/// in the debug builds that SwiftPM plugins run.
package struct Bytes: @unchecked Sendable {
  private final class Storage {
    let pointer: UnsafeMutablePointer<UInt8>

    init(capacity: Int) {
      pointer = .allocate(capacity: Swift.max(capacity, 1))
    }

    deinit { pointer.deallocate() }
  }

  private let storage: Storage
  private let base: UnsafePointer<UInt8>
  package let count: Int

  private init(storage: Storage, base: UnsafePointer<UInt8>, count: Int) {
    self.storage = storage
    self.base = base
    self.count = count
  }

  /// Lets `fill` write up to `capacity` bytes and return how many it wrote.
  package init(capacity: Int, fill: (UnsafeMutablePointer<UInt8>) throws -> Int) rethrows {
    let storage = Storage(capacity: capacity)
    self.init(storage: storage, base: storage.pointer, count: Swift.min(try fill(storage.pointer), capacity))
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
    var text = text
    self = text.withUTF8 { Bytes(copying: $0) }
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
  @inline(__always) package subscript(offset: Int) -> UInt8 {
    offset >= 0 && offset < count ? (base + offset).pointee : 0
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

  package func offset(of byte: UInt8, from start: Int = 0, before limit: Int = .max) -> Int? {
    let end = limit < count ? limit : count
    guard start >= 0, start < end, let hit = memchr(base + start, Int32(byte), end - start) else { return nil }
    return UnsafeRawPointer(hit) - UnsafeRawPointer(base)
  }

  package func offset(of literal: StaticString, from start: Int = 0, before limit: Int = .max) -> Int? {
    var position = start
    while let hit = offset(of: literal.utf8Start.pointee, from: position, before: limit) {
      if has(literal, at: hit) { return literal.utf8CodeUnitCount <= limit - hit ? hit : nil }
      position = hit + 1
    }
    return nil
  }

  package func has(_ literal: StaticString, at offset: Int = 0) -> Bool {
    let length = literal.utf8CodeUnitCount
    return offset >= 0 && length <= count - offset && memcmp(base + offset, literal.utf8Start, length) == 0
  }

  /// The offset of the first byte from `start` on that is not in `set`, or `count`.
  @inline(__always) package func skip(_ set: ByteSet, from start: Int) -> Int {
    guard start >= 0, start < count else { return count }
    let members = set.table.base
    var position = start
    while position < count && (members + Int((base + position).pointee)).pointee != 0 { position &+= 1 }
    return position
  }

  /// The offset of the first byte from `start` on that is not ASCII, or `count`.
  package func skipASCII(from start: Int) -> Int {
    var position = start < 0 ? 0 : start
    while position < count && (base + position).pointee < 0x80 {
      position += 1
      guard Int(bitPattern: base + position) & 7 == 0 else { continue }
      while position + 8 <= count
        && UnsafeRawPointer(base + position).assumingMemoryBound(to: UInt64.self).pointee & 0x8080_8080_8080_8080 == 0
      {
        position += 8
      }
    }
    return position
  }

  /// A quick hash of the bytes in `range`, equal to the `byteHash` of their text. Not for storing.
  package func hash(of range: Range<Int>) -> UInt64 {
    let (start, length) = clamp(range)
    return Self.hash(base + start, count: length)
  }

  fileprivate static func hash(_ start: UnsafePointer<UInt8>, count: Int) -> UInt64 {
    var state = UInt64(truncatingIfNeeded: count)
    var position = 0
    while position < count {
      var word: UInt64 = 0
      if count - position >= 8 {
        memcpy(&word, start + position, 8)
      } else {
        memcpy(&word, start + position, count - position)
      }
      state = (state ^ word) &* 0x9E37_79B9_7F4A_7C15
      state ^= state &>> 32
      position += 8
    }
    return state
  }

  /// For handing the bytes to a C function.
  package func withUnsafeBufferPointer<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows -> Result
  {
    defer { withExtendedLifetime(storage) {} }
    return try body(UnsafeBufferPointer(start: base, count: count))
  }

  @inline(__always) private func clamp(_ range: Range<Int>) -> (start: Int, length: Int) {
    let start = range.lowerBound < 0 ? 0 : range.lowerBound < count ? range.lowerBound : count
    let end = range.upperBound < start ? start : range.upperBound < count ? range.upperBound : count
    return (start, end - start)
  }
}

extension Bytes: RandomAccessCollection, Equatable {
  package var startIndex: Int { 0 }
  package var endIndex: Int { count }

  package func withContiguousStorageIfAvailable<Result>(
    _ body: (UnsafeBufferPointer<UInt8>) throws -> Result
  ) rethrows -> Result? {
    try withUnsafeBufferPointer(body)
  }

  package static func == (left: Bytes, right: Bytes) -> Bool {
    left.count == right.count && memcmp(left.base, right.base, left.count) == 0
  }
}

/// A class of bytes, as a table that `Bytes.skip` consults. Keep one in a `static let`.
package struct ByteSet: Sendable {
  fileprivate let table: Bytes

  package init(where isMember: (UInt8) -> Bool) {
    table = Bytes((0...255).map { isMember($0) ? 1 : 0 })
  }

  package init(_ members: String) {
    self.init { members.utf8.contains($0) }
  }

  package init(allBut members: String) {
    self.init { !members.utf8.contains($0) }
  }

  @inline(__always) package func contains(_ byte: UInt8) -> Bool { table[Int(byte)] != 0 }
}

// Swift compares and searches text by Unicode equivalence, which is slow and is not what Apple's lookup does.
extension String {
  package var byteHash: UInt64 {
    var text = self
    return text.withUTF8 { buffer in buffer.baseAddress.map { Bytes.hash($0, count: buffer.count) } ?? 0 }
  }

  package func hasSameBytes(as other: String) -> Bool {
    var (left, right) = (self, other)
    return left.withUTF8 { first in
      right.withUTF8 { second in
        guard first.count == second.count else { return false }
        guard let start = first.baseAddress, let otherStart = second.baseAddress else { return true }
        return memcmp(start, otherStart, first.count) == 0
      }
    }
  }

  package func contains(anyOf set: ByteSet) -> Bool {
    var text = self
    return text.withUTF8 { buffer in
      guard let start = buffer.baseAddress else { return false }
      var position = 0
      while position < buffer.count && !set.contains((start + position).pointee) { position += 1 }
      return position < buffer.count
    }
  }

  package func contains(byte: UInt8) -> Bool {
    var text = self
    return text.withUTF8 { buffer in
      guard let start = buffer.baseAddress else { return false }
      return memchr(start, Int32(byte), buffer.count) != nil
    }
  }
}
