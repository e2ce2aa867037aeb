import L10nKit
import L10nProject

/// Tells a text that needs translating from one that only names a product, a company, a font or a language.
///
/// No list could hold all names, so the project's base text serves as the dictionary: a word that it writes in lower
/// case is an ordinary one.
struct ProperNames: Sendable {
  private let project: Project
  private let names: [String]
  private let dictionary: Lazy<Set<UInt64>> = Lazy()

  /// Fewer words than this say nothing about one that they lack.
  private static let smallestDictionary: Int = 200
  private static let letters: ByteSet = ByteSet { $0.isLetter || $0 >= 0x80 }
  private static let otherBytes: ByteSet = ByteSet { !$0.isLetter && $0 < 0x80 }

  init(in project: Project) {
    self.project = project
    let allowed = project.configuration.hardCodedText.allowedWords.sorted { $0.count > $1.count }
    // A target may add its platform to the product's name: "Pond iOS".
    let targets = project.layout.bundles.compactMap(\.target).filter { $0.kind == .app }
    names =
      allowed
      + targets.flatMap {
        [
          $0.setting("PRODUCT_NAME") ?? $0.name, $0.name, String($0.name.prefix { $0 != " " && $0 != "-" }),
          Path.stem(Path.parent($0.definitionPath)),
        ]
      }.flatMap { [$0, $0.withInitialCapital] }.uniqued { $0 }
  }

  /// A text with a specifier in place of each allowed word and of the product's name.
  func removing(from text: String) -> String { names.reduce(text, Self.removing) }

  /// Whether the base text has a word in lower case. Nil if it is too short to say.
  func isOrdinary(_ word: String) -> Bool? {
    let known = dictionary.value(readDictionary)
    return known.count < Self.smallestDictionary ? nil : known.contains(word.byteHash)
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
      let text = Bytes(joining: (0..<contents.base.count).flatMap { [contents.base.text(at: $0), Bytes("\n")] })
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
