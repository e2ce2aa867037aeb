/// Constant data that is searched where it lies, so that no dictionary has to be built first.
///
/// The text holds `key:value` records or bare keys in byte order, with one space or newline between them.
struct SortedTable: Sendable {
  private static let keyBytes: ByteSet = ByteSet(allBut: ": \n")
  private static let recordBytes: ByteSet = ByteSet(allBut: " \n")
  private let text: Bytes

  init(_ text: String) {
    self.text = Bytes(text)
  }

  /// The value of a record, which is empty for a bare key.
  subscript(key: String) -> String? {
    let wanted = Bytes(key)
    var (low, high) = (0, text.count)
    while low < high {
      var start = (low + high) / 2
      while start > low, text[start - 1] > .space { start -= 1 }
      let (keyEnd, end) = (text.skip(Self.keyBytes, from: start), text.skip(Self.recordBytes, from: start))
      var matched = 0
      while start + matched < keyEnd, text[start + matched] == wanted[matched] { matched += 1 }
      let isWholeKey = start + matched == keyEnd
      if isWholeKey, matched == wanted.count { return text.string(in: min(keyEnd + 1, end)..<end) }
      if isWholeKey || text[start + matched] < wanted[matched] { low = end + 1 } else { high = start }
    }
    return nil
  }

  func contains(_ key: String) -> Bool { self[key] != nil }

  var keys: [String] {
    text.split(whereSeparator: \.isWhitespace).map { String(decoding: $0.prefix { $0 != .colon }, as: UTF8.self) }
  }
}
