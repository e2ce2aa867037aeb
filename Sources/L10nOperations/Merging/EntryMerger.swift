import L10nKit

/// Merges `.strings` and `.stringsdict` files key by key, and a plural form by form, as edits to our text.
struct EntryMerger {
  private var resolver: ConflictResolver
  private let copier: EntryCopier

  /// - Parameters: Files that were read whole, all as `.strings` text or all as XML.
  /// - Returns: Our text with their changes.
  static func merge(base: SourceText?, ours: SourceText, theirs: SourceText, resolver: inout ConflictResolver) throws
    -> Bytes
  {
    let (old, mine, other) = (try base.map(MergeList.init), try MergeList(ours), try MergeList(theirs))
    var merger = EntryMerger(resolver: resolver, copier: try EntryCopier(into: mine.list))
    let edits = merger.edits(old, mine, other, isRoot: true)
    resolver = merger.resolver
    let merged = SourceText(path: ours.path, bytes: ours.bytes.applying(edits))
    return try LooseComments(base: old, ours: mine, theirs: other).merge(into: merged, copier: merger.copier)
  }

  private mutating func edits(_ base: MergeList?, _ ours: MergeList, _ theirs: MergeList, isRoot: Bool) -> [TextEdit] {
    var edits: [TextEdit] = []
    var (gone, added) = (Set<Key>(), Set<Key>())
    for key in (ours.spans + theirs.spans).map(\.key).uniqued() {
      if isRoot { resolver.key = key }
      let (old, mine, other) = (base?[key], ours[key], theirs[key])
      if let mine, let other {
        edits += self.edits(old, mine, other)
      } else if old == nil ? other != nil : decide(old, mine, other) == .theirs {
        if other == nil { gone.insert(key) } else { added.insert(key) }
      }
    }
    let tidied = base.map { Self.repeatedKeys(in: $0).subtracting(Self.repeatedKeys(in: theirs)) } ?? []
    let removed = ours.spans.indices.filter { index in
      let key = ours.spans[index].key
      return gone.contains(key) || (tidied.contains(key) && ours.places[key] != index)
    }
    let insertions = MergePlacement(base: base, ours: ours, theirs: theirs).insertions(of: added, copier: copier)
    guard !ours.spans.isEmpty else { return insertions.isEmpty ? [] : [ours.fill(insertions)] }
    // A heading that they kept comes back as a comment of theirs.
    return ours.list.edits(removing: Set(removed), inserting: insertions, keepsHeadings: false) + edits
  }

  private mutating func edits(_ base: MergeItem?, _ ours: MergeItem, _ theirs: MergeItem) -> [TextEdit] {
    var edits: [TextEdit] = []
    let span = ours.span
    let lineBreak =
      ours.owner.list.lineEnding + (ours.owner.list.bytes.indentation(before: span.keyRange.lowerBound) ?? "")
    if decide(\.commentsAbove, base, ours, theirs) == .theirs {
      let comments = copier.commentsAbove(theirs).map { $0 + lineBreak }.joined()
      edits.append(TextEdit(replacing: span.comments.start..<span.keyRange.lowerBound, with: comments))
    }
    var (side, text) = (MergeSide.ours, ours.text)
    if let mine = ours.text, let other = theirs.text {
      let sides = resolver.decide(base: base?.text, ours: mine, theirs: other)
      side = sides.text
      text = MergedText(text: side.pick(mine, other).text, state: sides.state.pick(mine, other).state)
    } else if let mine = ours.members, let other = theirs.members, ours.shape == theirs.shape {
      edits += self.edits(base?.members, mine, other, isRoot: false)
    } else if ours.shape != theirs.shape || ours.texts != theirs.texts {
      side = decide(base, ours, theirs)
      text = side.pick(ours, theirs).text
    }
    if side == .theirs {
      let value = copier.valueLines(of: theirs).joined(separator: lineBreak)
      let standsAlone = span.valueRange == span.keyRange
      edits.append(
        standsAlone
          ? TextEdit(inserting: " = " + value, at: span.keyRange.upperBound)
          : TextEdit(replacing: span.valueRange, with: value))
    }
    let after = decide(\.commentsAfter, base, ours, theirs)
    guard after == .theirs || text?.state != ours.text?.state || (text != ours.text && span.comments.mark != nil) else {
      return edits
    }
    let suffix = copier.mark(for: text) + copier.commentsAfter(after.pick(ours, theirs))
    return edits + [TextEdit(replacing: span.end..<span.comments.end, with: suffix)]
  }

  private mutating func decide(
    _ comments: KeyPath<MergeItem, [SourceComment]>, _ base: MergeItem?, _ ours: MergeItem, _ theirs: MergeItem
  ) -> MergeSide {
    func text(_ item: MergeItem) -> String { item.owner.text(of: item[keyPath: comments]) }
    return resolver.decide(comment: base.map(text) ?? "", ours: text(ours), theirs: text(theirs))
  }

  private mutating func decide(_ base: MergeItem?, _ ours: MergeItem?, _ theirs: MergeItem?) -> MergeSide {
    func claim(_ item: MergeItem?) -> MergeClaim { MergeClaim(shape: item?.shape, texts: Set(item?.texts ?? [])) }
    return resolver.decide(base: claim(base), ours: claim(ours), theirs: claim(theirs))
  }

  private static func repeatedKeys(in list: MergeList) -> Set<Key> {
    Set(list.spans.enumerated().filter { list.places[$1.key] != $0 }.map(\.element.key))
  }
}
