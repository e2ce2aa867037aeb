/// Locales as folders and catalogs spell them.
package enum LocaleNames {
  /// The folder that is part of the base language, whichever that is.
  package static let base: String = "Base"

  private static let identifiers: Cache<String, LocaleIdentifier?> = Cache()
  private static let parentNames: Cache<String, [String]> = Cache()

  /// `Base` holds interfaces, `mul` their catalogs and `qqq` notes for translators.
  package static func isLocale(_ name: String) -> Bool { !isBase(name) && name != "mul" && name != "qqq" }

  package static func isBase(_ name: String) -> Bool { name == base || name == "base" }

  package static func identifier(_ name: String) -> LocaleIdentifier? {
    identifiers.value(for: name) { LocaleIdentifier(name) }
  }

  /// The name among `names` that means the same locale as `wanted`, the closest spelling first.
  package static func find(_ wanted: String, among names: [String]) -> String? {
    if names.contains(wanted) { return wanted }
    guard let identifier = identifier(wanted) else { return nil }
    return names.first { Self.identifier($0) == identifier }
      ?? names.first { Self.identifier($0)?.isEquivalent(to: identifier) == true }
  }

  /// The names of `locale`'s parents among `names`, nearest first.
  package static func parents(of locale: String, among names: [String]) -> [String] {
    parents(of: locale).compactMap { find($0, among: names) }.filter { $0 != locale }
  }

  package static func parents(of locale: String) -> [String] {
    parentNames.value(for: locale) { identifier(locale)?.parents.map(\.bcp47) ?? [] }
  }

  /// The names sorted, with one spelling of each locale.
  package static func distinct(_ names: [String]) -> [String] {
    var seen: Set<LocaleIdentifier> = []
    return Set(names).sorted().filter { identifier($0).map { seen.insert($0).inserted } ?? true }
  }

  /// The name that holds the base language. A project in `en` may keep it in `en-US`, and the reverse.
  package static func findBase(_ language: String, among names: [String]) -> String? {
    find(language, among: names) ?? parents(of: language, among: names).first
      ?? (identifier(language)?.bcp47 == "en" ? find("en-US", among: names) : nil)
  }
}
