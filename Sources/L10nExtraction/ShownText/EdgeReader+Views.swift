import L10nKit

/// What is a view, and which code may read its text back.
extension EdgeReader {
  /// What may read a view's property back.
  func readers(of name: Symbol, on view: Node?, at access: Node) -> [Edge] {
    guard let view, !view.isSelf else {
      let owner = access.enclosingType?.name ?? .unnamed
      return [.variable(.content(name, view: owner, .all))]
        + resolver.supertypes(of: owner).map { .variable(.member(name, owner: $0)) }
    }
    // Other files mean another view by `label` or `cell.textLabel`.
    let isLocal =
      resolver.declaration(of: view.startOfChain)?.isLocal == true
      && resolver.candidates(for: view).allSatisfy(\.isLocal)
    let readers: [Variable.Readers] =
      isLocal ? [.of(view.syntax.root)] : home(ofView: view).map { [.of($0), .unresolved] } ?? [.all]
    return readers.map { .variable(.content(name, view: view.name, $0)) }
  }

  /// The file that declares the stored property which a view is, or the variable that takes it from another name.
  func home(ofView view: Node) -> Node? {
    guard view.syntax.language == .swift, let declaration = resolver.declaration(of: view),
      declaration.syntax.language == .swift, declaration.kind == .variable, declaration.body == nil
    else { return nil }
    let isOwn =
      declaration.isLocal
      ? declaration.value.map { !$0.subtree.contains { $0.name == view.name } } == true
      : declaration.declaringType?.kind != .protocol
    return isOwn ? declaration.syntax.root : nil
  }

  /// A control's title may be read back to tell which one was chosen.
  func edges(toSink node: Node, _ kind: Sink.Kind) -> [Edge] {
    guard kind != .swiftUI, kind != .error, let access = node.kind == .argument ? node.parent : node,
      !["message", "toolTip", "subtitle"].contains(node.name), access.name != "addButton"
    else { return [.sink(node, kind)] }
    let words = [access, access.receiver].compactMap { $0?.spelledName }.flatMap(WordTable.words(inName:))
    let isMenu = words.contains { ["menu", "item", "items", "action"].contains($0) }
    let isButton =
      access.name == "setTitle" || words.contains { ["button", "segment", "segmented", "action"].contains($0) }
    let controls: [Variable.Controls] = (isMenu ? [.menus] : []) + (isButton ? [.buttons] : [])
    let readers: [Variable.Readers] = button(reachedBy: access).map { [.of($0), .unresolved] } ?? [.all]
    return [.sink(node, kind)]
      + controls.flatMap { control in readers.map { .variable(.titles(of: control, file: node.syntax.root, $0)) } }
  }

  /// The outlet that a chain starts with, if that is a button. A window has many pop-up buttons, and reads few back.
  func button(reachedBy access: Node) -> Node? {
    guard isForWrapping else { return nil }
    let first = sequence(first: access, next: \.receiver).prefix(8).filter { !$0.isSelf }.last
    guard let outlet = first.flatMap(resolver.declaration(of:)), outlet.attribute("IBOutlet") != nil else { return nil }
    return outlet.type?.spelledName.hasSuffix("Button") == true ? outlet : nil
  }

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
    // What a generic container wraps: `button.content`.
    if receiver.name == "content", receiver.receiver.map(isView) == true { return true }
    let declaration = resolver.declaration(of: receiver)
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

  /// The titles that a read may get: those that its file sets, and the files of the types that it makes or extends.
  func titles(of controls: [Variable.Controls], readBy read: Node) -> [Variable] {
    guard isForWrapping else { return [] }
    let own = button(reachedBy: read).map(Variable.Readers.of) ?? .unresolved
    let types = read.enclosingType.map { type in
      [type.name] + (own == .unresolved ? type.children.flatMap(\.viewTypes) : [])
    }
    let files = [read.syntax.root] + (types ?? []).uniqued().flatMap(resolver.types(named:)).map(\.syntax.root)
    return files.uniqued().flatMap { file in
      controls.flatMap { [Variable.titles(of: $0, file: file, .all), .titles(of: $0, file: file, own)] }
    }
  }

  func readsTitleOfControl(_ read: Node) -> Bool {
    guard read.name == "title" || read.receiver?.name == "titleLabel" && read.receiver?.receiver != nil else {
      return false
    }
    // An action hands itself to its handler.
    let declaration = resolver.declaration(of: read.startOfChain)
    let isHandled = declaration?.closureCall?.argument("title") != nil || declaration?.value?.name == "selectedItem"
    let isListed = ["actions", "buttons", "menuItems"].contains(declaration?.iteratedSequence?.name)
    return isHandled || read.receiver?.name == "selectedItem" || ["sender", "action"].contains(read.startOfChain.name)
      || isOnView(read) || isListed
  }
}

extension Node {
  /// For a property, the types named like views that it states or makes.
  fileprivate var viewTypes: [Symbol] {
    guard kind == .variable else { return [] }
    return [type, value].compactMap(\.self).filter { $0.nameKinds.last.contains(.view) }.map(\.name)
  }
}
