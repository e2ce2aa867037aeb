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
  /// In place of `text`, for a reader that defers it: where the note stands, if it can be taken as it is.
  var unreadText: Range<Int>?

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
  private let defersText: Bool
  /// The latest comments with no blank line between them, kept here to spare an allocation for each entry.
  private var stack: [SourceComment] = []
  /// The comments before the first entry that do not belong to it.
  private(set) var header: String?
  private var isAtFirstEntry: Bool = true

  init(syntax: CommentSyntax, defersText: Bool = false) {
    self.defersText = defersText
    self.syntax = syntax
  }

  /// Moves past whitespace and comments to where an entry would start.
  @inline(__always) mutating func readLeading(_ scanner: inout OpenStepScanner) -> EntryComments {
    guard !isAtFirstEntry else { return readFirst(&scanner) }
    scanner.skipWhitespace()
    guard let first = SourceComment(&scanner, syntax: syntax) else { return EntryComments(at: scanner.offset) }
    scanner.skipWhitespace()
    guard scanner.current == .quote, !first.isDirective(in: scanner.bytes) else {
      scanner.offset = first.range.lowerBound
      return readStack(&scanner)
    }
    // One comment and then a key is what nearly every entry has.
    guard scanner.bytes.lineBreaks(in: first.range.upperBound..<scanner.offset) < 2,
      !first.standsAlone(in: scanner.bytes)
    else { return EntryComments(at: scanner.offset) }
    var comments = EntryComments(at: first.range.lowerBound)
    if first.isLine { comments.ownStart = scanner.offset } else { comments.block = first }
    guard !first.body.isEmpty else { return comments }
    if defersText,
      scanner.bytes.offset(of: .carriageReturn, from: first.body.lowerBound, before: first.body.upperBound) == nil
    {
      comments.unreadText = first.body
    } else {
      comments.text = first.text(in: scanner.bytes)
    }
    return comments
  }

  /// Moves past the comments on the rest of the line.
  @inline(__always) func readTrailing(_ scanner: inout OpenStepScanner, into comments: inout EntryComments) {
    comments.end = scanner.offset
    while scanner.current != .newline {
      scanner.offset = scanner.bytes.skipBlanks(from: scanner.offset)
      guard let comment = SourceComment(&scanner, syntax: syntax) else { break }
      comments.end = scanner.offset
      if let range = comments.unreadText {
        (comments.text, comments.unreadText) = (scanner.bytes.string(in: range), nil)
      }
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
    for comment in notes.reversed() + directives.reversed() { comments.append(comment.text(in: bytes)) }
    return comments
  }

  /// More comments in a row than this are prose or disabled text, not a note.
  private static let tallestStack: Int = 64
}
