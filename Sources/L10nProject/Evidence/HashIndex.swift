/// The first of several files to hold each text, by its `byteHash`. A `Dictionary` would hash each hash again.
struct HashIndex: Sendable {
  private var hashes: [UInt64]
  /// From 1, so that 0 marks a free slot.
  private var files: [UInt32]

  init(_ hashesByFile: [[UInt64]]) {
    var size = 8
    let count = hashesByFile.reduce(0) { $0 + $1.count }
    while size < count + count / 4 + 1 { size *= 2 }
    (hashes, files) = (Array(repeating: 0, count: size), Array(repeating: 0, count: size))
    for (index, own) in hashesByFile.enumerated().reversed() {
      for hash in own {
        let slot = slot(for: hash)
        (hashes[slot], files[slot]) = (hash, UInt32(truncatingIfNeeded: index + 1))
      }
    }
  }

  func file(with hash: UInt64) -> Int? {
    let stored = files[slot(for: hash)]
    return stored == 0 ? nil : Int(stored) - 1
  }

  private func slot(for hash: UInt64) -> Int {
    var slot = Int(truncatingIfNeeded: hash) & (files.count - 1)
    while files[slot] != 0, hashes[slot] != hash { slot = (slot + 1) & (files.count - 1) }
    return slot
  }
}
