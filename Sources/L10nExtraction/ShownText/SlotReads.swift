import L10nKit

/// Finds where the value of a slot goes next.
struct SlotReads: Sendable {
  let resolver: SlotResolver
  /// The uses outside their own type of the members that hold literals, by name.
  var outsideUses: [Symbol: [Spot]] = [:]

  /// How many uses of one slot are followed, and how many tokens of one type are searched for them.
  private static let mostUses: Int = 24
  private static let longestType: Int = 20_000

  /// - Parameter looksOutside: Whether a member is followed to its uses outside its own type too.
  func destinations(from slot: Slot, looksOutside: Bool = false) -> [Destination] {
    switch slot {
    case .local(let spot): destinations(fromLocal: spot)
    case .member(let name, let owner): destinations(fromMember: name, of: owner, looksOutside: looksOutside)
    case .argument(let name, let place, let owner): destinations(fromArgument: place, of: name, owner: owner)
    case .entry, .namesakes, .constants, .thrown: []
    }
  }

  private func destinations(fromLocal spot: Spot) -> [Destination] {
    let file = resolver.scans[spot.file].file
    guard file[spot.token].kind == .name else {
      let start = file[spot.token - 1].kind == .atSign ? spot.token - 1 : spot.token
      return [destination(of: start..<file.after(spot.token), in: spot.file)].compactMap(\.self)
    }
    if let key = keyDestination(ofVariable: spot) { return [key] }
    var (found, shadowEnd) = ([Destination](), 0)
    for use in file.tokens.indices(of: file[spot.token].symbol, in: file.scope(ofLocal: spot.token)).prefix(
      Self.mostUses)
    where use >= shadowEnd && file[use - 1].kind != .period {
      if !file.isVariableKeyword(use - 1) {
        if let next = destination(ofUse: use, in: spot.file) { found.append(next) }
      } else if !file.isShorthandBinding(at: use), file.symbol(at: use + 2) != file[use].symbol {
        shadowEnd = file.scope(ofLocal: use).upperBound
      }
    }
    return found
  }

  private func destinations(fromMember name: Symbol, of owner: Symbol, looksOutside: Bool) -> [Destination] {
    let declarations = resolver.declarations(of: name, owner: owner, limit: 4)
    guard let first = declarations.first else { return [] }
    if let key = keyDestination(ofVariable: first) { return [key] }
    var uses: [Spot] = []
    for (number, tokens) in bodies(of: owner, near: first.file) {
      let (file, outline) = (resolver.scans[number].file, resolver.scans[number].outline)
      for use in file.tokens.indices(of: name, in: tokens.prefix(Self.longestType)).prefix(Self.mostUses) {
        let isOwn =
          file[use - 1].kind == .period || file.symbol(at: use - 1) == Word.ownInstance
          ? [use - 1, use - 2].contains { [Word.ownInstance, Word.ownType].contains(file.symbol(at: $0)) }
          : file.localDeclaration(of: use, outline: outline) == nil
        if isOwn, owner == Outline.global || outline.owner(of: use) == owner {
          uses.append(Spot(file: number, token: use))
        }
      }
    }
    let isUnique = resolver.soleOwner(of: name) == owner
    uses += (looksOutside ? outsideUses[name] ?? [] : []).prefix(Self.mostUses * 8).lazy.filter { use in
      let file = resolver.scans[use.file].file
      guard owner != Outline.global else { return isUnique && file[use.token - 1].kind != .period }
      guard file[use.token - 1].kind == .period || file.language == .c else { return false }
      guard !file.isTypeName(use.token - 2) else {
        // Many files have a `Constants` of their own.
        return file[use.token - 2].symbol == owner && (declarations.count == 1 || use.file == first.file)
      }
      return isUnique || resolver.receiver(of: use.token, in: use.file).type == owner
    }.prefix(Self.mostUses)
    return uses.compactMap { destination(ofUse: $0.token, in: $0.file) }
  }

  private func destinations(fromArgument place: ArgumentPlace, of name: Symbol, owner: Symbol?) -> [Destination] {
    let initializers = resolver.declarations(of: Word.initializer, owner: name)
    let functions = initializers + resolver.declarations(of: name, owner: owner ?? Outline.global)
    let parameters = functions.compactMap { function in
      resolver.scans[function.file].file.parameter(at: place, ofFunction: function.token).map {
        Spot(file: function.file, token: $0)
      }
    }
    guard parameters.isEmpty, case .label(let label) = place else {
      return parameters.map {
        Destination(target: .slot(.local($0)), file: $0.file, handoff: .assignment(to: $0.token))
      }
    }
    // A memberwise initializer.
    return resolver.declarations(of: label, owner: name, limit: 1).map {
      Destination(target: .slot(.member(label, owner: name)), file: $0.file, handoff: .assignment(to: $0.token))
    }
  }

  /// The tokens of a type and its extensions, or for a global, those of its file.
  private func bodies(of owner: Symbol, near number: Int) -> [(file: Int, tokens: Range<Int>)] {
    guard owner != Outline.global else { return [(number, 0..<resolver.scans[number].file.tokens.count)] }
    return resolver.declarations(of: owner, owner: Outline.global).compactMap { spot in
      let (file, outline) = (resolver.scans[spot.file].file, resolver.scans[spot.file].outline)
      let brace = file.first(in: spot.token..<spot.token + 128) { file[$0].kind == .openBrace || file.language == .c }
      return brace.flatMap { outline.type(around: $0 + 1) }.map { (spot.file, $0.tokens) }
    }
  }

  /// A variable of a type such as `LocalizedStringKey` holds keys.
  private func keyDestination(ofVariable spot: Spot) -> Destination? {
    let file = resolver.scans[spot.file].file
    guard file[spot.token + 1].kind == .colon, let type = file.typeName(ofVariable: spot.token),
      file.speaksOfLocalizing(type)
    else { return nil }
    return Destination(target: .key, file: spot.file, handoff: .key)
  }

  private func destination(ofUse index: Int, in number: Int) -> Destination? {
    let file = resolver.scans[number].file
    let group = file[index].parent
    if file.language == .c, file[group].kind == .openBracket, file.selector(ofMessage: group) == index {
      return destination(of: group..<file.after(group), in: number)
    }
    guard !file.isLabel(index), !file.isVariableKeyword(index - 1), file.symbol(at: index - 1) != Word.func else {
      return nil
    }
    return destination(of: file.operand(before: index + 1).lowerBound..<file.endOfCall(named: index), in: number)
  }

  private func destination(of operand: Range<Int>, in number: Int) -> Destination? {
    resolver.scans[number].reader.handoff(of: operand).flatMap { resolver.destination(of: $0, in: number) }
  }
}

extension LexedSource {
  /// The token of the parameter that takes an argument, in the function whose name is at `name`.
  fileprivate func parameter(at place: ArgumentPlace, ofFunction name: Int) -> Int? {
    if language == .c, self[name + 1].kind == .colon {
      let end = first(in: name..<name + 256) { self[$0].kind == .openBrace || self[$0].kind == .semicolon } ?? name
      let word = first(in: name..<end) { index in
        self[index + 1].kind == .colon && place == (index == name ? .position(0) : .label(self[index].symbol))
      }
      return self[end].kind == .openBrace ? word.map { after($0 + 2) } : nil
    }
    guard
      let group = first(in: name + 1..<name + 12, where: { self[$0].kind == .openParenthesis || self[$0].startsLine }),
      self[group].kind == .openParenthesis
    else { return nil }
    for (position, part) in split(contents(of: group), where: { self[$0].kind == .comma }).enumerated() {
      guard language == .swift else {
        if place == .position(position) { return part.last }
        continue
      }
      guard let colon = first(in: part, where: { self[$0].kind == .colon }) else { continue }
      let label = self[part.lowerBound].symbol
      if place == (label == "_" ? .position(position) : .label(label)) { return colon - 1 }
    }
    return nil
  }
}
