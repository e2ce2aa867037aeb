extension EntryList {
  /// A new entry as lines, which get the indentation and line ends of their neighbours.
  package struct Insertion {
    /// The index of the entry that it follows, or -1 to come first.
    package let anchor: Int
    package let lines: [String]
    package var hasComment: Bool = false
    /// Whether it goes below the heading that follows its anchor, and so right above the next entry.
    package var opensSection: Bool = false

    package init(anchor: Int, lines: [String], hasComment: Bool = false, opensSection: Bool = false) {
      self.anchor = anchor
      self.lines = lines
      self.hasComment = hasComment
      self.opensSection = opensSection
    }
  }

  /// Where a group of new entries goes, by the index of an entry. After a removed entry means in its place.
  private enum Place: Hashable, Comparable {
    case above(Int)
    case after(Int)
  }

  func insertion(of lines: [String], comment text: String?, after anchor: Int) -> Insertion {
    guard let text, !text.trimmed.isEmpty else { return Insertion(anchor: anchor, lines: lines) }
    return Insertion(anchor: anchor, lines: [comment(text)] + lines, hasComment: true)
  }

  /// Removes and adds entries, leaving the spacing of the rest as it was. The list must not be empty.
  /// - Parameter keepsHeadings: Whether a removed entry's comment stays if it may be a heading.
  package func edits(removing removed: Set<Int>, inserting insertions: [Insertion], keepsHeadings: Bool = true)
    -> [TextEdit]
  {
    guard !spans.isEmpty, !removed.isEmpty || !insertions.isEmpty else { return [] }
    let spacing = Spacing(of: self)
    let starts =
      keepsHeadings
      ? removalStarts(of: removed) : Dictionary(uniqueKeysWithValues: removed.map { ($0, spans[$0].comments.start) })
    let lineEnds = lastOnLine
    var emptied = removed
    var edits: [TextEdit] = []
    let groups = Dictionary(grouping: insertions) { insertion -> Place in
      let next = insertion.anchor + 1
      if next > 0, !insertion.opensSection { return .after(lineEnds[insertion.anchor]) }
      return removed.contains(next) ? .after(next) : .above(next)
    }
    for (place, group) in groups.sorted(by: { $0.key < $1.key }) {
      let anchor = if case .after(let index) = place { index } else { -1 }
      let gaps = group.map { gap(before: $0, near: anchor, spacing: spacing) }
      let lineBreak = lineEnding + indentation(near: anchor)
      let texts = group.map { $0.lines.joined(separator: lineBreak) }
      let following = zip(gaps, texts).dropFirst().map(+).joined()
      if case .above(let index) = place {
        edits.append(TextEdit(inserting: texts[0] + following + gaps[0], at: spans[index].comments.start))
      } else if let start = starts[anchor] {
        emptied.remove(anchor)
        edits.append(TextEdit(replacing: start..<spans[anchor].comments.end, with: texts[0] + following))
      } else {
        edits.append(TextEdit(inserting: gaps[0] + texts[0] + following, at: lineEnd(from: spans[anchor].comments.end)))
      }
    }
    return edits + runs(of: emptied, starts: starts).map { TextEdit(removing: withOneGap($0)) }
  }

  /// The index after which each addition goes.
  package func anchors(for additions: [TableEditPlan.Addition]) -> [Int] {
    var (places, hasSorted) = ([Key: Int](), false)
    for addition in additions {
      if case .after(let key) = addition.placement { places[key] = spans.count - 1 }
      if case .sorted = addition.placement { hasSorted = true }
    }
    // Only the keys that additions follow are kept, as a file may have a hundred thousand others.
    for index in spans.indices where places[spans[index].key] != nil { places[spans[index].key] = index }
    let isSorted = hasSorted && isSorted
    return additions.map { addition in
      let anchor =
        switch addition.placement {
        case .first: -1
        case .after(let key): places[key] ?? spans.count - 1
        case .sorted: isSorted ? lastIndex(preceding: addition.entry.key) : spans.count - 1
        }
      if places[addition.entry.key] != nil { places[addition.entry.key] = anchor }
      return anchor
    }
  }

  package var isSorted: Bool { zip(spans, spans.dropFirst()).allSatisfy { !$1.key.precedesIgnoringCase($0.key) } }

  package func lastIndex(preceding key: Key) -> Int {
    spans.partitionPoint { !$0.key.precedesIgnoringCase(key) } - 1
  }

  /// Whether most entries have a blank line above them, counted apart for those with and without a comment.
  private struct Spacing {
    private var votes: [Bool: Int] = [:]

    init(of list: EntryList) {
      for index in list.spans.indices.dropFirst() {
        votes[list.spans[index].hasCommentAbove, default: 0] += list.hasBlankLine(before: index) ? 1 : -1
      }
    }

    func wantsBlankLine(hasComment: Bool) -> Bool {
      (votes[hasComment] ?? votes[!hasComment]).map { $0 > 0 || ($0 == 0 && hasComment) } ?? hasComment
    }
  }

  private func gap(before insertion: Insertion, near anchor: Int, spacing: Spacing) -> String {
    let isBlank = spacing.wantsBlankLine(hasComment: insertion.hasComment) && !continuesGroup(at: anchor + 1)
    return (isBlank ? lineEnding : "") + lineEnding + indentation(near: anchor)
  }

  private func indentation(near anchor: Int) -> String {
    bytes.indentation(before: spans[max(anchor, 0)].keyRange.lowerBound) ?? ""
  }

  /// For each entry, the last one on its line: adding after that one leaves the line whole.
  private var lastOnLine: [Int] {
    var last = Array(spans.indices)
    for index in spans.indices.dropLast().reversed()
    where bytes.skipBlanks(from: spans[index].comments.end) == spans[index + 1].comments.start {
      last[index] = last[index + 1]
    }
    return last
  }

  /// The end of the line if only spaces remain on it, otherwise `offset`.
  private func lineEnd(from offset: Int) -> Int {
    let end = bytes.skipBlanks(from: offset)
    return end == bytes.count || bytes[end] == .newline || bytes[end] == .carriageReturn ? end : offset
  }

  /// An entry takes its comment along, unless that heads a paragraph of which something remains.
  private func removalStarts(of removed: Set<Int>) -> [Int: Int] {
    let heads = removed.isEmpty ? [] : groupHeads
    return Dictionary(
      uniqueKeysWithValues: removed.map { index in
        var next = index + 1
        while heads.contains(index), continuesGroup(at: next), removed.contains(next) { next += 1 }
        let keepsHeading = heads.contains(index) && continuesGroup(at: next)
        return (index, keepsHeading ? spans[index].keyRange.lowerBound : spans[index].comments.ownStart)
      })
  }

  /// The removed entries' bytes, joined where only whitespace lies between them.
  private func runs(of removed: Set<Int>, starts: [Int: Int]) -> [Range<Int>] {
    var runs: [Range<Int>] = []
    for index in removed.sorted() {
      var start = starts[index] ?? spans[index].keyRange.lowerBound
      if let last = runs.last, whitespace(before: start).lowerBound <= last.upperBound {
        start = runs.removeLast().lowerBound
      }
      runs.append(start..<spans[index].comments.end)
    }
    return runs
  }

  /// Extends a run over the whitespace on one side. The wider gap stays, as it separates sections.
  package func withOneGap(_ run: Range<Int>) -> Range<Int> {
    let before = whitespace(before: run.lowerBound)
    let after = run.upperBound..<bytes.skip(OpenStepScanner.whitespace, from: run.upperBound)
    let isAtEnd = after.upperBound == bytes.count
    let isLast = bytes[after.upperBound] == .closeBrace || bytes.has("</", at: after.upperBound)
    let (breaksBefore, breaksAfter) = (bytes.lineBreaks(in: before), bytes.lineBreaks(in: after))
    guard isAtEnd || (isLast && breaksAfter > 0) || (before.lowerBound > 0 && breaksAfter >= breaksBefore) else {
      return run.lowerBound..<after.upperBound
    }
    return lineEnd(from: before.lowerBound)..<lineEnd(from: run.upperBound)
  }
}
