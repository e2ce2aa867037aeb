import L10nKit

/// Chooses how a value is put into a text, so that it prints as it did.
extension SentenceReader {
  /// The texts on both sides of a value.
  typealias Surroundings = (before: String, after: String)

  /// The types that a specifier prints as an interpolation does. `%lf` would turn 1.5 into 1.500000.
  private static let integerTypes: Set<Symbol> = ["Int", "Int64", "UInt", "UInt64", "Int32", "UInt32"]
  private static let smallIntegerTypes: Set<Symbol> = ["Int16", "UInt16", "Int8", "UInt8"]
  /// How many variables deep a value's origin is followed.
  static let deepestOrigin: Int = 3

  func value(_ written: Node, between texts: Surroundings) throws -> Sentence.Value {
    // `String(count) + " ducks"` counts too.
    let number = written.kind == .call && written.name == "String" ? written.soleValue : nil
    let node = number.flatMap { isInteger($0) ? $0 : nil } ?? written
    try requireNoEnglishWord(in: node)
    let ending = texts.after.prefix(while: \.isLetter)
    if ["s", "es", "d", "ed", "ing"].contains(ending), looksLikeText(node), node.kind != .call {
      throw TextVariant.englishWord(node.spelling)
    }
    var value = Sentence.Value(asWritten: node)
    let type = resolver.type(of: node).flatMap { $0.certainty == .known && !$0.isOptional ? $0.name : nil }
    let isOrdinal = isOrdinal(node, between: texts)
    if let type, Self.integerTypes.contains(type), !isOrdinal {
      value.specifier = resolver.specifier(ofValue: node).text
    } else if !isOrdinal, isInteger(node) || isComparedWithOne(node) {
      (value.specifier, value.conversion) = ("%lld", .integer)
    } else if type != "String", node.parent?.isSum != true, node.name != "??" || node[.right]?.kind != .string {
      value.conversion = .string
      value.isUntyped = type == nil && !isOrdinal && !looksLikeText(node)
    }
    return value
  }

  /// Whether it chooses a plural in its own sentence, and nothing says that it has a fraction.
  func isComparedWithOne(_ value: Node) -> Bool {
    guard resolver.type(of: value) == nil || isInteger(value), case let code = value.spelling else { return false }
    return value.outermostText.subtree.prefix(Limits.nesting).contains {
      (constantChoice(namedBy: $0)?.value ?? $0).countCondition?.counted.spelling == code
    }
  }

  /// The 0 in `depth ?? 0` says nothing, as it could be a `Double` too.
  private func isInteger(_ value: Node, depth: Int = 0) -> Bool {
    guard let type = resolver.type(of: value), !type.isOptional || depth > 0,
      Self.integerTypes.contains(type.name) || Self.smallIntegerTypes.contains(type.name)
    else { return false }
    guard type.certainty != .known else { return true }
    let origins = value.kind == .binary || value.isChoice ? Array(value.children) : origins(of: value)
    return origins.isEmpty
      || depth < Self.deepestOrigin && origins.contains { $0.kind != .number && isInteger($0, depth: depth + 1) }
  }

  /// What a variable starts with.
  private func origins(of value: Node) -> [Node] { resolver.declaration(of: value)?.value?.alternatives ?? [] }

  private func looksLikeText(_ value: Node) -> Bool {
    resolver.type(of: value)?.name == "String"
      || ([value] + origins(of: value)).contains { origin in
        let last = WordTable.words(inName: origin.spelledName).last
        return origin.nameKinds.last.contains(.caption) || last == "name" || last == "string"
      }
  }

  /// Whether a number names something and counts nothing, so that 2027 must not become "2,027".
  private func isOrdinal(_ number: Node, between texts: Surroundings) -> Bool {
    let previous = texts.before.split { !$0.isLetter && $0 != "#" && $0 != "©" }.last.map { $0.lowercased() } ?? ""
    let next = texts.after.hasPrefix(" ") ? texts.after.dropFirst().prefix(while: \.isLetter) : ""
    let names = ([number] + origins(of: number)).flatMap(\.subtree).filter(\.kind.isReference)
    // "\(years) years" and "in \(count) days" count.
    let isCounted = next.hasSuffix("s") && next.count > 3 && next.first?.isLowercase == true
    if number.name == "count" || isCounted || isComparedWithOne(number) { return false }
    // A `roomNumber` names a room, and a mere `number` may count.
    return names.contains { $0.nameKinds.last.contains(.ordinal) && $0.name != "number" && $0.name != "num" }
      || ["#", "©", "in", "until"].contains(previous)
      || WordTable.kinds(of: previous).contains(.ordinal) || texts.before.hasSuffix(":")
      || texts.before.last?.isLetter == true
  }

  /// Each number that a format prints, with whether separators would spoil it.
  func numbers(in text: String, among arguments: [Node]) -> [(value: Node, isOrdinal: Bool)] {
    let format = FormatString(text)
    return format.numbered().filter { $0.specifier.printsNumber && arguments.indices.contains($0.position - 1) }.map {
      let (value, range, bytes) = (arguments[$0.position - 1], $0.specifier.range, format.bytes)
      let texts = (bytes.string(in: 0..<range.lowerBound), bytes.string(in: range.upperBound..<bytes.count))
      return (value, $0.specifier.width != nil || isOrdinal(value, between: texts))
    }
  }
}

extension Sentence.Value {
  init(asWritten node: Node) {
    self.init(range: node.outerRange, code: node.syntax.source.bytes.string(in: node.outerRange), specifier: "%@")
  }
}
