/// Replaces a range of a file's UTF-8 text. Writers express every change this way, so all other bytes stay.
package struct TextEdit: Sendable {
  package let range: Range<Int>
  package let replacement: String

  package init(replacing range: Range<Int>, with replacement: String) {
    self.range = range
    self.replacement = replacement
  }

  package init(inserting text: String, at offset: Int) {
    self.init(replacing: offset..<offset, with: text)
  }

  package init(removing range: Range<Int>) {
    self.init(replacing: range, with: "")
  }
}

extension Bytes {
  /// Applies edits given in any order. Insertions at one offset keep their order and precede a replacement that
  /// starts there. Where ranges overlap, the later edit replaces only what the earlier one left.
  package func applying(_ edits: [TextEdit]) -> Bytes {
    guard !edits.isEmpty else { return self }
    let order = edits.indices.sorted {
      (edits[$0].range.lowerBound, edits[$0].range.upperBound, $0)
        < (edits[$1].range.lowerBound, edits[$1].range.upperBound, $1)
    }
    return Bytes(capacity: edits.reduce(count) { $0 + $1.replacement.utf8.count }) { output in
      var (copied, written) = (0, 0)
      func write(_ part: UnsafeBufferPointer<UInt8>) {
        if let start = part.baseAddress { (output + written).update(from: start, count: part.count) }
        written += part.count
      }
      for index in order {
        let edit = edits[index]
        write(buffer(copied..<Swift.max(copied, edit.range.lowerBound)))
        edit.replacement.withBytes(write)
        copied = Swift.max(copied, edit.range.upperBound)
      }
      write(buffer(copied..<Int.max))
      return written
    }
  }
}
