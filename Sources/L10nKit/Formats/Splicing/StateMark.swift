/// The comment after a text that records its state in formats that have no field for one: `l10n:stub 1a2b3c4d`.
///
/// The digits are the 32-bit FNV-1a hash of the text's UTF-8. The state holds only while they match, so a stub
/// stops being one when a translator changes it, even if the mark stays.
package struct StateMark {
  package let range: Range<Int>
  private let state: Message.State
  private let hash: UInt32

  init?(_ comment: SourceComment, in bytes: Bytes) {
    let body = comment.body
    let isStub = bytes.has("l10n:stub ", at: body.lowerBound)
    guard isStub || bytes.has("l10n:review ", at: body.lowerBound), body.count == (isStub ? 18 : 20),
      let hash = UInt32(bytes.string(in: body.upperBound - 8..<body.upperBound), radix: 16)
    else { return nil }
    range = comment.range
    state = isStub ? .new : .needsReview
    self.hash = hash
  }

  package func state(of text: String) -> Message.State { StableHash.of32Bits(text) == hash ? state : .translated }

  /// The mark that follows `text`, with the space before it, or nothing for a finished text.
  package static func suffix(for text: String, state: Message.State, syntax: CommentSyntax) -> String {
    guard !state.isDone else { return "" }
    let digits = String(hex: StableHash.of32Bits(text), digits: 8)
    return " " + syntax.comment("l10n:\(state == .new ? "stub" : "review") \(digits)")
  }
}

extension Message.State {
  /// The state that is read back after this one was written as a mark.
  var asMarked: Message.State { isDone ? .translated : self == .new ? .new : .needsReview }
}
