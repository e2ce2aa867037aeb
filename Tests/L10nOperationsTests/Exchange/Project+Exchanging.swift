@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

extension Request {
  func exporting(_ locale: LocaleName, as format: ExchangeFormat = .xliff, untranslated: Bool = false) throws -> Bytes {
    var export = Export([locale], as: format, to: "/out")
    export.isUntranslatedOnly = untranslated
    return try export.run(self).changes.changes.first?.new ?? Bytes()
  }

  /// Each exported unit as `id: source`, with ` -> target` if it has one.
  func exportedUnits(_ locale: LocaleName, untranslated: Bool = false) throws -> [String] {
    try ExchangeFormat.read(
      path: "/a", data: exporting(locale, untranslated: untranslated), languages: LanguageLabels(base: "en")
    )
    .flatMap(\.units).map { unit in
      "\(unit.id): \(unit.source?.resolved() ?? "")" + (unit.target?.resolved().map { " -> " + $0 } ?? "")
    }
  }

  func importing(_ data: Bytes, locale: LocaleName? = nil) throws -> Outcome {
    var changes = ChangeSet()
    changes.replace("/in/returned", old: nil, new: data)
    return try Import(paths: ["/in/returned"], locale: locale).run(applying(changes))
  }

  /// Imports an XLIFF file with these units.
  func importing(
    _ units: (id: String, source: String, target: String)..., into original: String = english,
    language: String = "de", state: String? = nil
  ) throws -> Outcome {
    let attribute = state.map { #" state="\#($0)""# } ?? ""
    let body = units.map {
      #"<trans-unit id="\#($0.id)"><source>\#($0.source)</source><target\#(attribute)>\#($0.target)</target></trans-unit>"#
    }
    let file = #"<file original="\#(original)" target-language="\#(language)"><body>\#(body.joined())</body></file>"#
    return try importing(Bytes(#"<xliff version="1.2">\#(file)</xliff>"#))
  }

  /// The forms that a locale has for a key after `outcome`, each as `path=text`.
  func forms(of key: Key, in locale: LocaleName, after outcome: Outcome) throws -> [String] {
    let project = applying(outcome.changes)
    return project.tables.contents(of: project.layout.tables).compactMap { $0.localization(locale)?.table[key] }
      .flatMap(\.message.spelledForms)
  }
}
