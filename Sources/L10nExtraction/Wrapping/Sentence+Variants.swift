import L10nKit

/// Multiplies a sentence's choices out, so that each table entry is a whole text.
extension Sentence {
  /// The texts that a sentence can be, under the conditions that choose among them.
  package indirect enum Variants {
    case one(TextVariant)
    case choice(Condition, then: Variants, else: Variants)
  }

  /// The text of the lookup whose key is at an offset, in some language.
  package typealias Texts = (Int) -> String?

  /// Two choices make four entries.
  private static let mostDecisions: Int = 2

  /// Throws, with the reason, if entries could not give the same text.
  package func variants(texts: Texts) throws -> Variants { try variants(deciding: Decisions(), texts: texts) }

  private func variants(deciding decisions: Decisions, texts: Texts) throws -> Variants {
    let open = decisions.undecided(in: pieces)
    let printed = Set(open.values.map(\.code))
    guard let next = open.conditions.first(where: { $0.count.map { printed.contains($0.code) } != true }) else {
      return .one(
        try TextVariant(self, decisions: decisions, counts: open.conditions.compactMap(\.count), texts: texts))
    }
    guard decisions.answers.count < Self.mostDecisions else { throw L10nError(Phrase("too many choices make it up")) }
    var (yes, no) = (decisions, decisions)
    (yes.answers[next.code], no.answers[next.code]) = (true, false)
    return .choice(
      next, then: try variants(deciding: yes, texts: texts), else: try variants(deciding: no, texts: texts))
  }

  /// Which way each choice goes.
  struct Decisions {
    /// By the condition's code.
    var answers: [String: Bool] = [:]
    /// For the choices by a count that have no answer.
    var isOne: Bool = false

    /// The conditions without an answer, and all values that may yet be shown.
    func undecided(in pieces: [Piece]) -> (conditions: [Condition], values: [Value]) {
      var (pending, conditions, values) = (Array(pieces.reversed()), [Condition](), [Value]())
      while let piece = pending.popLast() {
        switch piece {
        case .text: break
        case .value(let value): values.append(value)
        case .format(_, let fillers), .lookup(_, let fillers): pending += fillers.joined().reversed()
        case .choice(let condition, let first, let second):
          if answers[condition.code] == nil { conditions.append(condition) }
          pending += (answers[condition.code].map { $0 ? first : second } ?? first + second).reversed()
        }
      }
      return (conditions, values)
    }

    /// Only texts and values. Nil if a lookup has no text, or a format reads an argument that it is not given.
    func parts(of pieces: [Piece], texts: Texts) -> [Piece]? {
      var all: [Piece] = []
      for piece in pieces {
        let next: [Piece]? =
          switch piece {
          case .text, .value: [piece]
          case .choice(let condition, let first, let second):
            parts(of: answers[condition.code] ?? (condition.count?.holdsForOne == isOne) ? first : second, texts: texts)
          case .format(let format, let fillers): filling(format, with: fillers, texts: texts)
          case .lookup(let key, let fillers): texts(key).flatMap { filling($0, with: fillers, texts: texts) }
          }
        guard let next else { return nil }
        all += next
      }
      return all
    }

    private func filling(_ text: String, with fillers: [[Piece]], texts: Texts) -> [Piece]? {
      guard !fillers.isEmpty else { return [.text(text.replacing("%", with: "%%"))] }
      let format = FormatString(text)
      var (all, start) = ([Piece](), 0)
      for item in format.numbered() {
        guard fillers.indices.contains(item.position - 1), item.specifier.starPositions.isEmpty,
          var filler = parts(of: fillers[item.position - 1], texts: texts)
        else { return nil }
        if fillers[item.position - 1].count == 1, var value = fillers[item.position - 1][0].value,
          value.conversion != .integer
        {
          let spelling = format.spelling(of: item.specifier)
          value.specifier = item.specifier.position == nil ? spelling : "%" + spelling.drop { $0 != "$" }.dropFirst()
          filler = [.value(value)]
        }
        all += [.text(format.bytes.string(in: start..<item.specifier.range.lowerBound))] + filler
        start = item.specifier.range.upperBound
      }
      return all + [.text(format.bytes.string(in: start..<format.bytes.count))]
    }
  }
}
