import L10nKit

extension [String] {
  package var sortedWithoutRepeats: [String] {
    let all = sorted()
    return all.indices.filter { $0 == 0 || all[$0 - 1] != all[$0] }.map { all[$0] }
  }

  /// In a sorted list of files: `path` itself, or everything below that folder. Found by binary search.
  package func paths(atOrBelow path: String) -> ArraySlice<String> {
    let own = firstIndex(notBefore: path)
    if own < count, self[own] == path { return self[own...own] }
    // "0" is the character after "/".
    let folder = path == "/" ? "" : path
    let start = firstIndex(notBefore: folder + "/")
    return self[start..<Swift.max(start, firstIndex(notBefore: folder + "0"))]
  }

  private func firstIndex(notBefore bound: String) -> Int { partitionPoint { $0 >= bound } }
}
