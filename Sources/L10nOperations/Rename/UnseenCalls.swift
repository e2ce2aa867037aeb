import L10nExtraction
import L10nKit
import L10nProject

/// The calls of one key's accessors that a build generates outside the tree: R.swift's, and Xcode's symbols.
struct UnseenCalls {
  private(set) var certain: [(call: AccessorCall, naming: AccessorNaming)] = []
  /// Implicit members with the symbol's name, in places whose type is not known.
  private(set) var possible: [AccessorCall] = []

  /// - Parameter reaching: The sources that can read the table, for a caller that asks about many of its keys.
  init(
    of key: Key, in table: LocalizedTable, of project: Project, hasSeenAccessor: Bool,
    reaching: Lazy<Set<String>> = Lazy()
  ) {
    func references(by naming: AccessorNaming) -> [Node] {
      (naming.path(of: key).last.map { project.index.resolver.references(named: Symbol($0)) } ?? []).filter { node in
        node.syntax.language == .swift && project.index.sources[node.syntax.source.path]?.accessorFile == nil
          && reaching.value { Set(project.evidence.reachability.sources(reaching: table)) }.contains(
            node.syntax.source.path)
      }
    }
    if !hasSeenAccessor { for node in references(by: .rSwift) { readRSwift(node, of: table) } }
    // Xcode makes symbols only for the keys that people added to a catalog themselves.
    if table.isSyncedByXcode, project.cache.baseCopies(of: table).first?[key]?.lifecycle == .manual {
      for node in references(by: .xcode) { readSymbol(node, of: table, index: project.index) }
    }
  }

  /// The calls of all of a table's accessors that R.swift makes: each `title(name)` of `R.string.pond.title(name)`.
  static func ofRSwift(to table: LocalizedTable, in project: Project) -> [Node] {
    project.index.resolver.references(named: "R").compactMap { root in
      guard let kind = root.nextInChain, kind.name == "string", let group = kind.nextInChain, spells(table, group)
      else { return nil }
      return group.nextInChain.flatMap { $0.kind == .call ? $0 : nil }
    }
  }

  /// One call of a key's accessor that R.swift makes.
  static func ofRSwift(to key: Key, in table: LocalizedTable, of project: Project) -> Location? {
    UnseenCalls(of: key, in: table, of: project, hasSeenAccessor: false).certain.first {
      if case .rSwift = $0.naming { true } else { false }
    }?.call.first.location
  }

  private mutating func readRSwift(_ last: Node, of table: LocalizedTable) {
    guard let group = last.receiver, Self.spells(table, group), group.receiver?.name == "string",
      let root = group.receiver?.receiver, root.name == "R"
    else { return }
    certain.append((AccessorCall(from: root, to: last, isCertain: true), .rSwift))
  }

  private mutating func readSymbol(_ last: Node, of table: LocalizedTable, index: SourceIndex) {
    let isNested = table.name != LocalizedTable.defaultName
    guard let first = isNested ? last.receiver : last, !isNested || Self.spells(table, first) else { return }
    let isQualified = first.receiver?.name == "LocalizedStringResource"
    guard isQualified || first.has(.implicit) else { return }
    let call = AccessorCall(from: first, to: last, isCertain: isQualified || isNested || index.expectsText(at: first))
    if call.isCertain { certain.append((call, .xcode)) } else { possible.append(call) }
  }

  private static func spells(_ table: LocalizedTable, _ member: Node) -> Bool {
    member.kind == .member && AccessorMentions.hash(of: member.spelledName) == AccessorMentions.hash(of: table.name)
  }
}
