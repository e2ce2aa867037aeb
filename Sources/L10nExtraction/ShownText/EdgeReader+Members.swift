import L10nKit

/// What becomes of a member's text where no code names the member.
extension EdgeReader {
  /// What reads a member without naming it.
  func implicitUses(of member: Node) -> [Edge] {
    if member.name == "id" { return [.data(member, .key)] }
    if member.name == "debugDescription" { return [.log] }
    // Interpolation reads a description, and a framework what overrides its own.
    if member.name == "description", resolver.supertypes(of: member.ownerName).contains("CustomStringConvertible") {
      return [.unknown(member)]
    }
    if member.name == "transformedValue", bindings().uses[member.ownerName] == [.shown],
      resolver.references(named: member.ownerName).allSatisfy({ $0.receivingCall?.name == "setValueTransformer" })
    {
      return [.sink(member, .plain)]
    }
    if ["subscript", "callAsFunction"].contains(member.name) || overridesForeignMember(member) {
      return [.unknown(member)]
    }
    if mayBeUsedOutside(member) { return [.unknown(member)] }
    guard member.kind == .variable else { return [] }
    // A stored `errorDescription` is read by the system, as a computed one is.
    if member.body == nil, let kind = sinkKind(of: .result(member.name)) { return [.sink(member, kind)] }
    // Key-value coding reads it by a string, and so do Cocoa's bindings, which say what for.
    let isExposed = member.isExposedToObjectiveC
    let bound = isExposed || member.syntax.language == .c ? bindings().uses[member.name] : nil
    let shown: [Edge] = bound?.contains(.shown) == true ? [.sink(member, .plain)] : []
    if bound?.contains(.other) ?? isExposed || isReadByKey(member) {
      return (shown.isEmpty || hasNamesake(member) ? [] : shown) + [.unknown(member)]
    }
    if member.body == nil, !member.has(.static), isStored(in: member) { return [.data(member, .stored)] }
    let wrappers = member.children(.attribute).filter { !TextOperations.transientAttributes.contains($0.name) }
    return wrappers.flatMap { edges(intoWrapper: $0.name, of: member) } + shown
  }

  /// A binding names a property without its class, and many classes have a `name`.
  private func hasNamesake(_ property: Node) -> Bool {
    resolver.members(named: property.name, near: property.syntax).contains {
      $0.kind == .variable && $0.ownerName != property.ownerName && $0.type?.name == property.type?.name
    }
  }

  /// A property wrapper of the project shows what it does with its value, and any other may store it.
  private func edges(intoWrapper type: Symbol, of property: Node) -> [Edge] {
    // A subscript takes the place of `wrappedValue`, and `_title` hands the wrapper itself out.
    guard let value = resolver.members(named: "wrappedValue", of: type, near: property.syntax).first,
      resolver.members(named: "subscript", of: type, near: property.syntax).isEmpty,
      property.syntax.references(named: Symbol("_" + property.spelledName)).isEmpty
    else {
      return [.data(property, .stored)]
    }
    let parameters = resolver.members(named: "init", of: type, near: property.syntax).flatMap(\.parameters)
    return ([value] + setterParameters(of: value) + parameters.filter { $0.label == "wrappedValue" }).map {
      .variable(.declared($0))
    }
  }

  func isStored(in member: Node) -> Bool {
    member.declaringType?.attribute("Model") != nil
      || resolver.supertypes(of: member.ownerName).contains(where: TextOperations.storingTypes.contains)
      || foreignSupertypes(of: member).contains {
        WordTable.words(inName: $0.spelledName).contains(where: TextOperations.storingWords.contains)
          && $0.name != "ToolbarContent" && !$0.spelledName.hasSuffix("Delegate")
      }
  }

  /// Whether a dependency's protocol or a library's client may use it, and its name does not say for what.
  private func mayBeUsedOutside(_ member: Node) -> Bool {
    guard isForWrapping, !member.isPrivate, !member.nameKinds.all.contains(.caption),
      sinkKind(of: .result(member.name)) == nil
    else { return false }
    return isLibrary && member.isPublic
      || foreignSupertypes(of: member).contains { !SwiftTypes.isSystemSupertype($0.spelledName) }
  }

  /// What its type inherits from outside the project, but for views.
  private func foreignSupertypes(of member: Node) -> [Node] {
    guard isForWrapping, member.syntax.language == .swift, let owner = member.declaringType?.name else { return [] }
    let types = ([owner] + resolver.supertypes(of: owner)).flatMap(resolver.types(named:))
    return types.filter { $0.syntax.language == .swift }.flatMap { $0.children(.inherited) }.filter { parent in
      !resolver.declaresType(parent.name) && !resolver.mayBeAlias(parent.name) && !parent.nameKinds.all.contains(.view)
    }
  }

  /// The system shows an overridden `title`, and a dependency may do anything with its `tag`.
  private func overridesForeignMember(_ member: Node) -> Bool {
    guard member.has(.override), !member.nameKinds.last.contains(.caption),
      sinkKind(of: .result(member.name)) ?? sinkKind(of: .property(member.name)) == nil
    else { return false }
    return resolver.supertypes(of: member.ownerName).allSatisfy {
      resolver.members(named: member.name, of: $0, near: member.syntax).allSatisfy { $0.has(.override) }
    }
  }

  private func isReadByKey(_ property: Node) -> Bool {
    guard isForWrapping, property.syntax.language == .c || property.isExposedToObjectiveC else { return false }
    return namesReadByKey.value {
      let keys = TextOperations.keyValueReads.flatMap(resolver.references(named:)).compactMap(\.arguments.first)
      let words = keys.flatMap(\.subtree).compactMap(\.text).flatMap {
        $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
      }
      return Set(words.map { Symbol(String($0)) })
    }.contains(property.name)
  }

  /// The parameters that an assignment to a property goes to: its observers', or those of `setTitle:`.
  func setterParameters(of property: Node) -> [Node] {
    guard property.syntax.language == .c else {
      return property.children(.accessor).filter { $0.name != "get" }.flatMap(\.parameters)
    }
    let name = Symbol("set" + property.spelledName.withInitialCapital)
    return resolver.members(named: name, of: property.ownerName, near: property.syntax).filter { $0.body != nil }
      .flatMap(\.parameters)
  }
}

extension Node {
  fileprivate var isExposedToObjectiveC: Bool { attribute("objc") ?? declaringType?.attribute("objcMembers") != nil }
}
