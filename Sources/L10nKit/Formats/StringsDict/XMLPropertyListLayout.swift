/// The comments and spacing around the values of an XML property list.
package struct XMLPropertyListLayout {
  package let source: SourceText
  package let root: PropertyList
  package let lineEnding: String

  private var bytes: Bytes { source.bytes }

  package init(_ file: ParsedPropertyList) {
    source = file.source
    root = file.root
    lineEnding = file.source.lineEnding
  }

  /// One level of indentation as the file has it, or Xcode's tab.
  package var indentationUnit: String {
    for dictionary in (root.members?.prefix(1).map(\.value) ?? []) + [root] {
      guard let first = dictionary.members?.first, let outer = bytes.indentation(before: dictionary.range.lowerBound),
        let inner = bytes.indentation(before: first.keyRange.lowerBound), inner.hasPrefix(outer)
      else { continue }
      return String(inner.dropFirst(outer.count))
    }
    return "\t"
  }

  /// The bytes between a container's tags, or nil if it is one empty tag.
  package func contentRange(of container: PropertyList) -> Range<Int>? {
    guard bytes[container.range.upperBound - 2] != .slash else { return nil }
    var end = container.range.upperBound - 1
    while end > container.range.lowerBound, bytes[end] != .lessThan { end -= 1 }
    let start = bytes.offset(of: .greaterThan, from: container.range.lowerBound, before: end).map { $0 + 1 } ?? end
    return start..<end
  }

  /// A dictionary's members, each with its comments.
  package func entries(of dictionary: PropertyList) -> EntryList {
    var reader = CommentReader(syntax: .xml)
    var scanner = OpenStepScanner(bytes, at: contentRange(of: dictionary)?.lowerBound ?? 0)
    let spans = (dictionary.members ?? []).map { member in
      var comments = reader.readLeading(&scanner)
      if scanner.offset != member.keyRange.lowerBound { comments = EntryComments(at: member.keyRange.lowerBound) }
      scanner.offset = member.end
      reader.readTrailing(&scanner, into: &comments)
      return EntrySpan(
        key: Key(member.key), keyRange: member.keyRange, valueRange: member.value.range, end: member.end,
        comments: comments)
    }
    return EntryList(source: source, syntax: .xml, spans: spans, lineEnding: lineEnding)
  }

  /// The comments above the first entry's own, inside the root or before it.
  package func header(before first: EntrySpan?) -> String? {
    var texts: [String] = []
    var scanner = OpenStepScanner(bytes)
    while let start = bytes.offset(of: "<!--", from: scanner.offset, before: first?.comments.start ?? bytes.count) {
      scanner.offset = start
      guard let comment = SourceComment(&scanner, syntax: .xml) else { break }
      texts.append(comment.text(in: bytes))
    }
    return texts.isEmpty ? nil : texts.joined(separator: "\n")
  }

  /// The file with its root laid out as Xcode does, one element to a line and indented by tabs.
  package func formatted(sorts: Bool) -> Bytes {
    var start = root.range.lowerBound
    while bytes[start - 1].isWhitespace { start -= 1 }
    let end = bytes.skip(OpenStepScanner.whitespace, from: root.range.upperBound)
    let text = (start > 0 ? lineEnding : "") + spell(root, indentation: "", sorts: sorts) + lineEnding
    let lacksFinalLineEnd = end < bytes.count && !bytes[bytes.count - 1].isWhitespace
    return bytes.applying([
      TextEdit(replacing: start..<end, with: text),
      TextEdit(inserting: lacksFinalLineEnd ? lineEnding : "", at: bytes.count),
    ])
  }

  /// Whatever is not a dictionary of plain members and comments stays as it is written.
  private func spell(_ value: PropertyList, indentation: String, sorts: Bool = false) -> String {
    guard let members = value.members, let content = contentRange(of: value),
      holdsOnlyComments(content, around: members)
    else { return bytes.string(in: value.range) }
    let inner = indentation + "\t"
    let lines = entries(of: value).formattedLines(of: content, indentation: inner, sorts: sorts) { index in
      let member = members[index]
      let between = SourceComment.all(
        in: bytes, range: member.keyRange.upperBound..<member.value.range.lowerBound, syntax: .xml)
      let parts = ([member.keyRange] + between.map(\.range)).map(bytes.string(in:))
      return (parts + [spell(member.value, indentation: inner)]).joined(separator: lineEnding + inner)
    }
    return lines.isEmpty ? "<dict/>" : (["<dict>"] + lines + [indentation + "</dict>"]).joined(separator: lineEnding)
  }

  private func holdsOnlyComments(_ content: Range<Int>, around members: [PropertyList.Member]) -> Bool {
    let elements = members.flatMap { [$0.keyRange, $0.value.range] }
    return zip([content.lowerBound] + elements.map(\.upperBound), elements.map(\.lowerBound) + [content.upperBound])
      .allSatisfy { start, end in
        let last = SourceComment.all(in: bytes, range: start..<end, syntax: .xml).last?.range.upperBound ?? start
        return bytes.skip(OpenStepScanner.whitespace, from: last) == end
      }
  }
}
