import L10nKit

/// The titles of the controls that the outlets and actions of a storyboard or xib lead to.
package struct InterfaceConnections {
  private var objects: [String: XMLTree.Element] = [:]
  /// The ids of the objects, by the outlet's name or the first word of the action's selector.
  private var connected: [String: [String]] = [:]

  /// A file that cannot be parsed has none.
  package init(path: String, data: Bytes?) {
    guard let data, let tree = try? XMLTree(SourceText(path: path, decoding: data), dialect: .data) else { return }
    read(tree.root)
  }

  /// Nil if the file has no such connection.
  func titles(of name: String) -> [String]? {
    // Swift's `choose(sender:)` has the selector `chooseWithSender:`.
    (connected[name] ?? connected[name + "WithSender"])?.compactMap { objects[$0] }.flatMap(Self.titles(of:))
  }

  /// Interface Builder's own "Item 1" to "Item 3" give way to what code puts there.
  static func titles(of control: XMLTree.Element) -> [String] {
    let own = ["title", "alternateTitle", "label", "text", "placeholder", "placeholderString", "toolTip"].compactMap {
      control[$0]
    }
    return own.filter { !$0.hasPrefix("Item ") || Int($0.dropFirst(5)) == nil }
      + control.children.filter { $0.name != "subviews" && $0["key"] != "contentView" }.flatMap(titles(of:))
  }

  private mutating func read(_ object: XMLTree.Element) {
    if let id = object["id"] { objects[id] = object }
    for connection in object.children(named: "connections").flatMap(\.children) {
      if let name = connection["property"], let target = connection["destination"] {
        connected[name, default: []].append(target)
      } else if let selector = connection["selector"], let sender = object["id"] {
        connected[String(selector.prefix { $0 != ":" }), default: []].append(sender)
      }
    }
    for child in object.children where child.name != "connections" { read(child) }
  }
}
