/// A key with its message in one locale.
package struct Entry: Sendable {
  /// Who keeps an entry up to date. Only catalogs record it.
  package enum Lifecycle: Sendable {
    case extracted, extractedWithValue, manual, stale, migrated
  }

  /// What genstrings writes where the code has no comment.
  package static let defaultComment: String = "No comment provided by engineer."

  /// A comment in one machine word. Most are never looked at, and stay in their file.
  private enum StoredComment: Sendable {
    case absent
    case unread(start: UInt32, count: UInt16)
    indirect case text(String)
  }

  package var key: Key
  private var storedComment: StoredComment
  /// Where the entry starts, if it was read from a file.
  package var location: Location? {
    willSet { if case .unread = storedComment { storedComment = comment.map(StoredComment.text) ?? .absent } }
  }
  /// It stands before the flags, which then fill its padding.
  package var message: Message
  package var lifecycle: Lifecycle = .extracted
  package var shouldTranslate: Bool = true
  /// Whether the file holds no text for it, so that the key stands in: a catalog's entry with no source unit.
  package var isImplicit: Bool = false

  package init(key: Key, message: Message, comment: String? = nil, location: Location? = nil) {
    self.key = key
    self.message = message
    storedComment = comment.map(StoredComment.text) ?? .absent
    self.location = location
  }

  /// - Parameter commentRange: The bytes of the location's file that are the comment, exactly as they stand. An
  ///   empty range is no comment.
  @inline(__always) init(key: Key, message: Message, commentRange: Range<Int>, location: Location) {
    self.key = key
    self.message = message
    if commentRange.isEmpty {
      storedComment = .absent
    } else if let start = UInt32(exactly: commentRange.lowerBound), let count = UInt16(exactly: commentRange.count) {
      storedComment = .unread(start: start, count: count)
    } else {
      storedComment = .text(location.source.bytes.string(in: commentRange))
    }
    self.location = location
  }

  /// The note for translators, without delimiters, surrounding space or marks.
  package var comment: String? {
    get {
      switch storedComment {
      case .absent: nil
      case .text(let text): text
      case .unread(let start, let count): location?.source.bytes.string(in: Int(start)..<Int(start) + Int(count))
      }
    }
    set { storedComment = newValue.map(StoredComment.text) ?? .absent }
  }

  var hasComment: Bool { if case .absent = storedComment { false } else { true } }

  /// Whether a locale that lacks this base entry is missing something.
  package var needsTranslation: Bool {
    shouldTranslate && lifecycle != .stale
      && (FormatString.hasLetters(key.text) || message.hasText(where: FormatString.hasLetters))
  }
}
