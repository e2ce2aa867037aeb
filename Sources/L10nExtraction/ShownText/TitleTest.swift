import L10nKit

/// A constant that a class compares the title of a control with, as in `if sender.title == "Deny"`. A translation of
/// that title in its interface file would never match.
package struct TitleTest: Sendable {
  package let text: String
  package let location: Location
  /// The `byteHash` of the class's name.
  package let owner: UInt64

  package static func all(in resolver: NameResolver) -> [TitleTest] {
    let reader = EdgeReader(
      resolver: resolver, lookups: [], keys: [], declaredSinks: [], isForWrapping: true, isLibrary: false,
      bindings: { InterfaceBindings() })
    let filter = SymbolFilter(Control.names(reading: "title"))
    return resolver.files.parallelMap { file in
      file.nodes(passing: filter).flatMap { read -> [TitleTest] in
        guard case let edges = reader.edges(fromTitleRead: read), !edges.isEmpty, let owner = read.enclosingType
        else { return [] }
        let locals = edges.compactMap(\.variable?.declaration).filter(\.isLocal).flatMap(resolver.references(to:))
        return (edges + locals.flatMap(reader.edges(from:))).compactMap(\.needle).map {
          TitleTest(text: $0.text, location: $0.test.location, owner: owner.name.hash)
        }
      }
    }.flatMap(\.self)
  }
}
