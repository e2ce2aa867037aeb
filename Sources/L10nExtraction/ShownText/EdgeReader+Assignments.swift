import L10nKit

/// Where an assignment puts a text.
extension EdgeReader {
  /// Where a value goes that is assigned or appended to `target`.
  func edges(into target: Node, appends: Bool) -> [Edge] {
    if target.kind == .index, let collection = target.receiver {
      let key = target.arguments.first?.value
      if let key, let kind = sinkKind(of: .entry(key: key.name)) { return [.sink(key, kind)] }
      return edges(into: collection, appends: false).map { $0.carrying(key?.text.map(TupleField.entry)) }
    }
    if target.kind == .tuple { return target.arguments.compactMap(\.value).flatMap { edges(into: $0, appends: false) } }
    guard target.kind.isReference else { return [.unknown(target)] }
    guard target.name != "_" else { return [] }
    // A function may fill the state that its caller binds.
    if target.name == "wrappedValue", let holder = target.receiver.flatMap(resolver.declaration(of:)),
      holder.kind == .parameter,
      holder.type?.name == "Binding", let bindings = resolver.values(givenTo: holder)
    {
      return [.variable(.declared(holder))] + bindings.flatMap(edges(intoBinding:))
    }
    let notes = [Edge.named(target.nameKinds.last)] + (appends && !isCollection(target) ? [.appended] : [])
    let kind = sinkKind(of: .property(target.name))
    if kind != .declared, let declaration = resolver.declaration(of: target), declaration.parameters.isEmpty {
      let inherited =
        declaration.has(.override)
        ? kind.map { [Edge.sink(target, $0)] + readers(of: target.name, on: target.receiver, at: target) } ?? [] : []
      return notes + inherited + [.variable(.assigned(declaration))]
    }
    if let property = property(storedIn: target, after: .underscore) { return notes + [.variable(.declared(property))] }
    return notes + edges(intoProperty: target.name, of: target, kind: kind)
  }

  /// The `title` of `$title` or of `_title`, which is its instance variable or its property wrapper.
  func property(storedIn storage: Node, after mark: UInt8) -> Node? {
    guard storage.isUnqualified, storage.syntax.source.bytes[storage.nameRange.lowerBound] == mark,
      let owner = storage.enclosingType?.name
    else { return nil }
    let name = Symbol(String(storage.spelledName.dropFirst()))
    return resolver.members(named: name, of: owner, near: storage.syntax).first { $0.kind == .variable }
  }

  /// - Parameter access: The member or the setter's call.
  func edges(intoProperty name: Symbol, of access: Node, kind: Sink.Kind?) -> [Edge] {
    // What users copy is for them to read.
    if name == "string", access.startOfChain.name == "UIPasteboard" { return [] }
    if let use = TextOperations.dataUses[name] { return [.data(access, use)] }
    guard let kind, kind != .ambiguous || isOnView(access) else {
      guard !access.nameKinds.last.contains(.data) else { return [.data(access, .key)] }
      let isOwn = kind == nil && !resolver.members(named: name, near: access.syntax).isEmpty
      // The `titleText` of a dependency's view.
      if !isOwn, !access.isUnqualified, !access.nameKinds.all.contains(.input), isOnView(access),
        ["text", "title", "subtitle", "message"].contains(WordTable.words(inName: access.spelledName).last)
      {
        return [.sink(access, .ambiguous)] + readers(of: name, on: access.receiver, at: access)
      }
      return isOwn ? [.variable(.anyProperty(name))] : [.variable(.anyProperty(name)), .unknown(access)]
    }
    // Where the name alone says that it is shown, the project may have a property of that name too.
    let readers =
      readers(of: name, on: access.receiver, at: access)
      + (kind == .plain && !isOnView(access) ? [.variable(.anyProperty(name))] : [])
    guard name == "text" || name == "stringValue" || name == "string" else {
      return edges(toSink: access, kind) + readers
    }
    return [.sink(access, kind)] + readers + (access.receiver.map(isInput) == true ? [.data(access, .edited)] : [])
  }
}
