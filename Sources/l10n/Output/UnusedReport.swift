import L10nKit
import L10nOperations
import L10nProject

/// Prints unused keys: the certain ones first, then the doubtful ones under each reason.
struct UnusedReport {
  let listing: Unused.Listing
  let console: Console

  var json: JSONValue {
    let keys = listing.tables.flatMap { contents, keys in
      keys.map { key -> JSONValue in
        let location = key.entry.location
        return [
          "key": JSONValue(key.entry.key.text), "table": JSONValue(contents.table.name),
          "file": JSONValue(location.map { Path.relative($0.path, to: console.workingFolder) }),
          "line": JSONValue(location?.position?.line), "certain": JSONValue(key.doubt == nil),
          "reason": JSONValue(key.doubt?.reason.english(relativeTo: console.workingFolder)),
        ]
      }
    }
    return ["keys": JSONValue(keys)]
  }

  func print() {
    let keys = listing.keys
    guard !keys.isEmpty else { return console.notice(Phrase("no key is unused")) }
    let certain = keys.filter { $0.doubt == nil }
    if !certain.isEmpty { print(certain, under: console.say(Phrase("Unused (%lld):", .number(certain.count)))) }
    let doubtful = keys.compactMap { key in key.doubt.map { (reason: console.say($0.reason), key: key) } }
    let groups = Dictionary(grouping: doubtful, by: \.reason)
    for reason in doubtful.map(\.reason).uniqued() {
      let own = groups[reason]?.map(\.key) ?? []
      print(own, under: console.say(Phrase("Doubtful (%lld), since %@:", .number(own.count), .text(reason))))
    }
    if !certain.isEmpty { console.notice(Phrase("`l10n unused --remove` deletes those that are not doubtful")) }
  }

  private func print(_ keys: [UnusedKey], under heading: String) {
    console.print(console.styled(heading, .bold))
    for entry in keys.map(\.entry) {
      let place = entry.location.map { "\(console.show($0.path)):\($0.position?.line ?? 1): " } ?? ""
      console.print("  " + place + entry.key.text.escapingControls)
    }
  }
}
