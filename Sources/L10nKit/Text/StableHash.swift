/// FNV-1a, for hashes that are written to files. Unlike Swift's own and `byteHash`, these must never change.
package enum StableHash {
  package static func of32Bits(_ text: String) -> UInt32 {
    text.utf8.reduce(0x811C_9DC5) { ($0 ^ UInt32($1)) &* 0x0100_0193 }
  }

  package static func of64Bits(_ data: Bytes) -> UInt64 {
    data.withUnsafeBufferPointer { $0.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 } }
  }
}
