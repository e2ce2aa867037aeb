import L10nKit
import L10nOperations

/// A bar and the counts for each locale.
struct StatusReport {
  private static let barColumn: Int = 1
  private static let barWidths: ClosedRange<Int> = 10...30
  /// What the other columns take, in the wordiest of the tool's languages.
  private static let roomForCounts: Int = 66

  let status: ProjectProgress
  let minimum: Double?
  let console: Console

  /// The locales that are below the minimum.
  var lagging: [LocaleName] {
    status.locales.filter { !$0.isStray && !$0.tally.reaches(percent: minimum ?? 0) }.map(\.name)
  }

  var json: JSONValue {
    let locales = status.locales.map { row in
      let tables = status.tables.compactMap { table -> JSONValue? in
        guard let part = table.parts[row.name], part.tally.total > 0 else { return nil }
        let folder = Path.relative(table.contents.table.folder, to: console.workingFolder)
        let place = [
          JSONValue.Member("table", JSONValue(table.contents.table.name)), .init("folder", JSONValue(folder)),
        ]
        return JSONValue(members: place + part.tally.members)
      }
      return JSONValue(
        members: [.init("locale", JSONValue(row.name.spelling))] + row.tally.members
          + [.init("stray", JSONValue(row.isStray)), .init("tables", JSONValue(tables))])
    }
    return [
      "base": JSONValue(status.baseLanguage.spelling), "locales": JSONValue(locales),
      "hardCoded": JSONValue(status.hardCodedCount), "undefined": JSONValue(status.undefinedCount),
    ]
  }

  func print() {
    printLocales()
    let copying = status.locales.filter { $0.tally.copies > 0 }
    var notes: [Phrase] = []
    if let most = copying.max(by: { $0.tally.copies < $1.tally.copies }) {
      notes.append(
        Phrase(
          "Missing includes %@ of the base text; `l10n list --state copy --locale %@` shows those of one language.",
          .phrase(Phrase("%lld copies", .number(copying.reduce(0) { $0 + $1.tally.copies }))), .locale(most.name)))
    }
    if status.hardCodedCount > 0 {
      notes.append(
        Phrase(
          "%lld hard-coded texts lie outside the tables; `l10n check --rule hard-coded-text` shows where.",
          .number(status.hardCodedCount)))
    }
    if status.undefinedCount > 0 {
      notes.append(
        Phrase(
          "Keys that code looks up and no table has are not counted (%lld); `l10n extract` adds them.",
          .number(status.undefinedCount)))
    }
    var lines = notes.map { console.say($0).escapingControls }
    if let minimum, !lagging.isEmpty {
      let bound = Int(exactly: minimum).map(String.init) ?? String(minimum)
      let verdict = Phrase("Below %@%%: %@", .text(bound), .text(lagging.listed))
      lines.append(console.styled(console.say(verdict).escapingControls, .red))
    }
    if !lines.isEmpty { console.print("\n" + lines.joined(separator: "\n")) }
  }

  private func printLocales() {
    guard !status.locales.isEmpty else {
      return console.print(console.say(Phrase("There are no translations yet; `l10n stub de` starts one.")))
    }
    let width = min(max(console.width - Self.roomForCounts, Self.barWidths.lowerBound), Self.barWidths.upperBound)
    let titles = [Phrase("Translated"), Phrase("To review"), Phrase("Missing"), Phrase("Words left")].map(console.say)
    let locales = status.locales.map { ($0.name, $0.tally) }
    let firstStray = status.locales.first(where: \.isStray)?.name
    let rows = locales.map { name, tally in
      let counts = [tally.translated, tally.review, tally.missing, tally.wordsLeft].map(String.init)
      return [name.spelling.escapingControls, "", "\(tally.percent)%"] + counts
    }
    let header = [console.say(Phrase("Language")), "".padded(to: width), ""] + titles
    let cells = ([header] + rows).aligned(numeric: [2, 3, 4, 5, 6])
    console.print(console.styled(cells[0].joined(separator: "  "), .bold))
    for (var row, (name, tally)) in zip(cells.dropFirst(), locales) {
      if name == firstStray {
        let heading = Phrase("The app is not offered in these, so --min leaves them out:")
        console.print("\n" + console.styled(console.say(heading), .faint))
      }
      if tally.total == 0 {
        row = [row[0], console.styled(console.say(reasonForNothing(in: name)).escapingControls, .faint)]
      } else {
        row[Self.barColumn] = bar(for: tally, width: width)
        if lagging.contains(name) { row[0] = console.styled(row[0], .red) }
      }
      console.print(row.joined(separator: "  "))
    }
  }

  private func reasonForNothing(in locale: LocaleName) -> Phrase {
    let parents = locale.parents(in: status.locales.map(\.name) + [status.baseLanguage])
    return parents.first.map { Phrase("uses the text of %@", .locale($0)) } ?? Phrase("nothing to translate")
  }

  /// Cells are rounded down, so that the bar is full only when the locale is complete.
  private func bar(for tally: Tally, width: Int) -> String {
    let translated = width * tally.translated / tally.total
    let begun = width * (tally.translated + tally.review) / tally.total
    let runs: [(String, Int, Console.Style)] = [
      ("█", translated, .green), ("▒", begun - translated, .yellow), ("·", width - begun, .faint),
    ]
    return runs.map { console.styled(String(repeating: $0, count: $1), $2) }.joined()
  }
}

extension Tally {
  var members: [JSONValue.Member] {
    [
      ("total", total), ("translated", translated), ("review", review), ("missing", missing), ("copies", copies),
      ("percent", percent),
      ("wordsLeft", wordsLeft),
    ].map { JSONValue.Member($0, JSONValue($1)) }
  }
}
