import L10nExtraction
import L10nKit
import L10nProject

/// Works out the edits that bring one base table in line with its lookups.
struct TableSync {
  private let job: ExtractionJob
  private let project: Project
  /// The base language's entries, twice where `Base.lproj` has the table too.
  private let copies: [Table]

  private let generatedKeys: Set<Key>

  private var table: LocalizedTable { job.table }

  init(_ job: ExtractionJob, in project: Project) {
    self.job = job
    self.project = project
    generatedKeys = Set(job.uses.filter { $0.origin == .generated }.map(\.key))
    var written = job.table
    written.files.removeAll { !project.files.exists($0.path) }
    let needsEntries = job.table.kind == .code || job.table.isSyncedByXcode || !job.uses.isEmpty
    let copies = needsEntries ? project.cache.baseCopies(of: written) : []
    self.copies = copies.isEmpty ? [Table()] : copies
  }

  /// Every base entry, each key once.
  var entries: [Entry] { copies.reversed().reduce(Table()) { $0.overlaid(with: $1) }.entries }

  func editsForUses() -> [TableEdit] { strings.flatMap(edits(for:)) }

  /// Why keys get no entry: their default value cannot be read.
  var omissions: [Finding] {
    guard job.uses.contains(where: \.hasComputedValue) else { return [] }
    return strings.compactMap(\.useWithUnknownValue).filter { use in !copies.contains { $0.contains(use.key) } }
      .map(ExtractionFindings.unknownValue(of:))
  }

  private var strings: [ExtractedString] {
    // A generated accessor is made from the table, so it must not bring back a key that was removed there.
    var uses = job.uses.filter { $0.origin != .generated && (table.isSyncedByXcode || !$0.key.text.isEmpty) }
    if table.kind != .code, !uses.isEmpty {
      // A first English entry would take the place of the whole interface file.
      let contents = project.tables.contents(of: table)
      uses.removeAll { contents.origin == .interface || contents.base.contains($0.key) }
    }
    return ExtractedString.merging(uses)
  }

  /// Xcode copies an interface file's text into its catalog. A `.strings` file for one is its author's to keep.
  func editsForInterface(prunes: Bool) -> [TableEdit] {
    guard table.isSyncedByXcode, let originals = try? project.tables.originalEntries(of: table), !originals.isEmpty
    else {
      return []
    }
    let changes = originals.flatMap { original -> [TableEdit] in
      guard let entry = copies[0][original.key] else {
        return [.add(Entry(key: original.key, message: original.message, comment: original.comment), .sorted)]
      }
      guard entry.message.state == .new, !entry.message.hasSameText(as: original.message) else { return [] }
      return [.setMessage(entry.key, original.message.updatingForms { $0.state = .new })]
        + [original.comment].compactMap { $0.map { .setComment(entry.key, $0) } }
    }
    let gone = project.evidence[table].retirable(among: entries)
    return changes + gone.map { .retire($0.key, prune: prunes) }
  }

  /// Why `--prune` kept keys that nothing mentions.
  func noticeOfSparedKeys() -> Phrase? {
    let used = project.usage.keys(of: table)
    let rest = entries.filter { !used.contains($0.key) && $0.lifecycle != .manual && $0.lifecycle != .stale }
    let evidence = project.evidence[table]
    guard !rest.isEmpty, let unbounded = evidence.unboundedReference else { return nil }
    let count = rest.count { evidence.objection(to: .callUnnamed, $0.key) == nil }
    guard count > 0 else { return nil }
    return Phrase(
      "the table %@ keeps keys that nothing mentions (%lld), since %@", .path(table.basePath), .number(count),
      .phrase(unbounded.reason))
  }

  /// Why SwiftUI's literals stay out, unless `l10n.json` has decided that.
  func noticeOfDeclinedText() -> Phrase? {
    let keys = Set(
      project.usage.declined(by: table).filter { $0.hasLetters && !$0.isIgnored && !$0.isAlternativePhrase }.map(\.key))
    guard !keys.isEmpty, project.configuration.swiftUI == nil else { return nil }
    return Phrase(
      "left SwiftUI literals (%lld) out of the table %@, whose keys are identifiers; \"swiftUI\": true in l10n.json adds them",
      .number(keys.count), .path(table.basePath))
  }

  private func edits(for string: ExtractedString) -> [TableEdit] {
    let held = copies.compactMap { $0[string.key] }
    let comment = table.isSyncedByXcode ? string.comment : string.indentedComment
    let isHidden = table.isSyncedByXcode && !string.uses.contains(where: isSeenByXcode)
    guard let entry = held.first else {
      // Text without letters enters a catalog only where Xcode would put it there anyway.
      guard string.useWithUnknownValue == nil, !isHidden || string.uses.contains(where: \.hasLetters) else { return [] }
      var entry = Entry(key: string.key, message: Message(text: string.value), comment: comment)
      if table.isSyncedByXcode, let phrases = string.uses.map(\.phrases).first(where: { !$0.isEmpty }) {
        entry.message = Message(.alternatives(phrases), state: .new)
      }
      if !table.isSyncedByXcode { entry.comment = comment ?? Entry.defaultComment }
      if string.uses.contains(where: \.hasExplicitValue) { entry.lifecycle = .extractedWithValue }
      if isHidden { entry.lifecycle = .manual }
      return [.add(entry, .sorted)]
    }
    // A `manual` entry was set so by a person, whose text and comment the code must not replace.
    guard entry.lifecycle != .manual || isHidden else { return [] }
    var edits: [TableEdit] = []
    // Where an accessor is generated from the table, the table is the source and a default value only a stale copy.
    let message = generatedKeys.contains(entry.key) ? nil : newMessage(for: entry, from: string)
    // `Base.lproj` is not filled up from the language's own table, which hides it anyway.
    if !copies[0].contains(entry.key), entry.message.plainText != nil {
      edits.append(
        .add(Entry(key: entry.key, message: message ?? entry.message, comment: comment ?? entry.comment), .sorted))
    }
    if let message { edits.append(.setMessage(entry.key, message)) }
    if let comment, held.contains(where: { !Self.says($0.comment ?? "", oneOf: [comment, string.comment ?? ""]) }) {
      edits.append(.setComment(entry.key, comment))
    }
    if entry.lifecycle == .stale || (entry.lifecycle == .extracted && entry.isImplicit && message != nil) {
      let hasValue = string.uses.contains(where: \.hasExplicitValue)
      edits.append(.setLifecycle(entry.key, isHidden ? .manual : hasValue ? .extractedWithValue : .extracted))
    }
    return edits
  }

  /// The default value that code states, unless the entry has it or has forms that one text cannot replace.
  private func newMessage(for entry: Entry, from string: ExtractedString) -> Message? {
    let stated = string.uses.filter(\.hasExplicitValue)
    guard let first = stated.first, let text = entry.message.plainText else { return nil }
    let numbered = FormatString(FormatString(text).withoutLabels).withPositions
    let isCurrent = stated.contains { $0.hasSameValue(as: text) || $0.hasSameValue(as: numbered) }
    return isCurrent ? nil : Message(text: first.value, state: entry.isImplicit ? .new : entry.message.state)
  }

  /// Whether Xcode's compiler puts the key in this catalog: it sees through no wrapper, and into no other module.
  private func isSeenByXcode(_ use: KeyUse) -> Bool {
    use.origin != .wrapper
      && (table.bundles.isEmpty
        || project.layout.bundlesBySource[use.location.path]?.contains(where: table.bundles.contains) == true)
  }

  /// Each tool has its own view of a comment's escapes, and of the order and indentation of its lines.
  private static func says(_ comment: String, oneOf spellings: [String]) -> Bool {
    spellings.contains { $0.hasSameBytes(as: comment) || lines(of: $0) == lines(of: comment) }
  }

  private static func lines(of comment: String) -> Set<String> {
    Set(comment.split(whereSeparator: \.isNewline).map { String($0).trimmed }.filter { !$0.isEmpty })
  }
}
