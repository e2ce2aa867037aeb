import L10nKit

/// Merges the comments that belong to no entry: a file's header, headings, and entries that are commented out.
///
/// They have no key, so their text is their name. One that both sides reworded stays in both wordings.
struct LooseComments {
  private struct Name: Hashable {
    /// The keys that lead to an entry, or to the dictionary that holds a comment.
    let path: [Key]
    var comment: Key?
    /// Tells equal comments apart.
    var number: Int = 0
    var isEnd: Bool = false
  }

  /// A loose comment, or a point that one can stand above.
  private typealias Landmark = (name: Name, range: Range<Int>)

  private let theirs: MergeList
  private let theirLandmarks: [Landmark]
  private let added: Set<Name>
  private let removed: Set<Name>

  init(base: MergeList?, ours: MergeList, theirs: MergeList) {
    func comments(_ landmarks: [Landmark]) -> Set<Name> { Set(landmarks.map(\.name).filter { $0.comment != nil }) }
    self.theirs = theirs
    theirLandmarks = Self.landmarks(of: theirs)
    let (old, other) = (comments(base.map(Self.landmarks) ?? []), comments(theirLandmarks))
    added = other.subtracting(old).subtracting(comments(Self.landmarks(of: ours)))
    removed = old.subtracting(other)
  }

  /// - Parameter merged: Our file, with its entries merged.
  func merge(into merged: SourceText, copier: EntryCopier) throws -> Bytes {
    guard !added.isEmpty || !removed.isEmpty else { return merged.bytes }
    let file = try MergeList(merged)
    let removals = Self.landmarks(of: file).filter { removed.contains($0.name) }
    let text = merged.bytes.applying(removals.map { TextEdit(removing: file.list.withOneGap($0.range)) })
    return text.applying(insertions(into: try MergeList(SourceText(path: merged.path, bytes: text)), copier: copier))
  }

  /// Each run of new comments goes above what it precedes in their file, with the blank lines that it has there.
  private func insertions(into file: MergeList, copier: EntryCopier) -> [TextEdit] {
    let offsets = Dictionary(Self.landmarks(of: file).map { ($0.name, $0.range.lowerBound) }) { $1 }
    let (list, source) = (file.list, theirs.list)
    var edits: [TextEdit] = []
    var run: [Range<Int>] = []
    for (name, range) in theirLandmarks {
      guard let offset = offsets[name] else {
        if added.contains(name) { run.append(range) }
        continue
      }
      guard let first = run.first else { continue }
      let gap = list.whitespace(before: offset)
      func breaks(_ count: Int) -> String { String(repeating: list.lineEnding, count: max(count, 1)) }
      let wanted = source.bytes.lineBreaks(in: source.whitespace(before: first.lowerBound))
      var text = gap.lowerBound == 0 ? "" : breaks(max(wanted, list.bytes.lineBreaks(in: gap)))
      let indentation = list.bytes.indentation(before: offset) ?? ""
      let inset = name.isEnd ? copier.indentationUnit : ""
      for comment in run {
        let after = comment.upperBound..<source.bytes.skip(OpenStepScanner.whitespace, from: comment.upperBound)
        text += indentation + inset + copier.comment(comment, of: source)
        text += breaks(source.bytes.lineBreaks(in: after))
      }
      edits.append(TextEdit(replacing: gap, with: text + indentation))
      run = []
    }
    return edits
  }

  private static func landmarks(of file: MergeList) -> [Landmark] {
    let bytes = file.list.bytes
    var landmarks: [Landmark] = []
    var counts: [Name: Int] = [:]
    func add(_ comments: [SourceComment], in path: [Key]) {
      for comment in comments {
        let name = Name(path: path, comment: Key(comment.text(in: bytes)))
        counts[name, default: 0] += 1
        landmarks.append((Name(path: path, comment: name.comment, number: counts[name] ?? 0), comment.range))
      }
    }
    func walk(_ list: MergeList, at path: [Key]) {
      for (index, span) in list.spans.enumerated() {
        add(list.looseComments(before: index), in: path)
        landmarks.append((Name(path: path + [span.key]), span.comments.start..<span.end))
        if case .dictionary(let members) = list.values[index] { walk(members, at: path + [span.key]) }
      }
      add(list.looseComments(before: list.spans.count), in: path)
      // An empty tag has no inside to take a comment.
      guard !list.body.isEmpty || list.list.syntax == .openStep else { return }
      landmarks.append((Name(path: path, isEnd: true), list.body.suffix(0)))
    }
    if let prologue = prologue(of: file) {
      add(prologue.comments, in: [])
      landmarks.append((Name(path: []), prologue.end..<prologue.end))
    }
    walk(file, at: [])
    return landmarks
  }

  /// The comments above an XML file's first element, and where that starts.
  private static func prologue(of file: MergeList) -> (comments: [SourceComment], end: Int)? {
    guard file.list.syntax == .xml else { return nil }
    var comments: [SourceComment] = []
    var scanner = OpenStepScanner(file.list.bytes)
    while let start = scanner.bytes.offset(of: .lessThan, from: scanner.offset) {
      guard !scanner.bytes[start + 1].isLetter else { return (comments, start) }
      scanner.offset = start
      if let comment = SourceComment(&scanner, syntax: .xml) { comments.append(comment) } else { scanner.offset += 1 }
    }
    return nil
  }
}
