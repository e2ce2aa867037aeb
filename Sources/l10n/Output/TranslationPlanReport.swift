import L10nKit
import L10nOperations

/// Says what `l10n translate` would send.
struct TranslationPlanReport {
  let entries: [TranslationPlan.OpenEntry]
  let batches: [TranslationBatch]

  private var characterCount: Int { batches.reduce(0) { $0 + $1.characterCount } }

  func print(to console: Console) {
    for entry in entries where !console.isQuiet {
      let place = "\(entry.locale) \(entry.table)".escapingControls
      let texts = [entry.key.text, entry.text].uniqued().map { Phrase.Argument.quoted($0).english(relativeTo: nil) }
      let note = entry.isKnown ? " " + console.styled(console.say(Phrase("(needs no request)")), .faint) : ""
      console.print("\(console.styled(place, .faint)) \(texts.joined(separator: " = "))\(note)")
    }
    let summary = Phrase(
      "Would translate %@, and send %@ in %@.", .phrase(.entries(entries.count)),
      .phrase(Phrase("%lld characters", .number(characterCount))),
      .phrase(Phrase("%lld requests", .number(batches.count))))
    console.print(console.say(summary))
  }

  var json: JSONValue {
    let gaps = entries.map { entry -> JSONValue in
      [
        "locale": JSONValue(entry.locale.spelling), "table": JSONValue(entry.table), "key": JSONValue(entry.key.text),
        "text": JSONValue(entry.text), "known": JSONValue(entry.isKnown),
      ]
    }
    return [
      "entries": JSONValue(entries.count), "characters": JSONValue(characterCount),
      "requests": JSONValue(batches.count),
      "gaps": JSONValue(gaps),
    ]
  }
}

extension Phrase {
  static func entries(_ count: Int) -> Phrase { Phrase("%lld entries", .number(count)) }
}
