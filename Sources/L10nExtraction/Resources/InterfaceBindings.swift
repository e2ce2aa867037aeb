import L10nKit

/// What the Cocoa bindings of interface files do with the properties and the value transformers that they name.
package struct InterfaceBindings: Sendable {
  enum Use: Sendable {
    case shown, other
  }

  /// A name has an empty set if they ask only whether it has a value.
  private(set) var uses: [Symbol: Set<Use>] = [:]
  /// Those of the pop-up buttons that put the title of the chosen item into a property.
  package private(set) var storedTitles: [DataTitle] = []

  private static let shownBindings: [String] = ["title", "alternateTitle", "label", "toolTip", "displayPattern"]

  package init(joining parts: [InterfaceBindings] = []) {
    for part in parts { uses.merge(part.uses) { $0.union($1) } }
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
        storedTitles += InterfaceConnections.titles(of: object).map { DataTitle(text: $0, location: location) }
      }
      let uses = Self.uses(ofBinding: name, of: object)
      let transformer = binding.children.flatMap(\.children).first { $0["key"] == "NSValueTransformerName" }?.text
      if let transformer { record(uses, of: transformer) }
      let isTest = transformer == "NSIsNil" || transformer == "NSIsNotNil"
      record(isTest ? [] : transformer == nil ? uses : [.other], of: binding["keyPath"] ?? "")
    }
    // A table sorts by a key.
    if let key = object["sortKey"] { record([.other], of: key) }
    for child in object.children where child.hasNodes || child["sortKey"] != nil { read(child, in: source) }
  }

  private static func uses(ofBinding name: String, of object: XMLTree.Element) -> Set<Use> {
    if shownBindings.contains(where: name.hasPrefix) { return [.shown] }
    guard name == "value", object.name == "textField" || object.name == "tableColumn" else { return [.other] }
    let isEditable = object["editable"] != "NO" && object.children.contains { $0["editable"] == "YES" }
    return isEditable ? [.shown, .other] : [.shown]
  }

  /// - Parameter path: A key path, or the name of a class with its module.
  private mutating func record(_ found: Set<Use>, of path: String) {
    guard let name = path.split(separator: ".").last.map({ Symbol(String($0)) }) else { return }
    uses[name, default: []].formUnion(found)
  }
}
