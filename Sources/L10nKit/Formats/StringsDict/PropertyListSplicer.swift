/// Finds the edits that turn the text of an XML or OpenStep property list into that of an edited copy of its values.
/// Comments and all that did not change stay as they are written.
///
/// In the copy, a value or member that stands for one of the file has that one's range, and a new one has none.
struct PropertyListSplicer {
  /// A member of a dictionary or an element of an array.
  private struct Item {
    let range: Range<Int>
    let value: PropertyList
    let member: PropertyList.Member?
  }

  private let file: ParsedPropertyList
  private let layout: XMLPropertyListLayout
  private let writer: PropertyListWriter

  private var bytes: Bytes { file.source.bytes }

  init(_ file: ParsedPropertyList) {
    self.file = file
    layout = XMLPropertyListLayout(file)
    writer = PropertyListWriter(
      syntax: file.format == .xml ? .xml : .openStep, indentationUnit: layout.indentationUnit,
      lineEnding: layout.lineEnding, encoding: file.source.encoding)
  }

  func edits(toward root: PropertyList) -> [TextEdit] {
    edits(from: file.root, to: root, indentation: bytes.indentation(before: file.root.range.lowerBound) ?? "")
  }

  private func edits(from old: PropertyList, to new: PropertyList, indentation: String) -> [TextEdit] {
    if (old.array == nil) == (new.array == nil), let oldItems = items(of: old), let newItems = items(of: new),
      let content = contentRange(of: old)
    {
      return edits(from: oldItems, to: newItems, in: content, outer: indentation)
    }
    let text = writer.text(of: new, indentation: indentation)
    let isSame = text.hasSameBytes(as: writer.text(of: old, indentation: indentation))
    return isSame ? [] : [TextEdit(replacing: old.range, with: text)]
  }

  private func edits(from old: [Item], to new: [Item], in content: Range<Int>, outer: String) -> [TextEdit] {
    let hasBrackets = content.lowerBound > 0
    let indentation =
      old.last.flatMap { bytes.indentation(before: $0.range.lowerBound) }
      ?? outer + (hasBrackets ? writer.indentationUnit : "")
    var (edits, remaining) = ([TextEdit](), new[...])
    let lastKept = new.lastIndex { !$0.range.isEmpty } ?? 0
    func takeNewItems() -> [String] {
      let added = remaining.prefix(while: \.range.isEmpty)
      remaining = remaining.dropFirst(added.count)
      return added.map { self.text(of: $0, indentation: indentation) }
    }
    for item in old {
      if remaining.first?.range.isEmpty == true, remaining.startIndex < lastKept {
        let text = takeNewItems().map { $0 + writer.lineEnding + indentation }.joined()
        edits.append(TextEdit(inserting: text, at: item.range.lowerBound))
      }
      guard let kept = remaining.first, kept.range == item.range else {
        edits.append(TextEdit(removing: removalRange(of: item)))
        continue
      }
      remaining.removeFirst()
      edits += self.edits(from: item, to: kept.value, indentation: indentation)
      if remaining.first?.range.isEmpty == true, isOpenStepElement(item), commaEnd(after: item) == nil {
        edits.append(TextEdit(inserting: ",", at: item.range.upperBound))
      }
    }
    guard !remaining.isEmpty else { return edits }
    var end = content.upperBound
    while end > content.lowerBound, bytes[end - 1].isWhitespace { end -= 1 }
    let closing = old.isEmpty && end == content.upperBound ? writer.lineEnding + outer : ""
    let text = takeNewItems().map { writer.lineEnding + indentation + $0 }.joined()
    return edits + [TextEdit(inserting: text + closing, at: end)]
  }

  private func edits(from item: Item, to new: PropertyList, indentation: String) -> [TextEdit] {
    let edits = edits(from: item.value, to: new, indentation: indentation)
    // In `"key";` the key is its own value, and has to stay.
    guard item.member?.keyRange == item.value.range else { return edits }
    return edits.map { TextEdit(inserting: " = " + $0.replacement, at: $0.range.upperBound) }
  }

  private func items(of container: PropertyList) -> [Item]? {
    container.members?.map { Item(range: $0.range, value: $0.value, member: $0) }
      ?? container.array?.map { Item(range: $0.range, value: $0, member: nil) }
  }

  /// The bytes between a container's tags or brackets. An OpenStep root may have none, as in a `.strings` file.
  private func contentRange(of container: PropertyList) -> Range<Int>? {
    guard file.format != .xml else { return layout.contentRange(of: container) }
    let range = container.range
    let hasBrackets = container.array != nil || bytes[range.lowerBound] == .openBrace
    return hasBrackets ? range.lowerBound + 1..<range.upperBound - 1 : range
  }

  private func text(of item: Item, indentation: String) -> String {
    item.member.map { writer.text(of: $0, indentation: indentation) }
      ?? writer.text(of: item.value, indentation: indentation) + (isOpenStepElement(item) ? "," : "")
  }

  private func isOpenStepElement(_ item: Item) -> Bool { file.format == .openStep && item.member == nil }

  private func commaEnd(after item: Item) -> Int? {
    var scanner = OpenStepScanner(bytes, at: item.range.upperBound)
    scanner.skipTrivia()
    return isOpenStepElement(item) && scanner.skip(.comma) ? scanner.offset : nil
  }

  /// The item with its comma, and with the line break above it if it has its lines to itself.
  private func removalRange(of item: Item) -> Range<Int> {
    let (start, end) = (item.range.lowerBound, commaEnd(after: item) ?? item.range.upperBound)
    let next = bytes.skipBlanks(from: end)
    guard let indentation = bytes.indentation(before: start), bytes.lineBreaks(in: next..<next + 1) > 0 else {
      return start..<next
    }
    let lineStart = start - indentation.utf8.count
    return max(0, lineStart - (bytes.has("\r\n", at: lineStart - 2) ? 2 : 1))..<next
  }
}
