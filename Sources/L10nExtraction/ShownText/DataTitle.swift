import L10nKit

/// A title of a control that the app depends on, so that it must not be translated in its interface file: a class
/// tests for it, as in `if sender.title == "Deny"`, or a binding stores it.
package struct DataTitle: Sendable {
  package let text: String
  package let location: Location
  /// The `byteHash` of the class's name. Nil for a binding.
  package let owner: UInt64?

  package static func tested(in resolver: NameResolver) -> [DataTitle] {
    let reader = EdgeReader(
      resolver: resolver, lookups: [], keys: [], declaredSinks: [], isForWrapping: true, isLibrary: false,
      bindings: { InterfaceBindings() })
    let filter = SymbolFilter(Control.names(reading: "title"))
    return resolver.files.parallelMap { file in
      file.nodes(passing: filter).flatMap { read -> [DataTitle] in
        guard case let edges = reader.edges(fromTitleRead: read), !edges.isEmpty, let owner = read.enclosingType
        else { return [] }
        let locals = edges.compactMap(\.variable?.declaration).filter(\.isLocal).flatMap(resolver.references(to:))
        return (edges + locals.flatMap(reader.edges(from:))).compactMap(\.needle).map {
          DataTitle(text: $0.text, location: $0.test.location, owner: owner.name.hash)
        }
      }
    }.flatMap(\.self)
  }
}
