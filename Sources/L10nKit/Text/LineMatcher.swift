/// Finds the lines that differ between two texts, in near-linear time however many there are.
///
/// Lines that occur once in each text pin the two together, as in patience diff. Myers' algorithm matches what lies
/// between them. `CollectionDifference` alone is quadratic in the number of changes.
struct LineMatcher {
  /// A run of old lines and the new lines in their place. One of the two may be empty.
  struct Change: Equatable {
    let old: Range<Int>
    let new: Range<Int>
  }

  /// After this many edits, Myers' search settles for the path that got furthest and starts again from there.
  private static let searchDepth: Int = 128

  let old: [Int]
  let new: [Int]
  private(set) var changes: [Change] = []

  static func changes(from before: [Bytes], to after: [Bytes]) -> [Change] {
    let numbers = number(before + after)
    var matcher = LineMatcher(old: Array(numbers[..<before.count]), new: Array(numbers[before.count...]))
    var start = (old: 0, new: 0)
    for anchor in matcher.anchors() + [(before.count, after.count)] {
      matcher.match(start.old..<anchor.old, start.new..<anchor.new)
      start = (anchor.old + 1, anchor.new + 1)
    }
    return matcher.changes
  }

  /// For each line, the index of the first line that equals it.
  private static func number(_ lines: [Bytes]) -> [Int] {
    var slots = [Int32](repeating: -1, count: lines.count * 2 + 1)
    var numbers: [Int] = []
    numbers.reserveCapacity(lines.count)
    // The line after a repeated one mostly repeats too, which spares a jump through memory.
    var guess = Int.max
    for (index, line) in lines.enumerated() {
      if guess < index, lines[guess] == line {
        numbers.append(numbers[guess])
        guess += 1
        continue
      }
      var slot = Int(line.hash(of: 0..<line.count) % UInt64(slots.count))
      while slots[slot] >= 0 && lines[Int(slots[slot])] != line { slot = (slot + 1) % slots.count }
      if slots[slot] < 0 { slots[slot] = Int32(index) }
      numbers.append(Int(slots[slot]))
      if slots[slot] != index { guess = Int(slots[slot]) + 1 }
    }
    return numbers
  }

  /// The longest sequence of unique lines that has the same order in both texts.
  private func anchors() -> [(old: Int, new: Int)] {
    let (absent, repeated) = (-1, -2)
    var partners = [Int](repeating: absent, count: old.count)
    for (index, first) in new.enumerated() where first < old.count {
      partners[first] = partners[first] == absent ? index : repeated
    }
    for (index, first) in old.enumerated() where first != index { partners[first] = repeated }
    var ends: [Int] = []
    var previous = [Int](repeating: absent, count: old.count)
    for index in old.indices where partners[index] >= 0 {
      let extendsLongest = ends.last.map { partners[$0] < partners[index] } ?? true
      let low = extendsLongest ? ends.count : ends.partitionPoint { partners[$0] >= partners[index] }
      if low > 0 { previous[index] = ends[low - 1] }
      if low == ends.count { ends.append(index) } else { ends[low] = index }
    }
    guard let last = ends.last else { return [] }
    return sequence(first: last) { previous[$0] == absent ? nil : previous[$0] }.reversed().map { ($0, partners[$0]) }
  }

  private mutating func match(_ oldLines: Range<Int>, _ newLines: Range<Int>) {
    var (left, right) = (oldLines, newLines)
    while true {
      let shared = sharedLength(left, right)
      (left, right) = (left.dropFirst(shared), right.dropFirst(shared))
      guard !left.isEmpty, !right.isEmpty else { break }
      let reached = search(left, right)
      (left, right) = (left.dropFirst(reached.old), right.dropFirst(reached.new))
    }
    if !left.isEmpty || !right.isEmpty { record(Change(old: left, new: right)) }
  }

  private func sharedLength(_ left: Range<Int>, _ right: Range<Int>) -> Int {
    let limit = min(left.count, right.count)
    var length = 0
    while length < limit && old[left.lowerBound + length] == new[right.lowerBound + length] { length += 1 }
    return length
  }

  /// Records the edits of the best path, and returns how many lines of each side it covers.
  private mutating func search(_ left: Range<Int>, _ right: Range<Int>) -> (old: Int, new: Int) {
    // A path with `edits` edits, of which `removals` remove a line, ends after `rows[edits][removals]` old lines.
    var rows: [[Int]] = [[0]]
    func newCount(_ oldCount: Int, _ edits: Int, _ removals: Int) -> Int { oldCount + edits - 2 * removals }
    func lastEdit(_ edits: Int, _ removals: Int) -> (isRemoval: Bool, oldCount: Int) {
      let row = rows[edits - 1]
      let isRemoval = removals == edits || (removals > 0 && row[removals - 1] >= row[removals])
      return (isRemoval, row[isRemoval ? removals - 1 : removals])
    }
    var best = (edits: 0, removals: 0, old: 0, new: 0)
    while rows.count <= Self.searchDepth, best.old < left.count || best.new < right.count {
      let edits = rows.count
      let row = (0...edits).map { removals in
        let edit = lastEdit(edits, removals)
        var end = edit.oldCount + (edit.isRemoval ? 1 : 0)
        guard end <= left.count, newCount(end, edits, removals) <= right.count else { return end }
        end += sharedLength(left.dropFirst(end), right.dropFirst(newCount(end, edits, removals)))
        let newEnd = newCount(end, edits, removals)
        if end + newEnd > best.old + best.new { best = (edits, removals, end, newEnd) }
        return end
      }
      rows.append(row)
    }
    var path: [Change] = []
    var removals = best.removals
    for edits in (1...best.edits).reversed() {
      let edit = lastEdit(edits, removals)
      if edit.isRemoval { removals -= 1 }
      let (from, to) = (
        left.lowerBound + edit.oldCount, right.lowerBound + newCount(edit.oldCount, edits - 1, removals)
      )
      path.append(Change(old: from..<from + (edit.isRemoval ? 1 : 0), new: to..<to + (edit.isRemoval ? 0 : 1)))
    }
    for change in path.reversed() { record(change) }
    return (best.old, best.new)
  }

  private mutating func record(_ change: Change) {
    guard let last = changes.last, last.old.upperBound == change.old.lowerBound else { return changes.append(change) }
    changes[changes.count - 1] = Change(
      old: last.old.lowerBound..<change.old.upperBound, new: last.new.lowerBound..<change.new.upperBound)
  }
}
