import L10nKit

/// Which localized files reach a device.
package struct Shipping: Sendable {
  /// One language that is missing from the Xcode project is an oversight. This many are a decision.
  private static let fewestWithheld: Int = 3

  /// Every file that a target ships, and the localized ones that a target which was not read may ship.
  package let files: Set<String>
  /// The languages that have folders, and of which the Xcode project ships nothing.
  package let leftOut: Set<LocaleName>
  /// Those that it leaves out on purpose. Nil if it leaves none out.
  ///
  /// Teams keep unfinished translations in the repository, above all where a service delivers them. Adding a single
  /// file of one would offer the whole app in that language.
  package let withheld: Guess<Set<LocaleName>>?

  init(layout: Layout, cache: FileCache) {
    let localized = layout.tables.flatMap(\.files).map(\.path) + layout.bundles.flatMap(\.resources).map(\.path)
    files = Set(layout.bundles.flatMap { $0.target?.resources ?? [] })
      .union(localized.filter { layout.definitions.doubtfulFolder(around: $0) != nil })
    let bundles = layout.bundles.filter { $0.target?.xcodeFolder != nil && $0.exclusion == nil }
    let tables = bundles.flatMap(layout.tables(of:))
    var (kept, leftOut) = (Set(bundles.map(\.baseLanguage)), Set<LocaleName>())
    for file in tables.flatMap(\.files) {
      guard let locale = file.locale, locale.isLocale else { continue }
      if files.contains(file.path) { kept.insert(locale) } else { leftOut.insert(locale) }
    }
    leftOut.subtract(kept)
    let unbuilt = leftOut.filter { locale in bundles.contains { $0.target?.builds(language: locale.spelling) == false }
    }
    guard unbuilt.isEmpty else {
      self.leftOut = leftOut
      withheld = Guess(leftOut, .stated, because: Phrase("the project builds only the localizations that it lists"))
      return
    }
    for catalog in tables.compactMap(\.catalog) where !leftOut.isEmpty {
      leftOut.subtract(cache.table(catalog).locales)
    }
    self.leftOut = leftOut
    withheld = leftOut.isEmpty ? nil : Self.guess(leftOut, root: layout.root, files: cache.files)
  }

  package var withheldLanguages: Set<LocaleName> { withheld?.value ?? [] }

  private static func guess(_ leftOut: Set<LocaleName>, root: String, files: any FileSource) -> Guess<Set<LocaleName>> {
    if let settings = TranslationPlatform.settingsFile(in: root, files: files) {
      return Guess(leftOut, .likely, because: Phrase("%@ shows that a service delivers translations", .path(settings)))
    }
    guard leftOut.count >= fewestWithheld else {
      return Guess(
        [], .doubtful,
        because: Phrase("the project lacks only %@, which looks like an oversight", .text(leftOut.sorted().listed)))
    }
    return Guess(leftOut, .likely, because: Phrase("the project ships no file in any of them"))
  }
}
