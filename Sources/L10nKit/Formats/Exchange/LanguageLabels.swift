/// Tells which language a column's heading, or the name of a sheet or a file, means.
///
/// Nearly every short word is the code of some language: `No` is Norwegian, `OS` Ossetic and `Mac` Macedonian.
package struct LanguageLabels: Sendable {
  enum Certainty {
    case certain
    /// It is an ordinary word too, but the project or the user speaks of the language.
    case likely
    case doubtful
  }

  typealias Reading = (language: LocaleName, certainty: Certainty)

  /// Codes of two letters that head columns of other things. Any code of three letters might.
  private static let ordinaryWords: Set<String> = ["an", "as", "by", "id", "mt", "no", "nr", "or", "os", "to"]
  private static let separators: ByteSet = ByteSet(" .@([")
  /// Longer text is a title or a translation.
  private static let longestLabel: Int = 80

  let base: LocaleName
  private let existing: [LocaleName]
  /// What `--locale` says.
  let stated: LocaleName?
  private let fileName: String
  private let existingByName: Lazy<[String: LocaleName]> = Lazy()

  /// - Parameter existing: The project's translations.
  package init(base: LocaleName, existing: [LocaleName] = [], stated: LocaleName? = nil, path: String = "") {
    self.base = base
    self.existing = existing
    self.stated = stated
    fileName = Path.stem(path)
  }

  /// The language that the file is named for. `no.csv` is, and `new.csv` is not.
  package var ofFile: LocaleName? {
    guard let (language, certainty) = reading(of: fileName) else { return nil }
    let isCode = fileName.utf8.count == 2 || existing.contains { $0.spelling == fileName }
    return certainty == .certain || isCode ? language : nil
  }

  /// Services write `de-DE` for what the project calls `de`. Another region, such as `de-CH`, is another locale.
  package static func match(_ name: LocaleName, in names: [LocaleName]) -> LocaleName? {
    if let match = name.match(in: names) { return match }
    guard var identifier = name.identifier, let region = identifier.region else { return nil }
    identifier.region = nil
    return identifier.homeRegion == region ? LocaleName(identifier.bcp47).match(in: names) : nil
  }

  func isExisting(_ language: LocaleName) -> Bool { Self.match(language, in: existing) != nil }

  /// Whether the project, the file's name or the user speaks of the language.
  func isExpected(_ language: LocaleName) -> Bool { isBase(language) || isExisting(language) || isNamed(language) }

  private func isNamed(_ language: LocaleName) -> Bool {
    Self.match(language, in: [stated, ofFile].compactMap(\.self)) != nil
  }

  func isBase(_ language: LocaleName) -> Bool {
    language.isSame(as: base) || (!existing.includes(language) && Self.match(language, in: [base]) != nil)
  }

  /// Labels that stand side by side, such as a sheet's headings. A code that is written unlike its neighbours, as in
  /// `en, de, ID`, is hardly one of them.
  func readings(of labels: [String]) -> [Reading?] {
    let readings = labels.map(reading(of:))
    let codes = zip(labels, readings).compactMap { label, reading in
      reading?.certainty == .certain && label.utf8.count == 2 ? reading.map { (label, $0.language) } : nil
    }
    // Whether the codes that are surely meant are in lower case. Without any, one in lower case outweighs `HR`.
    var cases = codes.filter { isExpected($0.1) }.map { $0.0 == $0.0.lowercased() }
    if cases.isEmpty, codes.contains(where: { $0.0 == $0.0.lowercased() }) { cases = [true] }
    return zip(labels, readings).map { label, reading in
      guard let (language, certainty) = reading, !label.contains(anyOf: Self.separators) else { return reading }
      let isLowercase = label == label.lowercased()
      guard certainty != .certain else {
        let isOdd = label.utf8.count == 2 && !cases.isEmpty && !cases.contains(isLowercase)
        return (language, isOdd && !isExpected(language) ? .doubtful : .certain)
      }
      let isLikely = isNamed(language) || (isExpected(language) && (isLowercase || cases.contains(false)))
      return (language, isLikely ? .likely : .doubtful)
    }
  }

  /// The language in the brackets of "Translation (de)", which "Translation (new)" and "Translation (MT)" have not.
  func language(inBrackets label: String) -> LocaleName? {
    guard LocaleIdentifier(label) != nil else { return existingByName.value(names)[Self.words(of: label)] }
    let language = LocaleName(label).standard
    guard reading(of: label)?.certainty == .doubtful else { return language }
    let isCode = label == label.lowercased() && (label.utf8.count == 2 || label == fileName || isExisting(language))
    return isCode ? language : nil
  }

  /// The parts of "German (de)" or "de - German".
  static func parts(of label: String) -> [String] {
    label.replacing(" - ", with: "(").split { "()（）[]".contains($0) }.map { String($0).trimmed }.filter { !$0.isEmpty }
  }

  /// Text in lower case, with one space between its words however they were set apart.
  static func words(of text: String) -> String {
    text.lowercased().split { $0.isWhitespace || "_-,()\u{FEFF}".contains($0) }.joined(separator: " ")
  }

  /// What a label says by itself.
  private func reading(of label: String) -> Reading? {
    guard (2...Self.longestLabel).contains(label.utf8.count) else { return nil }
    if let identifier = LocaleIdentifier(label), identifier.isKnown {
      let code = label.prefix(while: \.isLetter).lowercased()
      var bare = identifier
      bare.region = nil
      // `no-NO` and `yue-Hant` are languages, and `to-do` is not.
      let isQualified = identifier.script != nil || (identifier.region != nil && identifier.region == bare.homeRegion)
      let isWord = (code.count == 3 || Self.ordinaryWords.contains(code)) && !isQualified
      return (LocaleName(identifier.bcp47), isWord || label.contains(anyOf: Self.separators) ? .doubtful : .certain)
    }
    if let language = existingByName.value(names)[Self.words(of: label)] { return (language, .certain) }
    let parts = Self.parts(of: label)
    guard parts.count > 1 else { return nil }
    let codes = [parts[parts.count - 1], parts[0]].filter { $0.prefix(while: \.isLetter).count <= 3 }
    guard let identifier = codes.compactMap(LocaleIdentifier.init).first(where: \.isKnown) else {
      // "Portuguese (Brazil)" names a language, but not which of its codes.
      return reading(of: parts[0]).map { ($0.language, .doubtful) }
    }
    let code = LocaleName(identifier.bcp47)
    let words = Set(
      Self.words(of: parts.filter { !codes.contains($0) || LocaleName($0).standard != code }.joined(separator: " "))
        .split(separator: " "))
    let isNamed = names(of: identifier).contains { !words.isDisjoint(with: $0.split(separator: " ")) }
    return (code, isNamed ? .certain : .doubtful)
  }

  private func names() -> [String: LocaleName] {
    let pairs = ([base] + existing).flatMap { language in
      (language.identifier.map(names(of:)) ?? []).map { ($0, language) }
    }
    return Dictionary(pairs) { first, _ in first }
  }

  /// What the language is called in English, in the base language and in itself.
  private func names(of language: LocaleIdentifier) -> [String] {
    [.english, base.identifier ?? .english, language].uniqued().map { Self.words(of: language.displayName(in: $0)) }
  }
}
