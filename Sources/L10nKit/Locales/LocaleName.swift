/// A locale as an `.lproj` folder, a catalog or the command line spells it.
///
/// `==` compares spellings, since `pt_BR.lproj` and `pt-BR.lproj` are two folders. `isSame(as:)` compares locales.
package struct LocaleName: QuickHashable, Comparable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  /// What a spelling means. A project repeats a few dozen names thousands of times, so each is parsed once.
  private final class Meaning: Sendable {
    let spelling: String
    let identifier: LocaleIdentifier?
    /// A hash that equivalent locales share, which tells most others apart at once.
    let family: UInt64?
    let isPseudo: Bool
    let standard: Lazy<LocaleName> = Lazy()
    let parents: Lazy<[LocaleName]> = Lazy()
    let pluralRules: Lazy<PluralRules> = Lazy()

    init(_ spelling: String) {
      self.spelling = spelling
      identifier = LocaleIdentifier(spelling)
      family = identifier.map { ($0.isBokmal ? "nb" : $0.language).byteHash }
      isPseudo = identifier?.isPseudo == true
    }
  }

  private static let meanings: Cache<String, Meaning> = Cache()
  /// The folder that is part of the base language, whichever that is.
  package static let base: LocaleName = "Base"

  private let meaning: Meaning

  package init(_ spelling: String) { meaning = Self.meanings.value(for: spelling) { Meaning(spelling) } }

  package init(stringLiteral spelling: String) { self.init(spelling) }

  package var spelling: String { meaning.spelling }
  package var description: String { spelling }
  package var identifier: LocaleIdentifier? { meaning.identifier }
  package var isKnown: Bool { identifier?.isKnown == true }
  package var isPseudo: Bool { meaning.isPseudo }
  package var pluralRules: PluralRules { meaning.pluralRules.value { PluralRules(for: identifier ?? .english) } }

  /// The spelling that Xcode and translators' tools use.
  package var standard: LocaleName { meaning.standard.value { identifier.map { LocaleName($0.bcp47) } ?? self } }

  /// `Base` holds interfaces, `mul` their catalogs and `qqq` notes for translators.
  package var isLocale: Bool { !isBaseFolder && spelling != "mul" && spelling != "qqq" }

  package var isBaseFolder: Bool { spelling == "Base" || spelling == "base" }

  /// Whether this name stands for the base language, given which language that is.
  package func isBase(_ language: LocaleName) -> Bool { isBaseFolder || isSame(as: language) }

  package func isSame(as other: LocaleName) -> Bool {
    guard self != other else { return true }
    guard meaning.family == other.meaning.family, let identifier, let theirs = other.identifier else { return false }
    return theirs == identifier || theirs.isEquivalent(to: identifier)
  }

  /// Whether both are the same language, if in other regions or scripts.
  package func sharesLanguage(with other: LocaleName) -> Bool {
    guard meaning.family == other.meaning.family else { return false }
    return isSame(as: other) || (identifier != nil && identifier?.language == other.identifier?.language)
  }

  /// The name among `names` that means this locale, the closest spelling first.
  package func match(in names: [LocaleName]) -> LocaleName? {
    if names.contains(self) { return self }
    let same = names.filter(isSame(as:))
    return same.first { $0.identifier == identifier } ?? same.first
  }

  /// Like `match(in:)`, for a base language. A project in `en` may keep its text in `en-US`, and the reverse.
  package func baseMatch(in names: [LocaleName]) -> LocaleName? {
    match(in: names) ?? parents(in: names).first ?? (standard == "en" ? LocaleName("en-US").match(in: names) : nil)
  }

  /// The locales that this one falls back on, nearest first.
  package var parents: [LocaleName] {
    meaning.parents.value { identifier?.parents.map { LocaleName($0.bcp47) } ?? [] }
  }

  package func parents(in names: [LocaleName]) -> [LocaleName] {
    parents.compactMap { $0.match(in: names) }.filter { $0 != self }
  }

  package static func == (left: LocaleName, right: LocaleName) -> Bool { left.meaning === right.meaning }

  package static func < (left: LocaleName, right: LocaleName) -> Bool { left.spelling < right.spelling }

  package var quickHash: UInt64 { UInt64(UInt(bitPattern: ObjectIdentifier(meaning))) }
}

extension [LocaleName] {
  /// Whether the locale is here under any spelling.
  package func includes(_ locale: LocaleName) -> Bool { contains(locale) || contains(where: locale.isSame(as:)) }

  /// The names sorted, with one spelling of each locale.
  package var distinct: [LocaleName] {
    var seen: Set<LocaleIdentifier> = []
    return Set(self).sorted().filter { $0.identifier.map { seen.insert($0).inserted } ?? true }
  }

  /// The spellings with commas between them, for a message.
  package var listed: String { map(\.spelling).joined(separator: ", ") }
}

extension Phrase.Argument {
  package static func locale(_ name: LocaleName) -> Phrase.Argument { .text(name.spelling) }
}
