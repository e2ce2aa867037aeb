import L10nExtraction
import L10nKit
import L10nProject

/// The literals that the rule `hard-coded-text` reports and `extract --wrap` wraps.
struct HardCodedText {
  let finder: ShownTextFinder
  /// The sources of the selected bundles that users get.
  let paths: Set<String>
  /// In the order of files and positions.
  let literals: [ShownLiteral]

  /// - Parameter isStarting: Whether the project localized little before this run of wrapping.
  init(in scope: Scope, of project: Project, isForWrapping: Bool = false, isStarting: Bool = false) {
    let request = Request(scope.selection, in: project)
    let bundles = scope.bundles.filter { Self.reachesUsers($0, in: request) }
    // A command-line tool prints its prose and its errors, which nobody may mean to translate.
    let interfaces = Set(bundles.filter { !Self.isTool($0) || project.layout.hasCodeTable($0) }.flatMap(\.sources))
    let paths = Set(bundles.flatMap(\.sources))
    self.paths = paths
    var context = Self.context(of: project)
    context.isForWrapping = isForWrapping
    context.isLibrary = !project.layout.hasApp
    if isStarting { context.isMostlyWrapped = { true } }
    finder = ShownTextFinder(
      sources: paths.isEmpty ? [] : Self.sources(of: project, named: scope.selection), resolver: project.index.resolver,
      context: context)
    literals = finder.literals.filter { literal in
      if case .sink = literal.evidence, !literal.isForError {
        paths.contains(literal.location.path)
      } else {
        interfaces.contains(literal.location.path)
      }
    }
  }

  /// Whether it has a table, or is a program, or a library that one links or that is the project's product.
  private static func reachesUsers(_ bundle: ResourceBundle, in request: Request) -> Bool {
    let layout = request.layout
    guard !layout.hasCodeTable(bundle) else { return true }
    guard !bundle.isExecutable else { return request.mayStartTable(in: bundle) }
    return request.selection.bundle != nil || !layout.programsLinking(bundle).isEmpty || !layout.hasApp
  }

  private static func isTool(_ bundle: ResourceBundle) -> Bool {
    bundle.target?.kind == .tool || bundle.target?.kind == .packageExecutable
  }

  private static func context(of project: Project) -> ShownTextFinder.Context {
    let names = ProperNames(in: project)
    var context = ShownTextFinder.Context()
    context.sinks = project.configuration.hardCodedText.sinks
    context.accessorRoots = project.accessorRoots
    context.withoutNames = names.removing(from:)
    context.isOrdinary = names.isOrdinary(_:)
    let bindings = Lazy<InterfaceBindings>()
    context.bindings = { bindings.value { self.bindings(in: project) } }
    let tables = Lazy<[TableContents]>()
    let all: @Sendable () -> [TableContents] = {
      tables.value { project.tables.contents(of: project.layout.tables.filter { $0.kind == .code }) }
    }
    context.hasTranslations = { hasTranslations($0, in: all()) }
    let isWrapped = Lazy<Bool>()
    context.isMostlyWrapped = { isWrapped.value { isMostlyWrapped(all().map(\.base)) } }
    let keys = Lazy<Set<String>>()
    context.isKey = { text in
      keys.value {
        let tables = all().flatMap { [$0.base] + $0.translations.prefix(1).map(\.table) }
        return Set(tables.flatMap { $0.keys.map(KeyChooser.folded) })
      }.contains(KeyChooser.folded(Key(text)))
    }
    context.isPossibleKey = { text in
      all().contains { contents in
        guard let entry = contents.base[Key(text)] else { return false }
        return !entry.isOwnText || !project.usage.keys(of: contents.table).contains(entry.key)
      }
    }
    return context
  }

  private static func bindings(in project: Project) -> InterfaceBindings {
    let paths = project.tree.files.filter(ResourceStrings.isInterface)
    return InterfaceBindings(joining: paths.parallelMap(project.cache.bindings(at:)))
  }

  /// What `stub` and `translate` wrote does not count, as running them says nothing about what was left out.
  private static func hasTranslations(_ least: Int, in tables: [TableContents]) -> Bool {
    var total = 0
    for contents in tables where total < least {
      var most = 0
      for translation in contents.translations where total + most < least {
        let table = translation.table
        most = max(most, table.indices.count { table.state(at: $0) == .translated })
      }
      total += most
    }
    return total >= least
  }

  /// The comments of a sample of the entries tell.
  private static func isMostlyWrapped(_ tables: [Table]) -> Bool {
    let step = 1 + tables.reduce(0) { $0 + $1.count } / 100
    let sample = tables.flatMap { table in stride(from: step - 1, to: table.count, by: step).map(table.entry(at:)) }
    return 2 * sample.count { $0.comment.map(Node.isPlaceDescription) == true } > sample.count
  }

  /// The project's own shipped sources. All are read whatever the scope, as any may show what another hands it.
  private static func sources(of project: Project, named selection: Selection) -> [ShownTextFinder.Source] {
    let (layout, index) = (project.layout, project.index)
    var folders: [String: (isExcluded: Bool, kinds: WordTable.Kinds)] = [:]
    let strayKeys = strayKeys(in: project)
    return project.sources.compactMap { path in
      let parent = Path.parent(path)
      let folder =
        folders[parent]
        ?? (layout.exclusion(ofFolder: parent) != nil, WordTable.kinds(inName: Path.relative(parent, to: project.root)))
      folders[parent] = folder
      guard !folder.isExcluded || selection.names(path), let source = index.sources[path],
        layout.bundlesBySource[path]?.contains(where: { layout.bundles[$0].exclusion == nil }) == true
      else { return nil }
      return ShownTextFinder.Source(
        file: source.file, facts: source.facts, strayKeys: strayKeys[path] ?? [],
        hint: DeveloperCode.Hint(folder.kinds.union(WordTable.kinds(inName: Path.name(path)))))
    }
  }

  /// By path, the offsets of the SwiftUI literals that a table of identifier keys neither has nor takes.
  private static func strayKeys(in project: Project) -> [String: Set<Int>] {
    let tables = project.layout.tables.filter { $0.kind == .code } + project.usage.unwrittenTables
    let declined = tables.flatMap(project.usage.declined(by:)).filter { use in
      use.origin == .swiftUI && use.comment == nil && use.table == KeyUse.defaultTable && !use.isIgnored
    }
    return Dictionary(grouping: declined, by: \.location.path).mapValues { Set($0.compactMap(\.location.offset)) }
  }
}

extension Layout {
  func hasCodeTable(_ bundle: ResourceBundle) -> Bool { tables(of: bundle).contains { $0.kind == .code } }

  fileprivate var hasApp: Bool { bundles.contains { $0.target?.kind == .app && $0.exclusion == nil && !isExample($0) } }
}

extension Project {
  /// The names that generated accessors of texts start with. SwiftGen's and R.swift's may not be in the tree.
  var accessorRoots: [Symbol] {
    let files = index.sources.values.filter { !$0.facts.uses.isEmpty }.compactMap(\.accessorFile)
    let unseen: [Symbol] = ["L10n", "R"]
    return (files.flatMap { $0.namespaces[0].children.keys } + unseen.filter { !index.resolver.declaresType($0) })
      .uniqued()
  }
}
