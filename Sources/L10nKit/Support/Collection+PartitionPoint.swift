extension RandomAccessCollection where Index == Int {
  /// The index of the first element that satisfies `predicate`, which all later ones must satisfy too, or `endIndex`.
  /// It is a binary search.
  @inlinable package func partitionPoint(where predicate: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = low + (high - low) / 2
      if predicate(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
