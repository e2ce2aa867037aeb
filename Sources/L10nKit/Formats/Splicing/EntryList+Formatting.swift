extension EntryList {
  /// The entries and comments of `range`, one to a line, with at most one blank line between them.
  ///
  /// Sorting moves entries with their comments, and never across a heading or another comment that stands alone.
  /// - Parameter spell: The text of the entry at an index, from its key to its end.
  /// - Returns: Lines without their endings.
  func formattedLines(of range: Range<Int>, indentation: String, sorts: Bool, spell: (Int) -> String) -> [String] {
    var page = Page(list: self, indentation: indentation)
    let heads = sorts ? groupHeads : []
    var position = range.lowerBound
    for section in sections(splitAt: heads) {
      let order = sorts ? section.sorted { spans[$0].key.precedesIgnoringCase(spans[$1].key) } : Array(section)
      let isReordered = !order.elementsEqual(section)
      func start(_ index: Int) -> Int {
        heads.contains(index) && isReordered ? spans[index].keyRange.lowerBound : spans[index].comments.start
      }
      // A blank line keeps a comment from reading as that of an entry which sorting moved below it.
      var wantsBlankLine = page.addComments(in: position..<start(section.lowerBound)) && isReordered
      for (place, index) in zip(section, order) {
        let span = spans[index]
        let isSetApart = syntax == .openStep && start(index) < span.keyRange.lowerBound
        if wantsBlankLine || isSetApart || hasBlankLine(before: place) { page.addBlankLine() }
        page.addComments(in: start(index)..<span.keyRange.lowerBound, keepsBlankLines: false)
        page.add(spell(index) + trailingComments(of: span))
        wantsBlankLine = isSetApart && isReordered
      }
      position = spans[section.upperBound - 1].comments.end
    }
    page.addComments(in: position..<range.upperBound)
    return page.lines
  }

  private func sections(splitAt heads: Set<Int>) -> [Range<Int>] {
    let starts = spans.indices.filter { index in
      index == 0 || heads.contains(index)
        || !SourceComment.all(
          in: bytes, range: spans[index - 1].comments.end..<spans[index].comments.start, syntax: syntax
        ).isEmpty
    }
    return zip(starts, starts.dropFirst() + [spans.count]).map { $0..<$1 }
  }

  private func trailingComments(of span: EntrySpan) -> String {
    SourceComment.all(in: bytes, range: span.end..<span.comments.end, syntax: syntax)
      .map { " " + bytes.string(in: $0.range).trimmed }.joined()
  }

  private struct Page {
    let list: EntryList
    let indentation: String
    var lines: [String] = []

    mutating func add(_ line: String) { lines.append(indentation + line) }

    mutating func addBlankLine() {
      if lines.last?.isEmpty == false { lines.append("") }
    }

    /// - Returns: Whether there were any.
    @discardableResult mutating func addComments(in range: Range<Int>, keepsBlankLines: Bool = true) -> Bool {
      let comments = SourceComment.all(in: list.bytes, range: range, syntax: list.syntax)
      for comment in comments {
        if keepsBlankLines, list.bytes.lineBreaks(in: list.whitespace(before: comment.range.lowerBound)) > 1 {
          addBlankLine()
        }
        add(list.bytes.string(in: comment.range).trimmed)
      }
      return !comments.isEmpty
    }
  }
}
