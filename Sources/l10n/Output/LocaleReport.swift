import Foundation
import L10nKit

/// What `l10n locale` shows of a locale that was named, or else of the user's.
struct LocaleReport {
  /// 31 January 2025, whose day cannot be taken for its month.
  private static let sampleDate: Date = Date(timeIntervalSince1970: 1_738_324_800)
  private static let sampleNumber: Double = 1_234_567.89

  let named: LocaleIdentifier?
  let user: UserLocale

  private var locale: LocaleIdentifier { named ?? user.identifier }
  private var reader: LocaleIdentifier { user.languages.first.flatMap(LocaleIdentifier.init) ?? .english }
  private var categories: [String] { PluralRules(for: locale).categories.map(\.rawValue) }

  var json: JSONValue {
    [
      "identifier": JSONValue(locale.underscored), "language": JSONValue(locale.language),
      "script": JSONValue(locale.script), "region": JSONValue(locale.region), "variant": JSONValue(locale.variant),
      "displayName": JSONValue(locale.displayName(in: locale)),
      "englishName": JSONValue(locale.displayName(in: .english)), "currency": JSONValue(locale.currency),
      "direction": JSONValue(locale.direction), "pluralCategories": JSONValue(categories),
      "parents": JSONValue(locale.parents.map(\.bcp47)),
      "sampleDate": JSONValue(locale.formatted(date: Self.sampleDate)),
      "sampleNumber": JSONValue(locale.formatted(number: Self.sampleNumber)),
      "source": JSONValue(named == nil ? sourceName : nil), "languages": named == nil ? JSONValue(user.languages) : nil,
    ]
  }

  func print(to console: Console) {
    let (ownName, name) = (locale.displayName(in: locale), locale.displayName(in: reader))
    let likelyScript = locale.likelyScript.map { console.say(Phrase("%@ (implied)", .text($0))) }
    console.print(fields: [
      (Phrase("Locale"), locale.underscored),
      (Phrase("Name"), ownName == name ? name : "\(ownName) · \(name)"),
      (Phrase("Set by"), console.say(origin)),
      (Phrase("Languages"), named == nil && user.languages.count > 1 ? user.languages.joined(separator: ", ") : nil),
      (Phrase("Language"), locale.language),
      (Phrase("Script"), locale.script ?? likelyScript),
      (Phrase("Region"), locale.region),
      (Phrase("Variant"), locale.variant),
      (Phrase("Folders"), ([locale] + locale.parents).map { $0.bcp47 + ".lproj" }.joined(separator: ", ")),
      (Phrase("Currency"), locale.currency),
      (Phrase("Date"), locale.formatted(date: Self.sampleDate)),
      (Phrase("Number"), locale.formatted(number: Self.sampleNumber)),
      (Phrase("Direction"), console.say(locale.isRightToLeft ? Phrase("right to left") : Phrase("left to right"))),
      (Phrase("Plural forms"), categories.joined(separator: ", ")),
    ])
  }

  private var origin: Phrase {
    guard named == nil else { return Phrase("the command line") }
    return switch user.origin {
    case .variable(let name): Phrase("the environment variable %@", .text(name))
    case .systemPreferences: Phrase("System Settings")
    case .unset: Phrase("nothing, so English applies")
    case .invalid(let name, let value):
      Phrase("%@, but %@ is not a known locale, so English applies", .text(name), .quoted(value))
    }
  }

  private var sourceName: String {
    switch user.origin {
    case .variable(let name): name
    case .systemPreferences: "system"
    case .unset, .invalid: "default"
    }
  }
}
