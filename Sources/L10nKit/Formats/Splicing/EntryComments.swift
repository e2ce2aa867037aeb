/// The comments that belong to one entry: those directly above it and those after it on its line.
package struct EntryComments {
  /// Where the first of them starts, or the entry if none is above it.
  package var start: Int
  /// Where removing the entry starts. A `//` comment may be a section's heading, so it stays.
  var ownStart: Int
  /// The block comment above the entry, which is the only kind that is ever replaced.
  package var block: SourceComment?
  package var mark: StateMark?
  /// Where the last of them ends, or the entry if none follows it.
  package var end: Int
  /// The note for translators, followed by any `l10n:ignore` comments.
  package var text: String?

  init(at offset: Int) {
    (start, ownStart, end) = (offset, offset, offset)
  }

  fileprivate mutating func append(_ addition: String) {
    guard !addition.isEmpty else { return }
    if text == nil { text = addition } else { text?.append("\n" + addition) }
  }
}

/// Decides which comments belong to which entry, for `.strings` and XML files alike.
struct CommentReader {
  private let syntax: CommentSyntax
  /// The latest comments with no blank line between them, kept here to spare an allocation for each entry.
  private var stack: [SourceComment] = []
  /// The comments before the first entry that do not belong to it.
  private(set) var header: String?
  private var isAtFirstEntry: Bool = true

  init(syntax: CommentSyntax) {
    self.syntax = syntax
  }

  /// Moves past whitespace and comments to where an entry would start.
  mutating func readLeading(_ scanner: inout OpenStepScanner) -> EntryComments {
    isAtFirstEntry ? readFirst(&scanner) : readStack(&scanner)
  }

  /// What `readLeading` does where at most one ordinary comment comes before a key, as it does for nearly every entry.
  /// - Returns: Where the note stands, which is an empty range if there is none, or nil for anything else.
  @inline(__always) func skipPlainNote(_ scanner: inout OpenStepScanner) -> Range<Int>? {
    scanner.skipWhitespace()
    guard let note = SourceComment(&scanner, syntax: .openStep) else { return 0..<0 }
    scanner.skipWhitespace()
    guard !note.isDirective(in: scanner.bytes),
      scanner.bytes.offset(of: .carriageReturn, from: note.body.lowerBound, before: note.body.upperBound) == nil
    else { return nil }
    let isDetached = scanner.bytes.lineBreaks(in: note.range.upperBound..<scanner.offset) > 1
    return isDetached || note.standsAlone(in: scanner.bytes) ? 0..<0 : note.body
  }

  /// Moves past the comments on the rest of the line.
  @inline(__always) func readTrailing(_ scanner: inout OpenStepScanner, into comments: inout EntryComments) {
    comments.end = scanner.offset
    while scanner.current != .newline {
      scanner.offset = scanner.bytes.skipBlanks(from: scanner.offset)
      guard let comment = SourceComment(&scanner, syntax: syntax) else { break }
      comments.end = scanner.offset
      if let mark = StateMark(comment, in: scanner.bytes) {
        comments.mark = comments.mark ?? mark
      } else if comments.text == nil || scanner.bytes.slice(comment.body).offset(of: SourceComment.directive) != nil {
        comments.append(comment.text(in: scanner.bytes))
      }
    }
    scanner.offset = comments.end
  }

  private mutating func readFirst(_ scanner: inout OpenStepScanner) -> EntryComments {
    let start = scanner.offset
    var comments = readStack(&scanner)
    guard scanner.commentCount <= Limits.items else { return comments }
    if scanner.isAtEnd || comments.text.map(FileNotice.isAboutFile) == true {
      comments = EntryComments(at: scanner.offset)
    }
    let opening = SourceComment.all(in: scanner.bytes, range: start..<comments.start, syntax: syntax)
    header = opening.isEmpty ? nil : opening.map { $0.text(in: scanner.bytes) }.joined(separator: "\n")
    isAtFirstEntry = false
    return comments
  }

  private mutating func readStack(_ scanner: inout OpenStepScanner) -> EntryComments {
    stack.removeAll(keepingCapacity: true)
    scanner.skipWhitespace()
    while let comment = SourceComment(&scanner, syntax: syntax) {
      scanner.skipWhitespace()
      let isDetached = scanner.bytes.lineBreaks(in: comment.range.upperBound..<scanner.offset) > 1
      if isDetached || comment.standsAlone(in: scanner.bytes) || stack.count > Self.tallestStack {
        stack.removeAll(keepingCapacity: true)
      } else {
        stack.append(comment)
      }
    }
    return attachStack(in: scanner.bytes, to: scanner.offset)
  }

  /// Takes the nearest block comment or run of `//` lines, and the directives around it.
  private func attachStack(in bytes: Bytes, to entry: Int) -> EntryComments {
    var comments = EntryComments(at: entry)
    guard !stack.isEmpty else { return comments }
    var (notes, directives): ([SourceComment], [SourceComment]) = ([], [])
    for comment in stack.reversed() {
      if comment.isDirective(in: bytes) {
        directives.append(comment)
      } else if notes.allSatisfy({ $0.isLine && comment.isLine }) {
        notes.append(comment)
        if !comment.isLine { comments.block = comment }
      } else {
        break
      }
      comments.start = comment.range.lowerBound
      if notes.first?.isLine != true { comments.ownStart = comments.start }
    }
    for comment in (directives + notes).reversed() { comments.append(comment.text(in: bytes)) }
    return comments
  }

  /// More comments in a row than this are prose or disabled text, not a note.
  private static let tallestStack: Int = 64
}
