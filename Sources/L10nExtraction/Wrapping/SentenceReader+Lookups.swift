import L10nKit

/// Reads sentences that are lookups already, and yet choose their English words in code.
extension SentenceReader {
  /// A key with what it interpolates.
  func keyPiece(_ key: Node) throws -> Sentence.Piece {
    let interpolations = key.children.filter { $0.kind == .interpolation }
    let fillers = try interpolations.map { interpolation -> [Sentence.Piece] in
      let (sole, arguments) = (interpolation.soleValue, Array(interpolation.arguments))
      if let sole, sole.kind == .ternary, sole.isMadeOfText { return try pieces(of: sole) }
      let range = (arguments.first?.start ?? 0)..<(arguments.last?.end ?? 0)
      var value = Sentence.Value(range: range, code: key.syntax.source.bytes.string(in: range), specifier: "%@")
      if let sole, resolver.specifier(ofValue: sole).certainty != .known, isComparedWithOne(sole) {
        (value.specifier, value.conversion) = ("%lld", .integer)
      }
      return [.value(value)]
    }
    guard !key.pieces.contains(where: Wording.hasLetters) else { return .lookup(key.start, fillers) }
    // No table has the key of `"\(count) \(count == 1 ? "duck" : "ducks")"`.
    let specifiers = interpolations.map { resolver.specifier(of: $0).text } + [""]
    return .format(zip(key.pieces, specifiers).map { $0.replacing("%", with: "%%") + $1 }.joined(), fillers)
  }

  /// The sentence of `count == 1 ? a : b`, if both are keys or lookups and the plural prints the count.
  func lookupPair(_ choice: Node) -> Sentence? {
    guard let condition = Sentence.Condition(choice), let count = condition.count,
      case let arms = Array(choice.children(.branch)), arms.count == 2, (try? requireNoComment(in: choice)) != nil
    else { return nil }
    let outerCall = choice.receivingCall.flatMap { $0.isFormatCall && $0.arguments.first == choice.parent ? $0 : nil }
    let read = arms.compactMap { lookup(at: $0, formattedBy: outerCall) }
    let plural = count.holdsForOne ? 1 : 0
    guard read.count == 2, case .lookup(let key, let fillers) = read[plural].piece,
      case let values = fillers.joined().compactMap(\.value), values.count == fillers.count,
      values.contains(where: { $0.code == count.code })
    else { return nil }
    var sentence = Sentence(
      range: choice.range, frame: .lookups(kept: arms[plural].outerRange, key: key, values),
      pieces: [.choice(condition, then: [read[0].piece], else: [read[1].piece])])
    sentence.localeEdit = read[plural].call?.editAddingLocale
    return sentence
  }

  /// A key, a lookup, or a call that formats one.
  private func lookup(at node: Node, formattedBy outerCall: Node?) -> (piece: Sentence.Piece, call: Node?)? {
    let call = node.isFormatCall ? node : outerCall
    guard let key = key(ofLookup: node.format ?? node) else { return nil }
    guard let call else { return (try? keyPiece(key)).map { ($0, nil) } }
    let fillers: [[Sentence.Piece]] = call.formatArguments.map { [.value(Sentence.Value(asWritten: $0))] }
    return key.isInterpolated ? nil : (.lookup(key.start, fillers), call)
  }

  /// The one literal key of a lookup or of a `Text`. A key is its own.
  func key(ofLookup lookup: Node) -> Node? {
    let keys = lookup.subtree.filter { $0.kind == .string && reader.keys.contains($0) }
    guard keys.count == 1, let key = keys.first else { return nil }
    return key == lookup || reader.lookups.contains(lookup) || lookup.name == "Text" && key.receivingCall == lookup
      ? key : nil
  }
}
