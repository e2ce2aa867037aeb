/// A unit's text, in which a translator's tool may have replaced specifiers and tags with numbered placeholders.
package struct ExchangeText: Sendable {
  package enum Piece: Sendable {
    case text(String)
    /// `isOptional` marks the edge of a span, which may stand for nothing.
    case placeholder(id: String, isOptional: Bool)
  }

  package var pieces: [Piece]

  init(pieces: [Piece]) {
    self.pieces = pieces
  }

  package init(_ text: String) {
    pieces = [.text(text)]
  }

  /// The text with what its placeholders stand for, or nil if one of them is not known.
  package func resolved(with meanings: [String: String] = [:]) -> String? {
    var result = ""
    for piece in pieces {
      switch piece {
      case .text(let text): result += text
      case .placeholder(let id, let isOptional):
        guard let meaning = meanings[id] ?? (isOptional ? "" : nil) else { return nil }
        result += meaning
      }
    }
    return result
  }

  /// What each placeholder stands for, found by laying this source text over the text that it was made from.
  package func meanings(in original: String) -> [String: String] {
    guard pieces.contains(where: { if case .placeholder = $0 { true } else { false } }) else { return [:] }
    let format = FormatString(original)
    let specifierEnds = Dictionary(format.specifiers.map { ($0.range.lowerBound, $0.range.upperBound) }) { $1 }
    var meanings: [String: String] = [:]
    var offset = 0
    for piece in pieces {
      switch piece {
      case .text(let text): offset += text.utf8.count
      case .placeholder(let id, let isOptional):
        let tagEnd = format.bytes[offset] == .lessThan ? format.bytes.offset(of: .greaterThan, from: offset) : nil
        let otherEnd = isOptional ? nil : specifierEnds[offset] ?? (format.bytes[offset] == .newline ? offset + 1 : nil)
        guard let end = tagEnd.map({ $0 + 1 }) ?? otherEnd else { continue }
        meanings[id] = format.bytes.string(in: offset..<end)
        offset = end
      }
    }
    return meanings
  }
}
