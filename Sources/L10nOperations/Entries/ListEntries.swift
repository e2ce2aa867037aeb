import L10nKit
import L10nProject

/// `l10n list`: each text with all that a translator needs, by table, key, locale and form.
package struct ListEntries: ProjectOperation, Sendable {
  package struct Page: Sendable {
    package let entries: [ListedEntry]
    /// How many entries all pages have together.
    package let total: Int
    package let notices: [Phrase]
  }

  /// A part of the key, or all of it with `*` for any text. Case does not count.
  package var pattern: String?
  /// Any spellings, which need not exist yet. With none, the base language and every translation.
  package var locales: [LocaleName] = []
  /// With none, every state.
  package var states: Set<TextState> = []
  package var offset: Int = 0
  package var limit: Int?

  package init() {}

  package func run(_ request: Request) throws -> Page {
    let scope = try request.withoutExamples.nonEmptyScope()
    let named = try locales.map { try request.possibleLocale($0, in: scope) }.distinct
    let states = TextStates(of: scope, in: request)
    let pattern = pattern.map(KeyPattern.init)
    let rejections = try Rejections(in: request)
    var (page, total, notices) = ([ListedEntry](), 0, scope.notices)
    for contents in request.tables.contents(of: scope.tables) {
      var locales = named
      if named.isEmpty {
        locales = [contents.baseLanguage] + request.tables.locales(of: contents)
        locales.removeAll { !contents.filesPassedOver(in: $0, by: request.writePolicy).isEmpty }
        notices += request.writePolicy.notices(ofBrokenAmong: contents.files)
      }
      for locale in locales { try contents.requireWhole(in: locale) }
      let bases = contents.exchangeBase.entries.filter { pattern?.matches($0.key) ?? true }
      guard !bases.isEmpty else { continue }
      let columns = locales.parallelMap { ListedColumn(of: contents, in: $0, states: states) }
      let sites = Lazy<[Key: [Location]]>()
      for base in bases {
        for column in columns {
          for var entry in column.entries(for: base, in: self.states) {
            total += 1
            guard total > offset, page.count < limit ?? .max else { continue }
            entry.locations = sites.value { request.project.callSites(in: contents.table) }[base.key] ?? []
            if entry.state.needsTranslator {
              entry.reason =
                rejections.rejection(of: base.key, in: contents.table, locale: entry.locale, at: entry.form)?.reason
            }
            page.append(entry)
          }
        }
      }
    }
    return Page(entries: page, total: total, notices: notices)
  }
}

/// Keys hold `?` and `[`, so only `*` is special.
private struct KeyPattern {
  private let parts: [String]

  init(_ pattern: String) {
    let parts = pattern.lowercased().split(separator: "*", omittingEmptySubsequences: false).map(String.init)
    self.parts = parts.count == 1 ? ["", parts[0], ""] : parts
  }

  func matches(_ key: Key) -> Bool {
    var rest = key.text.lowercased().utf8[...]
    guard let first = parts.first?.utf8, let last = parts.last?.utf8, rest.starts(with: first) else { return false }
    rest = rest.dropFirst(first.count)
    for part in parts.dropFirst().dropLast() where !part.isEmpty {
      guard let start = rest.indices.first(where: { rest[$0...].starts(with: part.utf8) }) else { return false }
      rest = rest[start...].dropFirst(part.utf8.count)
    }
    return rest.suffix(last.count).elementsEqual(last)
  }
}
