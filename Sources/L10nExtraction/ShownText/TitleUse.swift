import L10nKit

/// A place where code reads a control's text, and tests it or uses it as data.
package struct TitleUse: Sendable {
  let read: Node
  /// The outlet or the action by which an interface file would know the control.
  let connection: String?
  let tests: [(test: Node, text: String)]
  /// Whether the text goes through variables on its way to those.
  let isPassedOn: Bool
  /// Whether any text of the control would matter.
  let isData: Bool

  /// The `byteHash` of the class's name.
  package var owner: UInt64? { read.enclosingType?.name.hash }

  package static func all(in resolver: NameResolver) -> [TitleUse] {
    let reader = EdgeReader(
      resolver: resolver, lookups: [], keys: [], declaredSinks: [], isForWrapping: true, isLibrary: false,
      bindings: { InterfaceBindings() })
    return all(in: resolver.files, reader: reader, isThorough: false)
  }

  /// - Parameter isThorough: Whether to follow every label's and field's text, and also through mere namesakes.
  static func all(in files: [Syntax], reader: EdgeReader, isThorough: Bool) -> [TitleUse] {
    let filter = SymbolFilter(Array(Control.textProperties))
    let reads = files.parallelMap { file in
      file.nodes(passing: filter).compactMap { node -> (node: Node, edges: [Edge], isTitle: Bool)? in
        guard node.kind.isReference, node.role != .left || node.parent?.kind != .assignment else { return nil }
        if case let edges = reader.edges(fromTitleRead: node), !edges.isEmpty { return (node, edges, true) }
        // A field holds what users type, so only a test shows that its first text matters: `status.text == "Idle"`.
        let isTested = node.parent?.isEqualityTest == true || node.nextInChain?.name == "isEqualToString"
        guard isTested || isThorough, Control.textProperties.contains(node.name), reader.isOnView(node),
          reader.resolver.declaration(of: node) == nil
        else { return nil }
        return (node, reader.edges(from: node), false)
      }
    }.flatMap(\.self)
    let graph = FlowGraph(
      from: reads.flatMap(\.edges), reader: reader, files: files,
      skipping: { !isThorough && ($0.isGuess || $0.onlyObstructs) })
    return reads.compactMap { read, edges, isTitle in
      let (tests, isData) = (graph.needles(after: edges), isTitle && graph.reach(of: edges).facts.contains(.obstructed))
      guard isData || !tests.isEmpty else { return nil }
      return TitleUse(
        read: read, connection: reader.connection(ofControlIn: read), tests: tests,
        isPassedOn: tests.count > edges.count { $0.needle != nil }, isData: isData)
    }
  }

  /// - Parameter interface: Asked only where the control may be one of its own.
  package func titles(in interface: () -> InterfaceConnections) -> [DataTitle] {
    let own = connection.flatMap { interface().titles(of: $0) }
    return tests.filter { own?.contains($0.text) != false }.map {
      DataTitle(text: $0.text, location: $0.test.location, isCertain: !isPassedOn)
    } + (isData ? own ?? [] : []).map { DataTitle(text: $0, location: read.location, isCertain: false) }
  }
}

extension EdgeReader {
  /// What lies between a control and its title. Any other link may lead to another control.
  private static let partsOfControls: Set<Symbol> = [
    "selectedItem", "titleLabel", "cell", "selectedCell", "menu", "item", "items", "itemArray", "itemAtIndex",
    "lastItem",
  ]

  /// The outlet that a chain starts with, or the action whose sender it starts with unless code sends that too.
  fileprivate func connection(ofControlIn read: Node) -> String? {
    let links = sequence(first: read, next: \.receiver).dropFirst().prefix(NameResolver.deepest).filter { !$0.isSelf }
    guard let control = links.last, control.kind.isReference,
      links.dropLast().allSatisfy({ $0.kind == .index || Self.partsOfControls.contains($0.name) })
    else { return nil }
    guard let local = resolver.local(control), local.isLocal else {
      return String(control.spelledName.drop { $0 == "_" })
    }
    guard local.kind == .parameter, let action = local.parent, action.kind == .function else { return nil }
    return action.syntax.references(named: action.name).isEmpty ? action.spelledName : nil
  }
}
