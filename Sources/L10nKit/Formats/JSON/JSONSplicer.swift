/// Finds the few text edits that turn a parsed value into a changed copy of it.
///
/// A value that still has its range is unchanged, and a member that still has its offset is the same member.
package struct JSONSplicer: Sendable {
  private let source: SourceText
  private let writer: JSONWriter
  package private(set) var edits: [TextEdit] = []

  /// New text follows the indentation, colons and line ends of `root`, the whole file's value.
  package init(source: SourceText, root: JSONValue) {
    self.source = source
    writer = JSONWriter(layout: Self.layout(of: root, in: source), original: source.bytes)
  }

  package mutating func splice(_ old: JSONValue, into new: JSONValue, depth: Int = 0) throws {
    guard let range = old.range, new.range != range else { return }
    switch (try old.expanded(in: source, levels: 1).content, new.content) {
    case (.string(let before), .string(let after)) where before.hasSameBytes(as: after): return
    case (.number(let before), .number(let after)) where before == after: return
    case (.object(let before), .object(let after)) where before.isEmpty && after.isEmpty: return
    case (.object(let before), .object(let after)) where after.contains { $0.offset != nil }:
      try splice(before, into: after, depth: depth + 1)
    case (.array(let before), .array(let after)) where before.count == after.count:
      for (element, newElement) in zip(before, after) { try splice(element, into: newElement, depth: depth + 1) }
    default: replace(range) { $0.write(new, depth: depth) }
    }
  }

  /// A value as text that takes a fraction of its memory, and is spliced in alike.
  func written(_ value: JSONValue, depth: Int) -> JSONValue {
    var writer = writer
    writer.write(value, depth: depth)
    return JSONValue(verbatim: writer.text)
  }

  /// Works from one kept member to the next, so that each comma stays with a member that needs it.
  private mutating func splice(_ old: [JSONValue.Member], into new: [JSONValue.Member], depth: Int) throws {
    var remaining = old[...]
    var added: [JSONValue.Member] = []
    var lastKeptEnd = 0
    for member in new {
      guard let offset = member.offset, let index = remaining.firstIndex(where: { $0.offset == offset }) else {
        added.append(member)
        continue
      }
      if let start = remaining.first?.offset, start < offset || !added.isEmpty {
        replace(start..<offset) { writer in
          for member in added {
            writer.write(member, depth: depth)
            writer.separate(depth: depth)
          }
        }
      }
      try splice(old[index].value, into: member.value, depth: depth)
      lastKeptEnd = old[index].value.range?.upperBound ?? offset
      (remaining, added) = (old[(index + 1)...], [])
    }
    guard !remaining.isEmpty || !added.isEmpty else { return }
    replace(lastKeptEnd..<(remaining.last?.value.range?.upperBound ?? lastKeptEnd)) { writer in
      for member in added {
        writer.separate(depth: depth)
        writer.write(member, depth: depth)
      }
    }
  }

  private mutating func replace(_ range: Range<Int>, with write: (inout JSONWriter) -> Void) {
    var writer = writer
    write(&writer)
    edits.append(TextEdit(replacing: range, with: writer.text))
  }

  private static func layout(of root: JSONValue, in source: SourceText) -> JSONLayout {
    guard let start = root.range?.lowerBound, let first = root.members?.first, let name = first.offset,
      let value = first.value.range?.lowerBound
    else { return .xcode }
    let bytes = source.bytes
    var (indentStart, nameEnd) = (name, value)
    while bytes[indentStart - 1] == .space || bytes[indentStart - 1] == .tab { indentStart -= 1 }
    while nameEnd > name, bytes[nameEnd - 1] != .quote { nameEnd -= 1 }
    let colon = bytes.string(in: nameEnd..<value)
    guard indentStart > start + 1 else { return JSONLayout(indent: "", lineEnding: "", colon: colon) }
    return JSONLayout(
      indent: bytes.string(in: indentStart..<name), lineEnding: source.lineEnding, colon: colon,
      isXcode: colon == JSONLayout.xcode.colon)
  }
}
