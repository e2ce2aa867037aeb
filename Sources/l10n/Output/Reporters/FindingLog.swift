import L10nKit
import L10nOperations

/// Chooses the lines of a log: every error first, then a few lines for each other rule, one for each cause.
///
/// It works on the findings' fields, so that only the lines that are printed are ever put into words.
struct FindingLog {
  /// One key, or one whole table, which the findings in many locales have in common.
  private struct EntryName: QuickHashable {
    let table: String?
    let key: Key?

    var quickHash: UInt64 { key?.byteHash ?? table?.quickHash ?? 0 }
  }

  private static let mostLines: Int = 100
  private static let mostLinesPerRule: Int = 6
  /// One key in two locales is quicker to read than to ask for.
  private static let fewestOfEntry: Int = 3
  private static let mostLocalesNamed: Int = 8

  private let session: Session
  private let folds: Bool

  init(of command: RuleCommands, in session: Session) {
    self.session = session
    // `diff` is asked for exactly this list.
    folds = command == .check && !session.arguments.has(.verbose)
  }

  func lines(for findings: [Finding]) -> [Finding] {
    guard folds else { return Severity.allCases.flatMap { severity in findings.filter { $0.severity == severity } } }
    var (indexes, start): ([Severity: [RuleName: [Int]]], Int) = ([:], 0)
    while start < findings.count {
      let (severity, rule) = (findings[start].severity, findings[start].rule)
      let end = findings[start...].firstIndex { $0.rule != rule || $0.severity != severity } ?? findings.count
      if severity != .error { indexes[severity, default: [:]][rule, default: []] += start..<end }
      start = end
    }
    let groups = Severity.allCases.flatMap { severity in Rules.all.compactMap { indexes[severity]?[$0.name] } }
    let room = min(Self.mostLines / max(groups.count, 1), Self.mostLinesPerRule)
    let causes = groups.parallelMap { Self.causes(of: $0, in: findings, foldingLocales: $0.count > room) }
    return findings.filter { $0.severity == .error } + causes.flatMap { lines(for: $0, of: findings, room: room) }
  }

  /// The lines for the findings of one rule and severity.
  private func lines(for causes: [[Int]], of findings: [Finding], room: Int) -> [Finding] {
    let shown = causes.prefix(causes.count > room ? max(room - 1, 0) : room)
    let lines = shown.map { Self.line(for: $0, of: findings) }
    let hidden = causes.dropFirst(shown.count)
    guard let next = hidden.first?.first else { return lines }
    var rest = findings[next]
    rest.message = Phrase(
      "%lld more of this kind; `%@` lists them", .number(hidden.reduce(0) { $0 + $1.count }),
      .text(session.checkCommand(rule: rest.rule, adding: "--verbose")))
    return lines + [rest]
  }

  /// The findings of each cause, the largest first. A finding goes with its key or its locale, whichever has more.
  private static func causes(of indexes: [Int], in findings: [Finding], foldingLocales: Bool) -> [[Int]] {
    // A cause has the number of its first finding, and one that is a locale has that past the end.
    var (entries, locales): ([EntryName: Int], [LocaleName: Int]) = ([:], [:])
    var sizes = [Int](repeating: 0, count: 2 * indexes.count)
    let candidates = indexes.indices.map { number -> (entry: Int, locale: Int) in
      let finding = findings[indexes[number]]
      let (name, locale) = (EntryName(table: finding.table, key: finding.key), finding.locale)
      let isAboutEntry = name.key != nil || (name.table != nil && locale != nil)
      let ofEntry = isAboutEntry ? entries.value(for: name, orInsert: number) : number
      let ofLocale = indexes.count + (locale.map { locales.value(for: $0, orInsert: number) } ?? number)
      sizes[ofEntry] += 1
      sizes[ofLocale] += 1
      return (ofEntry, ofLocale)
    }
    var (members, singles) = ([[Int]](repeating: [], count: sizes.count), [[Int]]())
    for (index, (entry, locale)) in zip(indexes, candidates) {
      if foldingLocales, sizes[locale] > max(sizes[entry], mostLinesPerRule) {
        members[locale].append(index)
      } else if sizes[entry] >= fewestOfEntry {
        members[entry].append(index)
      } else {
        singles.append([index])
      }
    }
    return (members.filter { !$0.isEmpty } + singles).sorted { ($1.count, $0[0]) < ($0.count, $1[0]) }
  }

  /// The first finding, which also speaks for the others.
  private static func line(for cause: [Int], of findings: [Finding]) -> Finding {
    var line = findings[cause[0]]
    guard cause.count > 1 else { return line }
    var locales: [LocaleName] = []
    for index in cause.dropFirst() where locales.count <= mostLocalesNamed {
      if let locale = findings[index].locale, !locales.contains(locale) { locales.append(locale) }
    }
    let (first, more) = (Phrase.Argument.phrase(line.message), Phrase.Argument.number(cause.count - 1))
    let names = Array(locales.prefix(mostLocalesNamed)).listed + (locales.count > mostLocalesNamed ? ", …" : "")
    line.message =
      locales.isEmpty
      ? Phrase("%@ (and %lld more like it)", first, more)
      : Phrase("%@ (and %lld more like it in %@)", first, more, .text(names))
    return line
  }
}
