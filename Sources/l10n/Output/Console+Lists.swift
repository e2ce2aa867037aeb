import L10nKit

extension Console {
  /// Prints an object with one long array, an item a line.
  /// - Parameter members: Those that stand before the array.
  func print<Item: Sendable>(
    _ items: [Item], as name: String, after members: [JSONValue.Member] = [],
    json: @escaping @Sendable (Item) -> JSONValue
  ) {
    print("{" + members.map { "\"\($0.name)\": \($0.value.text(.compact)), " }.joined() + "\"\(name)\": [")
    print(lineCount: items.count) { run in
      run.map { "  " + json(items[$0]).text(.compact) + ($0 + 1 < items.count ? "," : "") }.joined(separator: "\n")
    }
    print("]}")
  }

  /// Puts runs of lines together on all cores, a batch at a time so that they need not all be in memory.
  /// - Parameter text: The lines with these numbers, with line ends between them.
  func print(lineCount: Int, to stream: Stream = .output, text: @escaping @Sendable (Range<Int>) -> String) {
    let (runLength, batchSize) = (64, 4096)
    for batch in stride(from: 0, to: lineCount, by: batchSize) {
      let starts = Array(stride(from: batch, to: min(batch + batchSize, lineCount), by: runLength))
      for lines in starts.parallelMap({ text($0..<min($0 + runLength, lineCount)) }) where !lines.isEmpty {
        print(lines, to: stream)
      }
    }
  }
}
