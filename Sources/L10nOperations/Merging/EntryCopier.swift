import L10nKit

/// Spells their entries and comments for our file: with its line ends and indentation, and in its encoding.
struct EntryCopier {
  private let ours: EntryList
  let indentationUnit: String
  /// Whether something follows one of our entries on its line, which a `//` comment would swallow.
  private let sharesLines: Bool

  init(into ours: EntryList) throws {
    self.ours = ours
    indentationUnit =
      ours.syntax == .xml ? XMLPropertyListLayout(try ParsedPropertyList(ours.source)).indentationUnit : ""
    sharesLines = ours.spans.contains {
      ![.newline, .carriageReturn, 0].contains(ours.bytes[ours.bytes.skipBlanks(from: $0.comments.end)])
    }
  }

  /// The entry with its comments and mark.
  func lines(of item: MergeItem) -> [String] {
    let span = item.span
    var lines =
      ours.syntax == .xml
      ? [copy(span.keyRange, of: item.owner.list)] + valueLines(of: item)
      : [copy(span.keyRange.lowerBound..<span.end, of: item.owner.list)]
    lines[lines.count - 1] += mark(for: item.text) + commentsAfter(item)
    return commentsAbove(item) + lines
  }

  func valueLines(of item: MergeItem) -> [String] {
    guard let members = item.members, !members.spans.isEmpty else {
      return [copy(item.span.valueRange, of: item.owner.list)]
    }
    let inner = members.spans.indices.flatMap { lines(of: MergeItem(owner: members, index: $0)) }
    return ["<dict>"] + inner.map { indentationUnit + $0 } + ["</dict>"]
  }

  func mark(for text: MergedText?) -> String {
    text.map { StateMark.suffix(for: $0.text.text, state: $0.state, syntax: ours.syntax) } ?? ""
  }

  func commentsAbove(_ item: MergeItem) -> [String] {
    item.commentsAbove.map { comment($0.range, of: item.owner.list) }
  }

  func commentsAfter(_ item: MergeItem) -> String {
    let list = item.owner.list
    return item.commentsAfter.map {
      " " + ($0.isLine && sharesLines ? ours.comment($0.text(in: list.bytes)) : comment($0.range, of: list))
    }.joined()
  }

  func comment(_ range: Range<Int>, of list: EntryList) -> String {
    Bytes(copy(range, of: list).trimmed).replacing("\r\n", with: "\n").replacing("\n", with: ours.lineEnding).string
  }

  /// A line end within a value is part of its text, and so stays as it is.
  private func copy(_ range: Range<Int>, of list: EntryList) -> String {
    let (text, encoding) = (list.bytes.string(in: range), ours.source.encoding)
    return encoding == list.source.encoding ? text : ours.syntax.escaping(text, for: encoding)
  }
}
