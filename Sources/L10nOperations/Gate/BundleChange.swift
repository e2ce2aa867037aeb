import L10nKit
import L10nProject

/// What one bundle ships before and after a change.
struct BundleChange {
  /// The files of one table that reach a device.
  struct ShippedTable: Sendable {
    let table: LocalizedTable
    var files: [TableReference] = []
  }

  struct TableChange: Sendable {
    let old: ShippedTable
    let new: ShippedTable

    /// Equal for the bundles that share a table.
    var paths: [[String]] { [old.files.map(\.path), new.files.map(\.path)] }
    var stopsShipping: Bool { new.files.isEmpty }

    /// - Parameter definition: The file that says what ships.
    func loss(at definition: String?, intent: Intent) -> Harm? {
      let (table, removed) = (old.table, Array(intent.removedLanguages))
      guard stopsShipping, old.files.contains(where: { $0.locale.map(removed.includes) != true }) else { return nil }
      let message = Phrase("the table %@ would no longer ship", .path(Path.join(table.folder, table.name)))
      return Harm(.notInProject, message, at: Location(path: definition ?? table.basePath), table: table)
    }

    /// Two files that would take each other's place in the built bundle.
    func newCollision(in product: Phrase.Argument) -> Harm? {
      guard let (file, other) = collision(among: new.files), collision(among: old.files) == nil else { return nil }
      let message = Phrase("Xcode would refuse to build %@ with both this file and %@", product, .path(other.path))
      return Harm(.duplicateTable, message, at: Location(path: file.path), table: new.table)
    }
  }

  private struct Side {
    let bundle: ResourceBundle?
    let cache: FileCache
    /// By their names in lower case.
    var tables: [String: ShippedTable] = [:]
    var resources: [LocalizedPath] = []

    init(of bundle: ResourceBundle?, in project: Project, alsoShipping isTrusted: (String) -> Bool) {
      (self.bundle, cache) = (bundle, project.cache)
      guard let bundle else { return }
      let shipping = project.shipping
      func ships(_ path: String) -> Bool {
        // A catalog that is copied is not compiled.
        let isCopied = bundle.target?.copiedFolders.contains { Path.isInside(path, $0) } == true
        return (shipping.mayShip(path, in: bundle) || isTrusted(path))
          && !(isCopied && TableFormat(path: path) == .catalog)
      }
      for table in project.layout.tables(of: bundle) {
        let main = project.layout.table(named: table.name, in: bundle) ?? table
        tables[table.id.name, default: ShippedTable(table: main)].files += table.files.filter { ships($0.path) }
      }
      resources = bundle.resources.filter { ships($0.path) }
    }

    func languages(of files: [TableReference]) -> [LocaleName] {
      files.flatMap { $0.format == .catalog ? cache.table($0).locales : [$0.locale].compactMap(\.self) }
    }

    /// Even an empty table makes the system offer the app in its language.
    var languages: [LocaleName] {
      let inTables = languages(of: tables.values.flatMap(\.files))
      return (inTables + resources.map(\.locale)).uniqued().filter { !$0.isBaseFolder && $0 != "mul" }
    }
  }

  private let old: Side
  private let new: Side
  private let name: Phrase.Argument
  /// Those of which something changes.
  let tables: [TableChange]

  var bundles: (old: ResourceBundle?, new: ResourceBundle?) { (old.bundle, new.bundle) }
  var movesFiles: Bool {
    tables.contains { $0.paths[0] != $0.paths[1] } || old.resources.map(\.path) != new.resources.map(\.path)
  }

  /// The bundles that reach users and that the change touches.
  static func all(in gate: Gate) -> [BundleChange] {
    func identity(of bundle: ResourceBundle) -> [String]? { bundle.target.map { [$0.definitionPath, $0.name] } }
    let later = gate.after.layout.bundles
    let byTarget = Dictionary(later.compactMap { bundle in identity(of: bundle).map { ($0, bundle) } }) { $1 }
    let byFolder = Dictionary(later.flatMap { bundle in bundle.folders.map { ($0, bundle) } }) { first, _ in first }
    return gate.before.layout.bundles.filter { $0.exclusion != .tests }.compactMap {
      old in
      let new = identity(of: old).flatMap { byTarget[$0] } ?? old.folders.lazy.compactMap { byFolder[$0] }.first
      return BundleChange(from: old, to: new, in: gate)
    }
  }

  private init?(from bundle: ResourceBundle, to later: ResourceBundle?, in gate: Gate) {
    let old = Side(of: bundle, in: gate.before) { _ in false }
    let new = Side(of: later, in: gate.after, alsoShipping: gate.isTrustedToShip)
    tables = Set(old.tables.keys).union(new.tables.keys).sorted().compactMap { name in
      guard let table = (old.tables[name] ?? new.tables[name])?.table else { return nil }
      let change = TableChange(
        old: old.tables[name] ?? ShippedTable(table: table), new: new.tables[name] ?? ShippedTable(table: table))
      let paths = change.paths
      return paths[0] != paths[1] || paths[1].contains { gate.changes[$0] != nil } ? change : nil
    }
    guard !tables.isEmpty || old.resources.map(\.path) != new.resources.map(\.path) else { return nil }
    (self.old, self.new) = (old, new)
    name = bundle.target.map { .text($0.name) } ?? .path(bundle.primaryFolder)
  }

  func harms(in gate: Gate) -> [Harm] {
    let lost = tables.compactMap { $0.loss(at: old.bundle?.target?.definitionPath, intent: gate.intent) }
    return (lost.isEmpty ? languageHarms(intent: gate.intent) : lost) + tables.flatMap(buildErrors(in:))
      + tables.flatMap { symbolErrors(in: $0, of: gate) }
  }

  private func languageHarms(intent: Intent) -> [Harm] {
    let (touchedOld, touchedNew) = (tables.flatMap(\.old.files), tables.flatMap(\.new.files))
    guard
      Set(old.languages(of: touchedOld) + old.resources.map(\.locale))
        != Set(new.languages(of: touchedNew) + new.resources.map(\.locale))
    else { return [] }
    let base = [old.bundle?.baseLanguage].compactMap(\.self)
    let (earlier, later) = (old.languages, new.languages)
    // Notes for translators stop being a language, and nobody misses them.
    let mayGo = later + base + intent.removedLanguages + ["qqq"]
    let mayCome = earlier + base + intent.addedLanguages
    return earlier.filter { !mayGo.includes($0) }.sorted().flatMap { language in
      blame(Phrase("%@ would no longer be offered in %@", name, .locale(language)), for: language, in: old, \.old)
    }
      + later.filter { !mayCome.includes($0) }.sorted().flatMap { language in
        blame(Phrase("%@ would start to be offered in %@", name, .locale(language)), for: language, in: new, \.new)
      }
  }

  private func blame(
    _ message: Phrase, for language: LocaleName, in side: Side, _ state: KeyPath<TableChange, ShippedTable>
  ) -> [Harm] {
    let culprits = tables.filter { side.languages(of: $0[keyPath: state].files).contains(language) }.map(\.old.table)
    guard !culprits.isEmpty else { return [Harm(.notInProject, message, at: nil, table: nil)] }
    return culprits.map {
      Harm(.notInProject, message, at: Location(path: $0.originals.first ?? $0.basePath), table: $0, locale: language)
    }
  }

  /// Faults that a parser sees, and files that would take each other's place in the built bundle.
  private func buildErrors(in change: TableChange) -> [Harm] {
    let harms = old.bundle?.target == nil ? [] : [change.newCollision(in: name)].compactMap(\.self)
    func errors(in files: [TableReference], of side: Side) -> [Finding] {
      files.flatMap { side.cache.table($0).findings }.filter { $0.severity == .error }
    }
    let errors = (new: errors(in: change.new.files, of: new), old: { errors(in: change.old.table.files, of: old) })
    guard !errors.new.isEmpty, case let known = errors.old(), !known.contains(where: \.blocksRewriting) else {
      return harms
    }
    let knownKeys = Set(known.map(\.key))
    return harms
      + errors.new.filter { !knownKeys.contains($0.key) }.map { Harm($0, table: change.new.table, key: $0.key) }
  }

  /// A new key goes without a symbol, unless code is to call it by one, as after a rename.
  private func symbolErrors(in change: TableChange, of gate: Gate) -> [Harm] {
    guard new.bundle?.target?.generatesStringSymbols == true,
      let catalog = change.new.files.first(where: { $0.format == .catalog })
    else { return [] }
    let table = change.new.table
    let established = change.old.table.catalog.map { StringSymbols(in: old.cache.table($0)).manualKeys } ?? []
    let symbols = StringSymbols(in: new.cache.table(catalog))
    guard !symbols.manualKeys.isSubset(of: established) else { return [] }
    return symbols.faults(favouring: established).filter { !established.contains($0.entry.key) }.map { fault in
      let key = fault.entry.key
      var harm = Harm(.duplicateKey, fault.message, at: Location(path: catalog.path), table: table, key: key)
      if !gate.intent.calledSymbols.contains(key) { harm.remedy = .noSymbol(in: catalog.path) }
      return harm
    }
  }

  private static func collision(among files: [TableReference]) -> (TableReference, TableReference)? {
    if let catalog = files.first(where: { $0.format == .catalog }) {
      return files.first { $0.path != catalog.path }.map { ($0, catalog) }
    }
    var seen: [[String]: TableReference] = [:]
    for file in files {
      let place = [file.locale?.spelling ?? "", file.format.rawValue]
      if let other = seen.updateValue(file, forKey: place) { return (file, other) }
    }
    return nil
  }
}
