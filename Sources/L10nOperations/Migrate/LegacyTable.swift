import L10nKit
import L10nProject

/// A table as the runtime reads it from `.strings` and `.stringsdict` files, and the same as a catalog's entries.
struct LegacyTable: Sendable {
  let contents: TableContents
  /// Those that the catalog replaces.
  let files: [(reference: TableReference, file: any TableFile)]
  /// Each locale's entries. A locale keeps the spelling of its folder, which its other resources share.
  private var tables: [LocaleName: Table] = [:]
  /// An entry for every key of any locale, with what the catalog says for all of them.
  private var source: Table = Table()
  private let lookedUpKeys: Set<Key>
  /// How many comments each file has that belong to no entry.
  private let looseCounts: [Int]

  /// - Parameter languages: Those that do not ship, and whose files stay.
  init(_ contents: TableContents, lookedUpKeys: Set<Key>, without languages: Set<LocaleName>) {
    (self.contents, self.lookedUpKeys) = (contents, lookedUpKeys)
    files = zip(contents.table.files, contents.files).filter { $0.0.locale.map(languages.contains) != true }
    looseCounts = files.map(\.file).parallelMap(Self.looseCommentCount)
    let byFolder = Dictionary(grouping: files) { $0.reference.locale ?? .base }
    // `Base` comes first, so that the base language's own folder overrides it.
    for (folder, files) in byFolder.sorted(by: { $0.key.isBaseFolder && !$1.key.isBaseFolder }) {
      let locale = folder.isBaseFolder ? contents.baseLanguage : folder
      tables[locale] = tables[locale, default: Table()].overlaid(with: Self.joining(files.map { ($0.format, $1) }))
    }
    // The texts of `qqq` explain the keys to translators, which is what a catalog's comments are for.
    let notes = tables.removeValue(forKey: "qqq")
    let translations = tables.sorted { $0.key < $1.key }.map(\.value)
    let keys = (translations + ([.interface, .code].contains(contents.origin) ? [contents.base] : [])).parallelMap(
      \.keys)
    for key in keys.joined() where !source.contains(key) {
      var entry = sourceEntry(for: key)
      entry.comment = entry.note ?? contents.base[key]?.note ?? translations.lazy.compactMap { $0[key]?.note }.first
      if let note = notes?[key]?.message.plainText, !note.isBlank, note != entry.comment {
        entry.comment = [entry.comment, note].compactMap(\.self).joined(separator: "\n")
      }
      source.put(entry)
    }
  }

  /// The edits that fill an empty catalog, by locale.
  var catalogEdits: [String: [TableEdit]] {
    let translations = tables.filter { $0.key != contents.baseLanguage }.map { $0 }.parallelMap { locale, table in
      let edits = table.indices.lazy.map(table.entry(at:)).map {
        TableEdit.add(Entry(key: $0.key, message: $0.message.catalogShaped, location: $0.location), .sorted)
      }
      return (locale.spelling, Array(edits))
    }
    return Dictionary(translations + [(contents.baseLanguage.spelling, source.entries.map { .add($0, .sorted) })]) {
      $1
    }
  }

  /// The files with comments that the catalog has no room for.
  var pathsLosingComments: [String] {
    zip(files, looseCounts).filter { $1 > 0 || lostCommentCount(in: $0.file.tables.values.first ?? Table()) > 0 }
      .map(\.0.reference.path)
  }

  /// An interface's comments only repeat the text that it had when each file was made.
  private func lostCommentCount(in table: Table) -> Int {
    guard contents.table.kind != .interface else { return 0 }
    return table.entries(with: .comment).count { entry in
      entry.note.map { source[entry.key]?.comment?.hasPrefix($0) != true } ?? false
    }
  }

  /// What the files hold that the app does not show and a catalog has no room for.
  var omissions: [Phrase] {
    let name = Phrase.Argument.path(Path.join(contents.table.folder, contents.table.name))
    let overridden = tables.values.flatMap { table in
      table.duplicates.filter { table[$0.key]?.message.hasSameText(as: $0.message) == false }
    }
    let comments = Array(tables.values).parallelMap(lostCommentCount).reduce(0, +)
    let blank = tables.filter { $1.isEmpty && $0 != contents.baseLanguage }.keys.sorted()
    let (loose, hidden) = (looseCounts.reduce(0, +), hiddenValueCount)
    return [
      loose == 0
        ? nil
        : Phrase("%@: left out %lld comments of no entry, such as headings and disabled entries", name, .number(loose)),
      hidden == 0 ? nil : Phrase("%@: left out %lld values that a .stringsdict overrides", name, .number(hidden)),
      overridden.isEmpty
        ? nil : Phrase("%@: left out %lld values that a later duplicate overrides", name, .number(overridden.count)),
      comments == 0
        ? nil
        : Phrase(
          "%@: left out %lld comments of translations, as a catalog has one for each key", name, .number(comments)),
      blank.isEmpty
        ? nil
        : Phrase("%@: left out the locales whose files have no entry: %@", name, .text(blank.listed)),
    ].compactMap(\.self)
  }

  /// The `.strings` values that a `.stringsdict` beside them overrides on every device.
  private var hiddenValueCount: Int {
    Dictionary(grouping: files, by: \.reference.locale).values.reduce(0) { count, files in
      func entries(_ format: TableFormat) -> Table {
        files.first { $0.0.format == format }?.1.tables.values.first ?? Table()
      }
      let plain = entries(.strings)
      return count + entries(.stringsDict).entries.count { plain.contains($0.key) && !$0.message.needsDeviceFallback }
    }
  }

  /// The comments that belong to no entry, apart from the file's header.
  private static func looseCommentCount(in file: any TableFile) -> Int {
    let bytes = file.source.bytes
    guard !file.findings.contains(where: \.blocksRewriting), ParsedPropertyList.format(of: bytes) != .binary,
      let list = try? MergeList(file.source)
    else { return 0 }
    let hasHeader = FileNotice.isAboutFile(list.text(of: list.looseComments(before: 0)))
    return (0...list.spans.count).reduce(0) { count, index in
      count
        + list.looseComments(before: index).count {
          !$0.body.isEmpty && (index > 0 || !hasHeader || $0.standsAlone(in: bytes))
        }
    }
  }

  private func sourceEntry(for key: Key) -> Entry {
    if var entry = tables[contents.baseLanguage]?[key] {
      entry.message = entry.message.catalogShaped
      entry.lifecycle = .migrated
      return entry
    }
    var entry = Entry(key: key, message: Message(text: key.text), location: Location(path: contents.table.folder))
    if let base = contents.base[key], !base.isImplicit, contents.table.kind != .infoPlist {
      // The text is in the code or the interface, and Xcode keeps a copy for translators.
      entry.message = base.message.updatingForms { $0.state = .new }
      entry.lifecycle = .extractedWithValue
    } else {
      entry.isImplicit = true
      if !contents.base.contains(key), !lookedUpKeys.contains(key), contents.origin != .unknown {
        entry.lifecycle = .stale
      }
    }
    return entry
  }

  /// One folder's files as one table. The `.strings` file lends its comment to an entry that the `.stringsdict`
  /// overrides, and its text to the devices that the entry does not name.
  private static func joining(_ files: [(format: TableFormat, file: any TableFile)]) -> Table {
    func table(_ format: TableFormat) -> Table {
      files.first { $0.format == format }?.file.tables.values.first ?? Table()
    }
    let plain = table(.strings)
    var joined = plain
    for var entry in table(.stringsDict).entries {
      entry.comment = plain[entry.key]?.note ?? entry.comment
      if let fallback = plain[entry.key] { entry.message = entry.message.withDeviceFallback(fallback.message) }
      joined.put(entry)
    }
    return joined
  }
}

extension Entry {
  /// The comment, unless it is the one that genstrings writes for a call that has none.
  package var note: String? { comment == Entry.defaultComment ? nil : comment }
}
