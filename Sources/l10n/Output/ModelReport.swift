import L10nKit
import L10nOperations

/// Shows what was understood of a project: each bundle, and what was skipped and why.
enum ModelReport {
  static func print(_ model: Initialize, to console: Console) {
    for summary in model.bundles where summary.bundle.exclusion == nil {
      let bundle = summary.bundle
      let rows: [(Phrase, [String])] = [
        (Phrase("folders"), (bundle.folders.isEmpty ? [bundle.home] : bundle.folders).map(console.show)),
        (Phrase("tables"), summary.tables), (Phrase("base language"), [bundle.baseLanguage]),
        (Phrase("translations"), summary.locales), (Phrase("sources"), [String(bundle.sources.count)]),
      ]
      let width = rows.map { console.say($0.0).columns }.max() ?? 0
      console.print(console.styled(bundle.target?.name.escapingControls ?? console.show(bundle.home), .bold))
      for (label, values) in rows where !values.isEmpty {
        let lines = values.joined(separator: ", ").escapingControls.wrapped(to: console.width - width - 4)
        for (index, line) in lines.enumerated() {
          console.print("  \((index == 0 ? console.say(label) : "").padded(to: width))  \(line)")
        }
      }
    }
    let skipped = model.bundles.compactMap { $0.bundle.exclusion?.notice(for: [$0.bundle.home]) }
    for notice in skipped + Phrase.skippedGenerated(model.generated) {
      console.print(console.say(notice).escapingControls)
    }
    console.print("")
  }

  static func json(_ model: Initialize, in folder: String) -> JSONValue {
    let bundles = model.bundles.map { summary -> JSONValue in
      let bundle = summary.bundle
      return [
        "target": JSONValue(bundle.target?.name), "path": JSONValue(Path.relative(bundle.home, to: folder)),
        "folders": JSONValue(bundle.folders.map { Path.relative($0, to: folder) }), "tables": JSONValue(summary.tables),
        "base": JSONValue(bundle.baseLanguage), "locales": JSONValue(summary.locales),
        "sources": JSONValue(bundle.sources.count), "skipped": JSONValue(bundle.exclusion?.rawValue),
      ]
    }
    return [
      "bundles": JSONValue(bundles), "generated": JSONValue(model.generated.map { Path.relative($0, to: folder) }),
    ]
  }
}
