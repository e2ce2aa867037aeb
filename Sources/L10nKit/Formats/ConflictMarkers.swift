// Every parser names git's conflict markers as such, rather than as the stray characters that it trips over.
extension SourceText {
  static var unresolvedConflict: Phrase {
    Phrase("the file holds merge-conflict markers; resolve the conflict and remove them")
  }

  /// The error for a file that failed to parse, if one of its lines opens a conflict.
  var conflictError: L10nError? {
    var position = 0
    while let start = bytes.offset(of: "<<<<<<<", from: position) {
      if hasConflictMarker(at: start) { return L10nError(Self.unresolvedConflict, at: Location(self, offset: start)) }
      position = start + 1
    }
    return nil
  }

  /// Whether a line starts at `offset` with any of git's four markers.
  func hasConflictMarker(at offset: Int) -> Bool {
    guard offset == 0 || bytes[offset - 1] == .newline || bytes[offset - 1] == .carriageReturn else { return false }
    return bytes.has("<<<<<<<", at: offset) || bytes.has("=======", at: offset) || bytes.has(">>>>>>>", at: offset)
      || bytes.has("|||||||", at: offset)
  }
}

extension Bytes {
  /// This text, with git's markers around each run of lines in which `theirs` differs from it.
  package func markingConflicts(with theirs: Bytes, lineEnding: String) -> Bytes {
    func lines(of text: Bytes) -> [Bytes] {
      let ends = text.indices.filter { text[$0] == lineEnding.utf8.last || $0 == text.count - 1 }.map { $0 + 1 }
      return zip([0] + ends, ends).map { text.slice($0..<$1) }
    }
    func ended(_ lines: ArraySlice<Bytes>) -> [Bytes] {
      lines + (lines.last.map { $0.last != lineEnding.utf8.last } == true ? [Bytes(lineEnding)] : [])
    }
    let (mine, other) = (lines(of: self), lines(of: theirs))
    var parts: [Bytes] = []
    var copied = 0
    for change in LineMatcher.changes(from: mine, to: other) {
      parts += mine[copied..<change.old.lowerBound]
      parts += [Bytes("<<<<<<< ours" + lineEnding)] + ended(mine[change.old])
      parts += [Bytes("=======" + lineEnding)] + ended(other[change.new]) + [Bytes(">>>>>>> theirs" + lineEnding)]
      copied = change.old.upperBound
    }
    return Bytes(joining: parts + mine[copied...])
  }
}
