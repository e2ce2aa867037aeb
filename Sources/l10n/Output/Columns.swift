extension [[String]] {
  /// Each cell at the width of its column. The last of a row gets no trailing space.
  /// - Parameter numeric: The indexes of the columns that are set flush right.
  func aligned(numeric: Set<Int> = []) -> [[String]] {
    let widths = (0..<(map(\.count).max() ?? 0)).map { column in
      compactMap { $0.dropFirst(column).first?.columns }.max() ?? 0
    }
    return map { row in
      row.enumerated().map { column, cell in
        if numeric.contains(column) { return String(repeating: " ", count: widths[column] - cell.columns) + cell }
        return column == row.count - 1 ? cell : cell.padded(to: widths[column])
      }
    }
  }
}
