import L10nKit
import L10nProject

/// Goes from text on a screen, in any language and with its arguments filled in, to its keys and their call sites.
package struct Find: ProjectOperation {
  package struct Match: Sendable {
    package let contents: TableContents
    package let key: Key
    package let locale: LocaleName
    /// The table's text that matched, with its specifiers.
    package let value: String
    /// Whether the query is only a part of the text.
    package let isPartial: Bool
    package fileprivate(set) var locations: [Location] = []
    /// How much of the query the text's own words explain.
    fileprivate let weight: Int

    fileprivate var rank: (Int, Int) { (weight, isPartial ? 0 : 1) }
  }

  /// Several plurals in one sentence multiply. No real message comes near this.
  private static let mostExpansions: Int = 500

  package var text: String
  /// Any spellings. With none, every language is searched.
  package var locales: [LocaleName] = []

  package init(text: String) {
    self.text = text
  }

  /// - Returns: The texts that explain the query best. "Delete all" hides "Delete %@".
  package func run(_ request: Request) throws -> [Match] {
    request.readAheadIfWhole()
    let scope = try request.nonEmptyScope()
    let locales = try locales.map { try request.existingLocale($0, in: scope) }
    // A vendored library's text is on the screen like any other.
    let vendored = scope.skipped.filter { $0.exclusion == .vendored }.flatMap(request.layout.tables(of:))
    let others = (vendored + scope.skippedTables).filter { table in
      request.selection.table.map { $0 == table.name } ?? true
    }
    let tables = request.tables.contents(of: (scope.tables + others).uniqued(by: \.id))
    let jobs = tables.flatMap { contents in
      ([(contents.baseLanguage, contents.base)] + contents.translations.map { ($0.locale, $0.table) })
        .filter { locales.isEmpty || locales.includes($0.0) }.map { (contents: contents, locale: $0, table: $1) }
    }
    // Specifiers are copied from code, or from a screen that shows the text unformatted.
    let queries = [ScreenText(text)] + (text.contains(byte: .percent) ? [ScreenText(format: text).filledIn] : [])
    let found = jobs.parallelMap { job in
      job.table.entries.compactMap { entry in
        queries.compactMap { match(entry, to: $0, in: job.contents, locale: job.locale) }.max { $0.rank < $1.rank }
      }
    }
    var matches = Self.best(of: found.flatMap(\.self))
    // A user whose language lacks an entry sees its key.
    for contents in tables
    where !matches.contains(where: { $0.key.text == text && $0.contents.table.id == contents.table.id }) {
      guard let entry = contents.base[Key(text)] else { continue }
      let match = Match(
        contents: contents, key: entry.key, locale: contents.baseLanguage, value: entry.message.summary,
        isPartial: false, weight: 0)
      matches = [match] + matches.filter { !$0.isPartial && (!entry.key.isIdentifier || $0.key == entry.key) }
    }
    return Self.addingLocations(to: matches, in: request.project)
  }

  private func match(_ entry: Entry, to query: ScreenText, in contents: TableContents, locale: LocaleName) -> Match? {
    var best: Match?
    for value in entry.message.plainText.map({ [$0] }) ?? Self.expansions(of: entry.message.compiled) {
      let pattern = ScreenText(format: value)
      // A query without words, such as "→", can only be compared as it is.
      let isWhole = pattern.weight > 0 ? pattern.matches(query) : value == text && !text.isEmpty
      let weight = isWhole ? pattern.weight : query.isEmpty ? 0 : pattern.weight(asWholeOf: query)
      guard isWhole || weight > 0, (weight, isWhole ? 1 : 0) > best?.rank ?? (-1, 0) else { continue }
      best = Match(
        contents: contents, key: entry.key, locale: locale, value: value, isPartial: !isWhole, weight: weight)
    }
    return best
  }

  /// Each text that a message can give, with its variables replaced by their forms.
  private static func expansions(of message: Message) -> [String] {
    if case .variants(_, let variants) = message.content {
      return variants.flatMap { variant in
        var inner = variant.message
        inner.substitutions += message.substitutions
        return expansions(of: inner)
      }
    }
    var texts = Message(message.content).forms.map(\.text)
    // A variable's forms may use a variable that was listed before it.
    for substitution in message.substitutions + message.substitutions.dropLast() {
      texts = texts.prefix(mostExpansions).flatMap { text -> [String] in
        let format = FormatString(text)
        let uses = format.specifiers.filter { $0.kind == .variable(substitution.name) }
        guard !uses.isEmpty else { return [text] }
        return substitution.message.forms.map { form in
          format.bytes.applying(uses.map { TextEdit(replacing: $0.range, with: form.text) }).string
        }
      }
    }
    return texts
  }

  /// The whole matches that explain most, and the partial ones that explain more than those.
  private static func best(of matches: [Match]) -> [Match] {
    let whole = matches.filter { !$0.isPartial }.map(\.weight).max() ?? -1
    let partial = matches.filter(\.isPartial).map(\.weight).max() ?? -1
    // "%@ in %@" fits many a sentence, and is no lead beside a text that has the rest of the words too.
    return matches.filter { !$0.isPartial && $0.weight == whole && 2 * whole >= partial }
      + matches.filter { $0.isPartial && $0.weight == partial && partial > whole }
  }

  private static func addingLocations(to matches: [Match], in project: Project) -> [Match] {
    var uses: [LocalizedTable.ID: [Key: [Location]]] = [:]
    return matches.map { match in
      let table = match.contents.table
      if uses[table.id] == nil { uses[table.id] = project.callSites(in: table) }
      var match = match
      match.locations = uses[table.id]?[match.key] ?? []
      return match
    }
  }
}
