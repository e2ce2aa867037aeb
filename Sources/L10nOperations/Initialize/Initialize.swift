import L10nKit
import L10nProject

/// `l10n init`: what was understood of the project, and the `l10n.json` that says so.
package struct Initialize: Sendable {
  package struct BundleSummary: Sendable {
    package let bundle: ResourceBundle
    package let tables: [String]
    package let locales: [String]
  }

  /// The bundles that hold text or whose code looks some up, skipped ones too.
  package let bundles: [BundleSummary]
  /// Tables whose header says that they are generated.
  package let generated: [String]
  package let outcome: Outcome

  package init(_ project: Project) throws {
    let layout = project.layout
    bundles = layout.bundles.compactMap { bundle in
      let tables = layout.tables(of: bundle) + project.usage.unwrittenTables(of: bundle)
      let hasText = !bundle.folders.isEmpty || tables.contains { $0.kind == .code }
      guard bundle.exclusion == nil ? hasText : layout.hasOwnFiles(bundle) else { return nil }
      return BundleSummary(
        bundle: bundle, tables: Set(tables.map(\.name)).sorted(), locales: project.locales(of: bundle).sorted())
    }
    generated = layout.tables.flatMap(\.files).parallelMap { project.isProtected(project.file($0)) ? $0.path : nil }
      .compactMap(\.self)
    let path = Path.join(project.root, Configuration.fileName)
    var outcome = Outcome(findings: layout.findings)
    if project.files.exists(path) {
      outcome.notices = [Phrase("%@ exists and is left as it is", .path(path))]
    } else {
      outcome.changes.replace(
        path, old: nil, new: Bytes(Self.settings(for: bundles.map(\.bundle), in: project).text() + "\n"))
    }
    self.outcome = outcome
  }

  private static func settings(for bundles: [ResourceBundle], in project: Project) -> JSONValue {
    let languages = bundles.filter { $0.exclusion == nil }.map {
      LocaleNames.identifier($0.baseLanguage)?.bcp47 ?? "en"
    }
    let base =
      languages.max { first, second in languages.count { $0 == first } < languages.count { $0 == second } } ?? "en"
    let entries = bundles.sorted { $0.exclusion == nil && $1.exclusion != nil }.uniqued(by: \.home)
    // An entry covers the folders below it too, so a bundle inside a skipped one has to say that it is not.
    let skipped = entries.filter { $0.exclusion != nil }.map(\.home)
    let members = entries.sorted { $0.home < $1.home }.map { bundle in
      var members = [JSONValue.Member("path", JSONValue(Path.relative(bundle.home, to: project.root)))]
      // A target's sources stay the project file's to say, or the list would be out of date tomorrow.
      if bundle.target == nil, bundle.exclusion == nil, canDeclare(bundle, among: bundles, in: project) {
        members.append(JSONValue.Member("sources", JSONValue(sourceFolders(of: bundle, in: project))))
      }
      if LocaleNames.find(bundle.baseLanguage, among: [base]) == nil {
        members.append(JSONValue.Member("base", JSONValue(bundle.baseLanguage)))
      }
      if skipped.contains(bundle.home) { members.append(JSONValue.Member("skip", true)) }
      return JSONValue(members: members)
    }
    return ["version": JSONValue(Configuration.version), "base": JSONValue(base), "bundles": JSONValue(members)]
  }

  /// Whether naming the sources changes nothing: they look up only this bundle, and no other lies below it.
  private static func canDeclare(_ bundle: ResourceBundle, among all: [ResourceBundle], in project: Project) -> Bool {
    let own = Set(bundle.sources)
    let others = project.layout.tables.filter { !$0.bundles.contains(bundle.id) }
    return !own.isEmpty && own.allSatisfy { project.layout.homes[$0]?.count == 1 }
      && !all.contains { $0.id != bundle.id && !$0.isNested && Path.isInside($0.home, bundle.home) }
      && !others.contains { project.usage.uses(of: $0).contains { own.contains($0.location.path) } }
  }

  /// The fewest folders and files that cover the bundle's sources and no others.
  private static func sourceFolders(of bundle: ResourceBundle, in project: Project) -> [String] {
    let own = Set(bundle.sources)
    var isOwn: [String: Bool] = [:]
    let tops = bundle.sources.map { source in
      var top = source
      while top != project.root, Path.isInside(top, project.root) {
        let parent = Path.parent(top)
        let fits = isOwn[parent] ?? project.sources.paths(atOrBelow: parent).allSatisfy(own.contains)
        isOwn[parent] = fits
        guard fits else { break }
        top = parent
      }
      return Path.relative(top, to: project.root)
    }
    return Set(tops).sorted()
  }
}
