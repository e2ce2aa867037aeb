import L10nExtraction
import L10nKit
import L10nProject

/// Tells a text that needs translating from one that only names a product, a company, a font or a language.
///
/// No list could hold all names, so the project's base text serves as the dictionary: a word that it writes in lower
/// case is an ordinary one.
struct ProperNames {
  private let project: Project
  private let allowed: [String]
  private let products: [String]
  private let dictionary: Lazy<Set<UInt64>> = Lazy()

  /// Fewer words than this say nothing about one that they lack.
  private static let smallestDictionary: Int = 40
  private static let letters: ByteSet = ByteSet { $0.isLetter || $0 >= 0x80 }
  private static let otherBytes: ByteSet = ByteSet { !$0.isLetter && $0 < 0x80 }

  init(in project: Project) {
    self.project = project
    allowed = project.configuration.hardCodedText.allowedWords.sorted { $0.count > $1.count }
    // A target may add its platform to the product's name: "Pond iOS".
    let targets = project.layout.bundles.compactMap(\.target).filter { $0.kind == .app }
    products = targets.flatMap { [$0.name, String($0.name.prefix { $0 != " " && $0 != "-" })] }.uniqued { $0 }
  }

  func isName(_ literal: ShownLiteral) -> Bool {
    let stated = allowed.reduce(literal.text, Self.removing)
    let text = products.reduce(stated, Self.removing)
    guard let wording = text == literal.text ? literal.wording : Wording(of: text) else { return true }
    let words = Wording.words(in: text).map { $0.lowercased() }
    if WordLists.names.contains(words.joined(separator: " ")) { return true }
    if words.count <= 3, words.contains(where: WordLists.languages.contains) { return true }
    let known = dictionary.value(readDictionary)
    guard known.count >= Self.smallestDictionary else { return wording == .capitalized && literal.isFormatArgument }
    let ordinary = words.count { known.contains($0.byteHash) || WordLists.interfaceWords.contains($0) }
    guard wording == .capitalized else { return ordinary == 0 && words.count <= 2 && words.allSatisfy(\.isASCII) }
    // Beside a name or an abbreviation, a capitalized word is likely part of it: "Pond Cloud", "MPEG-2 Video".
    let hasName = text != stated || text.split(separator: " ").count { $0.contains(where: \.isLetter) } > words.count
    return ordinary < words.count || (hasName && !words.contains(where: WordLists.interfaceWords.contains))
  }

  /// Takes a phrase out where it is no part of a longer word.
  private static func removing(from text: String, phrase: String) -> String {
    let (bytes, pattern) = (Bytes(text), Bytes(phrase))
    var (edits, offset) = ([TextEdit](), 0)
    while !pattern.isEmpty, let start = bytes.offset(of: pattern[0], from: offset) {
      let end = start + pattern.count
      let isMatch = bytes.slice(start..<end) == pattern && !bytes[start - 1].isLetter && !bytes[end].isLetter
      if isMatch { edits.append(TextEdit(replacing: start..<end, with: "%@")) }
      offset = isMatch ? end : start + 1
    }
    return edits.isEmpty ? text : bytes.applying(edits).string
  }

  private func readDictionary() -> Set<UInt64> {
    var words: Set<UInt64> = []
    for contents in project.tables.contents(of: project.layout.tables.filter { $0.kind == .code }) {
      let text = Bytes(contents.base.entries.compactMap(\.message.plainText).joined(separator: "\n"))
      var start = 0
      while start < text.count {
        let end = text.skip(Self.letters, from: start)
        // What follows a period or a slash may be part of an address, where names are in lower case too.
        let isInProse = text[start - 1] == .space && (text[end] != .period || !text[end + 1].isLetter)
        if isInProse, end > start, !text[start].isUppercase { words.insert(text.hash(of: start..<end)) }
        start = text.skip(Self.otherBytes, from: end)
      }
    }
    return words
  }
}
