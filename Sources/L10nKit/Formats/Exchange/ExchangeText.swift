/// A unit's text, in which a translator's tool or a service may have replaced specifiers and tags with inline codes.
package struct ExchangeText: Sendable {
  /// Its id ties a code in a translation to the one in the source.
  package struct Code: Sendable {
    package let id: String
    /// What it stands for, if the file says.
    package let meaning: String?
    /// Whether it is the edge of a span, which may stand for nothing.
    package let isOptional: Bool

    package init(id: String, meaning: String?, isOptional: Bool = false) {
      self.id = id
      self.meaning = meaning
      self.isOptional = isOptional
    }
  }

  package enum Piece: Sendable {
    case text(String)
    case code(Code)
  }

  /// The specifiers of a text that read an argument, each with the position of that argument.
  package typealias Numbering = (FormatString) -> [(specifier: FormatString.Specifier, position: Int)]

  /// Nearly every text has no code, and is spared an array.
  private enum Storage: Sendable {
    case plain(String)
    case pieces([Piece])
  }

  /// Which specifier of which code: the same in a source and its translation.
  private struct Origin: Hashable {
    let id: String
    let spelling: String
    let offset: Int
  }

  private let storage: Storage

  package init(pieces: [Piece]) {
    storage = if pieces.count == 1, case .text(let text) = pieces[0] { .plain(text) } else { .pieces(pieces) }
  }

  package init(_ text: String) {
    storage = .plain(text)
  }

  private var pieces: [Piece] {
    switch storage {
    case .plain(let text): [.text(text)]
    case .pieces(let pieces): pieces
    }
  }

  package var hasCodes: Bool {
    guard case .pieces(let pieces) = storage else { return false }
    return pieces.contains { if case .code = $0 { true } else { false } }
  }

  /// The text with what its codes stand for, or nil if one of them is not known.
  package func resolved(with meanings: [String: String] = [:]) -> String? {
    if case .plain(let text) = storage { return text }
    return layout(with: meanings)?.text
  }

  /// Like `resolved(with:)`, for a translation. If its codes bring specifiers in another order than those of `source`,
  /// each gets the number of the argument that it read there.
  package func resolved(with meanings: [String: String], translating source: ExchangeText, by numbering: Numbering)
    -> String?
  {
    guard hasCodes, let own = unnumbered(with: meanings, by: numbering),
      let wanted = source.unnumbered(with: meanings, by: numbering)?.specifiers
    else { return resolved(with: meanings) }
    // An id that the source has twice identifies nothing.
    let places = Dictionary(grouping: wanted.indices) { wanted[$0].origin }.filter { $0 != nil && $1.count == 1 }
    let tied = own.specifiers.map { places[$0.origin]?.first }
    let taken = Set(tied)
    var others = wanted.indices.filter { !taken.contains($0) }[...]
    let order = tied.map { $0 ?? others.popFirst() }
    guard order.enumerated().contains(where: { $1 != nil && $1 != $0 }) else { return own.text }
    let numbers = zip(own.specifiers, order).compactMap { specifier, place in
      place.map { TextEdit(inserting: "\(wanted[$0].position)$", at: specifier.offset + 1) }
    }
    return Bytes(own.text).applying(numbers).string
  }

  /// What each code stands for, found by laying this source text over the text that it was made from.
  package func meanings(in original: String) -> [String: String] {
    guard hasCodes else { return [:] }
    let format = FormatString(original)
    let specifierEnds = Dictionary(format.specifiers.map { ($0.range.lowerBound, $0.range.upperBound) }) { $1 }
    var meanings: [String: String] = [:]
    var offset = 0
    for piece in pieces {
      switch piece {
      case .text(let text): offset += text.utf8.count
      case .code(let code) where code.meaning != nil: offset += code.meaning?.utf8.count ?? 0
      case .code(let code):
        let tagEnd = format.bytes[offset] == .lessThan ? format.bytes.offset(of: .greaterThan, from: offset) : nil
        let otherEnd = specifierEnds[offset] ?? (format.bytes[offset] == .newline ? offset + 1 : nil)
        guard let end = tagEnd.map({ $0 + 1 }) ?? (code.isOptional ? nil : otherEnd) else { continue }
        meanings[code.id] = format.bytes.string(in: offset..<end)
        offset = end
      }
    }
    return meanings
  }

  private func layout(with meanings: [String: String]) -> (text: String, codes: [(id: String, range: Range<Int>)])? {
    var (result, codes) = ("", [(id: String, range: Range<Int>)]())
    // Short codes may repeat a long tag of the base text. A text beyond the limit is held back, so its rest can go.
    for piece in pieces where result.utf8.count <= Limits.returnedText {
      switch piece {
      case .text(let text): result += text
      case .code(let code):
        guard let meaning = code.meaning ?? meanings[code.id] ?? (code.isOptional ? "" : nil) else { return nil }
        let start = result.utf8.count
        result += meaning
        codes.append((code.id, start..<result.utf8.count))
      }
    }
    return (result, codes)
  }

  /// The resolved text, and those of its specifiers that only their order ties to an argument.
  private func unnumbered(with meanings: [String: String], by numbering: Numbering)
    -> (text: String, specifiers: [(offset: Int, position: Int, origin: Origin?)])?
  {
    guard let (text, all) = layout(with: meanings) else { return nil }
    let format = FormatString(text)
    var codes = all[...]
    let specifiers = numbering(format).filter { $0.specifier.position == nil }.map { specifier, position in
      let offset = specifier.range.lowerBound
      codes = codes.drop { $0.range.upperBound <= offset }
      let origin = codes.first.flatMap { id, range in
        range.contains(offset)
          ? Origin(id: id, spelling: format.spelling(of: specifier), offset: offset - range.lowerBound) : nil
      }
      return (offset: offset, position: position, origin: origin)
    }
    return (text, specifiers)
  }
}
