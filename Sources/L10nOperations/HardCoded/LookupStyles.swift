import L10nExtraction
import L10nKit
import L10nProject

/// The ways in which a project looks text up, and which of them suits a source.
struct LookupStyles {
  private let project: Project
  private var styles: [LookupStyle] = []
  /// The sources that use accessors which `generate` could not write, such as R.swift's.
  private var foreignAccessorUsers: Set<String> = []

  /// How many lookups of one file serve as models.
  private static let mostModels: Int = 40

  init(in project: Project, declarations: Declarations) {
    self.project = project
    for table in project.layout.tables where table.kind == .code { addCalls(of: table, declarations: declarations) }
    addAccessors()
  }

  /// The file's own most usual style, or else its target's. Throws, with the reason, if none is sure to compile there.
  func style(for file: LexedSource) throws -> LookupStyle {
    let path = file.source.path
    let bundles = shippedBundles(of: path)
    let ranked = styles.compactMap { style -> (style: LookupStyle, models: [String], rank: (Int, Int))? in
      let models = style.counts.keys.filter { model in
        LexedSource.Language(path: model) == file.language && shippedBundles(of: model).isSuperset(of: bundles)
      }
      return models.isEmpty
        ? nil : (style, models, (style.counts[path] ?? 0, models.reduce(0) { $0 + (style.counts[$1] ?? 0) }))
    }.sorted { $0.rank > $1.rank }
    let foreignCount =
      file.language == .swift ? foreignAccessorUsers.count { !shippedBundles(of: $0).isDisjoint(with: bundles) } : 0
    if let best = ranked.first(where: { isInSight($0.style, of: file, models: $0.models) }),
      best.rank.0 > 0 || best.models.count >= foreignCount
    {
      return best.style
    }
    guard foreignCount == 0 else {
      throw L10nError(Phrase("its target uses accessors that `l10n generate` does not write"))
    }
    guard ranked.isEmpty else {
      throw L10nError(Phrase("the lookup that its target uses is private or not imported here"))
    }
    return try standardStyle(for: file, in: bundles)
  }

  private func shippedBundles(of path: String) -> Set<Int> {
    Set((project.layout.bundlesBySource[path] ?? []).filter { project.layout.bundles[$0].exclusion == nil })
  }

  private func standardStyle(for file: LexedSource, in bundles: Set<Int>) throws -> LookupStyle {
    let layout = project.layout
    for bundle in bundles.sorted().map({ layout.bundles[$0] }) {
      let isInPackage = bundle.target?.kind == .packageLibrary || bundle.target?.kind == .packageExecutable
      let table =
        layout.table(named: LocalizedTable.defaultName, in: bundle)
        ?? layout.tables(of: bundle).first { $0.kind == .code }
      guard let table, bundle.isExecutable || isInPackage else { continue }
      let template = LookupTemplate(
        language: file.language, table: table.name, isInCatalog: table.catalog != nil, isInPackage: isInPackage)
      return LookupStyle(spelling: .call(template), table: table)
    }
    throw L10nError(Phrase("no lookup in its target shows which bundle to name"))
  }

  /// Whether the file can call what the style calls.
  private func isInSight(_ style: LookupStyle, of file: LexedSource, models: [String]) -> Bool {
    guard style.counts[file.source.path] == nil else { return true }
    let home: String
    switch style.spelling {
    case .accessor(let job): home = job.output
    case .call(let template):
      guard !template.isPrivate else { return template.wrapperPath == file.source.path }
      guard let path = template.wrapperPath else { return true }
      home = path
    }
    guard file.language == .swift else {
      return Path.fileExtension(home) == "pch" || file.source.bytes.string.contains(Path.name(home))
    }
    let modules = Set(shippedBundles(of: home).compactMap { project.layout.bundles[$0].target?.name })
    guard !shippedBundles(of: home).isSuperset(of: shippedBundles(of: file.source.path)) || modules.isEmpty else {
      return true
    }
    // A module that some models do without is exported by another.
    let imported = file.importedModules
    return !modules.isDisjoint(with: imported) || modules.isEmpty
      || models.contains { project.index.sources[$0]?.file.importedModules.isSubset(of: imported) == true }
  }

  private mutating func addCalls(of table: LocalizedTable, declarations: Declarations) {
    var places: [LookupTemplate: Int] = [:]
    let byPath = Dictionary(grouping: project.usage.uses(of: table), by: \.location.path)
    for (path, uses) in byPath.sorted(by: { $0.key < $1.key }) {
      guard let file = project.index.sources[path]?.file else { continue }
      for use in uses.prefix(Self.mostModels) {
        guard let template = LookupTemplate(use, in: file, declarations: declarations) else { continue }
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
      let tables = project.layout.tables.filter { table in
        job.inputs.contains { input in table.files.contains { $0.path == input.path } }
      }
      guard let table = tables.first(where: { $0.name == LocalizedTable.defaultName }) ?? tables.first else { continue }
      var counts = accessorCounts(root: job.style.name)
      // Each module may have accessors of the same name.
      let own = counts.filter { !shippedBundles(of: $0.key).isDisjoint(with: shippedBundles(of: job.output)) }
      for (path, count) in own { counts[path] = 2 * count }
      known.formUnion(counts.keys)
      styles.append(LookupStyle(spelling: .accessor(job), table: table, counts: counts))
    }
    foreignAccessorUsers = Set(["L10n", "R.string"].flatMap { accessorCounts(root: $0).keys }).subtracting(known)
      .filter { project.index.uses(in: $0).allSatisfy(\.origin.isImplied) }
  }

  private func accessorCounts(root: String) -> [String: Int] {
    project.index.sources.compactMapValues { source in
      let count = source.file.language == .swift ? source.file.countOfChains(startingWith: root) : 0
      return count > 0 && !source.file.isGenerated ? count : nil
    }
  }
}
