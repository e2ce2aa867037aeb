import L10nKit
import L10nProject

/// Lists the texts that changed since a revision, whatever happened to their lines, encodings and files.
package struct Changes: ProjectOperation {
  package let history: History

  package init(since history: History) {
    self.history = history
  }

  package func run(_ request: Request) throws -> TextChanges {
    let scope = try request.scope()
    let pairs: [(old: TableContents?, new: TableContents?)] =
      request.tables.contents(of: scope.tables).parallelMap { [history] in (history.earlierContents(of: $0.table), $0) }
      + history.removedTables().map { ($0, nil) }
    let parts = pairs.parallelMap { Self.changes(from: $0.old, to: $0.new, in: request.project) }
    let texts = Dictionary(grouping: parts.flatMap(\.texts)) { $0.isBase ? "" : $0.locale.standard.spelling }
    return TextChanges(
      texts: texts.sorted { $0.key < $1.key }.flatMap(\.value), open: parts.flatMap(\.open),
      faults: parts.flatMap(\.faults).sortedForReport(), notices: scope.notices + parts.flatMap(\.notices))
  }

  private static func changes(from old: TableContents?, to new: TableContents?, in project: Project) -> TextChanges {
    guard let either = new ?? old else { return TextChanges() }
    var result = TextChanges()
    // What a broken file seems to lack is not known to be gone, so nothing is said about its texts.
    result.faults = (new?.files ?? []).compactMap { $0.findings.first(where: \.blocksRewriting) }
    result.notices = (old?.files ?? []).filter {
      $0.findings.contains { $0.rule == .syntax || $0.rule == .unreadableFile }
    }
    .map { Phrase("%@ could not be read at that revision, so its changes are left out", .path($0.source.path)) }
    guard old?.isBaseBroken != true, new?.isBaseBroken != true else { return result }
    let (oldBase, newBase) = (old?.base ?? Table(), new?.base ?? Table())
    func texts(from before: Table, to after: Table, in locale: LocaleName) -> [TextChanges.Text] {
      let isBase = either.isBaseLanguage(locale)
      // The translations of a removed key go with it, which the base's line says once.
      let removed = before.entries.map(\.key).filter {
        !after.contains($0) && (isBase || newBase.contains($0) || !oldBase.contains($0))
      }
      return (after.entries.map(\.key) + removed).flatMap { key in
        let (was, now) = (text(of: before[key], isBase: isBase), text(of: after[key], isBase: isBase))
        return differences(from: was, to: now).map { path, old, new in
          TextChanges.Text(
            table: either.table, key: key, locale: locale, isBase: isBase, form: path,
            base: (newBase[key] ?? oldBase[key])?.message.text(nearest: path), old: old, new: new)
        }
      }
    }
    result.texts = texts(from: oldBase, to: newBase, in: either.baseLanguage)
    let locales = ((new?.translations ?? []) + (old?.translations ?? []).filter { new?.translation($0.locale) == nil })
    for locale in locales.map(\.locale) {
      let (before, after) = (old?.translation(locale), new?.translation(locale))
      guard before?.isBroken != true, after?.isBroken != true,
        before?.files.map(\.source.bytes) != after?.files.map(\.source.bytes)
      else { continue }
      result.texts += texts(from: before?.table ?? Table(), to: after?.table ?? Table(), in: locale)
    }
    if let new { result.open = openKeys(in: new, BaseChanges(new, since: old), project: project) }
    return result
  }

  /// A stub is no translation, and a base text that a catalog marks as stale is gone from the app.
  private static func text(of entry: Entry?, isBase: Bool) -> Message? {
    (isBase ? entry?.lifecycle == .stale : entry?.message.isStub == true) ? nil : entry?.message
  }

  private static func differences(from old: Message?, to new: Message?) -> [(FormPath, String?, String?)] {
    if let old, let new, old.behaves(like: new) { return [] }
    let (before, after) = (old?.forms ?? [], new?.forms ?? [])
    return (after + before).map(\.path).uniqued().compactMap { path in
      let (was, now) = (before.first { $0.path == path }?.text, after.first { $0.path == path }?.text)
      if let was, let now { return was.hasSameBytes(as: now) ? nil : (path, was, now) }
      // A format such as `%#@count@` comes and goes with its forms, and says nothing to a reader.
      let isFrame = path.steps.isEmpty && (was == nil ? after : before).count > 1
      return isFrame && !FormatString(was ?? now ?? "").hasLetters ? nil : (path, was, now)
    }
  }

  private static func openKeys(in contents: TableContents, _ changes: BaseChanges, project: Project) -> [TextChanges
    .OpenKey]
  {
    guard !changes.added.isEmpty || !changes.reworded.isEmpty else { return [] }
    let locales = project.tables.locales(of: contents).filter { !$0.isPseudo }
    let progress = TableProgress(contents, locales: locales, in: project)
    return progress.entries.enumerated().compactMap { index, entry in
      guard changes.contains(entry.key) else { return nil }
      func having(_ isWanted: (TextState) -> Bool) -> [LocaleName] {
        locales.filter { progress.parts[$0]?.states[index].map(isWanted) == true }
      }
      let key = TextChanges.OpenKey(
        table: contents.table, key: entry.key, base: entry.message.summary, missing: having(\.needsTranslator),
        outdated: locales.filter { changes.isOutdated(entry.key, in: $0) }, review: having { $0 == .review })
      return key.missing.isEmpty && key.outdated.isEmpty && key.review.isEmpty ? nil : key
    }
  }
}

extension Message {
  /// The text of a form, or for one that only another language has, such as `few`, the text that stands for all.
  fileprivate func text(nearest path: FormPath) -> String { forms.first { $0.path == path }?.text ?? summary }
}
