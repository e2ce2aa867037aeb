import L10nExtraction
import L10nKit
import L10nProject

/// The ways in which a project looks text up, and which of them suits a source.
struct LookupStyles {
  /// What the sources of one language and one set of bundles have to go by.
  private struct Models {
    /// The styles that such sources use, the most usual first, each with the modules that those all import.
    var styles: [(index: Int, fileCount: Int, imports: Set<String>)] = []
    /// How many use accessors which `generate` could not write, such as R.swift's.
    var foreignCount: Int = 0
  }

  private struct Group: Hashable {
    let bundles: Set<Int>
    let language: Syntax.Language
  }

  private let request: Request
  private var styles: [LookupStyle] = []
  private var foreignAccessorUsers: Set<String> = []
  private let computedTableUsers: Set<String>
  private var stylesByPath: [String: [Int]] = [:]
  private var models: [Group: Models] = [:]

  /// How many lookups of one file serve as models.
  private static let mostModels: Int = 40
  /// How many of a target's styles are tried for a file.
  private static let mostStyles: Int = 16

  private var project: Project { request.project }

  init(in request: Request) {
    self.request = request
    computedTableUsers = Set(request.usage.all.filter(\.hasComputedTable).map(\.location.path))
    for table in project.layout.tables + project.usage.unwrittenTables where table.kind == .code { addCalls(of: table) }
    addAccessors()
    for (index, style) in styles.enumerated() {
      for path in style.counts.keys { stylesByPath[path, default: []].append(index) }
    }
  }

  /// The file's own most usual style, or else its target's. Throws, with the reason, if none is sure to compile there.
  mutating func style(for file: Syntax) throws -> LookupStyle {
    let path = file.source.path
    let group = Group(bundles: shippedBundles(of: path), language: file.language)
    let own = (stylesByPath[path] ?? []).map { styles[$0] }.filter { isAvailable($0, in: group) }
    if let best = own.max(by: { $0.counts[path] ?? 0 < $1.counts[path] ?? 0 }) { return best }
    let known = models[group] ?? readModels(of: group)
    models[group] = known
    let best = known.styles.prefix(Self.mostStyles).first {
      isInSight(styles[$0.index], of: file, modelImports: $0.imports)
    }
    if let best, best.fileCount >= known.foreignCount { return styles[best.index] }
    guard known.foreignCount == 0 else {
      throw L10nError(Phrase("its target uses accessors that `l10n generate` does not write"))
    }
    guard !computedTableUsers.contains(where: { !shippedBundles(of: $0).isDisjoint(with: group.bundles) }) else {
      throw L10nError(Phrase("its target computes the table of its lookups"))
    }
    // A wrapper may do more than Foundation's lookup, such as follow the app's own language setting.
    guard !known.styles.contains(where: { styles[$0.index].template.map { $0.isWrapper && !$0.isPrivate } ?? true })
    else {
      throw L10nError(Phrase("the lookup that its target uses is not imported here"))
    }
    return try StandardLookup(request: request).style(
      for: file, in: group.bundles.sorted().map { project.layout.bundles[$0] })
  }

  private func shippedBundles(of path: String) -> Set<Int> {
    Set((project.layout.bundlesBySource[path] ?? []).filter { project.layout.bundles[$0].exclusion == nil })
  }

  private func readModels(of group: Group) -> Models {
    let ranked = styles.indices.filter { isAvailable(styles[$0], in: group) }.compactMap {
      index -> (Int, [String], Int)? in
      let paths = styles[index].counts.keys.filter {
        Syntax.Language(path: $0) == group.language && shippedBundles(of: $0).isSuperset(of: group.bundles)
      }
      return paths.isEmpty ? nil : (index, paths, paths.reduce(0) { $0 + (styles[index].counts[$1] ?? 0) })
    }.sorted { ($0.2, $1.0) > ($1.2, $0.0) }
    return Models(
      styles: ranked.map { index, paths, _ in
        let imports = paths.sorted().compactMap { project.index.sources[$0].map { Set($0.file.imports) } }
        return (index, paths.count, imports.min { $0.count < $1.count } ?? [])
      },
      foreignCount: group.language == .swift
        ? foreignAccessorUsers.count { !shippedBundles(of: $0).isDisjoint(with: group.bundles) } : 0)
  }

  /// A model may stand under `if #available`.
  private func isAvailable(_ style: LookupStyle, in group: Group) -> Bool {
    style.template?.isInitializer != true
      || !group.bundles.contains { project.layout.bundles[$0].target?.hasLocalizedInitializer == false }
  }

  /// Whether the file can name all that the style names.
  private func isInSight(_ style: LookupStyle, of file: Syntax, modelImports: Set<String>) -> Bool {
    let (path, imports) = (file.source.path, Set(file.imports))
    // What a dependency declares has no home here, and comes with one of the model's imports.
    if style.template?.isForeign == true, !modelImports.isSubset(of: imports.union(["Foundation"])) { return false }
    return (style.template?.homes ?? Set(style.generateJob.map { [$0.output] } ?? [])).allSatisfy { home in
      guard home != path else { return true }
      guard style.template?.isPrivate != true else { return false }
      guard file.language == .swift else {
        return Path.fileExtension(home) == "pch" || imports.contains { Path.name($0) == Path.stem(home) + ".h" }
      }
      let bundles = shippedBundles(of: home)
      let modules = Set(bundles.compactMap { project.layout.bundles[$0].target?.name })
      // Without targets, a project with several pods has a module for each, and only its users show where a style is seen.
      if modules.isEmpty, project.definitions.packagings.count > 1 {
        return Path.commonFolder(of: [home] + style.counts.keys).map { Path.isInside(path, $0) } == true
      }
      // A module that some models do without is exported by another.
      return modules.isEmpty || bundles.isSuperset(of: shippedBundles(of: path)) || !modules.isDisjoint(with: imports)
        || modelImports.isSubset(of: imports)
    }
  }

  private mutating func addCalls(of table: LocalizedTable) {
    var places: [LookupTemplate: Int] = [:]
    // A library's lookup that misses its own table is no model.
    let misdirected = Set((project.usage.misdirected[table.id] ?? []).map(\.location.path))
    let byPath = Dictionary(grouping: project.usage.uses(of: table), by: \.location.path)
    let templates = byPath.filter { !misdirected.contains($0.key) }.sorted { $0.key < $1.key }.parallelMap {
      [index = project.index] path, uses -> (String, [LookupTemplate]) in
      guard let file = index.sources[path]?.file else { return (path, []) }
      let models = uses.lazy.filter { !$0.origin.isImplied && !$0.hasComputedTable }.prefix(Self.mostModels)
      return (path, models.compactMap { LookupTemplate($0, in: file, resolver: index.resolver) })
    }
    for (path, templates) in templates {
      for template in templates {
        let place = places[template] ?? styles.count
        if place == styles.count { styles.append(LookupStyle(spelling: .call(template), table: table)) }
        places[template] = place
        styles[place].counts[path, default: 0] += 1
      }
    }
  }

  private mutating func addAccessors() {
    var known: Set<String> = []
    for job in GeneratedFile.all(in: project).compactMap({ try? $0.job.get() }) {
      let tables = project.layout.tables.filter(job.readsBase(of:))
      guard let table = tables.first(where: { $0.name == LocalizedTable.defaultName }) ?? tables.first else { continue }
      var counts = accessorCounts(root: Symbol(job.style.name))
      // Each module may have accessors of the same name.
      let own = counts.filter { !shippedBundles(of: $0.key).isDisjoint(with: shippedBundles(of: job.output)) }
      for (path, count) in own { counts[path] = 2 * count }
      known.formUnion(counts.keys)
      styles.append(LookupStyle(spelling: .accessor(job), table: table, counts: counts))
    }
    foreignAccessorUsers = Set(project.accessorRoots.flatMap { accessorCounts(root: $0).keys }).subtracting(
      known
    )
    .filter { project.index.uses(in: $0).allSatisfy(\.origin.isImplied) }
  }

  private func accessorCounts(root: Symbol) -> [String: Int] {
    let counts = project.index.resolver.files.parallelMap { file in
      (
        file.source.path,
        file.language == .swift && !file.isGenerated ? file.textAccessors(startingWith: root).count : 0
      )
    }
    return Dictionary(counts.filter { $1 > 0 }) { first, _ in first }
  }
}
