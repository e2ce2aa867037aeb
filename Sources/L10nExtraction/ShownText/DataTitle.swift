import L10nKit

/// A title of a control that the app depends on, so that it must not be translated in its interface file: a class
/// tests for it, as in `if sender.title == "Deny"`, or a class or a binding stores it.
package struct DataTitle: Sendable {
  package let text: String
  package let location: Location
  /// False if the title gets to its test by way of variables, or code uses whichever title its control has.
  package var isCertain: Bool = true
}

/// A place where a class tests a control's title, or uses it as data.
package struct TitleUse: Sendable {
  enum Subject: Sendable {
    case text(String, isCertain: Bool)
    /// Whichever titles the controls with this outlet or action have.
    case connection(String)
  }

  let subject: Subject
  let location: Location
  /// The `byteHash` of the class's name.
  package let owner: UInt64

  package static func all(in resolver: NameResolver) -> [TitleUse] {
    let reader = EdgeReader(
      resolver: resolver, lookups: [], keys: [], declaredSinks: [], isForWrapping: true, isLibrary: false,
      bindings: { InterfaceBindings() })
    let filter = SymbolFilter(Control.names(reading: "title") + Control.textProperties)
    let reads = resolver.files.parallelMap { file in
      file.nodes(passing: filter).map { (node: $0, edges: reader.edges(fromTitleRead: $0)) }.filter {
        !$0.edges.isEmpty
      }
    }.flatMap(\.self)
    let graph = FlowGraph(
      from: reads.flatMap(\.edges), reader: reader, files: resolver.files, skipping: { $0.isGuess || $0.onlyObstructs })
    return reads.flatMap { read, edges -> [TitleUse] in
      guard let owner = read.enclosingType?.name.hash else { return [] }
      let facts = graph.reach(of: edges).facts
      let isPassedOn = facts.contains(.tested) && edges.contains { $0.variable != nil }
      let tests = isPassedOn ? graph.needles : edges.compactMap(\.needle)
      let connection = facts.contains(.obstructed) ? reader.connection(ofControlIn: read) : nil
      return tests.map {
        TitleUse(subject: .text($0.text, isCertain: !isPassedOn), location: $0.test.location, owner: owner)
      }
        + (connection.map { [TitleUse(subject: .connection($0), location: read.location, owner: owner)] } ?? [])
    }
  }

  /// - Parameter interface: Asked only where a connection is meant.
  package func titles(in interface: () -> InterfaceConnections) -> [DataTitle] {
    switch subject {
    case .text(let text, let isCertain): [DataTitle(text: text, location: location, isCertain: isCertain)]
    case .connection(let name):
      (interface().titles(of: name) ?? []).map { DataTitle(text: $0, location: location, isCertain: false) }
    }
  }
}

extension EdgeReader {
  /// The outlet that a chain starts with, or the action whose sender it starts with.
  func connection(ofControlIn read: Node) -> String? {
    guard
      let control = sequence(first: read, next: \.receiver).prefix(NameResolver.deepest).filter({ !$0.isSelf }).last,
      control != read
    else { return nil }
    if let parameter = resolver.local(control), parameter.kind == .parameter {
      return parameter.parent.flatMap { $0.kind == .function ? $0.spelledName : nil }
    }
    return resolver.local(control)?.isLocal == true ? nil : String(control.spelledName.drop { $0 == "_" })
  }
}
