/// Finds text that is readable here, but not by Apple's parser as it is stored.
package enum EncodingCheck {
  /// - Parameter data: The file's raw data.
  package static func findings(for source: SourceText, data: Bytes) -> [Finding] {
    let encoding = source.encoding
    if let offset = source.firstUnknownByte {
      // In a UTF-8 file with one stray byte, this is the place to look at.
      let invalid = data.firstInvalidUTF8.flatMap { encoding.decode(data.slice(0..<$0))?.count }
      return [Finding(.encoding, .warning, source.unknownEncoding, at: Location(source, offset: invalid ?? offset))]
    }
    let message: Phrase
    if encoding.hasSecondByteOrderMark {
      message = Phrase("the file has two byte order marks; Xcode's build drops the second, but other tools fail on it")
    } else if encoding.isUTF16, !encoding.hasByteOrderMark {
      message = Phrase("the file is UTF-16 without a byte order mark, which Apple's parser cannot read")
    } else {
      return []
    }
    let fix = Finding.Fix.reencode(TextEncoding(encoding.scheme, hasByteOrderMark: true))
    return [Finding(.encoding, .warning, message, at: Location(source, offset: 0), fix: fix)]
  }

  /// Throws if one of the findings is about a file in an unknown encoding.
  package static func requireCertain(_ findings: [Finding]) throws {
    for finding in findings where finding.rule == .encoding { try finding.location?.source.requireKnownEncoding() }
  }
}

// The bytes D2 and C9 are “ and … in Mac OS Roman, but Ò and É in Windows-1252, and nothing in a file says which is
// meant. Such text stays in its file until the user names the encoding.
extension SourceText {
  package var hasUnknownEncoding: Bool { firstUnknownByte != nil }

  /// Throws unless all of the file's text may be converted or copied.
  package func requireKnownEncoding() throws {
    guard let firstUnknownByte else { return }
    throw L10nError(unknownEncoding, at: Location(self, offset: firstUnknownByte))
  }
}

extension Entry {
  /// Whether its key, text or comment may have been misread, as its file is in an unknown encoding.
  package var hasUnknownEncoding: Bool {
    guard location?.source.hasUnknownEncoding == true else { return false }
    return !key.text.isASCII || comment?.isASCII == false || !message.isASCII
  }

  /// The entry with U+FFFD for each letter that may have been misread, for showing it.
  package var withoutMisreadLetters: Entry {
    guard hasUnknownEncoding else { return self }
    func masked(_ text: String) -> String {
      String(String.UnicodeScalarView(text.unicodeScalars.map { $0.isASCII ? $0 : "\u{FFFD}" }))
    }
    let message = message.updatingForms { $0.text = masked($0.text) }
    return Entry(key: Key(masked(key.text)), message: message, comment: comment.map(masked), location: location)
  }

  /// Throws unless the entry may be converted, copied or exported.
  package func requireKnownEncoding() throws {
    guard let location, hasUnknownEncoding else { return }
    throw L10nError(location.source.unknownEncoding, at: location)
  }
}

extension Table {
  /// Throws if an edit rewords text that may have been misread, as the new text may hold the misread letters.
  func requireKnownEncoding(for edits: [TableEdit]) throws {
    for case .setMessage(let key, let message) in edits {
      guard let old = self[key], old.hasUnknownEncoding, !old.message.isASCII, !message.isASCII,
        !message.hasSameText(as: old.message)
      else { continue }
      try old.requireKnownEncoding()
    }
  }
}

extension Message {
  fileprivate var isASCII: Bool { forms.allSatisfy(\.text.isASCII) }
}
