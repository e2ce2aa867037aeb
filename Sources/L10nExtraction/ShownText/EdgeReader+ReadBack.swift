import L10nKit

/// Which code may read a view's text back. Each of these variables is named alike by what sets the text and by what
/// reads it.
extension EdgeReader {
  // MARK: What sets a text

  /// What may read a view's property back.
  func readers(of property: Symbol, on view: Node?, at access: Node) -> [Edge] {
    let name = Control.plainProperties[property] ?? property
    var variables = views(givenFor: view, at: access).flatMap { readers(of: name, on: $0) }
    if let view, !view.isSelf {
      variables += readers(of: name, on: view)
    } else {
      let owner = access.enclosingType?.name ?? .unnamed
      variables +=
        [.content(name, view: owner, .all)]
        + resolver.supertypes(of: owner).filter { supertype in
          // A delegate's `title(for:)` is another member.
          !resolver.members(named: property, of: supertype, near: access.syntax).contains { !$0.parameters.isEmpty }
        }.map { .member(property, owner: $0) }
    }
    return (variables + anyControl(holding: name, at: access)).map(Edge.variable)
  }

  private func readers(of name: Symbol, on view: Node) -> [Variable] {
    // Other files mean another view by `label` or `cell.textLabel`.
    let isLocal =
      resolver.declaration(of: view.startOfChain)?.isLocal == true
      && resolver.candidates(for: view).allSatisfy(\.isLocal)
    let readers: [Variable.Readers] =
      isLocal ? [.of(view.syntax.root)] : home(ofView: view).map { [.of($0), .unresolved] } ?? [.all]
    // A subclass of the project reads its own text.
    let type = isForWrapping ? resolver.type(of: view)?.name : nil
    let classes = type.map { ([$0] + resolver.supertypes(of: $0)).filter(resolver.declaresType) } ?? []
    return readers.map { .content(name, view: view.name, $0) } + classes.map { .content(name, view: $0, .all) }
  }

  /// A control's title may be read back to tell which one was chosen.
  func edges(toSink node: Node, _ kind: Sink.Kind) -> [Edge] {
    guard kind != .swiftUI, kind != .error, let access = node.kind == .argument ? node.parent : node,
      !["message", "toolTip", "subtitle"].contains(node.name), access.name != "addButton"
    else { return [.sink(node, kind)] }
    let words = [access, access.receiver].compactMap { $0?.spelledName }.flatMap(WordTable.words(inName:))
    let isMenu = words.contains { ["menu", "item", "items", "action"].contains($0) }
    let isButton =
      access.name == "setTitle" || access.calledName == "UIAction" || control(at: access) == .button
      || access.calledName != "UIBarButtonItem" && words.contains { ["button", "segment", "segmented"].contains($0) }
    let controls: [Control] = (isMenu ? [.menu] : []) + (isButton ? [.button] : [])
    let readers: [Variable.Readers] = button(reachedBy: access).map { [.of($0), .unresolved] } ?? [.all]
    let titles = controls.flatMap { control in readers.map { Variable.titles(of: control, file: node.syntax.root, $0) }
    }
    return [.sink(node, kind)]
      + (titles + (node.kind == .argument ? anyControl(holding: "title", at: access) : [])).map(Edge.variable)
  }

  // MARK: What reads it

  /// The texts of views that a member or a call may give, where the project does not declare it.
  func contents(readBy read: Node) -> [Variable] {
    guard isForWrapping else { return [] }
    if let control = read.isTitleSearch ? .menu : Control.titleReads[read.name] {
      return titles(of: [control], readBy: read) + contents(ofAnyControl: "title", readBy: read)
    }
    let name = Control.plainProperties[read.name] ?? read.name
    // A call with an argument is a modifier of SwiftUI, or sets the property.
    guard sinkKind(of: .property(name)) != nil, read.arguments.allSatisfy({ $0.label == "for" }) else { return [] }
    var variables = views(givenFor: read.receiver, at: read).flatMap { contents(name, of: $0) }
    if let view = read.receiver, !view.isSelf {
      variables += contents(name, of: view)
    } else if let owner = read.enclosingType?.name, !read.has(.implicit) {
      return variables + ([owner] + resolver.supertypes(of: owner)).map { .content(name, view: $0, .all) }
    }
    // Only a button has a `title(for:)` or a `titleLabel`.
    let controls: [Control] = read.arguments.isEmpty && name == "title" ? [.menu, .button] : [.button]
    return variables + (readsTitleOfControl(read) ? titles(of: controls, readBy: read) : [])
      + contents(ofAnyControl: name, readBy: read)
  }

  /// Where the title of a control goes that a node reads or searches for. Empty for any other node.
  func edges(fromTitleRead node: Node) -> [Edge] {
    if node.isTitleSearch { return edges(comparing: node, with: node.arguments.compactMap(\.value), at: node) }
    let isTitle =
      node.name == "title" || node.name == "alternateTitle"
      || node.name == "text" && node.receiver?.name == "titleLabel"
    let isOfControl =
      isTitle && !node.isUnqualified && resolver.declaration(of: node) == nil
      && (node.startOfChain.name == "sender" || node.receiver?.name == "selectedItem" || isOnView(node))
    return isOfControl || Control.titleReads[node.name] != nil ? edges(from: node) : []
  }

  private func contents(_ name: Symbol, of view: Node) -> [Variable] {
    // The `titleLabel` of a dependency's banner is none that the project declares.
    let owner = view.receiver.flatMap(resolver.type(of:))
    let isForeign =
      view.syntax.language == .swift
      && owner.map {
        $0.certainty == .known && !["Any", "AnyObject"].contains($0.name) && $0.mention?.isGenericParameter != true
          && !resolver.declaresType($0.name) && !resolver.hasSubtypes($0.name)
      } == true
    let own = (home(ofView: view) ?? (isForeign ? view.syntax.root : nil)).map(Variable.Readers.of) ?? .unresolved
    return [.all, .of(view.syntax.root), own].uniqued().map { .content(name, view: view.name, $0) }
  }

  /// The titles that a read may get: those that its file sets or one that names its method as an action, and the files
  /// of the types that these make or extend.
  private func titles(of controls: [Control], readBy read: Node) -> [Variable] {
    let own = button(reachedBy: read).map(Variable.Readers.of) ?? .unresolved
    let places = [read] + (own == .unresolved ? selectors(ofActionAround: read) : [])
    let types = places.compactMap(\.enclosingType).uniqued().flatMap { type in
      [type.name] + (own == .unresolved ? type.children.flatMap(\.viewTypes) : [])
    }
    let files = (places + types.uniqued().flatMap(resolver.types(named:))).map(\.syntax.root)
    return files.uniqued().flatMap { file in
      controls.flatMap { [Variable.titles(of: $0, file: file, .all), .titles(of: $0, file: file, own)] }
    }
  }

  private func readsTitleOfControl(_ read: Node) -> Bool {
    guard
      ["title", "attributedTitle"].contains(read.name)
        || read.receiver?.name == "titleLabel" && read.receiver?.receiver != nil
    else {
      return false
    }
    // An action hands itself to its handler.
    let declaration = resolver.declaration(of: read.startOfChain)
    let isHandled = declaration?.closureCall?.argument("title") != nil || declaration?.value?.name == "selectedItem"
    let isListed = ["actions", "buttons", "menuItems"].contains(declaration?.iteratedSequence?.name)
    return isHandled || read.receiver?.name == "selectedItem" || ["sender", "action"].contains(read.startOfChain.name)
      || isOnView(read) || isListed
  }

  /// A file that neither holds a view nor sets such a text reads what any other file has set: `NSApp.windows[0].title`.
  private func contents(ofAnyControl property: Symbol, readBy read: Node) -> [Variable] {
    guard case let variables = anyControl(holding: property, at: read), !variables.isEmpty, let view = read.receiver,
      !Control.rareProperties.contains(property) || isOnView(read) || view.name == "sender",
      views(givenFor: view, at: read).isEmpty, !read.syntax.sets(property)
    else { return [] }
    let isHeld = sequence(first: view, next: \.receiver).contains {
      resolver.declaration(of: $0).map { $0.kind == .variable && !$0.isLocal } == true
    }
    // The sender of a storyboard's action has its title from there, or from the file of its outlet.
    let isAction = read.enclosingFunction?.isInterfaceAction == true || !selectors(ofActionAround: read).isEmpty
    return isHeld || isAction && view.startOfChain.name == "sender" ? [] : variables
  }

  // MARK: Which view it is

  private func anyControl(holding property: Symbol, at access: Node) -> [Variable] {
    (Control.rareProperties.contains(property) ? .view : control(at: access)).map { [.anyControl($0, property)] } ?? []
  }

  /// What the nearest link of a chain that tells is, by its name, its type or what it is made from.
  private func control(at access: Node) -> Control? {
    guard isForWrapping else { return nil }
    for link in sequence(first: access, next: \.receiver).prefix(NameResolver.deepest) {
      let declaration = resolver.declaration(of: link)
      let made =
        declaration?.type ?? declaration?.value ?? declaration?.iteratedSequence ?? declaration?.closureCall?.receiver
      if link.isTitleSearch { return .menu }
      let names =
        [link.type?.name ?? link.calledName] + [made?.type ?? made, made?.startOfChain].compactMap { $0?.calledName }
      let inherited = names.filter(resolver.declaresType).flatMap(resolver.supertypes(of:))
      if let control = (names + inherited).lazy.compactMap({ Control.named[$0] }).first { return control }
    }
    return nil
  }

  /// The views that callers give for a parameter, or for `self` in an extension of a class of the system.
  private func views(givenFor view: Node?, at access: Node) -> [Node] {
    guard isForWrapping, !access.has(.implicit) else { return [] }
    if let view, !view.isSelf {
      guard let parameter = resolver.declaration(of: view), parameter.kind == .parameter, isView(view) else {
        return []
      }
      return resolver.values(givenTo: parameter)?.filter(\.kind.isReference) ?? []
    }
    guard let type = access.enclosingType, type.kind == .extension, !resolver.declaresType(type.name),
      let member = access.enclosingFunction
    else { return [] }
    return resolver.allReferences(to: member).compactMap(\.receiver).filter { !$0.isSelf }
  }

  /// The places that name the method around a node in a `#selector`.
  private func selectors(ofActionAround node: Node) -> [Node] {
    guard let method = node.enclosingFunction, method.attribute("objc") != nil, !method.isPrivate else { return [] }
    return selectorsByMethod.value {
      let uses = resolver.references(named: "#selector").compactMap(\.soleValue)
      let pairs = uses.flatMap { use in resolver.candidates(for: use).map { ($0, [use]) } }
      return Dictionary(pairs, uniquingKeysWith: +)
    }[method] ?? []
  }

  /// The file that declares the stored property which a view is, or the variable that takes it from another name.
  private func home(ofView view: Node) -> Node? {
    guard view.syntax.language == .swift, let declaration = resolver.declaration(of: view),
      declaration.syntax.language == .swift, declaration.kind == .variable, declaration.body == nil
    else { return nil }
    let isOwn =
      declaration.isLocal
      ? declaration.value.map { !$0.subtree.contains { $0.name == view.name } } == true
      : declaration.declaringType?.kind != .protocol
    return isOwn ? declaration.syntax.root : nil
  }

  /// The outlet that a chain starts with, if that is a button. A window has many pop-up buttons, and reads few back.
  private func button(reachedBy access: Node) -> Node? {
    guard isForWrapping else { return nil }
    let first = sequence(first: access, next: \.receiver).prefix(8).filter { !$0.isSelf }.last
    guard let outlet = first.flatMap(resolver.declaration(of:)), outlet.attribute("IBOutlet") != nil else { return nil }
    return outlet.type?.spelledName.hasSuffix("Button") == true ? outlet : nil
  }
}

extension Node {
  var isTitleSearch: Bool {
    kind == .call && Control.titleSearches.contains(name) && (has(.message) || argument("withTitle") != nil)
  }

  fileprivate var isInterfaceAction: Bool { attribute("IBAction") != nil || type?.name == "IBAction" }

  /// For a property, the types named like views that it states or makes.
  fileprivate var viewTypes: [Symbol] {
    guard kind == .variable else { return [] }
    return [type, value].compactMap(\.self).filter { $0.nameKinds.last.contains(.view) }.map(\.name)
  }
}

extension Syntax {
  /// Whether it assigns a property of this name, or passes a text for it.
  fileprivate func sets(_ property: Symbol) -> Bool {
    let setters: [Symbol] = property == "title" ? ["setTitle", "addItem", "addItemWithTitle", "initWithTitle"] : []
    return nodes(named: property).contains {
      $0.kind == .argument || $0.role == .left && $0.parent?.kind == .assignment
    }
      || setters.contains { !nodes(named: $0).isEmpty }
  }
}
