import L10nKit

/// The `glossary` setting of `l10n.json`: terms to keep as they are, and terms with fixed translations.
package struct Glossary: Sendable {
  /// A term in a base text, and how one locale has to render it.
  package struct Match: Sendable {
    package let range: Range<Int>
    package let term: String
    /// The accepted spellings, the preferred one first.
    package let translations: [String]
    /// Whether the term is a name, whose letter case counts.
    package let isKept: Bool

    /// A translation may inflect the term or make it part of a longer word.
    package func isFollowed(by text: String) -> Bool {
      let (text, wanted) = isKept ? (text, translations) : (text.lowercased(), translations.map { $0.lowercased() })
      return wanted.contains { text.unicodeScalars.contains($0.unicodeScalars) }
    }
  }

  private struct Term: Sendable {
    let text: String
    /// Nil for a term to keep.
    let translations: [LocaleName: [String]]?

    func translations(into locale: LocaleName) -> [String]? {
      guard let translations else { return [text] }
      let names = translations.keys.sorted()
      return (locale.match(in: names) ?? locale.parents(in: names).first).flatMap { translations[$0] }
    }
  }

  /// By their first letter in lower case, the longest first.
  private var terms: [String: [Term]] = [:]

  package init() {}

  init(_ json: JSONValue, reader: ConfigurationReader) throws {
    func words(_ text: String, at json: JSONValue) throws -> String {
      guard !text.isBlank else { throw reader.error(Phrase("a term of the glossary cannot be empty"), at: json) }
      return text.trimmed
    }
    func texts(_ json: JSONValue?) throws -> [String] {
      try reader.list(json).map { try words(reader.text($0), at: $0) }
    }
    try reader.requireObject(json, knowing: ["keep", "terms"])
    var all = try texts(json["keep"]).map { Term(text: $0, translations: nil) }
    for term in try json["terms"].map(reader.members) ?? [] where term.name != "//" {
      var translations: [LocaleName: [String]] = [:]
      for member in try reader.members(term.value) where member.name != "//" {
        let locale = LocaleName(member.name)
        guard locale.isKnown else { throw reader.error(.unknownLocale(member.name), at: member.value) }
        let spellings = try texts(member.value)
        if !spellings.isEmpty { translations[locale] = spellings }
      }
      all.append(Term(text: try words(term.name, at: term.value), translations: translations))
    }
    terms = Dictionary(grouping: all.sorted { $0.text.utf8.count > $1.text.utf8.count }) {
      $0.text.unicodeScalars.first?.properties.lowercaseMapping ?? ""
    }
  }

  package var isEmpty: Bool { terms.isEmpty }

  /// The terms that a base text holds as whole words, outside its markup. Of two that overlap, the longer counts.
  package func matches(in text: String, for locale: LocaleName) -> [Match] {
    guard !isEmpty else { return [] }
    let format = FormatString(text)
    let bytes = format.bytes
    let skipped = Prose.markup(in: bytes) + format.specifiers.filter { !format.looksLikeProse($0) }.map(\.range)
    let skippedEnds = Dictionary(skipped.map { ($0.lowerBound, $0.upperBound) }, uniquingKeysWith: max)
    var (matches, offset, isInWord) = ([Match](), 0, false)
    while offset < bytes.count {
      let start = offset
      guard let scalar = Unicode.Scalar(bytes.readUTF8(at: &offset)) else { continue }
      if let end = skippedEnds[start] {
        (offset, isInWord) = (end, false)
      } else if !(isInWord && scalar.joinsWord), let match = match(in: bytes, at: start, first: scalar, for: locale) {
        matches.append(match)
        (offset, isInWord) = (match.range.upperBound, false)
      } else {
        isInWord = scalar.joinsWord
      }
    }
    return matches
  }

  private func match(in bytes: Bytes, at start: Int, first: Unicode.Scalar, for locale: LocaleName) -> Match? {
    for term in terms[first.properties.lowercaseMapping] ?? [] {
      let range = start..<start + term.text.utf8.count
      let (found, isKept) = (bytes.string(in: range), term.translations == nil)
      guard isKept ? found == term.text : found.lowercased() == term.text.lowercased() else { continue }
      var next = range.upperBound
      let runsOn =
        next < bytes.count && found.unicodeScalars.last?.joinsWord == true
        && Unicode.Scalar(bytes.readUTF8(at: &next))?.joinsWord == true
      guard !runsOn, let translations = term.translations(into: locale) else { continue }
      return Match(range: range, term: term.text, translations: translations, isKept: isKept)
    }
    return nil
  }
}

extension Unicode.Scalar {
  /// Scripts without letter case mostly set no spaces or join their particles, so a term may stand anywhere in them.
  fileprivate var joinsWord: Bool { properties.isCased || ("0"..."9").contains(self) }
}
