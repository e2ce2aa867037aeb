/// Where one entry of a `.strings` file, or one member of an XML dictionary, lies in its source.
package struct EntrySpan {
  package let key: Key
  package let keyRange: Range<Int>
  /// The same as `keyRange` for a key that stands alone.
  package let valueRange: Range<Int>
  /// The offset after the semicolon or the value's end tag.
  package let end: Int
  package let comments: EntryComments

  package var hasCommentAbove: Bool { comments.start < keyRange.lowerBound }

  /// Makes the mark after the entry the one for `text` in `state`.
  func markEdit(for text: String, state: Message.State, in bytes: Bytes, syntax: CommentSyntax) -> TextEdit {
    let suffix = StateMark.suffix(for: text, state: state, syntax: syntax)
    guard let old = comments.mark?.range else { return TextEdit(inserting: suffix, at: end) }
    return TextEdit(
      replacing: old.lowerBound - (bytes[old.lowerBound - 1] == .space ? 1 : 0)..<old.upperBound, with: suffix)
  }
}

/// The entries of one file or dictionary in the order of their source, and how they are laid out.
package struct EntryList {
  package let source: SourceText
  package let syntax: CommentSyntax
  package let spans: [EntrySpan]
  package let lineEnding: String

  package var bytes: Bytes { source.bytes }

  /// Whether a blank line separates the entry at `index` from what precedes it.
  func hasBlankLine(before index: Int) -> Bool {
    bytes.lineBreaks(in: whitespace(before: spans[index].comments.start)) > 1
  }

  package func whitespace(before offset: Int) -> Range<Int> {
    var start = offset
    while bytes[start - 1].isWhitespace { start -= 1 }
    return start..<offset
  }

  /// Whether the entry at `index` has no comment and directly follows another.
  func continuesGroup(at index: Int) -> Bool {
    index > 0 && index < spans.count && !spans[index].hasCommentAbove && !hasBlankLine(before: index)
      && whitespace(before: spans[index].comments.start).lowerBound <= spans[index - 1].comments.end
  }

  /// The entries whose comment heads a paragraph of entries that have none, and so is not theirs alone.
  /// At the top of a file no blank line shows that, so it takes a second such paragraph.
  var groupHeads: Set<Int> {
    let heads = spans.indices.filter {
      spans[$0].hasCommentAbove && continuesGroup(at: $0 + 1) && ($0 == 0 || hasBlankLine(before: $0))
    }
    return heads == [0] ? [] : Set(heads)
  }

  /// `text` as a block comment with the file's line ends, in characters that its encoding can hold.
  package func comment(_ text: String) -> String {
    var lines = Bytes(syntax.comment(text.trimmed)).replacing("\r\n", with: "\n")
    if lineEnding != "\n" { lines = lines.replacing("\n", with: lineEnding) }
    return syntax.escaping(lines.string, for: source.encoding)
  }

  /// Replaces the block comment above an entry, keeping any `l10n:ignore` in it, or adds one.
  func commentEdits(_ text: String, for span: EntrySpan) -> [TextEdit] {
    // No tool starts a note with `/**` on a line of its own, which is how people head a section.
    guard let block = span.comments.block, !bytes.has("/**\n", at: block.range.lowerBound),
      !bytes.has("/**\r", at: block.range.lowerBound)
    else {
      guard !text.trimmed.isEmpty, span.comments.text != text.trimmed else { return [] }
      let start = span.keyRange.lowerBound
      // A comment such as "--- or ---" reads as a heading once it is written, and must not be written again.
      let (spelling, end) = (Bytes(comment(text)), whitespace(before: start).lowerBound)
      guard bytes.slice(end - spelling.count..<end) != spelling else { return [] }
      return [TextEdit(inserting: comment(text) + lineEnding + (bytes.indentation(before: start) ?? ""), at: start)]
    }
    var text = text.trimmed
    let old = Bytes(block.text(in: bytes))
    if let directive = old.offset(of: SourceComment.directive), Bytes(text).offset(of: SourceComment.directive) == nil {
      text += " " + old.string(in: directive..<(old.offset(of: .newline, from: directive) ?? old.count))
    }
    guard text != span.comments.text, comment(text) != comment(old.string) else { return [] }
    return [TextEdit(replacing: block.range, with: comment(text))]
  }
}
