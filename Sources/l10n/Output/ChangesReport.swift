import L10nKit
import L10nOperations

/// The texts that changed, by locale, for a terminal or a program.
struct ChangesReport {
  let changes: TextChanges
  let console: Console

  var json: JSONValue {
    let texts = changes.texts.map { text -> JSONValue in
      [
        "table": JSONValue(text.table.name), "folder": JSONValue(folder(text.table.folder)),
        "key": JSONValue(text.key.text), "locale": JSONValue(text.locale.spelling),
        "form": JSONValue(text.form.steps.isEmpty ? nil : text.form.description), "base": JSONValue(text.base),
        "old": JSONValue(text.old), "new": JSONValue(text.new),
      ]
    }
    let open = changes.open.map { key -> JSONValue in
      [
        "table": JSONValue(key.table.name), "folder": JSONValue(folder(key.table.folder)),
        "key": JSONValue(key.key.text), "base": JSONValue(key.base), "missing": JSONValue(key.missing.map(\.spelling)),
        "outdated": JSONValue(key.outdated.map(\.spelling)), "review": JSONValue(key.review.map(\.spelling)),
      ]
    }
    return ["changes": JSONValue(texts), "untranslated": JSONValue(open)]
  }

  func print() {
    guard !changes.texts.isEmpty else { return console.print(console.say(Phrase("No text changed."))) }
    let byPlace = changes.texts.runs { $0.locale == $1.locale && $0.table.id == $1.table.id }
    for (number, texts) in byPlace.enumerated() {
      let title = "\(texts[0].locale) · \(console.show(Path.join(texts[0].table.folder, texts[0].table.name)))"
      console.print((number == 0 ? "" : "\n") + console.styled(title.escapingControls, .bold))
      for text in texts {
        let base = text.isBase || text.base == text.key.text ? nil : text.base
        console.print("  " + label(text.name, base: base))
        if let old = text.old { console.print(console.styled("    - " + old.escapingControls, .red)) }
        if let new = text.new { console.print(console.styled("    + " + new.escapingControls, .green)) }
      }
    }
    guard !changes.open.isEmpty else { return }
    console.print("\n" + console.styled(console.say(Phrase("Still to translate")), .bold))
    for key in changes.open {
      console.print("  " + label(key.key.text, base: key.base == key.key.text ? nil : key.base))
      for (state, locales) in key.states where !locales.isEmpty {
        console.print("    \(console.say(state)): \(locales.listed.escapingControls)")
      }
    }
  }

  private func label(_ name: String, base: String?) -> String {
    console.styled(name.escapingControls, .cyan)
      + (base.map { "  " + console.styled($0.escapingControls, .faint) } ?? "")
  }

  private func folder(_ path: String) -> String { Path.relative(path, to: console.workingFolder) }
}

extension TextChanges.Text {
  /// The key, with the form if the message has several.
  var name: String { form.steps.isEmpty ? key.text : "\(key.text) (\(form))" }
}

extension TextChanges.OpenKey {
  var states: [(title: Phrase, locales: [LocaleName])] {
    [(Phrase("Missing"), missing), (Phrase("Outdated"), outdated), (Phrase("To review"), review)]
  }
}

extension Array {
  /// The elements in order, split wherever two neighbours do not belong together. No run is empty.
  func runs(_ belongTogether: (Element, Element) -> Bool) -> [[Element]] {
    reduce(into: []) { runs, element in
      if let last = runs.last?.last, belongTogether(last, element) {
        runs[runs.count - 1].append(element)
      } else {
        runs.append([element])
      }
    }
  }
}
