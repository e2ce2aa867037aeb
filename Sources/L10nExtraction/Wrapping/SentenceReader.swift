import L10nKit

/// Reads the sentences that shown literals are part of.
package struct SentenceReader: Sendable {
  /// An expression that is to be replaced as a whole.
  package struct Site: Sendable {
    package let node: Node
    /// The hard-coded texts in it. A choice between lookups has none.
    package var literals: [ShownLiteral] = []
  }

  let reader: EdgeReader
  let files: [Syntax]
  /// The literals that code compares with, and the hashes of their texts.
  let comparedLiterals: [Node]
  let comparedTexts: Set<UInt64>
  let needles: Needles
  /// The texts that code searches errors' descriptions for.
  let errorNeedles: [String]
  /// The variables that are given an English word which is no text by itself.
  let wordHolders: Set<Node>

  var resolver: NameResolver { reader.resolver }

  package init(_ finder: ShownTextFinder) {
    let reader = finder.reader
    let words = finder.sources.parallelMap { source in
      source.file.nodes(of: .string).filter { literal in
        !reader.keys.contains(literal) && literal.pieces.first.map { Wording.isPlainWord($0) || $0 == "'s" } == true
      }.map { (literal: $0, edges: reader.edges(from: $0)) }
    }.joined()
    let needles = finder.comparedLiterals + words.filter { $0.edges.contains(where: \.isComparison) }.map(\.literal)
    self.reader = reader
    self.needles = Needles(finder.needles)
    files = finder.sources.map(\.file)
    comparedLiterals = finder.comparedLiterals.filter { !$0.isInterpolated }
    comparedTexts = Set(comparedLiterals.map(\.textHash))
    errorNeedles = needles.filter { needle in
      guard let searched = needle.receivingCall?.receiver?.startOfChain else { return false }
      let origin = reader.resolver.declaration(of: searched)?.value?.startOfChain
      return [searched, origin].compactMap(\.self).flatMap { sequence(first: $0, next: \.nextInChain) }.contains {
        $0.name == "localizedDescription" || $0.nameKinds.all.contains(.error)
      }
    }.compactMap(\.text).uniqued()
    wordHolders = Set(words.flatMap(\.edges).compactMap(\.variable?.declaration))
  }

  /// Each literal's sentence, and each choice between the lookups of a singular and a plural. Inner ones come first.
  package func sites(of literals: [ShownLiteral], in file: Syntax) -> [Site] {
    var (owners, sites) = ([Node: Node](), [Node: Site]())
    for literal in literals {
      if owners[literal.node] == nil { assignOwners(in: literal.node.outermostText, to: &owners) }
      let node = owners[literal.node] ?? literal.node
      sites[node, default: Site(node: node)].literals.append(literal)
    }
    for choice in file.nodes(of: .ternary) where choice.countCondition != nil && lookupPair(choice) != nil {
      sites[choice] = Site(node: choice)
    }
    return sites.values.sorted { $0.node.id < $1.node.id }
  }

  /// Throws, with the reason, if no lookup can take the site's place.
  package func sentence(at site: Site) throws -> Sentence {
    if site.literals.isEmpty, let pair = lookupPair(site.node) { return pair }
    let node = site.node
    let isKey = reader.keys.contains(node)
    try requireNoComment(in: node)
    if !reader.isLocalized(node) { try requireSafe(site) }
    let call = node.receivingCall ?? node.parent.flatMap { $0.kind == .ternary ? $0.receivingCall : nil }
    var sentence: Sentence
    if isKey {
      sentence = Sentence(range: node.range, frame: .key, pieces: [try keyPiece(node)])
    } else if let call, call.format?.contains(node) == true {
      sentence = try format(node, of: call)
    } else {
      sentence = Sentence(range: node.range, frame: .string, pieces: try pieces(of: node))
      sentence.inlined = node.subtree.filter { $0.outermostText == node }.compactMap(constantChoice(namedBy:))
    }
    if node.kind == .string, !node.isInterpolated { sentence.literal = node.spelling }
    sentence.isOperand = !node.has(.parenthesized) && node.parent?.kind != .assignment && node.role != .value
    return sentence
  }

  /// A raw value's text, for a lookup that stands elsewhere.
  package func sentence(copying literal: ShownLiteral) -> (Sentence, Site) {
    let node = literal.node
    let sentence = Sentence(range: node.range, frame: .string, pieces: [.text(literal.text.replacing("%", with: "%%"))])
    return (sentence, Site(node: node, literals: [literal]))
  }

  // MARK: Where a sentence starts and ends

  private func assignOwners(in root: Node, to owners: inout [Node: Node]) {
    var pending: [(node: Node, owner: Node?)] = [(root, nil)]
    while let (node, outer) = pending.popLast() {
      if node.kind == .string || node.isSum || node.isWholeFormat {
        let owner = outer ?? (node.kind == .call || isSentence(node) ? node : nil)
        if node.kind == .string { owners[node] = owner ?? node }
        pending += node.textOperands.map { ($0, $0.isMadeOfText ? owner : nil) }
      } else if node.kind == .ternary {
        let owner = outer ?? (printsItsCount(node) ? node : nil)
        pending += node.children(.branch).map { ($0, $0.isMadeOfText ? owner : nil) }
      } else if node.kind == .binary, node.name == "??" {
        pending += node.children.map { ($0, nil) }
      }
    }
  }

  /// `"\(icon) \(isOn ? "On" : "Off")"` only holds sentences, and `"\(count) \(isNew ? "new" : "old")"` is one.
  private func isSentence(_ node: Node) -> Bool {
    let operands = node.textOperands
    guard !operands.contains(where: \.isWholeFormat) else { return true }
    let choices = operands.filter { $0.kind == .ternary && $0.isMadeOfText }
    guard !reader.keys.contains(node) else { return !choices.isEmpty }
    return ([node] + operands).contains { $0.kind == .string && $0.pieces.contains(where: Wording.hasLetters) }
      || choices.flatMap(\.alternatives).contains {
        $0.kind == .string && $0.pieces.first?.first { !", ".contains($0) }?.isLowercase == true
      }
  }

  private func printsItsCount(_ choice: Node) -> Bool {
    guard let counted = choice.countCondition?.counted.spelling, choice.children(.branch).allSatisfy(\.isMadeOfText)
    else { return false }
    let arguments = choice.receivingCall?.formatArguments ?? []
    return (choice.children(.branch).flatMap(\.subtree).filter { $0.receivingCall != nil } + arguments).contains {
      $0.range.count == counted.utf8.count && $0.spelling == counted
    }
  }

  // MARK: Pieces

  private func format(_ node: Node, of call: Node) throws -> Sentence {
    let arguments = call.formatArguments
    try arguments.forEach(requireNoEnglishWord(in:))
    let values = arguments.map(Sentence.Value.init(asWritten:))
    func piece(_ text: Node) throws -> Sentence.Piece {
      guard let format = text.joinedText() else { throw L10nError(Phrase("it is a format and interpolates too")) }
      return values.isEmpty ? .text(format.replacing("%", with: "%%")) : .format(format, values.map { [.value($0)] })
    }
    let arms = Array(node.children(.branch))
    let whole: Sentence.Piece =
      if let condition = Sentence.Condition(node), arms.count == 2 {
        .choice(condition, then: [try piece(arms[0])], else: [try piece(arms[1])])
      } else { try piece(node) }
    var sentence = Sentence(range: node.range, frame: .format(values), pieces: [whole])
    let formats = call.format?.alternatives ?? []
    let numbers = formats.compactMap { $0.joinedText() }.flatMap { self.numbers(in: $0, among: arguments) }
    // Where a choice gives the format, its last arm brings the locale.
    if formats.last == node.alternatives.last, !numbers.isEmpty, !numbers.contains(where: \.isOrdinal) {
      sentence.localeEdit = call.editAddingLocale
    }
    return sentence
  }

  func pieces(of node: Node, between surroundings: Surroundings = ("", "")) throws -> [Sentence.Piece] {
    if node.isWholeFormat { return [try piece(ofFormatCall: node)] }
    // The sum in `"\(count + 1) ducks"` is a number.
    if node.isSum, node.isMadeOfText {
      let operands = node.operands(of: "+")
      guard !operands.contains(where: reader.lookups.contains) else {
        throw L10nError(Phrase("it is joined to a text that is localized already"))
      }
      let texts = [""] + operands.map { $0.text ?? "" } + [""]
      return try operands.enumerated().flatMap { try pieces(of: $1, between: (texts[$0], texts[$0 + 2])) }
    }
    if node.isMadeOfText, let condition = Sentence.Condition(node), case let arms = Array(node.children(.branch)),
      arms.count == 2
    {
      return [.choice(condition, then: try pieces(of: arms[0]), else: try pieces(of: arms[1]))]
    }
    if let choice = constantChoice(namedBy: node)?.value { return try pieces(of: choice) }
    guard node.kind == .string else { return [.value(try value(node, between: surroundings))] }
    let texts = node.pieces
    var all: [Sentence.Piece] = []
    for (index, interpolation) in node.children(.element).filter({ $0.kind == .interpolation }).enumerated() {
      all.append(.text(texts[index].replacing("%", with: "%%")))
      // `\(depth, specifier: "%.1f")` and its like print as they do now only in an interpolation.
      guard let value = interpolation.soleValue else {
        throw L10nError(Phrase("no specifier prints `%@`", .text(interpolation.spelling.escapingControls)))
      }
      all += try pieces(of: value, between: (texts[index], texts[index + 1]))
    }
    return all + [.text((texts.last ?? "").replacing("%", with: "%%"))]
  }

  /// The `let ending = count == 1 ? "" : "s"` that serves one text alone, and so can become part of it. Only other
  /// constants may stand between them, so that the count is still the same.
  func constantChoice(namedBy node: Node) -> Node? {
    guard node.kind == .name, node.receivingCall?.kind == .interpolation, let constant = resolver.local(node),
      constant.isLocal, constant.has(.constant), constant.standsAlone, let choice = constant.value,
      choice.isChoiceOfWords, choice.countCondition != nil, !choice.subtree.contains(where: { $0.kind == .call }),
      choice.children(.branch).allSatisfy({ $0.text?.first?.isUppercase != true }),
      resolver.references(to: constant) == [node], node.scope == constant.scope
    else { return nil }
    let between = sequence(first: constant, next: \.nextSibling).prefix { !$0.contains(node) }
    return between.allSatisfy { $0.kind == .variable && $0.has(.constant) } ? constant : nil
  }

  /// A call that fills a format in, where the call as a whole is replaced.
  private func piece(ofFormatCall call: Node) throws -> Sentence.Piece {
    let fillers = try call.formatArguments.map { argument -> [Sentence.Piece] in
      guard !argument.isChoiceOfWords else { return try pieces(of: argument) }
      try requireNoEnglishWord(in: argument)
      var value = Sentence.Value(asWritten: argument)
      value.conversion = .formatted
      return [.value(value)]
    }
    let key = call.format.flatMap(key(ofLookup:))
    guard let text = (key ?? call.format)?.joinedText() else {
      throw L10nError(Phrase("it is a format and interpolates too"))
    }
    if let number = numbers(in: text, among: call.formatArguments).first(where: \.isOrdinal) {
      throw L10nError(Phrase("a locale would put separators into `%@`", .text(number.value.spelling.escapingControls)))
    }
    return key.map { .lookup($0.start, fillers) } ?? .format(text, fillers)
  }
}

extension Sentence.Condition {
  /// The condition of a ternary.
  init?(_ choice: Node) {
    guard choice.kind == .ternary, let test = choice[.condition] else { return nil }
    let count = choice.countCondition.map {
      Count(
        code: Sentence.Value(asWritten: $0.counted).code, holdsForOne: $0.holdsForOne, takesZeroAsOne: $0.takesZeroAsOne
      )
    }
    self.init(range: test.outerRange, code: test.spelling, count: count)
  }
}

extension Node {
  /// Its lines with their end.
  package var lines: Range<Int> {
    let source = syntax.source
    let next = source.bytes.offset(of: .newline, from: end).map { $0 + 1 }
    return source.lineRange(at: start).lowerBound..<(next ?? source.bytes.count)
  }

  /// Whether its lines hold nothing but this one constant.
  fileprivate var standsAlone: Bool {
    let bytes = syntax.source.bytes
    return bytes.string(in: lines.lowerBound..<nameRange.lowerBound).trimmed == "let"
      && bytes.string(in: end..<lines.upperBound).allSatisfy(\.isWhitespace)
  }

  /// For a call that formats without a locale, the edit that gives it the user's.
  var editAddingLocale: TextEdit? {
    guard argument("locale") == nil, let format = arguments.first else { return nil }
    if name == "stringWithFormat", receiver?.name == "NSString" {
      return TextEdit(replacing: nameRange, with: "localizedStringWithFormat")
    }
    return calledName == "String" ? TextEdit(inserting: ", locale: .current", at: format.end) : nil
  }
}
