import L10nKit

/// What the Cocoa bindings of interface files do with the properties and the value transformers that they name.
package struct InterfaceBindings: Sendable {
  /// A later one outweighs an earlier.
  enum Use: Comparable, Sendable {
    /// They ask only whether there is a value.
    case tested
    case shown
    case other
  }

  private(set) var uses: [Symbol: Use] = [:]
  /// Those of the pop-up buttons that put the title of the chosen item into a property.
  package private(set) var storedTitles: [DataTitle] = []

  private static let shownBindings: [String] = ["title", "alternateTitle", "label", "toolTip", "displayPattern"]

  package init(joining parts: [InterfaceBindings] = []) {
    for part in parts { uses.merge(part.uses, uniquingKeysWith: max) }
  }

  init(in tree: XMLTree) {
    if tree.source.bytes.offset(of: "<binding ") != nil { read(tree.root, in: tree.source) }
  }

  private mutating func read(_ object: XMLTree.Element, in source: SourceText) {
    let bindings = object.children(named: "connections").flatMap { $0.children(named: "binding") }
    for binding in bindings {
      let name = binding["name"] ?? ""
      if name == "selectedValue" || name == "selectedObject",
        !bindings.contains(where: { $0["name"]?.hasPrefix("content") == true })
      {
        let location = Location(source, offset: binding.range.lowerBound)
        storedTitles += Self.titles(below: object).map { DataTitle(text: $0, location: location, owner: nil) }
      }
      let isLabel = object.name == "textField" && object.children.allSatisfy { $0["editable"] != "YES" }
      let use: Use =
        Self.shownBindings.contains(where: name.hasPrefix) || (name == "value" && isLabel) ? .shown : .other
      let transformer = binding.children.flatMap(\.children).first { $0["key"] == "NSValueTransformerName" }?.text
      if let transformer { record(use, of: transformer) }
      let isTest = transformer == "NSIsNil" || transformer == "NSIsNotNil"
      record(isTest ? .tested : transformer == nil ? use : .other, of: binding["keyPath"] ?? "")
    }
    // A table sorts by a key.
    if let key = object["sortKey"] { record(.other, of: key) }
    for child in object.children where child.hasNodes || child["sortKey"] != nil { read(child, in: source) }
  }

  private static func titles(below element: XMLTree.Element) -> [String] {
    element.children.flatMap { child in
      child.name == "menuItem" || child.name == "buttonCell"
        ? [child["title"]].compactMap(\.self) : titles(below: child)
    }
  }

  /// - Parameter path: A key path, or the name of a class with its module.
  private mutating func record(_ use: Use, of path: String) {
    guard let name = path.split(separator: ".").last.map({ Symbol(String($0)) }) else { return }
    uses[name] = max(use, uses[name] ?? use)
  }
}
