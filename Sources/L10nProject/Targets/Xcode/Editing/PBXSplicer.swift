import L10nKit

/// Turns changes to a project's objects and lists into edits of its project.pbxproj that keep every other byte.
struct PBXSplicer {
  private typealias NewObject = PBXChanges.NewObject
  private typealias ListChange = PBXChanges.ListChange

  private let changes: PBXChanges
  private let document: PBXDocument
  private let bytes: Bytes
  private let newline: String

  private static let blanks: ByteSet = ByteSet(" \t")

  init(_ changes: PBXChanges, to document: PBXDocument) {
    self.changes = changes
    self.document = document
    bytes = document.source.bytes
    newline = document.source.lineEnding
  }

  func edits() -> [TextEdit] {
    let isas = Set(changes.added.map(\.kind.rawValue) + changes.removed.map { document.objects[$0].isa }).sorted()
    return isas.flatMap(sectionEdits) + changes.lists.flatMap { listEdits($0.change, $0.field, of: $0.owner) }
  }

  /// Xcode keeps one section for each type, in alphabetical order, and sorts its objects by id.
  private func sectionEdits(_ isa: String) -> [TextEdit] {
    let present = document.objects.filter { $0.isa == isa }
    let new = changes.added.filter { $0.kind.rawValue == isa }.sorted { $0.link.id < $1.link.id }
    guard let first = present.first, let last = present.last else { return [newSection(isa, holding: new)] }
    if new.isEmpty, present.allSatisfy(changes.removes), let start = sectionStart(before: first),
      case let end = wholeLines(last.member.range).upperBound, bytes.has("/* End ", at: end),
      let close = bytes.offset(of: "*/", from: end)
    {
      let isAfterEmptyLine = bytes.string(in: start - 2 * newline.utf8.count..<start) == newline + newline
      let section = wholeLines(start..<close + 2)
      return [TextEdit(removing: section.lowerBound - (isAfterEmptyLine ? newline.utf8.count : 0)..<section.upperBound)]
    }
    var following = present[...]
    let insertions = new.map { object in
      following = following.drop { $0.id < object.link.id }
      let offset = following.first.map { wholeLines($0.member.range).lowerBound }
      return TextEdit(inserting: text(of: object), at: offset ?? wholeLines(last.member.range).upperBound)
    }
    return insertions + present.filter(changes.removes).map { TextEdit(removing: wholeLines($0.member.range)) }
  }

  private func newSection(_ isa: String, holding objects: [NewObject]) -> TextEdit {
    let body = objects.map(text).joined()
    guard let start = document.objects.first(where: { $0.isa > isa }).flatMap(sectionStart) else {
      return TextEdit(inserting: body, at: wholeLines((document.objects.last ?? document.root).member.range).upperBound)
    }
    let section = "/* Begin \(isa) section */\(newline)\(body)/* End \(isa) section */\(newline)\(newline)"
    return TextEdit(inserting: section, at: start)
  }

  private func sectionStart(before object: PBXObject) -> Int? {
    let previousEnd = object.index > 0 ? document.objects[object.index - 1].member.end : 0
    return bytes.offset(of: "/* Begin ", from: previousEnd, before: object.member.range.lowerBound)
  }

  private func text(of object: NewObject) -> String {
    let indentation = indentation(at: document.root.member.range.lowerBound) ?? ""
    return PBXText.lines(of: object.link, object.kind, fields: object.fields).map { indentation + $0 + newline }
      .joined()
  }

  private func listEdits(_ change: ListChange, _ field: String, of owner: PBXObject) -> [TextEdit] {
    guard let list = owner[field], let items = list.array else { return [newList(change, field, of: owner)] }
    let close = list.range.upperBound - 1
    let closeIndentation = indentation(at: close)
    var edits = items.filter { change.removed.contains($0.string ?? "") }.map { TextEdit(removing: extent(of: $0)) }
    if let last = items.last, comma(after: last) == nil, !change.removed.contains(last.string ?? ""),
      change.added.contains(where: { $0.before == nil })
    {
      edits.append(TextEdit(inserting: ",", at: last.range.upperBound))
    }
    for (text, sibling) in change.added.map({ ($0.item.text, $0.before) }) {
      let next = sibling.flatMap { id in items.first { $0.string == id } }
      let model =
        (next ?? items.last).map { indentation(at: $0.range.lowerBound) } ?? closeIndentation.map { $0 + "\t" }
      let line = next == nil && closeIndentation == nil ? nil : model.map { "\($0)\(text),\(newline)" }
      let offset =
        next.map { extent(of: $0).lowerBound } ?? close - (line == nil ? 0 : closeIndentation?.utf8.count ?? 0)
      edits.append(TextEdit(inserting: line ?? text + ", ", at: offset))
    }
    return edits
  }

  private func newList(_ change: ListChange, _ field: String, of owner: PBXObject) -> TextEdit {
    let members = owner.member.value.members ?? []
    let previous = members.last { $0.key == "isa" || $0.key < field }?.range ?? owner.member.range
    guard let indentation = indentation(at: previous.lowerBound) else {
      let items = change.added.map { $0.item.text + ", " }.joined()
      return TextEdit(inserting: " \(field) = (\(items));", at: previous.upperBound)
    }
    let lines = ["\(field) = ("] + change.added.map { "\t\($0.item.text)," } + [");"]
    return TextEdit(inserting: lines.map { newline + indentation + $0 }.joined(), at: previous.upperBound)
  }

  private func comma(after item: PropertyList) -> Int? {
    var scanner = OpenStepScanner(bytes, at: item.range.upperBound)
    scanner.skipTrivia()
    return scanner.current == .comma ? scanner.offset : nil
  }

  /// A list's item with its comment and comma, and with its line if it has one to itself.
  private func extent(of item: PropertyList) -> Range<Int> {
    let end = comma(after: item).map { bytes.skip(Self.blanks, from: $0 + 1) } ?? item.range.upperBound
    return wholeLines(item.range.lowerBound..<end)
  }

  /// The blanks before `offset`, if nothing else precedes it on its line.
  private func indentation(at offset: Int) -> String? {
    var start = offset
    while Self.blanks.contains(bytes[start - 1]) { start -= 1 }
    return bytes[start - 1] == .newline ? bytes.string(in: start..<offset) : nil
  }

  /// The range with its indentation and line end, if nothing else shares its lines.
  private func wholeLines(_ range: Range<Int>) -> Range<Int> {
    let end = bytes.skip(Self.blanks, from: range.upperBound)
    guard let indentation = indentation(at: range.lowerBound), bytes[end] == .newline || bytes.has("\r\n", at: end)
    else { return range }
    return range.lowerBound - indentation.utf8.count..<end + (bytes[end] == .newline ? 1 : 2)
  }
}
