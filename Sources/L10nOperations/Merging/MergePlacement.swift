import L10nKit

/// Finds where their new entries go among ours: after the same neighbour, or under the same heading.
struct MergePlacement {
  let base: MergeList?
  let ours: MergeList
  let theirs: MergeList

  func insertions(of added: Set<Key>, copier: EntryCopier) -> [EntryList.Insertion] {
    guard !added.isEmpty else { return [] }
    let keepsSorted = ours.list.isSorted && (theirs.list.isSorted || base?.list.isSorted == false)
    let headings = ours.spans.indices.map { MergeItem(owner: ours, index: $0).heading }
    let sections = Dictionary(grouping: headings.indices.filter { headings[$0] != nil }) { headings[$0] }
    var insertions: [EntryList.Insertion] = []
    var (anchor, opensSection) = (-1, false)
    for (index, span) in theirs.spans.enumerated() where theirs.places[span.key] == index {
      let item = MergeItem(owner: theirs, index: index)
      let heading = item.heading
      // A ruled line may head many sections, and then tells nothing.
      let section = sections[heading].flatMap { $0.count == 1 ? $0.first : $0.first { $0 == anchor + 1 } }
      if heading != nil { (anchor, opensSection) = section.map { ($0 - 1, true) } ?? (anchor, false) }
      guard added.contains(span.key) else {
        if let place = ours.places[span.key] { (anchor, opensSection) = (place, false) }
        continue
      }
      var place = anchor
      if keepsSorted {
        place = ours.list.lastIndex(preceding: span.key)
      } else {
        // What we added at the same spot comes first, but a new section of ours does not take in their entry.
        while isOurAddition(at: place + 1),
          headings[place + 1] == nil || (place == anchor && opensSection) || (heading != nil && section == nil)
        {
          place += 1
        }
      }
      (anchor, opensSection) = (place, opensSection && place == anchor)
      insertions.append(
        EntryList.Insertion(
          anchor: anchor, lines: copier.lines(of: item), hasComment: span.hasCommentAbove, opensSection: opensSection))
    }
    return insertions
  }

  private func isOurAddition(at index: Int) -> Bool {
    index < ours.spans.count && base?.places[ours.spans[index].key] == nil
      && theirs.places[ours.spans[index].key] == nil
  }
}
