import L10nExtraction
import L10nKit
import L10nProject

/// Replaces the sentences of one source, inner ones first, and collects their entries.
struct SourceRewriter {
  /// What is known while one sentence is written.
  private struct Job {
    let sentence: Sentence
    let site: SentenceReader.Site
    /// The lookups in it by the offsets of their keys, and the table that they all read.
    var uses: [Int: KeyUse] = [:]
    var table: LocalizedTable?
    var contents: TableContents?

    func baseText(at offset: Int) -> String? {
      uses[offset].flatMap { use in contents?.base[use.key].map(\.message.plainText) ?? use.value }
    }
  }

  /// Modules that bring Foundation along.
  private static let foundationModules: Set<String> = ["Foundation", "UIKit", "AppKit", "Cocoa", "SwiftUI", "WatchKit"]

  private static let foundationNames: [String] = ["NSLocalizedString(", "(localized: ", "Bundle", "WithFormat("]

  private(set) var entries: [NewEntry] = []
  private let file: Syntax
  private let style: Result<LookupStyle, any Error>
  private let keys: KeySource
  /// In the order of the source.
  private var edits: [TextEdit] = []
  private var usesStyle: Bool = false
  private var lastLeftover: Int = -1

  init(_ file: Syntax, style: Result<LookupStyle, any Error>, keys: KeySource) {
    self.file = file
    self.style = style
    self.keys = keys
  }

  /// With the import and the declaration that the lookups need.
  var finishedEdits: [TextEdit] {
    guard usesStyle, file.language == .swift else { return edits }
    let (source, newline) = (file.source, file.source.lineEnding)
    var all = edits
    let imports = file.root.children.filter { $0.kind == .import }
    let needsFoundation = edits.contains { Self.foundationNames.contains(where: $0.replacement.contains) }
    if needsFoundation,
      !imports.contains(where: { Self.foundationModules.contains($0.spelledName) && $0.conditions.isEmpty }),
      Self.foundationModules.intersection(file.imports).count < 2
    {
      all.insert(file.editImporting("Foundation"), at: 0)
    }
    if let appendix = (try? style.get())?.appendix {
      let gap = source.bytes[source.bytes.count - 1] == .newline ? newline : newline + newline
      all.append(TextEdit(inserting: gap + appendix + newline, at: source.bytes.count))
    }
    return all
  }

  mutating func leave(_ site: SentenceReader.Site) {
    if !site.literals.isEmpty { lastLeftover = site.node.start }
  }

  /// Throws, with the reason, if the sentence has to stay. Nothing has changed then.
  mutating func rewrite(_ sentence: Sentence, at site: SentenceReader.Site) throws {
    guard file.source.firstUnknownByte == nil else { throw L10nError(Phrase("its file is not valid UTF-8")) }
    guard lastLeftover < sentence.range.lowerBound else { throw L10nError(Phrase("a text within it has to stay")) }
    guard sentence.inlined.allSatisfy(canEdit) else { throw L10nError(Phrase("too many choices make it up")) }
    let job = try job(for: sentence, at: site)
    let innerCount = edits.reversed().prefix { $0.range.lowerBound >= sentence.range.lowerBound }.count
    let variants = try sentence.variants(texts: job.baseText)
    var added: [NewEntry] = []
    var code = try self.code(for: variants, of: job, inner: Array(edits.suffix(innerCount)), entries: &added)
    if case .choice = variants, sentence.isOperand { code = "(" + code + ")" }
    edits.removeLast(innerCount)
    edits.append(TextEdit(replacing: sentence.range, with: code))
    // A call within the sentence has got its locale with the sentence's code.
    if let edit = sentence.localeEdit, !sentence.range.contains(edit.range.lowerBound) {
      edits.insert(edit, at: edits.count - (edit.range.lowerBound < sentence.range.lowerBound ? 1 : 0))
    }
    for constant in sentence.inlined { insert(TextEdit(removing: constant.lines)) }
    entries += added
    switch sentence.frame {
    case .string, .format: usesStyle = true
    case .key, .lookups: break
    }
  }

  /// Throws, with the reason, if one of the lookups cannot be written. Nothing has changed then.
  mutating func declare(_ titles: RawValueTitles, reader: SentenceReader) throws {
    guard file.source.firstUnknownByte == nil else { throw L10nError(Phrase("its file is not valid UTF-8")) }
    var added: [NewEntry] = []
    let lookups = try titles.literals.map { literal -> String in
      let (sentence, site) = reader.sentence(copying: literal)
      let variants = try sentence.variants { _ in nil }
      return try code(for: variants, of: Job(sentence: sentence, site: site), inner: [], entries: &added)
    }
    insert(titles.declaration(lookups: lookups, naming: SwiftName.referring(to:)))
    entries += added
    usesStyle = true
  }

  /// Whether no sentence that was replaced holds the node.
  func canEdit(_ node: Node) -> Bool {
    let next = edits.partitionPoint { $0.range.upperBound > node.start }
    return file.source.firstUnknownByte == nil && (next == edits.count || edits[next].range.lowerBound >= node.end)
  }

  mutating func insert(_ edit: TextEdit) {
    edits.insert(edit, at: edits.partitionPoint { $0.range.lowerBound > edit.range.lowerBound })
  }

  private func job(for sentence: Sentence, at site: SentenceReader.Site) throws -> Job {
    var job = Job(sentence: sentence, site: site)
    let lookups = sentence.keys.compactMap { keys.lookup(at: $0, in: file.source.path) }
    guard lookups.count == sentence.keys.count, Set(lookups.map(\.table.id)).count <= 1 else {
      throw L10nError(Phrase("a lookup here would not read the target's table"))
    }
    guard let table = lookups.first?.table else { return job }
    job.uses = Dictionary(zip(sentence.keys, lookups.map(\.use))) { $1 }
    (job.table, job.contents) = (table, try keys.editableContents(of: table))
    if case .key = sentence.frame, let use = lookups.first?.use, use.key.isIdentifier || use.hasExplicitValue {
      throw L10nError(Phrase("its key is not its text"))
    }
    return job
  }

  private func code(for variants: Sentence.Variants, of job: Job, inner: [TextEdit], entries: inout [NewEntry]) throws
    -> String
  {
    switch variants {
    case .one(let variant): return try code(for: variant, of: job, inner: inner, entries: &entries)
    case .choice(let condition, let first, let second):
      if case .lookups = job.sentence.frame { throw L10nError(Phrase("too many choices make it up")) }
      let arms = try [first, second].map { arm in
        let code = try self.code(for: arm, of: job, inner: inner, entries: &entries)
        if case .choice = arm { return "(" + code + ")" } else { return code }
      }
      return "\(source(in: condition.range, applying: inner)) ? \(arms[0]) : \(arms[1])"
    }
  }

  private func code(for variant: TextVariant, of job: Job, inner: [TextEdit], entries: inout [NewEntry]) throws
    -> String
  {
    func valueCode(_ value: Sentence.Value) -> String { value.converting(source(in: value.range, applying: inner)) }
    let (sentence, node) = (job.sentence, job.site.node)
    guard job.uses.count > 0 || FormatString.hasLetters(variant.text) || variant.countPosition != nil else {
      return variant.literal { source(in: $0.range, applying: inner) }
    }
    if let count = variant.untypedValues.first(where: { CountedNoun(in: "%lld" + $0.following) != nil }) {
      throw TextVariant.uncertainCount(count.code)
    }
    let table = try job.table ?? style.get().table
    let isInCatalog = keys.isCatalog(table)
    guard let message = variant.message(isInCatalog: isInCatalog, texts: job.baseText) else {
      throw L10nError(Phrase("its singular and its plural show different values"))
    }
    // `count == 1` is the rule of English, and not of every language.
    guard message.isPlain || table.baseLanguage.identifier?.language == "en" else {
      throw L10nError(Phrase("the base language has other plural rules than English"))
    }
    var (key, code, accessorStyle): (Key, String, LookupStyle?) = (Key(variant.text), "", nil)
    switch sentence.frame {
    case .lookups(let kept, let offset, _):
      key = job.uses[offset]?.key ?? key
      code = source(in: kept, applying: inner + [sentence.localeEdit].compactMap(\.self))
    case .key:
      code = variant.literal(code: valueCode)
    case .string, .format:
      let style = try style.get()
      try style.requireFit(of: variant, in: sentence, at: node)
      key = try keys.key(for: variant.text, in: style, at: node.location)
      code = style.code(for: key, variant: variant, of: sentence, language: file.language, code: valueCode)
      accessorStyle = style.generateJob == nil ? nil : style
    }
    var entry = NewEntry(
      key: key, message: message, comment: node.placeDescription(shownBy: job.site.literals.first),
      location: node.location, isInCatalog: isInCatalog,
      accessorStyle: accessorStyle)
    for translation in job.contents?.translations ?? [] {
      entry.translations[translation.locale] = try entry.carrying(translation.locale, of: variant, base: job.baseText) {
        job.uses[$0].flatMap { translation.table[$0.key]?.message }.flatMap { $0.isStub ? nil : $0.plainText }
      }
    }
    entries.append(entry)
    return code
  }

  /// Part of the source, with the edits that lie in it.
  private func source(in range: Range<Int>, applying edits: [TextEdit]) -> String {
    let shifted = edits.filter { range.lowerBound <= $0.range.lowerBound && $0.range.upperBound <= range.upperBound }
      .map {
        TextEdit(
          replacing: $0.range.lowerBound - range.lowerBound..<$0.range.upperBound - range.lowerBound,
          with: $0.replacement)
      }
    return file.source.bytes.slice(range).applying(shifted).string
  }
}
