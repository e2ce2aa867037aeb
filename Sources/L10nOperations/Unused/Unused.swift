import L10nKit
import L10nProject

/// `l10n unused`: the keys that nothing uses, and their removal.
package struct Unused: ProjectOperation, Sendable {
  package struct Listing: Sendable {
    /// In the order of their files.
    package var tables: [(contents: TableContents, keys: [UnusedKey])] = []
    package var notices: [Phrase] = []

    package var keys: [UnusedKey] { tables.flatMap(\.keys) }
  }

  package init() {}

  /// Throws if a base file cannot be read whole.
  package func run(_ request: Request) throws -> Listing {
    let scope = try request.nonEmptyScope()
    var listing = Listing(notices: scope.notices)
    let tables = request.tables.contents(of: scope.tables.filter { $0.kind == .code })
    for contents in tables {
      for file in contents.written.files { try file.requireWhole() }
      guard let keys = Self.keys(of: contents, in: request.project) else {
        let path = Phrase.Argument.path(contents.table.basePath)
        listing.notices.append(Phrase("skipped the table %@, as no code here is seen to read it", path))
        continue
      }
      if !keys.isEmpty { listing.tables.append((contents, keys)) }
    }
    return listing
  }

  /// Deletes the listed keys from every locale, and generates their accessors again.
  package func removal(of listing: Listing, includingDoubtful: Bool, in request: Request) throws -> Outcome {
    try request.tree.requireWhole()
    var editor = request.makeEditor()
    for (contents, keys) in listing.tables {
      let edits = keys.filter { includingDoubtful || $0.doubt == nil }.map { TableEdit.remove($0.entry.key) }
      guard !edits.isEmpty else { continue }
      try request.writePolicy.requireWhole(contents.files)
      let translations = contents.table.sharesKeysAcrossLocales ? [] : contents.translations
      for localization in [contents.written] + translations {
        editor.apply(edits, to: contents.table, locale: localization.locale)
      }
    }
    var outcome = try Regeneration(of: request.project, replacesSwiftGen: true).following(editor.outcome())
    outcome.notices = listing.notices + outcome.notices
    if case let count = listing.keys.count(where: { $0.doubt != nil }), count > 0, !includingDoubtful {
      outcome.notices.append(Phrase("kept the doubtful keys (%lld); `l10n unused` lists them", .number(count)))
    }
    return outcome
  }

  /// Nil if no code is seen to read the table, so that its silence about a key means nothing.
  static func keys(of contents: TableContents, in project: Project) -> [UnusedKey]? {
    isRead(contents, in: project)?.value == true ? unnamedKeys(of: contents, in: project) : nil
  }

  /// Nil for a table that code does not ask for by key, or of which nothing can be said.
  static func isRead(_ contents: TableContents, in project: Project) -> Guess<Bool>? {
    let table = contents.table
    guard table.kind == .code, !project.sources.isEmpty, !contents.isBaseBroken else { return nil }
    guard !project.evidence[table].isLookedUp else { return Guess(true, .sure, because: Phrase("code looks it up")) }
    guard table.name == LocalizedTable.defaultName,
      project.layout.bundles(of: table).contains(where: { !$0.sources.isEmpty })
    else { return nil }
    // Accessors that a build generates are not in the tree, so only their uses show that code reads the table.
    return 2 * unnamedKeys(of: contents, in: project).count <= contents.written.table.count
      ? Guess(true, .likely, because: Phrase("no lookup is in sight, but code names most of its keys"))
      : Guess(false, .likely, because: Phrase("no lookup is in sight, and code names few of its keys"))
  }

  private static func unnamedKeys(of contents: TableContents, in project: Project) -> [UnusedKey] {
    project.evidence[contents.table].unused(in: contents.written.table)
  }
}
