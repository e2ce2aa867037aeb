import L10nKit
import L10nProject

/// `l10n init`: what was understood of the project, and the `l10n.json` that says so.
package struct Initialize: ProjectOperation {
  package struct BundleSummary: Sendable {
    package let bundle: ResourceBundle
    package let tables: [String]
    package let locales: [LocaleName]
    package let decisions: [Decision]
  }

  package struct Output: Sendable {
    /// The bundles that hold text or whose code looks some up, skipped ones too.
    package let bundles: [BundleSummary]
    /// The decisions that concern no one bundle.
    package let decisions: [Decision]
    /// Tables whose header says that they are generated.
    package let generated: [String]
    package let outcome: Outcome
  }

  package init() {}

  package func run(_ request: Request) throws -> Output {
    let layout = request.layout
    let bundles: [BundleSummary] = layout.bundles.compactMap { bundle in
      let tables = layout.tables(of: bundle) + request.usage.unwrittenTables(of: bundle)
      let hasText = !bundle.folders.isEmpty || tables.contains { $0.kind == .code }
      guard bundle.exclusion == nil ? hasText : layout.hasOwnFiles(bundle) else { return nil }
      return BundleSummary(
        bundle: bundle, tables: Set(tables.map(\.name)).sorted(), locales: request.tables.locales(of: bundle).sorted(),
        decisions: bundle.exclusion == nil ? Decision.all(about: bundle, tables: tables, in: request.project) : [])
    }
    let generated = layout.tables.flatMap(\.files).parallelMap {
      request.writePolicy.protects(request.cache.table($0)) ? $0.path : nil
    }
    .compactMap(\.self)
    let path = Path.join(request.root, Configuration.fileName)
    var outcome = Outcome(findings: layout.definitions.findings)
    if request.files.exists(path) {
      outcome.notices = [Phrase("%@ exists and is left as it is", .path(path))]
    } else {
      outcome.changes.replace(
        path, old: nil, new: Bytes(Self.settings(for: bundles.map(\.bundle), in: request).text() + "\n"))
    }
    return Output(
      bundles: bundles, decisions: Decision.general(in: request.project), generated: generated, outcome: outcome)
  }

  private static func settings(for bundles: [ResourceBundle], in request: Request) -> JSONValue {
    let languages = bundles.filter { $0.exclusion == nil }.map(\.baseLanguage.standard)
    let base =
      languages.max { first, second in languages.count { $0 == first } < languages.count { $0 == second } } ?? "en"
    let entries = bundles.sorted { $0.exclusion == nil && $1.exclusion != nil }.uniqued(by: \.primaryFolder)
    // An entry covers the folders below it too, so a bundle inside a skipped one has to say that it is not.
    let skipped = entries.filter { $0.exclusion != nil }.map(\.primaryFolder)
    let members = entries.sorted { $0.primaryFolder < $1.primaryFolder }.map { bundle in
      var members = [JSONValue.Member("path", JSONValue(Path.relative(bundle.primaryFolder, to: request.root)))]
      // A target's sources stay the project file's to say, or the list would be out of date tomorrow.
      if bundle.target == nil, bundle.exclusion == nil, canDeclare(bundle, among: bundles, in: request) {
        members.append(JSONValue.Member("sources", JSONValue(request.project.patterns(covering: bundle.sources))))
      }
      if !bundle.baseLanguage.isSame(as: base) {
        members.append(JSONValue.Member("base", JSONValue(bundle.baseLanguage.spelling)))
      }
      if skipped.contains(bundle.primaryFolder) { members.append(JSONValue.Member("skip", true)) }
      return JSONValue(members: members)
    }
    return [
      "version": JSONValue(Configuration.version), "base": JSONValue(base.spelling), "bundles": JSONValue(members),
    ]
  }

  /// Whether naming the sources changes nothing: they look up only this bundle, and no other lies below it.
  private static func canDeclare(_ bundle: ResourceBundle, among all: [ResourceBundle], in request: Request) -> Bool {
    let own = Set(bundle.sources)
    let others = request.layout.tables.filter { !$0.bundles.contains(bundle.id) }
    return !own.isEmpty && own.allSatisfy { request.layout.bundlesBySource[$0]?.count == 1 }
      && !all.contains { $0.id != bundle.id && !$0.isNested && Path.isInside($0.primaryFolder, bundle.primaryFolder) }
      && !others.contains { request.usage.uses(of: $0).contains { own.contains($0.location.path) } }
  }
}
