/// Shows a change to a file in the format of `git diff`.
package enum UnifiedDiff {
  private static let context: Int = 3

  /// - Parameters:
  ///   - old: The raw data before, or nil for a new file. Text in any encoding is shown as UTF-8.
  ///   - new: The raw data after, or nil for a removed file.
  package static func describe(name: String, old: Bytes?, new: Bytes?) -> String {
    let (oldName, newName) = (old == nil ? "/dev/null" : "a/" + name, new == nil ? "/dev/null" : "b/" + name)
    guard let before = lines(of: old), let after = lines(of: new),
      case let changes = LineMatcher.changes(from: before, to: after), !changes.isEmpty || old == nil || new == nil
    else { return "Binary files \(oldName) and \(newName) differ\n" }
    // A tab tells `patch` where a name with spaces ends.
    let end = name.contains(byte: .space) ? "\t\n" : "\n"
    var output = Array("--- \(oldName)\(end)+++ \(newName)\(end)".utf8)
    var first = 0
    for (index, change) in changes.enumerated()
    where index + 1 == changes.count || changes[index + 1].old.lowerBound - change.old.upperBound > 2 * context {
      appendHunk(changes[first...index], before, after, to: &output)
      first = index + 1
    }
    return String(decoding: output, as: UTF8.self)
  }

  /// The lines, or nil if the data is not text.
  private static func lines(of data: Bytes?) -> [Bytes]? {
    guard let data else { return [] }
    guard !data.has("bplist"), let text = TextEncoding(of: data).decode(data), text.offset(of: 0) == nil else {
      return nil
    }
    return text.lines
  }

  private static func appendHunk(
    _ changes: ArraySlice<LineMatcher.Change>, _ before: [Bytes], _ after: [Bytes], to output: inout [UInt8]
  ) {
    guard let first = changes.first, let last = changes.last else { return }
    let (lead, trail) = (min(context, first.old.lowerBound), min(context, before.count - last.old.upperBound))
    let old = first.old.lowerBound - lead..<last.old.upperBound + trail
    let new = first.new.lowerBound - lead..<last.new.upperBound + trail
    output += "@@ -\(label(old)) +\(label(new)) @@\n".utf8
    var position = old.lowerBound
    for change in changes {
      append(before[position..<change.old.lowerBound], marked: .space, to: &output)
      append(before[change.old], marked: .hyphen, to: &output)
      append(after[change.new], marked: .plus, to: &output)
      position = change.old.upperBound
    }
    append(before[position..<old.upperBound], marked: .space, to: &output)
  }

  private static func label(_ lines: Range<Int>) -> String {
    lines.count == 1 ? "\(lines.upperBound)" : "\(lines.lowerBound + (lines.isEmpty ? 0 : 1)),\(lines.count)"
  }

  private static func append(_ lines: ArraySlice<Bytes>, marked mark: UInt8, to output: inout [UInt8]) {
    for line in lines {
      output.append(mark)
      line.append(0..<line.count, to: &output)
      if line[line.count - 1] != .newline { output += "\n\\ No newline at end of file\n".utf8 }
    }
  }
}

extension Bytes {
  /// Each line with its newline, if it has one.
  package var lines: [Bytes] {
    var lines: [Bytes] = []
    lines.reserveCapacity(withUnsafeBufferPointer { $0.count { $0 == .newline } } + 1)
    var start = 0
    while start < count {
      let end = (offset(of: .newline, from: start) ?? count) + 1
      lines.append(slice(start..<end))
      start = end
    }
    return lines
  }
}
