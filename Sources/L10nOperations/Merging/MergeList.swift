import L10nKit

/// The entries of a `.strings` file or of one XML dictionary, as a merge compares and copies them.
struct MergeList {
  enum Value {
    case text(MergedText)
    case dictionary(MergeList)
    /// Any other value, as it is spelled.
    case other(Key)
  }

  let list: EntryList
  /// One for each of the list's spans.
  let values: [Value]
  /// The index of the entry that counts for each key.
  let places: [Key: Int]
  /// The bytes that hold the entries.
  let body: Range<Int>
  /// The edit that gives a list without entries its first ones.
  let fill: ([EntryList.Insertion]) -> TextEdit

  var spans: [EntrySpan] { list.spans }

  private init(
    _ list: EntryList, values: [Value], body: Range<Int>, fill: @escaping ([EntryList.Insertion]) -> TextEdit
  ) {
    (self.list, self.values, self.body, self.fill) = (list, values, body, fill)
    places = Dictionary(list.spans.enumerated().map { ($1.key, $0) }) { $1 }
  }

  /// - Parameter source: A table that was read whole, as `.strings` text or XML.
  init(_ source: SourceText) throws {
    guard ParsedPropertyList.format(of: source.bytes) == .openStep else {
      let file = try ParsedPropertyList(source)
      self.init(file.root, writer: PropertyListTableWriter(file, isStringsDict: true))
      return
    }
    let writer = StringsWriter(source)
    let values = writer.list.spans.map { span in
      var scanner = OpenStepScanner(source.bytes, at: span.valueRange.lowerBound)
      return Self.value(scanner.readString(), at: span, in: source)
    }
    self.init(writer.list, values: values, body: writer.body, fill: writer.firstEntries)
  }

  private init(_ dictionary: PropertyList, writer: PropertyListTableWriter) {
    let list = writer.layout.entries(of: dictionary)
    let values = zip(dictionary.members ?? [], list.spans).map { member, span -> Value in
      member.value.members == nil
        ? Self.value(member.value.string, at: span, in: list.source)
        : .dictionary(MergeList(member.value, writer: writer))
    }
    let body = writer.layout.contentRange(of: dictionary) ?? dictionary.range.prefix(0)
    self.init(list, values: values, body: body) { writer.firstEntries($0, in: dictionary, list) }
  }

  private static func value(_ text: String?, at span: EntrySpan, in source: SourceText) -> Value {
    guard let text else { return .other(Key(source.bytes.string(in: span.valueRange))) }
    return .text(MergedText(text: Key(text), state: span.comments.mark?.state(of: text) ?? .translated))
  }

  subscript(key: Key) -> MergeItem? { places[key].map { MergeItem(owner: self, index: $0) } }

  /// The comments of no entry that stand above the one at `index`, or with the count of entries, below the last.
  func looseComments(before index: Int) -> [SourceComment] {
    let start = index == 0 ? body.lowerBound : spans[index - 1].comments.end
    return comments(in: start..<(index == spans.count ? body.upperBound : spans[index].comments.start))
  }

  func comments(in range: Range<Int>) -> [SourceComment] {
    SourceComment.all(in: list.bytes, range: range, syntax: list.syntax)
  }

  func text(of comments: [SourceComment]) -> String { comments.map { $0.text(in: list.bytes) }.joined(separator: "\n") }
}

/// One entry of a `MergeList`.
struct MergeItem {
  let owner: MergeList
  let index: Int

  var span: EntrySpan { owner.spans[index] }
  var value: MergeList.Value { owner.values[index] }
  var text: MergedText? { if case .text(let text) = value { text } else { nil } }
  var members: MergeList? { if case .dictionary(let members) = value { members } else { nil } }

  var commentsAbove: [SourceComment] { owner.comments(in: span.comments.start..<span.keyRange.lowerBound) }

  /// The comments on the rest of the entry's line, without its mark.
  var commentsAfter: [SourceComment] {
    owner.comments(in: span.end..<span.comments.end).filter { $0.range != span.comments.mark?.range }
  }

  /// The comment above the entry that is not its own, such as a section's heading.
  var heading: String? { owner.looseComments(before: index).last?.text(in: owner.list.bytes) }

  /// Values of different shapes exclude each other, so they cannot be merged member by member.
  var shape: [String] {
    guard let members else { return text == nil ? ["other"] : ["text"] }
    return [StringsDictKey.format, StringsDictKey.deviceRule, StringsDictKey.widthRule].filter {
      members[Key($0)] != nil
    }
  }

  /// Every text but the stubs, each after its path.
  var texts: [[Key]] {
    switch value {
    case .text(let text): text.state == .new ? [] : [[text.text]]
    case .other(let spelling): [[spelling]]
    case .dictionary(let members): members.places.keys.flatMap { key in members[key]?.texts.map { [key] + $0 } ?? [] }
    }
  }
}
