import L10nKit

/// What calls do with the text that is their argument.
extension EdgeReader {
  func step(fromArgument argument: Node, value: Node) -> Step {
    guard let call = argument.parent else { return .end([]) }
    switch call.kind {
    case .interpolation:
      guard let text = call.parent else { return .end([]) }
      guard isForWrapping, value.kind.isReference, value.takesEnding else { return .join(text) }
      return .end([.data(value, .inflected)] + edges(after: .join(text)))
    case .tuple: return .widen(call)
    case .index: return .end([.data(call, .key)])
    case .call where !call.isInPattern && !call.isComparedValue: break
    case .call: return .end([.data(call, .compared)])
    default: return .end([.data(call, .stored)])
    }
    let made = foreignType(madeBy: call)
    let kind = sinkKind(of: Sink.Pattern(argument, of: call, making: made))
    if let kind, isSure(kind, for: call, making: made) { return .end(edges(toSink: argument, kind)) }
    if argument.label == "defaultValue", call.arguments.first?.value.map(keys.contains) == true {
      return .end([.lookup(value)])
    }
    if lookups.contains(call), kind == nil {
      if keys.contains(value) { return .widen(call) }
      // The `message` in `alert(title: "key", message: "Text")`, of a function that looks only its title up.
      guard ["title", "message", "subtitle"].contains(argument.name) else { return .end([.lookup(value)]) }
    }
    if let step = step(through: call, from: argument) { return step }
    // A message names its first argument: `alertWithTitle:`.
    let label = (call.has(.message) && argument.label == nil ? call : argument).nameKinds.last
    var notes: [Edge] =
      [.named(label)]
      + (call.nameKinds.all.contains(.error) || call.role == .value && call.parent?.kind == .throw ? [.thrown] : [])
    if kind == nil, let edges = edgesIfLogged(value, by: call) { return .end(edges) }
    if argument.nameKinds.first.contains(.log) { notes.append(.log) }
    let parameters = parameters(taking: value, in: call)
    guard parameters.isEmpty else {
      // The project's `setTitle:` may be a mere namesake of a window's.
      if let kind, resolver.declaration(of: call) == nil, isOnView(call) { notes += edges(toSink: argument, kind) }
      return .end(notes + parameters.map { .variable(.declared($0)) })
    }
    if isForWrapping, argument.label == nil, let callback = resolver.declaration(of: call[.callee] ?? call),
      let edges = edges(intoCallback: callback, at: call.arguments.prefix { $0 != argument }.count)
    {
      return .end(notes + edges)
    }
    return .end(notes + edges(intoForeign: call, argument: argument, kind: kind))
  }

  /// Whose initializer `.init(…)`, `super.init(…)` or a subclass without one of its own calls.
  private func foreignType(madeBy call: Node) -> Symbol? {
    guard call.syntax.language == .swift, call.name == "init" || call.isCapitalized else { return nil }
    let isSuper = call.receiver?.name == "super"
    let named =
      call.has(.implicit)
      ? resolver.expectedType(of: call)?.name ?? call.receivingCall.flatMap { TextOperations.addedTypes[$0.name] }
      : isSuper ? call.enclosingType?.name : nil
    guard case let type = named ?? call.calledName, resolver.declaresType(type) else { return named }
    let classes = ([type] + resolver.supertypes(of: type)).flatMap(resolver.types(named:)).filter { $0.kind == .class }
    guard let root = classes.compactMap({ $0[.inherited]?.name }).first(where: { !resolver.declaresType($0) }) else {
      return nil
    }
    return resolver.candidates(for: call).contains { $0.kind == .initializer } ? nil : root
  }

  /// Whether the project cannot mean something of its own by the sink's name.
  private func isSure(_ kind: Sink.Kind, for call: Node, making type: Symbol?) -> Bool {
    let isOfType = call.isCapitalized || type != nil
    return kind == .declared || (kind != .ambiguous && isOfType && !resolver.declaresType(type ?? call.calledName))
  }

  /// A call of the standard library or Foundation that keeps the text.
  private func step(through call: Node, from argument: Node) -> Step? {
    let (name, first) = (call.calledName, call.arguments.first)
    if call.isFormatCall { return argument == first ? .widen(call) : .join(call) }
    if name == "String" || name == "NSString" || TextOperations.building.contains(name) {
      // The project's own `String("About", language: chosen)` may do anything.
      let isOwn =
        resolver.declaration(of: call)?.kind == .function
        || resolver.members(named: "init", of: name, near: call.syntax).contains { $0.bind(call) != nil }
          && (call.arguments.count > 1 || first?.label != nil)
      return isOwn ? nil : .widen(call)
    }
    if TextOperations.joining.contains(name), first?.label == nil { return .join(call) }
    if name == "startWith" || name == "prepend", call.receiver != nil, resolver.candidates(for: call).isEmpty {
      return .widen(call)
    }
    if argument.label == "byJoining" || call.isZip { return .widen(call) }
    if name == "ForEach" || name == "List", argument == first {
      // A picker stores the id of the row that is chosen.
      let isSelectable = ([call] + call.ancestors).contains { $0.kind == .call && $0.argument("selection") != nil }
      let id = call.argument("id")?.value
      let isStored = isSelectable && (id?.name == "self" || id?.name == "element" || id?.tupleIndex != nil)
      return .end(edges(intoClosureOf: call) + (isStored ? [.data(call, .key)] : []))
    }
    if argument.label == "returning", let wait = call.receiver.flatMap(resolver.declaration(of:))?.closureCall,
      TextOperations.continuations.contains(wait.name)
    {
      return .widen(wait)
    }
    if name == "animation", argument.label == "value" { return .end([]) }
    if argument.label == "presenting" || name == "onChange" && argument.label == "of",
      resolver.candidates(for: call).isEmpty,
      case let handlers = call.arguments.dropFirst().compactMap(\.value).filter({ $0.kind == .closure }),
      !handlers.isEmpty
    {
      return .end(handlers.flatMap(\.parameters).map { .variable(.declared($0)) })
    }
    // Only an `AttributedString` has such an initializer.
    if name == "init", argument == first, call.argument("attributes") != nil, resolver.candidates(for: call).isEmpty {
      return .widen(call)
    }
    if name == "va_start" || name == "setString" && call.argument("forType") != nil { return .end([]) }
    // A new identity only makes the view anew.
    if name == "id", call.syntax.imports.contains("SwiftUI"), resolver.declaration(of: call) == nil { return .end([]) }
    if let stream = stream(fedBy: call) { return .end(edges(into: stream, appends: false)) }
    guard TextOperations.appending.contains(name), argument == first, let receiver = call.receiver,
      argument.label == nil || argument.label == "contentsOf", resolver.declaration(of: call) == nil
    else { return nil }
    return .end(edges(into: receiver, appends: true))
  }

  /// One parameter of each closure that a variable may hold. Nil unless all of them are known.
  private func edges(intoCallback holder: Node, at position: Int, depth: Int = 0) -> [Edge]? {
    let isConstant = holder.kind == .variable && holder.has(.constant) && holder.value != nil
    guard depth < 3, let values = isConstant ? Array(holder.children(.value)) : resolver.values(givenTo: holder)
    else { return nil }
    var all: [Edge] = []
    for value in values where !value.isNil {
      if value.kind == .closure {
        all += value.parameters.enumerated().filter {
          $1.has(.implicit) ? $1.name == Symbol("$\(position)") : $0 == position
        }
        .map { .variable(.declared($1)) }
      } else {
        guard value.kind != .call, let other = resolver.declaration(of: value),
          let edges = edges(intoCallback: other, at: position, depth: depth + 1)
        else { return nil }
        all += edges
      }
    }
    return all
  }

  /// Several, where the receiver's type is not known.
  private func parameters(taking value: Node, in call: Node) -> [Node] {
    // `defaults.set(text, forKey: key)` is not the project's `set` only because that has the same labels.
    guard TextOperations.dataUses[call.name] == nil || resolver.declaration(of: call) != nil else { return [] }
    let bound = resolver.candidates(for: call).filter { !$0.kind.hasMembers }.compactMap { callee in
      callee.bind(call)?.first { $0.value == value }?.parameter
    }
    return bound.isEmpty ? [resolver.parameter(taking: value)].compactMap(\.self) : bound
  }

  /// A call of something that the project does not declare.
  private func edges(intoForeign call: Node, argument: Node, kind: Sink.Kind?) -> [Edge] {
    if argument.value?.isBinding == true { return [.data(call, .edited)] }
    if call.has(.message), argument == call.arguments.first, let property = call.propertyOfSetter {
      let kind = kind ?? sinkKind(of: .property(property))
      if kind != nil || call.arguments.count == 1 { return edges(intoProperty: property, of: call, kind: kind) }
    }
    if let kind,
      kind != .ambiguous || isOnView(call)
        || call.name == "setTitle" && call.argument("for") ?? call.argument("forSegmentAt") != nil,
      kind != .swiftUI || call.syntax.imports.contains("SwiftUI")
    {
      return edges(toSink: argument, kind)
    }
    // `Text(verbatim: "Pond")` is meant to stay, and `Text(verbatim: title)` only shows its string.
    if argument.name == "verbatim" {
      return [argument.value?.isMadeOfText == false ? .sink(argument, .swiftUI) : .data(call, .key)]
    }
    if let key = call.argument("forKey"), let kind = sinkKind(of: .entry(key: key.text.map { Symbol($0) } ?? key.name))
    {
      return [.sink(key.kind == .string ? argument : key, kind)]
    }
    if let use = TextOperations.dataUses[call.calledName] { return [.data(call, use)] }
    let (label, callee) = (argument.nameKinds.last, (call.name == "init" ? call.receiver ?? call : call).nameKinds)
    let named = argument.label == nil ? callee.last : label
    if TextOperations.dataLabels.contains(argument.name) || named.contains(.data) { return [.data(call, .key)] }
    // A dependency's `Toast(message:)` or `hud.show(withStatus:)`. A closure of the project may do anything.
    let isAction = argument.label == "title" && WordTable.words(inName: call.spelledName).last == "action"
    let isView =
      isAction || callee.all.contains(.view) || call.has(.message) && call.startOfChain.nameKinds.last.contains(.view)
    // A database has a `column("Name")` too.
    let showsFirst =
      named.contains(.view)
      && !["column", "field", "row", "configuration", "notification"].contains(
        WordTable.words(inName: call.spelledName).last)
    guard isView,
      named.contains(.caption) || argument.label == nil && showsFirst && argument == call.arguments.first,
      resolver.declaration(of: call) == nil
    else { return [.unknown(argument)] }
    // A SwiftUI view of a dependency may take a `LocalizedStringKey`, which a literal is and a `String` is not.
    let mayBeKey =
      call.syntax.imports.contains("SwiftUI") && argument.value.map { $0.isMadeOfText || $0.kind == .array } == true
    return mayBeKey ? [.unknown(argument), .named(.caption)] : edges(toSink: argument, .ambiguous)
  }
}

extension Node {
  /// The `title` of `setTitle:`.
  fileprivate var propertyOfSetter: Symbol? {
    let bytes = syntax.source.bytes
    guard bytes.has("set", at: nameRange.lowerBound), bytes[nameRange.lowerBound + 3].isUppercase else { return nil }
    let name = spelledName.dropFirst(3)
    return Symbol(name.prefix(1).lowercased() + name.dropFirst())
  }

  /// The `.failed("Dry")` of `state == .failed("Dry")`.
  fileprivate var isComparedValue: Bool { has(.implicit) && parent?.isEqualityTest == true }

  /// Whether it is a pattern or part of one: `case .failed(let reason)`.
  var isInPattern: Bool {
    sequence(first: self, next: \.receivingCall).contains { $0.role == .pattern }
  }
}
