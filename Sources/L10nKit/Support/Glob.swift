/// A path pattern as in `.gitignore`: `*`, `?` and `[a-z]` within a name, and `**` for any number of folders.
package struct Glob: Sendable {
  private let pattern: Bytes
  private let segments: [Range<Int>]

  package init(_ pattern: String) {
    self.pattern = Bytes(pattern)
    segments = Self.names(in: self.pattern, from: 0)
  }

  /// Whether the pattern matches all of the path that begins at `start`.
  package func matches(_ path: Bytes, from start: Int = 0) -> Bool {
    if segments.count == 1, !isAnyDepth(segments[0]) {
      return matches(segments[0], start..<path.count, in: path) && path.offset(of: .slash, from: start) == nil
    }
    let names = Self.names(in: path, from: start)
    var (segment, name) = (0, 0)
    // Only the last wildcard ever needs to take more, so the time stays polynomial.
    var retry: (segment: Int, name: Int)?
    while name < names.count {
      if segment < segments.count, isAnyDepth(segments[segment]) {
        segment += 1
        retry = (segment, name + 1)
      } else if segment < segments.count, matches(segments[segment], names[name], in: path) {
        (segment, name) = (segment + 1, name + 1)
      } else {
        guard let next = retry else { return false }
        (segment, name) = next
        retry = (segment, name + 1)
      }
    }
    return segment == segments.count
  }

  private func isAnyDepth(_ segment: Range<Int>) -> Bool {
    segment.count == 2 && pattern.has("**", at: segment.lowerBound)
  }

  private func matches(_ segment: Range<Int>, _ name: Range<Int>, in path: Bytes) -> Bool {
    var (position, offset) = (segment.lowerBound, name.lowerBound)
    var retry: (position: Int, offset: Int)?
    while offset < name.upperBound {
      if position < segment.upperBound, pattern[position] == .asterisk {
        position += 1
        retry = (position, offset + 1)
      } else if position < segment.upperBound, let next = element(at: position, matching: path[offset]) {
        (position, offset) = (next, offset + 1)
      } else {
        guard let next = retry else { return false }
        (position, offset) = next
        retry = (position, offset + 1)
      }
    }
    while position < segment.upperBound && pattern[position] == .asterisk { position += 1 }
    return position == segment.upperBound
  }

  /// Where the pattern goes on, if what stands at `position` accepts the byte.
  private func element(at position: Int, matching byte: UInt8) -> Int? {
    switch pattern[position] {
    case .questionMark: return position + 1
    case .backslash: return pattern[position + 1] == byte ? position + 2 : nil
    case .openBracket:
      let isNegated = pattern[position + 1] == .exclamationMark || pattern.has("^", at: position + 1)
      var member = position + (isNegated ? 2 : 1)
      guard let end = pattern.offset(of: .closeBracket, from: member + 1) else { return nil }
      var isMember = false
      while member < end {
        let last = pattern[member + 1] == .hyphen && member + 2 < end ? member + 2 : member
        isMember = isMember || (byte >= pattern[member] && byte <= pattern[last])
        member = last + 1
      }
      return isMember != isNegated ? end + 1 : nil
    default: return pattern[position] == byte ? position + 1 : nil
    }
  }

  private static func names(in path: Bytes, from start: Int) -> [Range<Int>] {
    var names: [Range<Int>] = []
    var position = start
    while position < path.count {
      let end = path.offset(of: .slash, from: position) ?? path.count
      if end > position { names.append(position..<end) }
      position = end + 1
    }
    return names
  }
}
