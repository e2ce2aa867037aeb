import L10nExtraction
import L10nKit
import L10nProject

/// The calls of one key's accessors that a build generates outside the tree: R.swift's, and Xcode's symbols.
struct UnseenCalls {
  private(set) var certain: [(call: AccessorCall, naming: AccessorNaming)] = []
  /// Implicit members with the symbol's name, in places whose type is not known.
  private(set) var possible: [AccessorCall] = []

  /// The sources that spell a name which such an accessor would have.
  static func candidates(for key: Key, in project: Project) -> [String] {
    let names = [AccessorNaming.rSwift, .xcode].flatMap { $0.path(of: key) }.uniqued().map { Bytes($0) }
    return project.sources.filter { Path.fileExtension($0) == "swift" }.compactMap { project.index.sources[$0] }
      .filter { $0.accessorFile == nil }.map(\.file.source)
      .parallelMap { source in names.contains { source.bytes.offset(ofName: $0) != nil } ? source.path : nil }
      .compactMap(\.self)
  }

  init(
    of key: Key, in table: LocalizedTable, of project: Project, hasSeenAccessor: Bool, among candidates: [String]? = nil
  ) {
    let candidates = candidates ?? Self.candidates(for: key, in: project)
    let reaching = candidates.isEmpty ? [] : Set(project.evidence.reachability.sources(reaching: table))
    let sources = candidates.filter(reaching.contains).compactMap { project.index.sources[$0] }
    if !hasSeenAccessor, let name = AccessorNaming.rSwift.path(of: key).last {
      for source in sources { readRSwift(Symbol(name), of: table, in: source.file) }
    }
    // Xcode makes symbols only for the keys that people added to a catalog themselves.
    if table.isSyncedByXcode, project.cache.baseCopies(of: table).first?[key]?.lifecycle == .manual,
      let name = AccessorNaming.xcode.path(of: key).last
    {
      for source in sources { readSymbols(Symbol(name), of: table, in: source) }
    }
  }

  private mutating func readRSwift(_ name: Symbol, of table: LocalizedTable, in file: LexedSource) {
    for index in file.names(name)
    where file.symbol(at: index - 6) == "R" && file.symbol(at: index - 4) == "string"
      && file.startOfChain(at: index) <= index - 6 && Self.spells(table, at: index - 2, in: file)
    {
      certain.append((AccessorCall(file: file, names: index - 6...index, isCertain: true), .rSwift))
    }
  }

  private mutating func readSymbols(_ name: Symbol, of table: LocalizedTable, in source: SourceIndex.Source) {
    let (file, isNested) = (source.file, table.name != LocalizedTable.defaultName)
    let expected = Set(source.facts.symbols)
    for index in file.names(name) where file[index - 1].kind == .period {
      guard !isNested || Self.spells(table, at: index - 2, in: file) else { continue }
      let first = isNested ? index - 2 : index
      let isQualified = file.symbol(at: first - 2) == "LocalizedStringResource"
      guard file[first - 1].kind == .period, isQualified || !file.endsOperand(at: first - 2) else { continue }
      let call = AccessorCall(
        file: file, names: first...index, isCertain: isQualified || isNested || expected.contains(first - 1))
      if call.isCertain { certain.append((call, .xcode)) } else { possible.append(call) }
    }
  }

  private static func spells(_ table: LocalizedTable, at index: Int, in file: LexedSource) -> Bool {
    file[index].kind == .name && AccessorMentions.hash(ofName: index, in: file) == AccessorMentions.hash(of: table.name)
  }
}
