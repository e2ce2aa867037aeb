import L10nKit

/// What a literal's text looks like, which decides how much else it takes to call it text for users.
package struct Wording: Sendable {
  enum Shape: Sendable {
    /// "Feed the ducks", "FEED THE DUCKS", or words of a script without capitals.
    case sentence
    /// "Deep Lake", but also the name of a product or a person.
    case title
    /// "Dive"
    case word
    /// "%@ ducks left"
    case fragment
  }

  let shape: Shape
  /// In lower case.
  package let words: [String]
  /// What any of the words is.
  let kinds: WordTable.Kinds
  /// Whether every word is a name.
  let isName: Bool
  /// Whether it starts and ends as a sentence does.
  let isClosed: Bool
  let isInCapitals: Bool
  /// Whether it speaks of code, as the errors do that no user is meant to see.
  let isTechnical: Bool

  /// A test of a literal's raw bytes that most identifiers, paths and symbols fail, before any string is made.
  static func mayHaveWords(_ literal: Range<Int>, in bytes: Bytes) -> Bool {
    guard literal.count >= 4 else { return false }
    let start = literal.lowerBound + (bytes[literal.lowerBound] == .atSign ? 2 : 1)
    let last = literal.upperBound - 1
    if bytes.skip(unspacedBytes, from: start) < last { return true }
    // "(Untitled)" and "(empty)".
    if bytes[start] == .openParenthesis { return bytes.skip(lowercaseBytes, from: start + 2) == last - 1 }
    guard bytes[start].isUppercase else { return false }
    let rest = bytes[start + 1].isUppercase ? uppercaseBytes : lowercaseBytes
    var end = bytes.skip(rest, from: start + 1)
    // "Gluten-Free".
    while bytes[end - 1] == .hyphen, bytes[end].isUppercase { end = bytes.skip(lowercaseBytes, from: end + 1) }
    return bytes.skip(closingBytes, from: end) >= last
  }

  /// Nil for a text without words: symbols, numbers, units, an address, an identifier, a date's format or markup.
  /// - Parameter text: With a specifier for each interpolation.
  package init?(of text: String) {
    let bytes = Bytes(text)
    guard !Self.isCode(bytes) else { return nil }
    let (spelled, identifiers) = Self.words(in: text)
    guard let first = spelled.first else { return nil }
    words = spelled.map { $0.lowercased() }
    let each = words.map(WordTable.kinds(of:))
    kinds = each.reduce([]) { $0.union($1) }
    isInCapitals = spelled.allSatisfy { $0.utf8.allSatisfy(\.isUppercase) }
    isClosed = ".!?…".contains(text.last ?? " ") && !(first.first?.isLowercase == true && text.hasPrefix(first))
    let isProduct =
      Self.products.contains { bytes.offset(of: $0) != nil } && !spelled.contains { $0.first?.isLowercase == true }
    isName = isProduct || text.hasPrefix("©") || text.hasPrefix("Copyright ©") || each.allSatisfy { $0.contains(.name) }
    isTechnical = kinds.contains(.jargon) || identifiers >= (bytes[0].isLowercase ? 1 : spelled.count)
    if spelled.contains(where: { $0.utf8.first?.isLetter != true && $0.first?.isCased == false }) {
      shape = .sentence
    } else if first.first?.isLowercase == true {
      // One word in lower case is a value or part of a name, unless it stands beside something: "%lld ducks".
      let isAlone =
        !text.contains(byte: .space)
        || spelled.count == 1 && text.hasPrefix(first) && !text.hasSuffix(" ") && !text.hasPrefix(first + " %@")
      guard !isAlone || text == "(\(first))" else { return nil }
      // A name or a value may start it: "VPN is off".
      shape = bytes[0].isUppercase || spelled.count > 3 && !text.hasPrefix(first) ? .sentence : .fragment
    } else if spelled.count > 2 && first == first.uppercased()
      || spelled.contains(where: { $0.first?.isLowercase == true })
    {
      shape = .sentence
    } else {
      shape = spelled.count > 1 ? .title : .word
    }
  }

  /// Whether a piece of a text has anything to translate, be it only the "s" of a plural.
  static func hasLetters(_ piece: String) -> Bool { !Prose.words(in: FormatString(piece)).isEmpty }

  /// Whether it is a word or a few in lower case, such as a choice puts into a sentence.
  static func isPlainWord(_ text: String) -> Bool {
    text.utf8.allSatisfy { $0.isLowercase || $0 == .space } && hasLetters(text)
      && WordTable.kinds(of: text.trimmed).isDisjoint(with: [.unit, .jargon]) && !isCode(Bytes(text))
  }

  /// The words that a translator would work on, and how many identifiers stand among them.
  private static func words(in text: String) -> (words: [String], identifiers: Int) {
    let format = FormatString(text)
    let bytes = format.bytes
    var (words, capitals, identifiers) = ([String](), [String](), 0)
    for range in Prose.words(in: format) {
      let (previous, next) = (bytes[range.lowerBound - 1], bytes[range.upperBound])
      let isJoined =
        previous == .dollar || previous.isDigit || (joiners.contains(previous) && bytes[range.lowerBound - 2] > .space)
        || (joiners.contains(next) && bytes[range.upperBound + 1].isLetter) || next == .equals || next == .underscore
        || next.isDigit || (next == .hyphen && bytes[range.upperBound + 1].isDigit)
        || (next == .openParenthesis && bytes[range.upperBound + 1] == .closeParenthesis)
      let word = bytes.string(in: range)
      guard !word.dropFirst().isEmpty, next == .colon || !WordTable.kinds(of: word).contains(.unit) else { continue }
      if isJoined {
        identifiers += 1
      } else if !word.utf8.dropFirst().contains(where: \.isUppercase) {
        words.append(word)
      } else if !word.utf8.contains(where: \.isLowercase) {
        capitals.append(word)
      } else if word.utf8.count > longestBrand {
        identifiers += 1
      }
    }
    guard words.isEmpty else { return (words, identifiers) }
    return (capitals.contains(where: isWordInCapitals) ? capitals : [], identifiers)
  }

  /// "LIVE" and "PRO" can be read out, and "HTTP" and "USB" cannot.
  private static func isWordInCapitals(_ word: String) -> Bool {
    let isVowel = word.map("AEIOUY".contains)
    guard word.isASCII, !WordTable.kinds(of: word).contains(.command) else { return true }
    guard word.count <= longestAbbreviation else { return isVowel.contains(true) }
    return word.count > 2 && !isVowel[0] && (isVowel[1] || isVowel[2] && "HLRT".contains(Array(word)[1]))
  }

  private static func isCode(_ bytes: Bytes) -> Bool {
    let isPath =
      (bytes[0] == .slash || bytes.has("~/") || bytes.has("%@/") && bytes[3].isLetter)
      && bytes.offset(of: .slash, from: 3) != nil
    let name = bytes.skip(nameBytes, from: 0)
    let isCall = name > 0 && bytes[name] == .openParenthesis && !bytes.has("(s)", at: name)
    // `ssh -p 22` and `cargo --version`.
    let isCommand =
      bytes[0].isLowercase && bytes[name] == .space
      && (bytes[name + 1] == .hyphen && bytes[name + 2] != .space || isCallOfProgram(bytes, named: 0..<name))
    return isPath || isCall || isCommand || statements.contains { bytes.has($0) }
      || codeMarks.contains { bytes.offset(of: $0) != nil }
  }

  /// "brew link php", and not "git is not installed".
  private static func isCallOfProgram(_ bytes: Bytes, named name: Range<Int>) -> Bool {
    programs.contains(bytes.string(in: name))
      && bytes.string.split(separator: " ").allSatisfy { !["is", "not", "was", "the", "to", "failed"].contains($0) }
  }

  /// What gives away markup, a script, a template, a predicate, a date's format, a licence or filler.
  private static let codeMarks: [StaticString] = [
    "=\"", "</", "\":", ");", "= {", "{{", " == ", " != ", " && ", "yyyy", "YYYY", ":mm", "MMM", "EEE", "(?", "\\s",
    " WHERE ", "INSERT INTO", "RENAME TABLE", "[cd]", "end tell", "tell application", "is hereby granted",
    "Redistribution and use", "Licensed under the", "Lorem ipsum", "; }", "px;",
  ]
  /// What the names of devices, systems and fonts hold: "iPad Air 2".
  private static let products: [StaticString] = [
    "iPhone ", "iPad ", "iPod ", "iMac ", "MacBook ", "Apple Watch ", "Mac Studio", "Mac Pro", "macOS ", "Helvetica ",
    "Avenir ",
  ]
  /// What starts a command that users are told to type.
  private static let programs: Set<String> = [
    "brew", "sudo", "git", "npm", "npx", "yarn", "pip", "cargo", "gem", "curl", "chmod", "xattr", "killall",
    "launchctl",
    "xcrun", "docker", "composer", "valet",
  ]
  private static let statements: [StaticString] = [
    "SELECT ", "INSERT ", "DELETE FROM", "CREATE TABLE", "CREATE INDEX", "DROP ", "ALTER ", "PRAGMA ", "Bearer ",
    "Content-", "<%@", "--", "$ ", "Usage: %s",
  ]

  private static let longestAbbreviation: Int = 4
  /// "iCloud" and "YouTube" are no sign of code.
  private static let longestBrand: Int = 9
  private static let unspacedBytes: ByteSet = ByteSet { $0 > .space && $0 < 0x80 && $0 != .quote }
  private static let lowercaseBytes: ByteSet = ByteSet { $0.isLowercase || $0 == .hyphen || $0 == .apostrophe }
  private static let uppercaseBytes: ByteSet = ByteSet(where: \.isUppercase)
  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0 == .period }
  private static let closingBytes: ByteSet = ByteSet(".:!?")
  private static let joiners: ByteSet = ByteSet("._@:")
}
