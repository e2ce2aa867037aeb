import L10nKit
import L10nProject

/// Finds the locales that a command line names.
extension Request {
  /// The translations of the scope's bundles, one spelling of each, sorted.
  package func locales(in scope: Scope) -> [LocaleName] { scope.bundles.flatMap(project.tables.locales(of:)).distinct }

  /// The spelling that the project has for a locale on the command line. Throws if it has no such locale.
  /// - Parameter reportsFaults: Whether the command reports a catalog that cannot be parsed, and carries on.
  package func existingLocale(_ given: LocaleName, in scope: Scope, reportsFaults: Bool = false) throws -> LocaleName {
    let known = (scope.bundles.map(\.baseLanguage) + locales(in: scope)).distinct
    if let name = given.match(in: known) { return name }
    let faults = given.isKnown ? faultsOfCatalogs(in: scope) : []
    guard !faults.isEmpty else { throw Self.absence(of: given, among: known) }
    guard reportsFaults else { throw L10nError(findings: faults) }
    return given
  }

  /// A catalog that cannot be parsed may hold any locale.
  private func faultsOfCatalogs(in scope: Scope) -> [Finding] {
    scope.tables.compactMap(\.catalog).compactMap { project.cache.table($0).findings.first(where: \.blocksRewriting) }
  }

  /// A locale on the command line that need not exist yet. Throws if it is no locale at all.
  package func possibleLocale(_ given: LocaleName, in scope: Scope) throws -> LocaleName {
    let (known, text) = (scope.bundles.map(\.baseLanguage) + locales(in: scope), given.spelling)
    if let name = given.match(in: known) { return name }
    guard given.isLocale else {
      throw L10nError(Phrase("%@ is no language; Base, mul and qqq hold interfaces and notes", .quoted(text)))
    }
    guard given.isKnown else {
      let suggestion = Similarity.nearest(to: text, among: known.map(\.spelling)) ?? LocaleIdentifier.nearest(to: text)
      throw L10nError(Phrase("%@ is not a known locale", .quoted(text)).suggesting(suggestion))
    }
    return given
  }

  /// Throws if `--base` names a language that the project lacks. The project's own base language needs no folder, as
  /// `Base.lproj` or the code may stand for it.
  func requireNamedBase(in scope: Scope) throws {
    guard let base = selection.base, !scope.tables.isEmpty else { return }
    let names = scope.tables.flatMap {
      $0.files.compactMap(\.locale) + ($0.catalog.map(project.cache.table)?.locales ?? [])
    }
    guard base.baseMatch(in: names) == nil else { return }
    let known = (scope.bundles.map(\.ownLanguage.value) + locales(in: scope)).distinct
    guard !known.includes(base), !base.isKnown || faultsOfCatalogs(in: scope).isEmpty else { return }
    throw Self.absence(of: base, among: known)
  }

  private static func absence(of given: LocaleName, among known: [LocaleName]) -> L10nError {
    let (quoted, list) = (Phrase.Argument.quoted(given.spelling), Phrase.Argument.text(known.listed))
    guard !given.isKnown else {
      return L10nError(
        Phrase("there is no locale %@ yet, only %@; `l10n stub %@` starts it", quoted, list, .locale(given)))
    }
    return L10nError(
      Phrase("there is no locale %@, only %@", quoted, list).suggesting(
        for: given.spelling, among: known.map(\.spelling)))
  }
}
