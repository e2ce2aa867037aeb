import L10nKit
import L10nOperations
import L10nProject

/// Each key that a text was found under, with its call sites and its other languages.
struct FindReport {
  /// With more keys than this, only the languages that matched are listed.
  private static let mostKeysInFull: Int = 3
  private static let mostKeys: Int = 30

  let matches: [Find.Match]
  let isVerbose: Bool
  let console: Console

  var json: JSONValue {
    let values = matches.map { match -> JSONValue in
      let locations = match.locations.map { $0.json(relativeTo: console.workingFolder) }
      let texts = Self.texts(of: match).map { JSONValue.Member($0.locale.spelling, JSONValue($0.text)) }
      return [
        "key": JSONValue(match.key.text), "table": JSONValue(match.contents.table.name),
        "folder": JSONValue(Path.relative(match.contents.table.folder, to: console.workingFolder)),
        "locale": JSONValue(match.locale.spelling), "value": JSONValue(match.value),
        "partial": JSONValue(match.isPartial), "locations": JSONValue(locations), "texts": JSONValue(members: texts),
      ]
    }
    return ["matches": JSONValue(values)]
  }

  func print() {
    func identity(_ match: Find.Match) -> [String] {
      [match.contents.table.folder, match.contents.table.name, match.key.text]
    }
    let byKey = Dictionary(grouping: matches, by: identity)
    let keys = matches.uniqued(by: identity)
    let shown = isVerbose ? keys[...] : keys.prefix(Self.mostKeys)
    for (number, match) in shown.enumerated() {
      if number > 0 { console.print("") }
      print(match, in: byKey[identity(match)] ?? [], withAllLanguages: isVerbose || keys.count <= Self.mostKeysInFull)
    }
    guard shown.count < keys.count else { return }
    console.print("\n" + console.say(Phrase("… and %lld more", .number(keys.count - shown.count))))
  }

  private func print(_ match: Find.Match, in found: [Find.Match], withAllLanguages: Bool) {
    let table = console.styled(console.show(match.contents.table.basePath), .faint)
    console.print(console.styled(match.key.text.escapingControls, .bold) + "  " + table)
    for location in match.locations { console.print("  " + console.styled(console.show(location), .cyan)) }
    let others = Self.texts(of: match).filter { locale, _ in
      !found.contains { $0.locale == locale } && (withAllLanguages || locale == match.contents.baseLanguage)
    }
    let rows =
      found.map { [$0.isPartial ? "~" : "*", $0.locale.spelling, $0.value] }
      + others.map { [" ", $0.locale.spelling, $0.text] }
    for row in rows.map({ $0.map(\.escapingControls) }).aligned() { console.print("  " + row.joined(separator: " ")) }
  }

  private static func texts(of match: Find.Match) -> [(locale: LocaleName, text: String)] {
    let contents = match.contents
    let tables = [(contents.baseLanguage, contents.base)] + contents.translations.map { ($0.locale, $0.table) }
    return tables.compactMap { locale, table in table[match.key].map { (locale, $0.message.summary) } }
  }
}
