import L10nKit

/// Stands for the system, which may ask for any key of `InfoPlist`, of a settings page, or of an interface file that
/// could not be read.
struct SystemFinder: ReferenceFinder {
  let kind: Reference.Kind = .system

  func location(of key: Key, in table: TableEvidence) -> Location? {
    table.table.kind == .code || table.interfaceObjects != nil ? nil : Location(path: table.table.basePath)
  }
}

/// Not every property of an interface's object is known here, so `abc-12-xyz.title` goes only with its object.
struct InterfaceObjectFinder: ReferenceFinder {
  let kind: Reference.Kind = .interfaceObject

  func location(of key: Key, in table: TableEvidence) -> Location? {
    table.interfaceObjects?.file(with: String(key.text.prefix { $0 != "." }).byteHash)
      .map { Location(path: table.table.originals[$0]) }
  }
}

extension TableEvidence {
  /// Every text and identifier in the interface files that the table translates. Nil if one could not be read.
  fileprivate var interfaceObjects: HashIndex? {
    guard table.kind == .interface, !table.originals.isEmpty else { return nil }
    return objects.value {
      let texts = table.originals.map(input.cache.resourceLiterals(at:))
      return texts.contains(where: \.isEmpty) ? nil : HashIndex(texts)
    }
  }
}
