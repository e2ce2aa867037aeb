import L10nKit
import L10nProject

/// A comparison, with what several rules want to know about each pair of entries worked out once.
package struct TranslationReview: Sendable {
  package struct Pair: Sendable {
    package let base: Entry
    package let translation: Entry
  }

  /// Quick signs that an entry deserves a closer look. Most entries have none, and no rule touches them again.
  struct Traits: OptionSet, Sendable {
    let rawValue: UInt8

    static let percent: Traits = Traits(rawValue: 1)
    static let markup: Traits = Traits(rawValue: 2)
    static let varied: Traits = Traits(rawValue: 4)
    static let empty: Traits = Traits(rawValue: 8)
    static let unfinished: Traits = Traits(rawValue: 16)
    static let variable: Traits = Traits(rawValue: 32)
    static let escape: Traits = Traits(rawValue: 64)

    init(rawValue: UInt8) { self.rawValue = rawValue }

    init(of message: Message) {
      var bits = message.isDone ? 0 : Self.unfinished.rawValue
      if !message.isPlain { bits |= Self.varied.rawValue | Self.variable.rawValue }
      _ = message.hasText { text in
        bits |= Self.bits(of: text)
        return false
      }
      rawValue = bits
    }

    private static func bits(of text: String) -> UInt8 {
      var bits = text.isBlank ? empty.rawValue : 0
      guard text.contains(anyOf: signs) else { return bits }
      if text.contains(byte: .percent) {
        bits |= percent.rawValue | (text.contains(byte: .numberSign) ? variable.rawValue : 0)
      }
      if text.contains(anyOf: markupBytes) { bits |= markup.rawValue }
      return text.contains(anyOf: escapeBytes) ? bits | escape.rawValue : bits
    }

    private static let markupBytes: ByteSet = ByteSet("<]{\n")
    private static let escapeBytes: ByteSet = ByteSet("\\;")
    private static let signs: ByteSet = ByteSet {
      $0 == .percent || markupBytes.contains($0) || escapeBytes.contains($0)
    }
  }

  /// What is the same for every locale of a table.
  struct BaseFacts: Sendable {
    let traits: [Traits]
    let formatted: Set<Key>

    init(_ contents: TableContents, in project: Project) {
      formatted = project.usage.formattedKeys(of: contents.table)
      // Xcode marks the base text that it extracts as new, which says nothing about a translation.
      traits = contents.base.entries.map { Traits(of: $0.message).subtracting(.unfinished) }
    }
  }

  package let comparison: Comparison
  private let notable: [(base: Int, translation: Int, traits: Traits)]
  /// The findings of the three format rules, which share one look at each translation.
  let argumentFindings: [Finding]

  package var contents: TableContents { comparison.contents }
  package var locale: LocaleName { comparison.locale }

  init(_ comparison: Comparison, facts: BaseFacts) {
    let (base, own) = (comparison.contents.base.entries, comparison.translation.table.entries)
    var notable: [(base: Int, translation: Int, traits: Traits)] = []
    var argumentFindings: [Finding] = []
    let malformed = comparison.translation.malformedKeys
    func judge(_ pair: Pair) {
      guard pair.isWritten, !malformed.contains(pair.translation.key),
        PluralStructureRule.fault(in: pair, of: comparison.locale) == nil,
        case let check = ArgumentCheck(base: pair.base, isFormatted: facts.formatted.contains(pair.base.key)),
        let finding = ArgumentFindings.finding(for: pair.translation, base: pair.base, by: check)
      else { return }
      argumentFindings.append(finding)
    }
    for (baseIndex, index) in comparison.pairs {
      let traits = Traits(rawValue: Traits(of: own[index].message).rawValue | facts.traits[baseIndex].rawValue)
      guard traits.rawValue != 0, base[baseIndex].lifecycle != .stale else { continue }
      // Arguments are judged right here, so no rule comes back for a mere percent sign.
      if traits != .percent { notable.append((baseIndex, index, traits)) }
      // Only code hands text to a formatter, and an identifier that stands in for its text shows no arguments.
      guard !traits.isDisjoint(with: [.percent, .varied]), comparison.contents.table.kind == .code,
        !own[index].message.repeatsSpecifiers(of: base[baseIndex].message),
        case let pair = Pair(base: base[baseIndex], translation: own[index]), pair.showsArguments
      else { continue }
      judge(pair)
    }
    if comparison.contents.origin == .unknown {
      // With no base to go by, a key that holds specifiers is its own English text.
      for entry in own where entry.key.text.contains(byte: .percent) && !comparison.contents.base.contains(entry.key) {
        judge(Pair(base: Entry(key: entry.key, message: Message(text: entry.key.text)), translation: entry))
      }
    }
    self.comparison = comparison
    self.notable = notable
    self.argumentFindings = argumentFindings
  }

  /// The pairs in which the base or the translation may have one of these traits.
  func pairs(with traits: Traits) -> [Pair] {
    let (base, own) = (contents.base.entries, comparison.translation.table.entries)
    return notable.compactMap {
      $0.traits.rawValue & traits.rawValue == 0 ? nil : Pair(base: base[$0.base], translation: own[$0.translation])
    }
  }

  /// Where the locale's entries like these belong: each in its file of the same name, else in its first.
  package func locations(for entries: [Entry]) -> [Location?] {
    let files = comparison.translation.files.map { Location($0.source, offset: nil) }
    guard !contents.table.sharesKeysAcrossLocales, let first = files.first else { return entries.map(\.location) }
    guard files.count > 1 else { return Array(repeating: first, count: entries.count) }
    let byName = Dictionary(files.map { (Path.name($0.path), $0) }) { first, _ in first }
    // Most entries are from the file of the one before.
    var last: (source: SourceText?, place: Location) = (nil, first)
    return entries.indices.map { index in
      if case let source = entries[index].location?.source, source !== last.source {
        last = (source, source.flatMap { byName[Path.name($0.path)] } ?? first)
      }
      return last.place
    }
  }
}

extension TranslationReview.Pair {
  /// Whether the translation has text. An empty one is one finding, and lacks its arguments and markup as well.
  var isWritten: Bool { translation.message.plainText?.isBlank != true }

  var showsArguments: Bool {
    !base.isImplicit || base.key.text.contains(byte: .space) || base.key.text.contains(byte: .percent)
  }
}

extension TableContents {
  /// The live entries of the base language's own files that are more than a plain text.
  var variedBaseEntries: [Entry] {
    written.table.entries.filter { !$0.message.isPlain && $0.lifecycle != .stale }
  }
}

extension TableContents.Localization {
  /// The keys whose structure a parser has already found at fault.
  var malformedKeys: Set<Key> {
    let findings = files.flatMap(\.findings).filter { $0.rule == .pluralStructure && $0.locale ?? locale == locale }
    return Set(findings.compactMap(\.key))
  }
}
