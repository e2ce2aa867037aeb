import L10nExtraction
import L10nKit
import L10nProject

/// Tuist, R.swift and SwiftGen make accessors of `.strings` and `.stringsdict` files during a build, and cannot read a catalog.
struct ForeignAccessors {
  private let project: Project
  /// The first place in the sources that spells each text.
  private let places: Cache<String, Location?> = Cache()
  private let swiftGen: Lazy<(run: Location, inputs: Set<String>)?> = Lazy()
  private let undeclared: Lazy<String?> = Lazy()

  init(in project: Project) {
    self.project = project
  }

  func harms(in change: BundleChange.TableChange) -> [Harm] {
    let table = change.old.table
    guard table.catalog == nil, change.new.table.catalog != nil, !table.baseFiles.isEmpty else { return [] }
    if let (run, inputs) = swiftGen.value(swiftGenInBuild), table.files.contains(where: { inputs.contains($0.path) }) {
      let message = Phrase(
        "SwiftGen runs here and cannot read a catalog, so the accessors of %@ would be gone; run `l10n generate` instead",
        .path(table.basePath))
      return [Harm(.undefinedKey, message, at: run, table: table)]
    }
    return starts(ofCallsFor: table).lazy.compactMap { start in
      places.value(for: start.text) { location(of: start.text) }.map { location in
        let message = Phrase(
          "%@ cannot read a catalog, so the accessors of %@ would be gone, and one is called here", .text(start.tool),
          .path(table.basePath))
        return Harm(.undefinedKey, message, at: location, table: table)
      }
    }.prefix(1).map(\.self)
  }

  /// R.swift labels an argument with the variable that any locale's plural has for it, so the first plural of a key
  /// turns `ducks(_:)` into `ducks(value:)`.
  func newLabels(in change: BundleChange.TableChange, after cache: FileCache) -> [Harm] {
    func variedKeys(in files: [TableReference], of cache: FileCache) -> [Key] {
      files.filter { $0.format == .stringsDict }.flatMap { cache.table($0).tables.values.flatMap(\.keys) }
    }
    guard case let later = variedKeys(in: change.new.files, of: cache), !later.isEmpty,
      !project.index.resolver.references(named: "R").isEmpty
    else { return [] }
    let (table, known) = (change.old.table, Set(variedKeys(in: change.old.files, of: project.cache)))
    return later.uniqued().filter { !known.contains($0) }.compactMap { key in
      guard project.tables.contents(of: table).base.contains(key) else { return nil }
      return UnseenCalls.ofRSwift(to: key, in: table, of: project).map { call in
        let message = Phrase(
          "R.swift would label the arguments of %@ as a plural's, and this call has no labels", .quoted(key.text))
        return Harm(.formatMismatch, message, at: call, table: table, key: key)
      }
    }
  }

  /// Where a script phase or a plugin runs SwiftGen, and the tables that it reads.
  private func swiftGenInBuild() -> (run: Location, inputs: Set<String>)? {
    let inputs = SwiftGenConfiguration.paths(in: project).compactMap { try? SwiftGenConfiguration(at: $0, in: project) }
      .flatMap { settings in settings.sections.flatMap { (try? settings.files(of: $0)) ?? [] } }
    guard !inputs.isEmpty else { return nil }
    let definitions = project.definitions
    let paths =
      definitions.xcodeProjects.map(\.path) + definitions.generatedProjects.map(\.path) + definitions.manifests.sorted()
    return paths.lazy.compactMap(swiftGenRun).first.map { ($0, Set(inputs.map(\.path))) }
  }

  private func swiftGenRun(in path: String) -> Location? {
    guard let source = try? SourceText(path: path, decoding: project.files.read(path)) else { return nil }
    let names: [StaticString] = ["swiftgen", "SwiftGen"]
    let offsets = names.flatMap { name in
      sequence(first: -1) { source.bytes.offset(of: name, from: $0 + 1) }.dropFirst()
    }
    // A project file also lists the settings and the generated files.
    return offsets.first { offset in
      let line = source.bytes.string(in: source.lineRange(at: offset))
      return !path.hasSuffix(".pbxproj") || line.contains("shellScript") || line.contains("plugin:")
    }.map { Location(source, offset: $0) }
  }

  private func starts(ofCallsFor table: LocalizedTable) -> [(tool: String, text: String)] {
    let ofTuist = project.layout.bundles(of: table).compactMap(\.target).filter {
      project.definitions.generatedProject(of: $0)?.generator == .tuist
    }
    // Also `R.string(preferredLanguages: ["de"]).localizable`.
    let usesRSwift = places.value(for: "R.string") { location(of: "R.string") } != nil
    var types = ofTuist.map { SwiftName.words(in: $0.name).map(SwiftName.upperFirst).joined() + "Strings" }
    if project.definitions.doubtfulFolder(around: table.folder) != nil,
      project.definitions.generatedProjects.contains(where: { $0.generator == .tuist }),
      let type = undeclared.value(undeclaredStringsType)
    {
      types.append(type)
    }
    return types.map { ("Tuist", $0) }
      + (usesRSwift ? AccessorNaming.rSwift.path(of: Key(table.name)).map { ("R.swift", $0) } : [])
  }

  /// Tuist names the accessors after their target. Where a target is computed, any type such as `PondKitStrings` that
  /// code uses and nobody wrote may be its.
  private func undeclaredStringsType() -> String? {
    let files = project.sources.compactMap { project.index.sources[$0] }
      .filter { $0.accessorFile == nil && $0.file.language == .swift && !$0.file.isGenerated }.map(\.file)
    let declared = Set(files.flatMap(\.declarations).filter { $0.kind != .extension }.map(\.name))
    return files.lazy.flatMap(\.nodes).first { node in
      (node.kind == .name || node.kind == .namedType) && node.isCapitalized && !declared.contains(node.name)
        && node.spelledName.hasSuffix("Strings")
    }?.spelledName
  }

  private func location(of text: String) -> Location? {
    let sought = Bytes(text)
    return project.sources.filter { Path.fileExtension($0) == "swift" }.compactMap { project.index.sources[$0] }
      .filter { $0.accessorFile == nil }.map(\.file.source).parallelMap { source in
        source.bytes.offset(ofName: sought).map { Location(source, offset: $0) }
      }.lazy.compactMap(\.self).first
  }
}

extension Bytes {
  /// Where a name stands as a whole, and not as a part of a longer one.
  func offset(ofName name: Bytes) -> Int? {
    func continuesName(at offset: Int) -> Bool {
      indices.contains(offset) && (self[offset].isLetter || self[offset].isDigit || self[offset] == .underscore)
    }
    var next = 0
    while let start = offset(of: name[0], from: next) {
      let end = start + name.count
      if end <= count, slice(start..<end) == name, !continuesName(at: start - 1), !continuesName(at: end) {
        return start
      }
      next = start + 1
    }
    return nil
  }
}
