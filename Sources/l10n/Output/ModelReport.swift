import L10nKit
import L10nOperations

/// Shows what was understood of a project: each bundle, and what was skipped and why.
enum ModelReport {
  static func print(_ model: Initialize.Output, to console: Console) {
    for summary in model.bundles where summary.bundle.exclusion == nil {
      let bundle = summary.bundle
      let rows: [(Phrase, [String])] = [
        (Phrase("folders"), (bundle.folders.isEmpty ? [bundle.primaryFolder] : bundle.folders).map(console.show)),
        (Phrase("tables"), summary.tables), (Phrase("translations"), summary.locales.map(\.spelling)),
      ]
      let width = rows.map { console.say($0.0).columns }.max() ?? 0
      console.print(console.styled(bundle.target?.name.escapingControls ?? console.show(bundle.primaryFolder), .bold))
      for (label, values) in rows where !values.isEmpty {
        let lines = values.joined(separator: ", ").escapingControls.wrapped(to: console.width - width - 4)
        for (index, line) in lines.enumerated() {
          console.print("  \((index == 0 ? console.say(label) : "").padded(to: width))  \(line)")
        }
      }
      for decision in summary.decisions { console.print("  " + line(for: decision, on: console)) }
    }
    for decision in model.decisions { console.print(line(for: decision, on: console)) }
    let skipped = model.bundles.compactMap { $0.bundle.exclusion?.notice(for: [$0.bundle.primaryFolder]) }
    for notice in skipped + Phrase.skippedGenerated(model.generated) {
      console.print(console.say(notice).escapingControls)
    }
    console.print("")
  }

  static func json(_ model: Initialize.Output, in folder: String) -> JSONValue {
    let bundles = model.bundles.map { summary -> JSONValue in
      let bundle = summary.bundle
      return [
        "target": JSONValue(bundle.target?.name), "path": JSONValue(Path.relative(bundle.primaryFolder, to: folder)),
        "folders": JSONValue(bundle.folders.map { Path.relative($0, to: folder) }), "tables": JSONValue(summary.tables),
        "base": JSONValue(bundle.baseLanguage.spelling), "locales": JSONValue(summary.locales.map(\.spelling)),
        "sources": JSONValue(bundle.sources.count), "skipped": JSONValue(bundle.exclusion?.rawValue),
        "decisions": json(summary.decisions, in: folder),
      ]
    }
    return [
      "bundles": JSONValue(bundles), "generated": JSONValue(model.generated.map { Path.relative($0, to: folder) }),
      "decisions": json(model.decisions, in: folder),
    ]
  }

  private static func json(_ decisions: [Decision], in folder: String) -> JSONValue {
    let values = decisions.map { decision -> JSONValue in
      [
        "topic": JSONValue(decision.topic.rawValue),
        "answer": JSONValue(decision.guess.value.english(relativeTo: folder)),
        "certainty": JSONValue(decision.guess.certainty.rawValue),
        "reason": JSONValue(decision.guess.reason.english(relativeTo: folder)),
      ]
    }
    return JSONValue(values)
  }

  private static func line(for decision: Decision, on console: Console) -> String {
    let reason = Phrase.Argument.phrase(decision.guess.reason)
    let grounds =
      switch decision.guess.certainty {
      case .stated: Phrase("stated: %@", reason)
      case .sure: Phrase("sure: %@", reason)
      case .likely: Phrase("likely: %@", reason)
      case .doubtful: Phrase("doubtful: %@", reason)
      }
    let style: Console.Style = decision.guess.certainty == .doubtful ? .yellow : .faint
    return console.say(decision.guess.value).escapingControls + " "
      + console.styled("(\(console.say(grounds).escapingControls))", style)
  }
}
