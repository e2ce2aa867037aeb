import L10nExtraction
import L10nKit
import L10nProject

/// The literals that the rule `hard-coded-text` reports and `extract --wrap` wraps.
enum HardCodedText {
  /// In the order of files and positions.
  static func literals(in scope: Scope, of project: Project) -> [ShownLiteral] {
    let layout = project.layout
    let withTable = scope.bundles.filter { layout.tables(of: $0).contains { $0.kind == .code } }
    guard !withTable.isEmpty else { return [] }
    let reported = Set(withTable.flatMap(\.sources))
    // A library without a table may look its text up in the app's, or through another module's accessors.
    let borrowing = Set(scope.bundles.filter { !$0.isExecutable }.flatMap(\.sources))
    let results = ShownTextFinder.results(
      in: sources(of: project, named: scope.selection), sinks: project.configuration.hardCodedText.sinks)
    let found = results.filter { reported.contains($0.path) || ($0.localizes && borrowing.contains($0.path)) }
    guard found.contains(where: { !$0.literals.isEmpty }) else { return [] }
    let names = ProperNames(in: project)
    let keys = IndirectKeys(in: project)
    return found.parallelMap { $0.literals.filter { !names.isName($0) && !keys.contains($0) } }.flatMap(\.self)
  }

  /// The project's own shipped sources. All are read whatever the scope, as any may show what another hands it.
  private static func sources(of project: Project, named selection: Selection) -> [ShownTextFinder.Source] {
    let (layout, index) = (project.layout, project.index)
    var folders: [String: (isExcluded: Bool, hint: DeveloperCode.Hint?)] = [:]
    let strayKeys = strayKeys(in: project)
    return project.sources.compactMap { path in
      let parent = Path.parent(path)
      let folder =
        folders[parent]
        ?? (
          Exclusion(path: parent, root: project.root) != nil,
          DeveloperCode.hint(inName: Path.relative(parent, to: project.root))
        )
      folders[parent] = folder
      guard !folder.isExcluded || selection.names(path), let source = index.sources[path],
        layout.bundlesBySource[path]?.contains(where: { layout.bundles[$0].exclusion == nil }) == true
      else { return nil }
      let hints = [folder.hint, DeveloperCode.hint(inName: Path.name(path))]
      return ShownTextFinder.Source(
        file: source.file, facts: source.facts, strayKeys: strayKeys[path] ?? [], hint: hints.compactMap(\.self).max())
    }
  }

  /// By path, the offsets of the SwiftUI literals that a table of identifier keys neither has nor takes.
  private static func strayKeys(in project: Project) -> [String: Set<Int>] {
    let tables = project.layout.tables.filter { $0.kind == .code }
    let declined = tables.flatMap(project.usage.declined(by:)).filter { use in
      use.origin == .swiftUI && use.comment == nil && use.table == KeyUse.defaultTable && !use.isIgnored
    }
    return Dictionary(grouping: declined, by: \.location.path).mapValues { Set($0.compactMap(\.location.offset)) }
  }
}

/// The keys that tables have and no lookup names. Some code looks them up in a way that was not followed.
private struct IndirectKeys {
  private let tables: [(base: Table, used: Set<Key>)]

  init(in project: Project) {
    tables = project.tables.contents(of: project.layout.tables.filter { $0.kind == .code }).map {
      ($0.base, project.usage.keys(of: $0.table))
    }
  }

  func contains(_ literal: ShownLiteral) -> Bool {
    if case .sink = literal.evidence, literal.firstStop == nil { return false }
    let key = Key(literal.text)
    return tables.contains { $0.base.contains(key) } && !tables.contains { $0.used.contains(key) }
  }
}
