import Foundation
import L10nKit
import L10nProject

/// `l10n remove --locale ID --all`: takes languages out of the tables, the `.lproj` folders and the Xcode project.
package struct RemoveLocale: ProjectOperation, Sendable {
  private let locales: [LocaleName]

  package init(_ locales: [LocaleName]) {
    self.locales = locales
  }

  package func run(_ request: Request) throws -> Outcome {
    let scope = try request.nonEmptyScope()
    try requireEverySpelling(in: scope, cache: request.cache)
    let locales = try locales.map { try request.existingLocale($0, in: scope) }.distinct
    if let base = locales.first(where: { locale in scope.tables.contains { locale.isBase($0.baseLanguage) } }) {
      throw L10nError(Phrase("%@ is the base language, which every other one falls back on", .locale(base)))
    }
    var editor = request.makeEditor()
    for table in scope.tables {
      guard let catalog = table.catalog.map(request.cache.table) else { continue }
      try catalog.requireWhole()
      for locale in catalog.locales where locales.includes(locale) && locale != catalog.sourceLocale {
        editor.apply(catalog[locale]?.entries.map { .remove($0.key) } ?? [], to: table, locale: locale)
      }
    }
    var outcome = try editor.outcome()
    for path in files(of: locales, in: scope, of: request) {
      outcome.changes.replace(path, old: try request.files.read(path), new: nil)
    }
    outcome.changes.intent.removedLanguages.formUnion(locales)
    outcome.notices += scope.notices
    outcome = request.updatingBuildProjects(for: outcome)
    guard request.selection.table == nil else { return outcome }
    outcome.changes.append(undeclaring(locales, in: scope, of: request))
    outcome.append(try forgetting(locales, in: request.applying(outcome.changes), scope: scope))
    return outcome
  }

  /// Whoever removes a leftover `no.lproj` does not mean the `nb.lproj` beside it.
  private func requireEverySpelling(in scope: Scope, cache: FileCache) throws {
    let tables = scope.tables + scope.skippedTables
    let spellings = Dictionary(grouping: tables, by: \.folder).values.map { tables in
      Set(
        tables.flatMap(\.files).flatMap {
          $0.format == .catalog ? cache.table($0).locales : [$0.locale].compactMap(\.self)
        })
    }
    for named in locales {
      guard
        let other = spellings.filter({ $0.contains(named) }).joined().sorted().first(where: {
          $0.isSame(as: named) && !locales.contains($0)
        })
      else { continue }
      throw L10nError(
        Phrase(
          "%@ and %@ are one language, and both would go; name both, or delete the folder that you mean",
          .quoted(named.spelling), .quoted(other.spelling)))
    }
  }

  /// The tables in these locales, and unless one table is named, all else that their folders hold.
  private func files(of locales: [LocaleName], in scope: Scope, of request: Request) -> [String] {
    let tables = scope.tables.flatMap(\.files).filter { $0.locale.map(locales.includes) == true }.map(\.path)
    guard request.selection.table == nil else { return tables }
    // A leftover table would keep the folder, and so the language.
    let leftovers = scope.skippedTables.filter { $0.exclusion == .unshipped }.flatMap(\.files)
    let others =
      scope.bundles.flatMap(\.resources).filter { locales.includes($0.locale) }.map(\.path)
      + leftovers.filter { $0.locale.map(locales.includes) == true }.map(\.path)
    return (tables + others.filter(request.selection.contains)).uniqued()
  }

  /// Takes the locales that no bundle has any more off each Xcode project's list.
  private func forgetting(_ locales: [LocaleName], in request: Request, scope: Scope) throws -> Outcome {
    var outcome = Outcome()
    for project in request.buildProjectEdits == nil ? [] : request.definitions.xcodeProjects {
      let bundles = request.layout.bundles.filter {
        $0.target?.definitionPath == project.path && $0.exclusion != .vendored
      }
      let tables = bundles.flatMap(request.layout.tables(of:))
      let kept =
        bundles.flatMap(\.folderLocales) + tables.compactMap(\.catalog).flatMap { request.cache.table($0).locales }
      guard scope.bundles.contains(where: { $0.target?.definitionPath == project.path }) else { continue }
      outcome.append(try project.forgetting(locales.filter { !kept.includes($0) }, files: request.files))
    }
    return outcome
  }

  /// An `Info.plist` that lists a language offers it, with or without a folder.
  private func undeclaring(_ locales: [LocaleName], in scope: Scope, of request: Request) -> ChangeSet {
    let key = "CFBundleLocalizations"
    var changes = ChangeSet()
    for path in scope.bundles.compactMap(\.infoPlist).uniqued() {
      guard let data = try? request.files.read(path), var list = try? PropertyListFile(data: Data(data)),
        case .array(let declared) = list[key]
      else { continue }
      list[key] = .array(declared.filter { !locales.includes(LocaleName($0.string ?? "")) })
      changes.replace(path, old: data, new: Bytes(Array(list.data)))
    }
    return changes
  }
}
