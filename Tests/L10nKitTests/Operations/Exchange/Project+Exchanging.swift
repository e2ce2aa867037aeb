@testable import L10nKit

extension Project {
  func exporting(_ locale: String, as format: ExchangeFormat = .xliff, untranslated: Bool = false) throws -> Bytes {
    let export = Export(format: format, folder: "/out", isUntranslatedOnly: untranslated)
    return try export.run(locales: [locale], in: self).changes.changes.first?.new ?? Bytes()
  }

  /// Each exported unit as `id: source`, with ` -> target` if it has one.
  func exportedUnits(_ locale: String, untranslated: Bool = false) throws -> [String] {
    try ExchangeFormat.read(path: "/a", data: exporting(locale, untranslated: untranslated), baseLanguage: "en")
      .flatMap(\.units).map { unit in
        "\(unit.id): \(unit.source?.resolved() ?? "")" + (unit.target?.resolved().map { " -> " + $0 } ?? "")
      }
  }

  func importing(_ data: Bytes, locale: String? = nil) throws -> Outcome {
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
  func forms(of key: Key, in locale: String, after outcome: Outcome) throws -> [String] {
    let project = try applying(outcome.changes)
    return project.contents(of: project.layout.tables).compactMap { $0.localization(locale)?.table[key] }
      .flatMap(\.message.spelledForms)
  }
}

enum ExchangeSamples {
  static let catalogName = "Localizable.xcstrings"
  static let pluralsName = "en.lproj/Localizable.stringsdict"
  static let ducks = CatalogSamples.varied("plural", ["one": "%lld duck", "other": "%lld ducks"])

  static let plurals = """
    <plist><dict><key>n</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@v@</string><key>v</key><dict>
    <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
    <key>NSStringFormatValueTypeKey</key><string>d</string>
    <key>one</key><string>%d duck</string><key>other</key><string>%d ducks</string></dict></dict></dict></plist>
    """

  /// A project whose catalog has the one key `k`.
  static func catalog(_ localizations: JSONValue) throws -> Project {
    try Project([catalogName: CatalogSamples.text(["k": ["localizations": localizations]])])
  }
}
