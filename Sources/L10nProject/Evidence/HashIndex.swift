/// Which of several files hold each text, by its `byteHash`. A `Dictionary` would hash each hash again.
struct HashIndex: Sendable {
  private var hashes: [UInt64]
  /// From 1, so that 0 marks a free slot.
  private var files: [UInt32]
  /// A word such as "name" is in every file, and each further one would lengthen the search for all its neighbours.
  private let mostFiles: Int

  /// - Parameter mostFiles: How many files are kept for one text.
  init(_ hashesByFile: [[UInt64]], keeping mostFiles: Int = 1) {
    var size = 8
    let count = hashesByFile.reduce(0) { $0 + $1.count }
    while size < count + count / 2 { size *= 2 }
    (hashes, files) = (Array(repeating: 0, count: size), Array(repeating: 0, count: size))
    self.mostFiles = mostFiles
    for (index, own) in hashesByFile.enumerated() {
      for hash in own { insert(hash, of: UInt32(truncatingIfNeeded: index + 1)) }
    }
  }

  /// The first file that has the text and satisfies `predicate`.
  func file(with hash: UInt64, where predicate: (Int) -> Bool = { _ in true }) -> Int? {
    var slot = Int(truncatingIfNeeded: hash) & (files.count - 1)
    while files[slot] != 0 {
      if hashes[slot] == hash, predicate(Int(files[slot]) - 1) { return Int(files[slot]) - 1 }
      slot = (slot + 1) & (files.count - 1)
    }
    return nil
  }

  private mutating func insert(_ hash: UInt64, of file: UInt32) {
    var (slot, holders) = (Int(truncatingIfNeeded: hash) & (files.count - 1), 0)
    while files[slot] != 0 {
      if hashes[slot] == hash {
        holders += 1
        if files[slot] == file || holders == mostFiles { return }
      }
      slot = (slot + 1) & (files.count - 1)
    }
    (hashes[slot], files[slot]) = (hash, file)
  }
}
