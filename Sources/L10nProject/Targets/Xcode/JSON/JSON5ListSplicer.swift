import L10nKit

/// Adds and removes the items of lists in JSON5 text. New text is laid out as Xcode does it, with a comma after every
/// item and `}, {` between objects of several lines.
struct JSON5ListSplicer {
  struct Insertion {
    let lines: [String]
    /// The index of the item that it goes before.
    let place: Int
  }

  let source: SourceText

  private static let blanks: ByteSet = ByteSet(" \t")
  private static let indent: String = "  "

  private var bytes: Bytes { source.bytes }

  /// The lines of an object, given those of its members.
  static func object(_ members: [[String]]) -> [String] { ["{"] + body(members, joinsObjects: false) + ["}"] }

  /// The lines of a member that holds a list, given those of its items.
  static func list(_ name: String, of items: [[String]]) -> [String] {
    ["\"\(name)\": ["] + body(items, joinsObjects: true) + ["]"]
  }

  /// Gives an object a list that it lacks, as its last member.
  func edits(addingList name: String, of items: [[String]], to object: Range<Int>) -> [TextEdit] {
    let text = SourceText(path: source.path, bytes: bytes.slice(object))
    guard !items.isEmpty, let members = try? JSON5Reader.read(text).members else { return [] }
    let ranges = members.map { object.lowerBound + $0.range.lowerBound..<object.lowerBound + $0.end }
    let member = Insertion(lines: Self.list(name, of: items), place: ranges.count)
    return edits(to: object, items: ranges, inserting: [member], removing: [])
  }

  func edits(to list: Range<Int>, items: [Range<Int>], inserting new: [Insertion], removing removed: Set<Int>)
    -> [TextEdit]
  {
    let byPrevious = Dictionary(grouping: new) { (0..<$0.place).last { !removed.contains($0) } }
    let insertions = byPrevious.flatMap { previous, new in
      edits(inserting: new.map(\.lines), after: previous.map { items[$0] }, in: list, first: items.first)
    }
    var runs: [Range<Int>] = []
    for item in removed.sorted().map({ items[$0] }) {
      let isJoined = runs.last.map { bytes.skip(Self.blanks, from: $0.upperBound) == item.lowerBound } ?? false
      runs.append((isJoined ? runs.removeLast() : item).lowerBound..<(endOfComma(after: item) ?? item.upperBound))
    }
    return insertions + runs.map { TextEdit(removing: withSpace($0)) }
  }

  private func edits(inserting new: [[String]], after previous: Range<Int>?, in list: Range<Int>, first: Range<Int>?)
    -> [TextEdit]
  {
    let hasLines = first.map { spansLines(list.lowerBound..<$0.lowerBound) } ?? spansLines(list)
    let margin =
      (previous ?? first).map { indentation(at: $0.lowerBound) } ?? indentation(at: list.lowerBound) + Self.indent
    let newline = source.lineEnding + margin
    let comma = previous.map(endOfComma) ?? list.lowerBound + 1
    var offset = comma ?? previous?.upperBound ?? list.lowerBound
    var followsObject = previous.map { bytes[$0.lowerBound] == .openBrace && spansLines($0) } ?? false
    // A comment at the end of the line stays with its item.
    if hasLines, case let next = bytes.skip(Self.blanks, from: offset), bytes.has("//", at: next) {
      (offset, followsObject) = (bytes.skip(ByteSet(allBut: "\r\n"), from: next), false)
    }
    let texts = new.map { lines -> String in
      guard hasLines else { return " " + lines.map(\.trimmed).joined(separator: " ") }
      let isObject = lines.first == "{"
      defer { followsObject = isObject }
      return (followsObject && isObject ? " " : newline) + lines.joined(separator: newline)
    }
    let insertion = TextEdit(inserting: texts.joined(separator: ",") + (comma == nil ? "" : ","), at: offset)
    guard comma == nil, let previous else { return [insertion] }
    return [TextEdit(inserting: ",", at: previous.upperBound), insertion]
  }

  private static func body(_ items: [[String]], joinsObjects: Bool) -> [String] {
    var lines: [String] = []
    for var item in items where !item.isEmpty {
      item[item.count - 1] += ","
      if joinsObjects, lines.last == "},", item[0] == "{" { item[0] = lines.removeLast() + " {" }
      lines += item
    }
    return lines.map { indent + $0 }
  }

  /// The range with its lines if it has them to itself, and else with the blanks on one side.
  private func withSpace(_ range: Range<Int>) -> Range<Int> {
    var start = range.lowerBound
    while Self.blanks.contains(bytes[start - 1]) { start -= 1 }
    let end = bytes.skip(Self.blanks, from: range.upperBound)
    guard bytes[end] == .newline || bytes.has("\r\n", at: end) else { return range.lowerBound..<end }
    return start..<(bytes[start - 1] != .newline ? end : bytes[end] == .newline ? end + 1 : end + 2)
  }

  private func endOfComma(after item: Range<Int>) -> Int? {
    let next = JSON5Reader.skipTrivia(in: bytes, from: item.upperBound)
    return bytes[next] == .comma ? next + 1 : nil
  }

  private func spansLines(_ range: Range<Int>) -> Bool {
    bytes.offset(of: .newline, from: range.lowerBound, before: range.upperBound) != nil
  }

  private func indentation(at offset: Int) -> String {
    let start = source.lineRange(at: offset).lowerBound
    return bytes.string(in: start..<bytes.skip(Self.blanks, from: start))
  }
}
