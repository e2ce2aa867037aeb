import L10nKit
import L10nOperations
import L10nProject

/// The answer of `l10n resolve`, and the way to it.
struct ResolveReport {
  let question: Resolve
  let answer: Resolve.Answer
  let console: Console

  var json: JSONValue {
    let forms = forms.map { JSONValue.Member($0.path.description, JSONValue($0.text)) }
    let tried = attempts.map { attempt -> JSONValue in
      [
        "localization": JSONValue(attempt.place.localization), "role": JSONValue(attempt.place.role.rawValue),
        "name": JSONValue(attempt.name), "file": relative(attempt.path), "outcome": JSONValue(attempt.outcome.name),
      ]
    }
    return [
      "languages": JSONValue(question.languages), "localizations": JSONValue(answer.choice.localizations),
      "file": relative(answer.resolution.winner?.path), "value": JSONValue(answer.value),
      "forms": forms.isEmpty ? nil : JSONValue(members: forms), "tried": JSONValue(tried),
      "findings": JSONValue(answer.findings.map { JSONReporter.value(of: $0, in: console.workingFolder) }),
    ]
  }

  func print(explaining: Bool) {
    if explaining {
      printSteps(Phrase("Languages, in order of preference:"), languageSteps)
      printSteps(Phrase("Places, in the order of the search:"), attempts.isEmpty ? folderSteps : fileSteps)
    }
    let chain = answer.choice.localizations.joined(separator: ", ")
    let unmatched = Phrase("%@ (the base language, as none of these languages matches)", .text(chain))
    let file = answer.resolution.entry?.location.map(console.show) ?? answer.resolution.winner?.path.map(console.show)
    let texts =
      forms.isEmpty ? [answer.value] : forms.map { $0.path.steps.isEmpty ? $0.text : "\($0.path): \($0.text)" }
    console.print(
      fields: [
        (Phrase("Languages"), question.languages.joined(separator: ", ")),
        (Phrase("Localization"), answer.choice.preference == nil ? console.say(unmatched) : chain),
        (Phrase("File"), file),
      ] + texts.map { (Phrase("Text"), $0) })
    TextReporter.print(answer.findings, to: console)
    if !forms.isEmpty { console.notice(Phrase("`--arg` gives the number that chooses among these forms")) }
  }

  /// The forms of a message that has several, when no arguments chose among them.
  private var forms: [Message.Form] { answer.message.flatMap { $0.plainText == nil ? $0.forms : nil } ?? [] }

  /// Most tables have no `.stringsdict`, and the search for one would double the list.
  private var attempts: [Attempt] {
    let all = answer.resolution.attempts
    guard case .key = question.subject else { return all }
    let others = all.filter { TableFormat(path: $0.name) != .stringsDict }
    return all.count { $0.path != nil } == others.count { $0.path != nil } ? others : all
  }

  private func relative(_ path: String?) -> JSONValue {
    JSONValue(path.map { Path.relative($0, to: console.workingFolder) })
  }

  /// A line of the explanation.
  private struct Step {
    let cells: [String]
    var hasWon: Bool = false
  }

  private var languageSteps: [Step] {
    question.languages.enumerated().map { index, language in
      let decisive = answer.choice.preference ?? .max
      let verdict =
        switch index {
        case decisive: Phrase("matches %@", .text(answer.choice.localizations.first ?? ""))
        case ..<decisive where answer.matchedLanguages.contains(language): Phrase("a later language matches better")
        case ..<decisive: Phrase("matches no localization of the bundle")
        default: Phrase("not tried, as an earlier language matches")
        }
      return Step(cells: [language, console.say(verdict)], hasWon: index == decisive)
    }
  }

  private var folderSteps: [Step] {
    answer.choice.places.map { Step(cells: [$0.folderName ?? ".", console.say($0.role.label)]) }
  }

  private var fileSteps: [Step] {
    attempts.map { attempt in
      let name = attempt.place.folderName.map { Path.join($0, attempt.name) } ?? attempt.name
      let cells = [name, console.say(attempt.place.role.label), console.say(verdict(on: attempt))]
      guard case .found = attempt.outcome else { return Step(cells: cells) }
      return Step(cells: cells, hasWon: true)
    }
  }

  private func verdict(on attempt: Attempt) -> Phrase {
    switch attempt.outcome {
    case .absent: Phrase("no such file")
    case .found where attempt.path.flatMap(TableFormat.init(path:)) == .catalog:
      Phrase("found, compiled from the catalog")
    case .found: Phrase("found")
    case .lacksKey where question.fallback == .file && TableFormat(path: attempt.name) == .strings:
      Phrase("lacks the key, and a device looks no further")
    case .lacksKey: Phrase("lacks the key")
    case .lost: Phrase("a fault in the file hides the key")
    }
  }

  private func printSteps(_ title: Phrase, _ steps: [Step]) {
    console.print(console.styled(console.say(title), .bold))
    let rows = steps.enumerated().map { ["\($0 + 1)."] + $1.cells.map(\.escapingControls) }
    for (step, cells) in zip(steps, rows.aligned(numeric: [0])) {
      let line = cells.joined(separator: "  ")
      console.print("  " + (step.hasWon ? console.styled(line, .green) : line))
    }
    console.print("")
  }
}

extension Place {
  fileprivate var folderName: String? { localization.map { $0 + ".lproj" } }
}

extension Place.Role {
  fileprivate var label: Phrase {
    switch self {
    case .unlocalized: Phrase("not localized")
    case .match: Phrase("best match")
    case .baseFolder: Phrase("for all languages")
    case .parent: Phrase("parent")
    case .baseLanguage: Phrase("base language")
    }
  }
}

extension Attempt.Outcome {
  fileprivate var name: String {
    switch self {
    case .absent: "absent"
    case .found: "found"
    case .lacksKey: "lacksKey"
    case .lost: "lost"
    }
  }
}
