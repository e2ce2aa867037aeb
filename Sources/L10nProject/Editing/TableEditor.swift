import L10nKit

/// Collects edits to tables, sends each to the file that holds its key, and creates the files that are needed.
///
/// Operations say what changes in which locale. Whether that is a catalog, a `.strings` file or the `.stringsdict`
/// beside it is decided here.
package struct TableEditor {
  private struct Destination {
    let file: any TableFile
    let isNew: Bool
    let table: LocalizedTable
    var edits: [String: [TableEdit]] = [:]
  }

  /// A file that holds one locale of a table, with the edits that one call has for it.
  private final class Holder {
    let file: any TableFile
    /// As the file names it.
    let locale: LocaleName
    let table: Table
    var edits: [TableEdit] = []

    init(_ file: any TableFile, _ locale: LocaleName) {
      (self.file, self.locale, table) = (file, locale, file[locale] ?? Table())
    }
  }

  private let placement: FilePlacement
  private let policy: WritePolicy
  private var destinations: [String: Destination] = [:]

  private var cache: FileCache { placement.cache }

  package init(placement: FilePlacement, policy: WritePolicy) {
    self.placement = placement
    self.policy = policy
  }

  /// Starts those of a table's files that do not exist yet, for a table that is not to go into an `.lproj` folder.
  package mutating func createFiles(of table: LocalizedTable) {
    for file in table.files where !cache.files.exists(file.path) {
      let empty = file.format.fileType.empty(
        path: file.path,
        locale: (file.format == .catalog ? table.baseLanguage.standard : .base).spelling, encoding: .utf8)
      destinations[file.path] = Destination(file: empty, isNew: true, table: table)
    }
  }

  package mutating func apply(_ edit: TableEdit, to table: LocalizedTable, locale: LocaleName) {
    apply([edit], to: table, locale: locale)
  }

  /// - Parameter locale: Any spelling. The base language includes `Base.lproj`, so a table kept in both gets both.
  package mutating func apply(_ edits: [TableEdit], to table: LocalizedTable, locale: LocaleName) {
    let edits = policy.heldBack.allowed(among: edits, to: table, locale: locale)
    guard !edits.isEmpty else { return }
    if let catalog = table.catalog.map(open) {
      let name = locale.isBaseFolder ? catalog.sourceLocale : locale.match(in: catalog.locales)
      return queue(edits, in: catalog, locale: name ?? locale.standard, of: table)
    }
    let files = files(of: table, in: locale)
    func holders(_ format: TableFormat) -> [Holder] {
      files.filter { $0.format == format }.map { Holder(open($0), $0.locale ?? .base) }
    }
    var (plain, varied) = (holders(.strings), holders(.stringsDict))
    for edit in edits {
      let (inPlain, inVaried) = (Self.holding(edit.key, in: plain), Self.holding(edit.key, in: varied))
      // The text for the devices that a rule does not name lives in the .strings file, unless the rule has its own.
      if let (rule, fallback) = edit.message?.splittingDeviceFallback,
        inVaried.allSatisfy({ $0.table[edit.key]?.message.needsDeviceFallback == true })
      {
        if plain.isEmpty { plain = [newFile(.strings, of: table, locale: locale, beside: files)] }
        if varied.isEmpty { varied = [newFile(.stringsDict, of: table, locale: locale, beside: files)] }
        for (message, holders) in [(rule.compiled, varied), (fallback, plain)] {
          add(Entry(key: edit.key, message: message), .sorted, to: holders)
          for holder in Self.holding(edit.key, in: holders) { holder.edits.append(.setMessage(edit.key, message)) }
        }
        continue
      }
      switch edit {
      case .add(let entry, let placement) where entry.message.plainText == nil:
        if varied.isEmpty { varied = [newFile(.stringsDict, of: table, locale: locale, beside: files)] }
        var entry = entry
        entry.message = entry.message.compiled
        add(entry, placement, to: varied)
      case .add(let entry, let placement):
        if plain.isEmpty { plain = [newFile(.strings, of: table, locale: locale, beside: files)] }
        add(entry, placement, to: plain)
      case .setMessage(let key, let message) where message.plainText == nil && inVaried.isEmpty:
        if varied.isEmpty { varied = [newFile(.stringsDict, of: table, locale: locale, beside: files)] }
        add(Entry(key: key, message: message.compiled), .sorted, to: varied)
      case .setMessage(let key, let message) where !inVaried.isEmpty:
        for holder in inVaried { holder.edits.append(.setMessage(key, message.compiled)) }
      case .setComment:
        for holder in inPlain { holder.edits.append(edit) }
      default:
        for holder in inPlain + inVaried { holder.edits.append(edit) }
      }
    }
    for holder in plain + varied where !holder.edits.isEmpty {
      queue(holder.edits, in: holder.file, locale: holder.locale, of: table)
    }
  }

  /// The new data of every file that changes. Generated files are skipped with a notice.
  /// Throws, with every fault, if a file that would be rewritten was not read whole.
  package func outcome() throws -> Outcome {
    let (files, notices) = try policy.rewritable(among: destinations.sorted { $0.key < $1.key }.map(\.value.file))
    let pending = files.compactMap { destinations[$0.source.path] }
    let results = pending.map { ($0.file, $0.edits, $0.isNew) }.parallelMap { file, edits, isNew in
      Result { (old: isNew ? nil : try file.data(applying: [:]), new: try file.data(applying: edits)) }
    }
    var outcome = Outcome(notices: notices)
    outcome.findings = pending.flatMap(\.file.findings).filter { $0.rule == .catalogVersion }
    for (destination, result) in zip(pending, results) {
      let (old, new) = try result.get()
      let path = destination.file.source.path
      outcome.changes.replace(path, old: old, new: new)
      for (locale, edits) in destination.edits {
        outcome.changes.intent.note(edits, to: path, of: destination.table, locale: LocaleName(locale))
      }
    }
    return outcome
  }

  private func files(of table: LocalizedTable, in locale: LocaleName) -> [TableReference] {
    guard !locale.isBase(table.baseLanguage) else { return table.baseFiles }
    let name = locale.match(in: table.files.compactMap(\.locale))
    return table.files.filter { $0.locale != nil && $0.locale == name }
  }

  private func open(_ file: TableReference) -> any TableFile {
    destinations[file.path]?.file ?? cache.table(file)
  }

  private static func holding(_ key: Key, in holders: [Holder]) -> [Holder] {
    holders.filter { $0.table.contains(key) }
  }

  private func add(_ entry: Entry, _ placement: TableEdit.Placement, to holders: [Holder]) {
    for holder in holders where !holder.table.contains(entry.key) { holder.edits.append(.add(entry, placement)) }
  }

  private mutating func queue(
    _ edits: [TableEdit], in file: any TableFile, locale: LocaleName, of table: LocalizedTable
  ) {
    destinations[file.source.path, default: Destination(file: file, isNew: false, table: table)]
      .edits[locale.spelling, default: []] += edits
  }

  private mutating func newFile(
    _ format: TableFormat, of table: LocalizedTable, locale: LocaleName, beside siblings: [TableReference]
  ) -> Holder {
    let folder = siblings.first.map { Path.parent($0.path) } ?? placement.lproj(for: locale, of: table)
    let name = siblings.first.map { $0.locale ?? .base } ?? LocaleName(Path.stem(folder))
    let path = Path.join(folder, table.name + "." + format.rawValue)
    if let known = destinations[path] { return Holder(known.file, name) }
    // A file that git ignores or l10n.json leaves out is still someone's work.
    guard !cache.files.exists(path) else {
      return Holder(cache.table(TableReference(path: path, locale: name, format: format)), name)
    }
    let encoding = format == .strings ? placement.encodingOfNewFiles(in: table) : .utf8
    let file = format.fileType.empty(path: path, locale: name.spelling, encoding: encoding)
    destinations[path] = Destination(file: file, isNew: true, table: table)
    return Holder(file, name)
  }
}
