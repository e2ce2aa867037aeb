/// A class of bytes, as a table that `Bytes.skip` consults. Keep one in a `static let`: its table is never freed, so
/// that threads that scan with one set do not contend for its reference count.
@usableFromInline package struct ByteSet: @unchecked Sendable {
  @usableFromInline let table: UnsafePointer<UInt8>

  package init(where isMember: (UInt8) -> Bool) {
    let table = UnsafeMutablePointer<UInt8>.allocate(capacity: 256)
    for byte in UInt8.min...UInt8.max { table[Int(byte)] = isMember(byte) ? 1 : 0 }
    self.table = UnsafePointer(table)
  }

  package init(_ members: String) {
    self.init { members.contains(byte: $0) }
  }

  package init(allBut members: String) {
    self.init { !members.contains(byte: $0) }
  }

  @inlinable @inline(__always) package func contains(_ byte: UInt8) -> Bool { (table + Int(byte)).pointee != 0 }
}
