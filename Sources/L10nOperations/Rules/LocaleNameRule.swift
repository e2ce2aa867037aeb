import L10nKit
import L10nProject

enum LocaleNameRule: Rule {
  static let name: RuleName = .localeName
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A locale's name is misspelled, unknown or used twice.") }
  static var explanation: Phrase {
    Phrase(
      """
      A device may not match it, App Store Connect may reject it, and of two folders for a locale only one is read. \
      Use a lower-case language, a \
      capitalized script and an upper-case region: `zh-Hant-TW`.
      """)
  }

  static var passing: [RuleExample] {
    [
      [RuleExample.english: "", "pt_BR.lproj/flag.png": "", "French.lproj/flag.png": ""]
    ]
  }

  static var failing: [RuleExample] {
    [
      [RuleExample.english: "", "fr_fr.lproj/flag.png": ""],
      [RuleExample.english: "", "jp.lproj/flag.png": ""],
      [RuleExample.english: "", "sr@latin.lproj/flag.png": ""],
      ["zh-CN.lproj/flag.png": "", "zh_CN.lproj/flag.png": ""],
      [
        "Localizable.xcstrings": """
        {"sourceLanguage": "en", "version": "1.0", "strings": {
          "Pond": {"localizations": {"jp": {"stringUnit": {"state": "translated", "value": "池"}}}}}}
        """
      ],
    ]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    var names: [String: Set<LocaleName>] = [:]
    for table in scope.tables {
      for file in table.files {
        if let locale = file.locale { names[Path.parent(Path.parent(file.path)), default: []].insert(locale) }
      }
    }
    for resource in scope.bundles.flatMap(\.resources) { names[resource.folder, default: []].insert(resource.locale) }
    let inCatalogs = scope.tables.compactMap(\.catalog).map(project.cache.table).flatMap { catalog in
      let sorted = catalog.locales.filter(\.isLocale)
      return sorted.compactMap { name in
        let location =
          catalog[name].flatMap { $0.isEmpty ? nil : $0.entry(at: 0).location } ?? Location(catalog.source, offset: nil)
        return fault(of: name, beside: sorted).map { finding($0, at: location).with(locale: name) }
      }
    }
    return inCatalogs
      + names.flatMap { folder, spellings in
        let sorted = spellings.filter(\.isLocale).sorted()
        return sorted.compactMap { name in
          fault(of: name, beside: sorted).map {
            finding($0, at: Location(path: Path.join(folder, name.spelling + ".lproj"))).with(locale: name)
          }
        }
      }
  }

  private static func fault(of locale: LocaleName, beside others: [LocaleName]) -> Phrase? {
    let name = locale.spelling
    if let current = locale.identifier?.withCurrentRegion {
      return Phrase(
        "the region of %@ is withdrawn or mistaken, so not every system matches it; rename it to %@", .quoted(name),
        .quoted(current.bcp47))
    }
    guard let identifier = locale.identifier, identifier.isKnown else {
      return Phrase("no device asks for %@, which is no known language or region", .quoted(name))
        .suggesting(LocaleIdentifier.nearest(to: name))
    }
    if let other = others.prefix(while: { $0 != locale }).first(where: { $0.identifier == identifier }) {
      return Phrase(
        "%@ and %@ are one locale, and a device reads only one of them; merge them", .quoted(name),
        .quoted(other.spelling))
    }
    if name.contains(byte: .atSign) || name.contains(byte: .period) {
      return Phrase(
        "App Store Connect rejects an app with the POSIX name %@; rename it to %@", .quoted(name),
        .quoted(identifier.bcp47))
    }
    let hyphenated = Bytes(name).replacing("_", with: "-").string
    guard hyphenated != identifier.bcp47, hyphenated.lowercased() == identifier.bcp47.lowercased() else { return nil }
    return Phrase(
      "Xcode and other tools do not recognize %@; rename it to %@", .quoted(name), .quoted(identifier.bcp47))
  }
}
