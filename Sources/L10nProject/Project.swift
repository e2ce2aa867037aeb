import L10nKit

/// An immutable snapshot of a tree of files, understood as bundles with tables and the sources that use them.
///
/// Each stage is built from those before it when an operation first asks for it. None is handed the project.
package final class Project: Sendable {
  /// Where the stages are kept. A later snapshot takes over those whose inputs did not change.
  private struct Stages: Sendable {
    var definitions: Lazy<BuildDefinitions> = Lazy()
    var layout: Lazy<Layout> = Lazy()
    var index: Lazy<SourceIndex> = Lazy()
    /// The index that a related snapshot built last. The gate's snapshot often has the sources of an operation's own.
    var latestIndex: Locked<SourceIndex?> = Locked(nil)
    let usage: Lazy<Usage> = Lazy()
    let evidence: Lazy<Evidence> = Lazy()
    let tables: Lazy<Tables> = Lazy()
    let shipping: Lazy<Shipping> = Lazy()
  }

  package let root: String
  package let configuration: Configuration
  package let overrides: Overrides
  package let cache: FileCache
  package let tree: FileTree
  /// The source files that are read, whether or not a target builds them, sorted.
  package let sources: [String]
  private let stages: Stages

  /// The project that `folder` is part of.
  package convenience init(containing folder: String, files: any FileSource, overrides: Overrides = Overrides()) throws
  {
    let (root, configuration) = try ProjectRoot.find(from: folder, in: files)
    self.init(root: root, configuration: configuration, overrides: overrides, cache: FileCache(files)) { _ in Stages() }
  }

  /// The files below `root` without their settings, for what has to work where `l10n.json` cannot be read.
  package convenience init(unconfiguredAt root: String, files: any FileSource) {
    self.init(root: root, configuration: Configuration(), overrides: Overrides(), cache: FileCache(files)) { _ in
      Stages()
    }
  }

  /// - Parameter known: The tree, if it need not be listed.
  private init(
    root: String, configuration: Configuration, overrides: Overrides, cache: FileCache, tree known: FileTree? = nil,
    stages: (FileTree) -> Stages
  ) {
    var (tree, overrides) = (known ?? cache.files.tree(below: root), overrides)
    let configuration = configuration.spelled(as: tree)
    overrides.paths = overrides.paths.map { tree.identify($0, below: root, in: cache.files) }
    tree.select(excluding: configuration.exclude, including: overrides.paths, from: cache.files)
    self.root = root
    self.configuration = configuration
    self.overrides = overrides
    self.cache = cache
    self.tree = tree
    self.stages = stages(tree)
    sources = tree.files.filter { overrides.readSources?.contains($0) ?? SourceIndex.isSource($0) }
  }

  package var files: any FileSource { cache.files }

  package var definitions: BuildDefinitions { stages.definitions.value { BuildDefinitions(tree: tree, files: files) } }

  /// The bundles and tables, and the sources of each bundle.
  package var layout: Layout {
    stages.layout.value {
      Layout(
        Layout.Input(
          root: root, tree: tree, sources: tree.files.filter(SourceIndex.isSource), definitions: definitions,
          configuration: configuration,
          overrides: overrides, cache: cache))
    }
  }

  /// What each source looks up.
  package var index: SourceIndex {
    stages.index.value {
      // A project file is read on one core, and lexing fills the others.
      let (definitions, lexed) = Parallel.both(
        { self.definitions }, { self.sources.parallelMap(self.cache.source(at:)) })
      if let latest = stages.latestIndex.withLock({ $0 }), latest.isMade(of: lexed) { return latest }
      let index = SourceIndex(
        paths: sources, results: lexed, routines: configuration.routines + overrides.routines + definitions.routines)
      stages.latestIndex.withLock { $0 = index }
      return index
    }
  }

  /// Which table each lookup reads.
  package var usage: Usage {
    stages.usage.value {
      let (index, layout) = Parallel.both({ self.index }, { self.layout })
      return UsageBuilder.usage(of: sources, index: index, layout: layout, cache: cache, configuration: configuration)
    }
  }

  /// Reads what a command about the whole project is going to need, in an order that keeps every core busy. Asked for
  /// on demand, each part would make the other threads wait.
  package func readAhead() {
    Parallel.both({ _ = self.layout }, { _ = self.sources.parallelMap(self.cache.source(at:)) })
    let hasUsage = Locked(false)
    // Much of the way from syntax to usage is on one core, and the tables fill the others.
    Parallel.both {
      _ = self.usage
      hasUsage.withLock { $0 = true }
    } _: {
      _ = self.layout.tables.filter(self.layout.isActive).flatMap(\.files).parallelMap(self.cache.table)
      // Most apps will ask what else each source mentions.
      for source in self.index.sources.values where !hasUsage.withLock({ $0 }) {
        _ = (source.mentionedLiterals, source.accessorMentions)
      }
      for path in self.layout.tables.flatMap(\.originals) where !hasUsage.withLock({ $0 }) {
        _ = try? self.cache.resourceStrings(at: path)
      }
    }
  }

  /// What points to each key.
  package var evidence: Evidence {
    stages.evidence.value {
      Evidence(tree: tree, sources: sources, usage: usage, layout: layout, index: index, cache: cache)
    }
  }

  /// What the tables hold.
  package var tables: Tables {
    stages.tables.value {
      Tables(
        usage: usage, layout: layout, evidence: evidence, cache: cache, configuration: configuration,
        base: overrides.base, shipping: makeShipping)
    }
  }

  /// Which of the localized files reach a device.
  package var shipping: Shipping { makeShipping() }

  private var makeShipping: @Sendable () -> Shipping {
    { [stage = stages.shipping, layout, tree, cache] in
      stage.value { Shipping(layout: layout, tree: tree, cache: cache) }
    }
  }

  /// Where new files go.
  package var placement: FilePlacement { FilePlacement(layout: layout, cache: cache) }

  /// The project with only those sources read that have to do with these bundles. The others still keep the keys that
  /// they name, as any text file does.
  package func focused(on bundles: [ResourceBundle]) -> Project {
    layout.sources(concerning: bundles).map(reading(only:)) ?? self
  }

  /// The project as its tables alone show it, for a question that no lookup could answer differently.
  package var withoutCode: Project { reading(only: []) }

  private func reading(only sources: Set<String>) -> Project {
    var overrides = overrides
    overrides.readSources = sources
    return Project(root: root, configuration: configuration, overrides: overrides, cache: cache, tree: tree) { _ in
      Stages(definitions: stages.definitions, layout: stages.layout)
    }
  }

  /// The project as it would be after `changes`.
  package func applying(_ changes: ChangeSet) -> Project {
    let (files, changedPaths) = (OverlayFiles(files, applying: changes), Set(changes.changes.map(\.path)))
    guard !changedPaths.contains(where: { Path.name($0) == Configuration.fileName }) else {
      return updating(to: files, changedPaths: changedPaths)
    }
    let cache = cache.updating(to: files, changedPaths: changedPaths)
    return Project(
      root: root, configuration: configuration, overrides: overrides, cache: cache,
      tree: files.applying(to: tree, below: root)
    ) { tree in
      var kept = self.stages(unaffectedBy: changedPaths, in: tree, cache: cache)
      // No edit of a project file changes which routines it names.
      kept.latestIndex = self.stages.latestIndex
      if !changedPaths.contains(where: SourceIndex.isSource) { kept.index = self.stages.index }
      return kept
    }
  }

  /// The project in other files, which equal these but at `changedPaths`. Only what differs is read again.
  /// - Parameter folder: Where to look for the project's root, if it may have moved. Settings that cannot be read
  ///   there are replaced by this snapshot's.
  package func updating(to files: any FileSource, changedPaths: Set<String>, containing folder: String? = nil)
    -> Project
  {
    var (root, configuration) =
      (try? ProjectRoot.find(from: folder ?? self.root, in: files)) ?? (self.root, self.configuration)
    // Both snapshots are judged alike, so making a rule stricter does not make its old findings new.
    configuration.rules = self.configuration.rules
    let cache = cache.updating(to: files, changedPaths: changedPaths)
    return Project(root: root, configuration: configuration, overrides: overrides, cache: cache) { [root] tree in
      root == self.root ? self.stages(unaffectedBy: changedPaths, in: tree, cache: cache) : Stages()
    }
  }

  private func stages(unaffectedBy changedPaths: Set<String>, in newTree: FileTree, cache newCache: FileCache) -> Stages
  {
    var kept = Stages()
    let changed = changedPaths.filter(tree.contains)
    guard newTree.files == tree.files, changed.allSatisfy(definitions.isIndifferent(to:)) else { return kept }
    kept.definitions = stages.definitions
    if !changed.contains(where: SourceIndex.isSource) { kept.index = stages.index }
    // A catalog may name the base language.
    let catalogs = changed.filter { TableFormat(path: $0) == .catalog }.map {
      TableReference(path: $0, locale: nil, format: .catalog)
    }
    if catalogs.allSatisfy({ cache.table($0).sourceLanguage == newCache.table($0).sourceLanguage }) {
      kept.layout = stages.layout
    }
    return kept
  }
}

extension FileTree {
  fileprivate mutating func select(
    excluding patterns: [PathPattern], including named: [String], from source: any FileSource
  ) {
    if !patterns.isEmpty {
      files.removeAll { patterns.match($0) && !named.contains($0) }
      unread = unread.filter { !patterns.match($0.key) }
    }
    for path in named where source.exists(path) && !contains(path) {
      let below = source.tree(below: path).files
      files = (files + (below.isEmpty && !Path.fileExtension(path).isEmpty ? [path] : below)).sortedWithoutRepeats
    }
  }
}
