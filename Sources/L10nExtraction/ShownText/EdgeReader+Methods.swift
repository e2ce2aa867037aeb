import L10nKit

/// What members and methods do with the text that is their receiver.
extension EdgeReader {
  /// - Parameter receiver: The access itself where `self` is implied.
  func step(into access: Node, receiver: Node) -> Step {
    let name = access.name
    if lookups.contains(access) { return .end([.lookup(receiver)]) }
    // The closure of `first { … }` or `removeAll { … }` tests each text.
    let tests = access.arguments.contains { $0.label == "where" || $0.label == "by" || $0.has(.trailing) }
    if tests, TextOperations.preserving.contains(name) || TextOperations.indifferent.contains(name) {
      return .end(edges(intoClosureOf: access) + edges(from: access))
    }
    if TextOperations.preserving.contains(name) { return .widen(access) }
    if TextOperations.joining.contains(name) { return .join(access) }
    if TextOperations.indifferent.contains(name) || stream(fedBy: access) != nil { return .end([]) }
    if TextOperations.drawing.contains(name) { return .end([.sink(access, .plain)]) }
    if TextOperations.appending.contains(name) {
      return .end(isCollection(receiver) ? [] : [Edge(appending: access.arguments.first?.value)])
    }
    if let edges = edges(boundBy: access) { return .end(edges) }
    if access.isSplitIntoLines {
      return countsLines(of: access) ? .widen(access) : .end([.data(access, .parsed)] + edges(from: access))
    }
    if TextOperations.slicing.contains(name) || name == "remove" && access.argument("at") != nil, isCollection(receiver)
    {
      return .widen(access)
    }
    if name == "filter", access.soleValue?.kind == .closure {
      return .end(edges(intoClosureOf: access) + edges(from: access))
    }
    if name == "utf16", access.nextInChain?.isMeasuredFromZero == true { return .end([]) }
    if TextOperations.rearranging.contains(name) { return .end([.unknown(access)] + edges(from: access)) }
    if TextOperations.mapping.contains(name) { return .end(edges(intoClosureOf: access)) }
    if TextOperations.styling.contains(name) {
      return .end(access.argument("range").map { fitsAnyText($0) } == false ? [.data(access, .parsed)] : [])
    }
    if name == "count" || name == "length", isCollection(receiver) || access.isMeasuredFromZero { return .end([]) }
    // A translation keeps markup and line ends, but not the English word that code replaces.
    if TextOperations.replacing.contains(name), access.arguments.first?.value?.text.map(Wording.hasLetters) == false {
      return .widen(access)
    }
    if access.isSearchByUser, access.soleValue.flatMap(resolver.constant) == nil { return .end([]) }
    if name == "isEqualToString" || name == "isEqual", let other = access.soleValue {
      return .end(edges(comparing: receiver, with: [other], at: access))
    }
    if access.encodesRichText { return .widen(access) }
    if let use = TextOperations.dataUses[name] { return .end([.data(access, use)]) }
    let helpers = resolver.members(named: name, near: access.syntax).filter {
      $0.declaringType.map { TextOperations.stringTypes.contains($0.name) || $0.extendsContainer } == true
        && !$0.has(.static)
    }
    guard helpers.isEmpty else {
      // What the helper returns is followed from this call alone, or one parsed text would keep all others.
      let givesText = helpers.contains { $0.type.map { !TextOperations.measures.contains($0.name) } == true }
      return .end(helpers.map { .variable(.receiver($0)) } + (givesText ? edges(from: access) : []))
    }
    // Only an error has it, so the value is a namesake's, as in `case .failure(let error)`.
    if name == "localizedDescription" { return resolver.supertypes(of: "String").isEmpty ? .end([]) : .widen(access) }
    // A wrapper that a dependency declares: `"Pond".localized()`.
    return .end([
      WordTable.words(inName: access.spelledName).contains("localized") ? .lookup(receiver) : .unknown(access)
    ])
  }

  /// What a member of a string type or a collection does with `self`, but for returning it.
  func edges(fromReceiverOf member: Node) -> [Edge] {
    guard let body = member.body else { return [] }
    let steps = body.subtree.filter { $0.kind.isReference && $0.receiver == nil && !$0.has(.implicit) }.compactMap {
      node -> Step? in
      guard !node.isSelf else { return .widen(node) }
      let declaration = resolver.declaration(of: node)
      let isOther =
        node.isCapitalized || node.isNil || node.nameKinds.first.contains(.log)
        || ["true", "false", "_", "min", "max", "ceil", "floor", "round"].contains(node.name)
      return declaration.map { $0.declaringType?.name == member.declaringType?.name } ?? !isOther
        ? step(into: node, receiver: node) : nil
    }
    return steps.flatMap { edges(after: $0) }.filter { $0.variable != .declared(member) }
  }

  /// Whether a range or a bound of one is measured on a text or found in it, and so holds for a translation.
  private func fitsAnyText(_ range: Node, depth: Int = 0) -> Bool {
    guard depth < 2 * NameResolver.deepest else { return false }
    guard range.kind == .name else {
      if range.kind == .number { return range.spelling == "0" }
      let parts = range.children.filter { $0.role != .receiver && $0.role != .condition }
      return parts.allSatisfy { fitsAnyText($0, depth: depth + 1) }
    }
    guard let variable = resolver.declaration(of: range) else { return range.isSelf || range.isNil }
    let values = variable.value.map { [$0] } ?? resolver.values(givenTo: variable) ?? []
    return values.allSatisfy { fitsAnyText($0, depth: depth + 1) }
  }

  /// A translation may have fewer lines, so `lines[1]` is safe only where code asks how many there are.
  private func countsLines(of split: Node) -> Bool {
    guard let lines = split.parent, lines.kind == .variable, lines.isLocal else { return false }
    let uses = resolver.references(to: lines)
    return uses.contains { $0.nextInChain?.name == "count" } || uses.allSatisfy { $0.parent?.kind == .loop }
  }

  func edges(intoClosureOf call: Node) -> [Edge] {
    let handlers = call.argument("onNext").map { [$0] } ?? call.arguments.compactMap(\.value)
    guard let closure = handlers.last(where: { $0.kind == .closure }) else {
      return [.unknown(call)]
    }
    return closure.parameters.map { .variable(.declared($0)) }
  }
}

extension Node {
  /// Whether it filters texts by what users type, who type what they read.
  fileprivate var isSearchByUser: Bool {
    guard let query = soleValue, query.kind.isReference else { return false }
    let isFolded = name == "contains" && receiver?.name == "lowercased" && query.name == "lowercased"
    guard isFolded || name == "localizedCaseInsensitiveContains" || name == "localizedStandardContains" else {
      return false
    }
    return (isFolded ? query.receiver : query)?.nameKinds.all.contains(.input) == true
  }

  /// Whether it makes the data of an attributed string, in an encoding that is read back with any letter.
  fileprivate var encodesRichText: Bool {
    guard name == "data", let encoding = argument("using")?.name, case let code = outermostMember.subtree,
      code.contains(where: { $0.calledName == "NSAttributedString" && $0.argument("data") != nil })
    else { return false }
    return ["unicode", "utf16"].contains(encoding)
      || encoding == "utf8" && code.contains { $0.name == "characterEncoding" }
  }

  fileprivate var isRange: Bool {
    kind == .call
      && (name == "NSRange" && argument("in") == nil || name == "NSMakeRange"
        || name == "init" && argument("location") != nil)
  }

  /// Whether a length only tells if there is any text, or makes the range of all of it.
  fileprivate var isMeasuredFromZero: Bool {
    let isRange = receivingCall?.isRange == true
    let other = isRange ? receivingCall?.arguments.first?.value : role == .left ? parent?[.right] : nil
    return other?.kind == .number && other?.spelling == "0" && (isRange || parent?.name != "??")
  }
}
