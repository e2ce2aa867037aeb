/// Splices edits into the text of a `.strings` file, and lays it out anew for `fmt`.
package struct StringsWriter {
  package let list: EntryList
  package let body: Range<Int>
  private let isBraced: Bool

  private var bytes: Bytes { list.bytes }

  package init(_ source: SourceText) {
    let parser = StringsParser(parsing: source, keepsSpans: true)
    list = EntryList(source: source, syntax: .openStep, spans: parser.spans, lineEnding: source.lineEnding)
    body = parser.body
    isBraced = parser.isBraced
  }

  package func edits(for plan: TableEditPlan, in table: Table) throws -> [TextEdit] {
    var edits: [TextEdit] = []
    for (index, change) in plan.updates(in: list.spans) {
      edits += try self.edits(for: change, at: list.spans[index], old: table[list.spans[index].key]?.message)
    }
    let insertions = try zip(plan.additions, list.anchors(for: plan.additions)).map { addition, anchor in
      try insertion(of: addition.entry, after: anchor)
    }
    guard !list.spans.isEmpty else { return insertions.isEmpty ? [] : [firstEntries(insertions)] }
    // A comment that is added to the first entry must come after the entries that are added above it.
    return list.edits(removing: plan.removals(in: list.spans), inserting: insertions) + edits
  }

  /// Strings keep their spelling, so that no escape changes its meaning, but get double quotes.
  package func formatted(sorts: Bool) -> Bytes {
    let lines = list.formattedLines(of: body, indentation: isBraced ? "  " : "", sorts: sorts) { spell(list.spans[$0]) }
    // genstrings ends its files with a blank line, and should not be undone after each run.
    let endsBlank = !lines.isEmpty && bytes.lineBreaks(in: list.whitespace(before: body.upperBound)) > 1
    // Stray text after the entries must not come to start a line, where it might read as a conflict marker.
    let last = !isBraced && body.upperBound < bytes.count ? " " : ""
    let text = ((isBraced ? [""] : []) + lines + (endsBlank ? ["", last] : [last])).joined(separator: list.lineEnding)
    return lines.isEmpty ? bytes : bytes.applying([TextEdit(replacing: body, with: text)])
  }

  private func edits(for change: TableEditPlan.Change, at span: EntrySpan, old: Message?) throws -> [TextEdit] {
    var edits = change.comment.map { list.commentEdits($0, for: span) } ?? []
    var newValue: String?
    if let message = change.message {
      let text = try message.requirePlainText(for: span.key, in: list.source)
      if old?.plainText?.hasSameBytes(as: text) != true { newValue = quoted(text) }
      if newValue != nil || old?.state != message.state.asMarked {
        edits.append(span.markEdit(for: text, state: message.state, in: bytes, syntax: .openStep))
      }
    }
    let newKey = change.newKey.map { quoted($0.text) }
    // In `"key";` one string is both key and value, and stays as the one that does not change.
    if span.valueRange == span.keyRange, newKey != nil || newValue != nil {
      if let newKey { edits.append(TextEdit(inserting: newKey + " = ", at: span.keyRange.lowerBound)) }
      guard let newValue else { return edits }
      guard newKey == nil else { return edits + [TextEdit(replacing: span.keyRange, with: newValue)] }
      return edits + [TextEdit(inserting: " = " + newValue, at: span.keyRange.upperBound)]
    }
    if let newKey { edits.append(TextEdit(replacing: span.keyRange, with: newKey)) }
    if let newValue { edits.append(TextEdit(replacing: span.valueRange, with: newValue)) }
    return edits
  }

  private func insertion(of entry: Entry, after anchor: Int) throws -> EntryList.Insertion {
    let text = try entry.message.requirePlainText(for: entry.key, in: list.source)
    let neighbour = list.spans.isEmpty ? nil : list.spans[max(anchor, 0)]
    let isTight = neighbour.map { $0.keyRange.upperBound + 1 == $0.valueRange.lowerBound } == true
    let line =
      quoted(entry.key.text) + (isTight ? "=" : " = ") + quoted(text) + ";"
      + StateMark.suffix(for: text, state: entry.message.state, syntax: .openStep)
    return list.insertion(of: [line], comment: entry.comment, after: anchor)
  }

  /// In a file without entries, they go below its comments.
  package func firstEntries(_ insertions: [EntryList.Insertion]) -> TextEdit {
    let space = list.whitespace(before: body.upperBound)
    let breaks = space.lowerBound == 0 ? 0 : 2 - bytes.lineBreaks(in: space)
    let gap = String(repeating: list.lineEnding, count: insertions.contains(where: \.hasComment) ? 2 : 1)
    let text = insertions.map { $0.lines.joined(separator: list.lineEnding) }.joined(separator: gap)
    return TextEdit(
      inserting: String(repeating: list.lineEnding, count: breaks) + text + list.lineEnding, at: body.upperBound)
  }

  /// An entry with a comment inside it stays as it is.
  private func spell(_ span: EntrySpan) -> String {
    let (key, value) = (span.keyRange, span.valueRange)
    let gaps = [key.upperBound..<max(key.upperBound, value.lowerBound), value.upperBound..<span.end]
    guard !gaps.contains(where: { bytes.slice($0).offset(of: .slash) != nil }) else {
      return bytes.string(in: key.lowerBound..<span.end)
    }
    return doubleQuoted(key) + (key == value ? "" : " = " + doubleQuoted(value)) + ";"
  }

  private func doubleQuoted(_ range: Range<Int>) -> String {
    var scanner = OpenStepScanner(bytes, at: range.lowerBound)
    guard scanner.current != .quote, let text = scanner.readString(), scanner.unknownEscapes.isEmpty else {
      return bytes.string(in: range)
    }
    return quoted(text)
  }

  private func quoted(_ text: String) -> String { OpenStepEscapes.quoted(text, for: list.source.encoding) }
}
