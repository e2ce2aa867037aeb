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
    var output: [UInt8] = []
    output.reserveCapacity(edits.reduce(count) { $0 + $1.replacement.utf8.count })
    var copied = 0
    for index in order {
      let edit = edits[index]
      append(copied..<Swift.max(copied, edit.range.lowerBound), to: &output)
      output.append(contentsOf: edit.replacement.utf8)
      copied = Swift.max(copied, edit.range.upperBound)
    }
    append(copied..<Int.max, to: &output)
    return Bytes(output)
  }
}
