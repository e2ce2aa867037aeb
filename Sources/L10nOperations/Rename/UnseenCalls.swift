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

  private mutating func readRSwift(_ name: Symbol, of table: LocalizedTable, in file: Syntax) {
    for last in file.nodes(named: name) {
      guard let group = last.receiver, Self.spells(table, group), group.receiver?.name == "string",
        let root = group.receiver?.receiver, root.name == "R"
      else { continue }
      certain.append((AccessorCall(from: root, to: last, isCertain: true), .rSwift))
    }
  }

  private mutating func readSymbols(_ name: Symbol, of table: LocalizedTable, in source: SourceIndex.Source) {
    let (isNested, expected) = (table.name != LocalizedTable.defaultName, Set(source.facts.symbols))
    for last in source.file.nodes(named: name) where last.kind.isReference {
      guard let first = isNested ? last.receiver : last, !isNested || Self.spells(table, first) else { continue }
      let isQualified = first.receiver?.name == "LocalizedStringResource"
      guard isQualified || first.has(.implicit) else { continue }
      let call = AccessorCall(from: first, to: last, isCertain: isQualified || isNested || expected.contains(first))
      if call.isCertain { certain.append((call, .xcode)) } else { possible.append(call) }
    }
  }

  private static func spells(_ table: LocalizedTable, _ member: Node) -> Bool {
    member.kind == .member && AccessorMentions.hash(of: member.spelledName) == AccessorMentions.hash(of: table.name)
  }
}
