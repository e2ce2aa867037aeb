import L10nKit

/// Where a key is spelled that lookups reach through a constant or as an enumeration's raw value.
package struct KeyDefinition: Sendable, Equatable {
  /// The literal, or the case whose name is its raw value.
  package let node: Node
  private let file: Syntax

  /// Nil for a key that is put together.
  init?(_ node: Node) {
    guard node.kind == .enumCase || (node.kind == .string && !node.isInterpolated) else { return nil }
    (self.node, file) = (node, node.syntax)
  }

  package var location: Location { node.location }

  /// The edit that makes it spell another key.
  package func edit(spelling key: Key) -> TextEdit {
    let literal = file.language.literal(key.text)
    guard node.kind == .string else { return TextEdit(inserting: " = " + literal, at: node.end) }
    return TextEdit(replacing: node.range, with: (file.source.bytes[node.start] == .atSign ? "@" : "") + literal)
  }

  /// Whether its text serves as a key and as nothing else, such as the name of a setting or a value that is stored.
  /// - Parameter isKey: Whether an expression is a lookup's key.
  package func isOnlyKey(resolver: NameResolver, isKey: (Node) -> Bool) -> Bool {
    func liesInKey(_ use: Node) -> Bool {
      use.role == .pattern || isKey(use) || use.ancestors.prefix(4).contains(where: isKey)
    }
    guard !liesInKey(node) else { return true }
    guard !file.isGenerated,
      let constant = node.kind == .enumCase ? node : node.ancestors.first(where: \.kind.isDeclaration),
      constant.kind != .parameter, resolver.allReferences(to: constant).allSatisfy(liesInKey)
    else { return false }
    guard constant.kind == .enumCase, let type = constant.declaringType else { return true }
    let rawValues = resolver.references(named: "rawValue").filter { use in
      (use.receiver ?? use.enclosingType).flatMap(resolver.type(of:))?.name == type.name
    }
    return rawValues.allSatisfy(liesInKey) && !resolver.references(named: type.name).contains { $0.kind == .call }
      && !resolver.supertypes(of: type.name).contains { ["Codable", "Decodable", "Encodable"].contains($0) }
  }

  package static func == (left: KeyDefinition, right: KeyDefinition) -> Bool { left.node == right.node }
}
