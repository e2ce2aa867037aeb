import L10nExtraction
import L10nKit
import L10nProject

/// `l10n rename`: changes a key in every locale and at every call site, or not at all.
package struct Rename: ProjectOperation, Sendable {
  private let old: Key
  private let new: Key

  package init(_ old: Key, to new: Key) {
    self.old = old
    self.new = new
  }

  package func run(_ request: Request) throws -> Outcome {
    guard !new.text.isEmpty else { throw L10nError(Phrase("the new key is empty")) }
    try request.tree.requireWhole()
    let tables = try tables(in: request)
    try requireNoOtherHolder(than: tables, in: request)
    var editor = request.makeEditor()
    var (moves, changesText) = ([KeyMove](), false)
    for table in tables {
      let contents = request.tables.contents(of: table)
      try request.writePolicy.requireWhole(contents.files)
      guard table.kind == .code else {
        throw L10nError(
          Phrase("%@ comes from an interface file or a property list, and has to be changed there", .quoted(old.text)),
          at: contents.base[old]?.location)
      }
      let isRewording = try isRewording(in: contents, of: request)
      let move = KeyMove(old: old, new: new, table: table, isRewording: isRewording)
      try move.apply(to: &editor, in: request)
      moves.append(move)
      changesText = changesText || (!move.keepsText && isText(in: contents, of: request))
    }
    var outcome = try editor.outcome()
    let project = Regeneration.supplyingIgnoredFiles(to: request.project)
    var sites = CallSites(of: old, becoming: new, in: project, edited: request.project.applying(outcome.changes))
    for move in moves { try sites.add(lookupsOf: move.table, isReworded: move.isRewording) }
    outcome.changes.append(try sites.changes())
    outcome.notices += sites.notices
    outcome = try Regeneration(of: request.project, replacesSwiftGen: true).following(outcome)
    if changesText {
      outcome.changes.intent.rewordedKeys.insert(old)
      outcome.notices.append(
        Phrase(
          "the key was its own text, so users now see %@ in place of %@; `l10n set` changes the text alone",
          .quoted(new.text), .quoted(old.text)))
    }
    return outcome
  }

  /// Whether users read the key itself: as its own text, or as the table lacks it.
  private func isText(in contents: TableContents, of request: Request) -> Bool {
    if let entry = contents.base[old] { return entry.isOwnText }
    return !old.isIdentifier && TableLookups(of: contents.table, in: request.project).defaultText(of: old) == old.text
      && request.usage.keys(of: contents.table).contains(old)
  }

  /// A lookup whose table is not known counts for one table that has its key, but may read any of them.
  private func requireNoOtherHolder(than tables: [LocalizedTable], in request: Request) throws {
    // A package's lookup without `bundle:` reads whichever app links it.
    for use in request.usage.withoutHost where use.key == old {
      guard let table = tables.first(where: { $0.id.name == use.table.lowercased() }) else { continue }
      throw L10nError(
        notRenaming: old, because: Phrase("this lookup may also read it from %@", .path(table.basePath)),
        at: use.location)
    }
    guard let open = request.usage.all.first(where: { !$0.isTableKnown && $0.key == old }) else { return }
    let renamed = Set(tables.map(\.id))
    let others = request.layout.tables.filter { $0.kind == .code && !renamed.contains($0.id) }
    guard let path = others.lazy.compactMap({ request.tables.file(holding: old, in: $0) }).first else { return }
    throw L10nError(
      notRenaming: old, because: Phrase("this lookup may also read it from %@", .path(path)), at: open.location)
  }

  /// Whether code has the new key in place of the old one already. Throws if the new key is taken in any other way.
  private func isRewording(in contents: TableContents, of request: Request) throws -> Bool {
    let used = request.usage.keys(of: contents.table)
    let translation = contents.translations.lazy.compactMap { $0.table[new] }.first { !$0.message.isStub }
    let base = contents.written.table[new]
    if used.contains(new), !used.contains(old), translation == nil, base?.isOwnText != false { return true }
    guard base != nil || translation != nil || used.contains(new) else { return false }
    let place =
      (base ?? translation)?.location ?? request.usage.uses(of: contents.table).first { $0.key == new }?.location
    throw L10nError(Phrase("the key %@ exists already", .quoted(new.text)), at: place)
  }

  /// The tables of one name that have the key, with those that share a call site with them.
  private func tables(in request: Request) throws -> [LocalizedTable] {
    let all = request.tables.contents(of: try request.nonEmptyScope().tables)
    func hasEntry(_ contents: TableContents) -> Bool {
      contents.base.contains(old) || contents.translations.contains { $0.table.contains(old) }
    }
    var holders = all.filter { hasEntry($0) || request.usage.keys(of: $0.table).contains(old) }.map(\.table)
    guard let first = holders.first else {
      for file in all.flatMap(\.written.files) { try file.requireWhole() }
      throw EditEntry(key: old).absence(in: request)
    }
    // A lookup that finds nothing in the default table does not outrank another table's entry.
    let candidates = all.contains(where: hasEntry) ? all.filter(hasEntry).map(\.table) : holders
    if candidates.contains(where: { $0.name == LocalizedTable.defaultName }) {
      holders.removeAll { $0.name != LocalizedTable.defaultName }
    } else if let taken = all.first(where: { $0.table.name == LocalizedTable.defaultName })?.written.table[new] {
      // A second run must not go on to another table.
      throw L10nError(Phrase("the key %@ exists already", .quoted(new.text)), at: taken.location)
    } else if let other = holders.first(where: { $0.name != first.name }) {
      throw L10nError(
        Phrase(
          "%@ is in the tables %@ and %@; choose with --table", .quoted(old.text), .quoted(first.name),
          .quoted(other.name)))
    }
    func sources(of table: LocalizedTable) -> [String] {
      request.usage.uses(of: table).filter { $0.key == old }.map(\.location.path)
    }
    var seen = Set(holders.map(\.id))
    var sharers: [String: [LocalizedTable]] = [:]
    for table in request.layout.tables where table.id.name == holders.first?.id.name && !seen.contains(table.id) {
      for source in sources(of: table) { sharers[source, default: []].append(table) }
    }
    var next = 0
    while next < holders.count {
      holders += sources(of: holders[next]).flatMap { sharers.removeValue(forKey: $0) ?? [] }.filter {
        seen.insert($0.id).inserted
      }
      next += 1
    }
    return holders
  }
}
