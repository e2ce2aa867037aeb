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
