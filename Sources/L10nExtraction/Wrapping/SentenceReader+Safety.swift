import L10nKit

/// What keeps a sentence from being wrapped. Each test throws with its reason.
extension SentenceReader {
  func requireSafe(_ site: Site) throws {
    for literal in site.literals {
      if let obstacle = literal.obstacle { throw L10nError(obstacle) }
      if literal.reach.facts.contains(.tested), let test = needles.test(concerning: literal.text) {
        throw L10nError(Phrase("it is compared or searched for at %@", .phrase(test.location.fileAndLine)))
      }
      let isSearched =
        literal.reach.facts.contains(.error)
        && errorNeedles.contains { literal.text.lowercased().contains($0.lowercased()) }
      // The "s" of a plural is no text of its own.
      guard literal.node.isChosenWord || !comparedTexts.contains(literal.text.byteHash), !isSearched else {
        throw L10nError(Phrase("other code compares with this text, and a translation would not match"))
      }
    }
    guard let literal = site.literals.first else { return }
    try requireWhole(site.node, reach: literal.reach)
    try site.node.syntax.language == .c
      ? requireCallable(site.node) : requireString(site.node, as: literal.statedType)
  }

  /// Its bytes are replaced, and a comment between its pieces would be lost.
  func requireNoComment(in node: Node) throws {
    let bytes = node.syntax.source.bytes
    let literals = node.subtree.filter { $0.kind == .string }.map(\.range).sorted { $0.lowerBound < $1.lowerBound }
    var start = node.start
    for range in literals + [node.end..<node.end] {
      if start < range.lowerBound,
        bytes.offset(of: "//", from: start, before: range.lowerBound)
          ?? bytes.offset(of: "/*", from: start, before: range.lowerBound) != nil
      {
        throw L10nError(Phrase("a comment stands between its pieces"))
      }
      start = max(start, range.upperBound)
    }
  }

  /// `"\(count) \(noun)"` would put the English noun into every translation.
  func requireNoEnglishWord(in value: Node) throws {
    let isEnglish = value.alternatives.contains { isEnglishWord($0) || $0.kind.isReference && printsCaseName($0) }
    let isChosen = value.kind == .ternary && value.alternatives.contains { $0.text.map(Wording.hasLetters) == true }
    // The constant in `showAll + "Ducks"` starts the sentence.
    let isPiece =
      value.kind.isReference && resolver.constant(value).map { Wording.hasLetters($0) && $0 != $0.trimmed } == true
    if isEnglish || isChosen || isPiece { throw TextVariant.englishWord(value.spelling) }
  }

  private func printsRawValue(_ value: Node) -> Bool {
    value.name == "rawValue" && resolver.type(of: value)?.name != "Int"
      && value.receiver?.nameKinds.last.contains(.ordinal) != true
  }

  /// Follows a value back through variables, parameters and results, to a word that is no text by itself.
  private func isEnglishWord(_ value: Node, depth: Int = 0) -> Bool {
    if printsRawValue(value) { return depth < 2 }
    // The `"\(count) \(count == 1 ? singular : plural)"` of a helper is no sentence of its own.
    if depth > 0, depth < Self.deepestOrigin, value.isInterpolated, !value.pieces.contains(where: Wording.hasLetters) {
      return value.children.compactMap(\.soleValue).flatMap(\.alternatives).contains {
        isEnglishWord($0, depth: depth + 1)
      }
    }
    guard value.kind.isReference, depth < Self.deepestOrigin else { return false }
    if TextOperations.preserving.contains(value.name), let receiver = value.receiver,
      resolver.declaration(of: value) == nil
    {
      return isEnglishWord(receiver, depth: depth)
    }
    guard let declaration = resolver.declaration(of: value) else { return false }
    let given = resolver.values(givenTo: declaration)
    if declaration.kind == .variable, !declaration.isLocal, declaration.body == nil {
      // A model's `author` is a name, even if code sets it to "unknown" somewhere.
      let isViewState = declaration.attribute("State") != nil
      let isFixed =
        given?.allSatisfy { $0.isMadeOfText || $0.kind == .name } ?? (declaration.has(.constant) || isViewState)
      return isFixed && wordHolders.contains(declaration)
    }
    let origins = (declaration.results + declaration.children(.value) + (given ?? [])).flatMap(\.alternatives)
    return wordHolders.contains(declaration)
      || origins.prefix(NameResolver.mostCandidates).contains { isEnglishWord($0, depth: depth + 1) }
  }

  private func printsCaseName(_ value: Node) -> Bool {
    guard let type = resolver.type(of: value), type.certainty == .known else { return false }
    return resolver.types(named: type.name).contains { $0.kind == .enumeration }
      && !resolver.supertypes(of: type.name).contains {
        ["CustomStringConvertible", "Error", "LocalizedError"].contains($0)
      }
  }

  /// Other statements may add to it, as in `text += " and more"`, or it may be meant to go into another text.
  private func requireWhole(_ node: Node, reach: Reach) throws {
    guard reach.facts.contains(.joined), node.parent?.name != "??" else { return }
    let operands = node.operands(of: "+")
    let start = operands.first.flatMap { $0.kind == .string ? $0.pieces.first : nil } ?? ""
    let end = operands.last.flatMap { $0.kind == .string ? $0.pieces.last : nil } ?? ""
    let isClosed = end.last == "\n" || end.trimmed.last.map(".!?:…".contains) == true
    // The "\(count) hours ago" beside "less than an hour ago" goes into the same sentence.
    let starts = [start] + (node.parent?.kind == .ternary ? node.parent?.alternatives.compactMap(\.text) ?? [] : [])
    let isOpen =
      starts.contains { $0.trimmed.first.map { $0.isLowercase || $0 == "," } == true }
      || (start.hasPrefix(" ") && !isClosed)
    guard isOpen || (!isClosed && (reach.facts.contains(.appended) || end.hasSuffix(" "))) else { return }
    throw L10nError(Phrase("it is a piece of a text that other code puts together"))
  }

  /// A literal can be of many types, and a lookup gives only a `String`.
  private func requireString(_ node: Node, as taken: Node?) throws {
    let context = node.ancestors.first { !$0.isChoice && $0.kind != .array && $0.kind != .argument }
    let isTakenAsString =
      context?.isFormatCall == true || context?.kind == .call && node.parent?.label == "string"
    let stated = context?.kind == .cast ? context?.type : isTakenAsString ? nil : taken
    let isAttributed = context?.kind == .assignment && context?[.left]?.spelledName.hasPrefix("attributed") == true
    let isConverted = context?.calledName == "NSString" && context?.arguments.first?.label == nil
    let isOther = stated.map { stated in
      !stated.subtree.contains { part in
        let name = part.kind == .namedType ? resolver.type(of: part)?.name ?? part.name : part.name
        return ["String", "Any", "StringProtocol"].contains(name) || part.nameRange.count == 1
      }
    }
    guard !isAttributed, !isConverted, isOther != true else { throw L10nError(Phrase("its type is not `String`")) }
    // SwiftUI renders Markdown in a literal, and not in a string.
    let isMarkdown = node.kind == .string && ["**", "](", "`"].contains(where: node.spelling.contains)
    guard isMarkdown, context?.name == "Text", node.parent?.kind == .argument else { return }
    throw L10nError(Phrase("a string would lose its Markdown"))
  }

  private func requireCallable(_ node: Node) throws {
    let isStatic = node.ancestors.first { $0.kind == .variable }?.has(.private) == true
    guard !isStatic, node.enclosingFunction?.kind == .function else {
      throw L10nError(Phrase("a constant or a macro holds it"))
    }
    let bytes = node.syntax.source.bytes
    // In `@"Version " VERSION` the macro is another literal.
    for literal in node.subtree where literal.kind == .string {
      let next = bytes.skipSpaces(from: literal.end)
      let name = bytes.skip(Self.nameBytes, from: next)
      guard literal.children.allSatisfy({ $0.kind == .stringPart }), name == next || bytes[name] == .colon else {
        throw L10nError(Phrase("a macro is part of it"))
      }
    }
  }

  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 == .underscore }
}

extension Node {
  /// Whether other modules compile it, so that it can name only what is public.
  package var isInlinedElsewhere: Bool {
    ancestors.contains { ancestor in
      (ancestor.kind == .parameter && ancestor.parent?.isPublic == true)
        || ancestor.kind.isDeclaration
          && ["inlinable", "_transparent", "_alwaysEmitIntoClient", "backDeployed", "frozen"].contains {
            ancestor.attribute($0) != nil
          }
    }
  }
}
