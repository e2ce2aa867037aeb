import L10nKit

/// What is a view of the system.
extension EdgeReader {
  /// Whether a member or a call belongs to a view of the system. Its type tells, or else what it is called.
  func isOnView(_ access: Node) -> Bool {
    guard let receiver = access.receiver, !receiver.isSelf else {
      return access.enclosingType.map { isViewType($0.name, spelled: $0.nameKinds.all) } == true
    }
    let isOfField = access.name == "stringValue" || access.name == "setStringValue"
    return isOfField && receiver.nameKinds.last.contains(.caption) || isView(receiver)
  }

  func isView(_ receiver: Node) -> Bool {
    // A `tabBarItem` is a view, and an `item` may be anything.
    let name = receiver.nameKinds
    if name.last.contains(.view) || name.last.contains(.item) && name.all.contains(.view) { return true }
    if receiver.name == "destination", receiver.receiver?.name == "segue" { return true }
    // The `items[0]` of a `tabBar`.
    if receiver.kind == .index, let list = receiver.receiver, list.name == "items", list.receiver.map(isView) == true {
      return true
    }
    // What a generic container wraps: `button.content`.
    if receiver.name == "content", receiver.receiver.map(isView) == true { return true }
    let declaration = resolver.declaration(of: receiver)
    if let copied = declaration?.value, copied.isSelf { return isOnView(copied) }
    // The `$0` in `UILabel().then { … }`.
    if declaration?.type == nil, let call = declaration?.closureCall, call.receiver != nil { return isOnView(call) }
    guard let model = declaration?.type ?? declaration?.value ?? (receiver.kind == .call ? receiver : nil) else {
      return false
    }
    return [model, model.startOfChain].contains { isViewType($0.name, spelled: $0.nameKinds.all) }
  }

  /// A `RowViewModel` of the project is no view, and its `Pond: UILabel` is one.
  private func isViewType(_ name: Symbol, spelled kinds: WordTable.Kinds) -> Bool {
    guard resolver.declaresType(name) else { return kinds.contains(.view) || name == "NSUserActivity" }
    let types: [Node] = ([name] + resolver.supertypes(of: name)).flatMap(resolver.types(named:))
    return types.compactMap { $0[.inherited] }.contains { parent in
      !resolver.declaresType(parent.name) && parent.nameKinds.all.contains(.view)
    }
  }

  func isInput(_ view: Node) -> Bool {
    let type = resolver.type(of: view)?.name
    if view.nameKinds.last.contains(.caption) || type == "UILabel" { return false }
    // One that code makes is editable unless code says otherwise. An outlet's storyboard may say so.
    if type == "UITextView", resolver.declaration(of: view)?.value?.kind == .call,
      view.syntax.nodes(named: "isEditable").isEmpty && view.syntax.nodes(named: "isUserInteractionEnabled").isEmpty
    {
      return true
    }
    return view.nameKinds.all.contains(.input)
      || ["UITextField", "UISearchBar", "NSSearchField", "NSComboBox", "NSSecureTextField"].contains(type ?? view.name)
      // The `textField` of a table's cell is its label.
      || view.name == "textField" && view.kind == .name && resolver.declaration(of: view)?.value?.name != view.name
  }
}
