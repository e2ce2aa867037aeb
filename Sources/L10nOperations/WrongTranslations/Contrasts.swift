import L10nKit
import L10nProject

/// The base texts of a table that say opposite things, or differ only in a number, and so cannot share a translation.
struct Contrasts: Sendable {
  /// A text with each word that has an opposite replaced by their group's name, and without negations and digits.
  private struct Meaning {
    var frame: UInt64 = 0
    /// A hash of which of two opposites it has, and of its negations.
    var sides: UInt64 = 0
    /// A hash of its numbers, or 0 without any.
    var numbers: UInt64 = 0

    func contrasts(with other: Meaning) -> Bool {
      numbers == other.numbers ? sides != other.sides : sides == other.sides && numbers != 0 && other.numbers != 0
    }
  }

  private enum Role {
    case opposite(group: UInt64, side: UInt64)
    case negation
    /// It comes and goes with a negation, or only looks as if it had a negative prefix.
    case filler, plain
  }

  /// Not upload and download, for which French, Arabic and Ukrainian may use one word.
  private static let opposites: String = """
    undo/redo show/hide shown/hidden next/previous import/export importing/exporting imported/exported increase/decrease
    minimum/maximum min/max minimize/maximize forward/backward forwards/backwards width/height copy/paste audio/video
    enable/disable enabled/disabled on/off in/out open/close start/stop add/remove added/removed left/right up/down
    top/bottom first/last before/after above/below more/less ascending/descending horizontal/vertical
    horizontally/vertically light/dark newest/oldest newer/older expand/collapse
    accept/decline allow/deny encrypt/decrypt include/exclude online/offline login/logout public/private input/output
    sent/received larger/smaller largest/smallest longest/shortest faster/slower high/low always/never valid/invalid
    active/inactive visible/invisible correct/incorrect succeeded/failed yes/no play/pause buy/sell send/receive
    true/false incoming/outgoing today/yesterday join/leave
    """
  private static let roles: [UInt64: Role] = {
    var roles: [UInt64: Role] = [:]
    for pair in opposites.fields {
      for (side, word) in pair.split(separator: "/").enumerated() {
        roles[String(word).byteHash] = .opposite(group: String(pair).byteHash, side: UInt64(side))
      }
    }
    for word in ["not", "don't", "don’t"] { roles[word.byteHash] = .negation }
    roles["do".byteHash] = .filler
    for verb in "can could does did is are was has should".fields.map(String.init) {
      let group = verb.byteHash
      let negated = verb == "can" ? ["cannot", "can't", "can’t"] : [verb + "n't", verb + "n’t"]
      for word in negated { roles[word.byteHash] = .opposite(group: group, side: 1) }
    }
    for word in "display discover discard design define detail default debug decode depress deliver until unless".fields
    {
      roles[String(word).byteHash] = .plain
    }
    return roles
  }()
  private static let longestText: Int = 160

  private let base: Table
  /// The rows that share a frame, where they do not all mean the same.
  private var groups: [[(row: Int, meaning: Meaning)]] = []
  private var groupByRow: [Int: Int] = [:]

  init(in contents: TableContents) {
    base = contents.base
    var all: [(row: Int, meaning: Meaning)] = []
    var word: [UInt8] = []
    for row in base.indices where base.needsTranslation(at: row) {
      // A key such as `step_2` says nothing of its text.
      guard case let traits = base.traits(at: row), !traits.contains(.varied),
        !traits.contains(.implicit) || !base.key(at: row).isIdentifier,
        let meaning = base.withText(at: row, { Self.meaning(of: $0, buffer: &word) })
      else { continue }
      all.append((row, meaning))
    }
    var firsts: [UInt64: Meaning] = Dictionary(minimumCapacity: all.count)
    var mixed: [UInt64: Int] = [:]
    for (_, meaning) in all {
      guard let other = firsts.updateValue(meaning, forKey: meaning.frame), mixed[meaning.frame] == nil,
        other.sides != meaning.sides || other.numbers != meaning.numbers
      else { continue }
      mixed[meaning.frame] = groups.count
      groups.append([])
    }
    for member in all {
      guard let group = mixed[member.meaning.frame] else { continue }
      groups[group].append(member)
      groupByRow[member.row] = group
    }
  }

  /// The later of two rows gets the fault.
  /// - Parameter explained: Base rows that have a finding already.
  func faults(in own: Table, besides explained: Set<Int>) -> [WrongTranslations.Fault] {
    groups.flatMap { group in
      var firsts: [UInt64: (row: Int, meaning: Meaning)] = [:]
      return group.compactMap { member -> WrongTranslations.Fault? in
        guard !explained.contains(member.row), let row = own.index(of: base.key(at: member.row)),
          own.traits(at: row).isDisjoint(with: [.varied, .empty]), own.state(at: row) != .new
        else { return nil }
        let hash = own.textHash(at: row)
        guard let first = firsts[hash] else {
          firsts[hash] = member
          return nil
        }
        guard first.meaning.contrasts(with: member.meaning) else { return nil }
        let reason = reason(for: own.text(at: row).string, rows: first.row, member.row)
        return WrongTranslations.Fault(
          rule: SharedTranslationRule.self, reason: reason, base: member.row, translation: row)
      }
    }
  }

  func fault(in message: Message, for key: Key, among translation: (Key) -> Message?) -> Phrase? {
    guard let text = message.plainText, let row = base.index(of: key), let group = groupByRow[row].map({ groups[$0] }),
      let own = group.first(where: { $0.row == row })
    else { return nil }
    let other = group.first { member in
      member.meaning.contrasts(with: own.meaning) && translation(base.key(at: member.row))?.plainText == text
    }
    return other.map { reason(for: text, rows: $0.row, row) }
  }

  private func reason(for text: String, rows first: Int, _ second: Int) -> Phrase {
    Phrase(
      "%@ translates both %@ and %@, so users cannot tell them apart", .quoted(text),
      .quoted(base.text(at: second).string),
      .quoted(base.text(at: first).string))
  }

  private static func meaning(of text: UnsafeBufferPointer<UInt8>, buffer word: inout [UInt8]) -> Meaning? {
    guard text.count <= longestText else { return nil }
    var (meaning, offset, isInSpecifier) = (Meaning(), 0, false)
    while offset < text.count {
      let byte = text[offset]
      guard byte.isLetter || byte >= 0x80 else {
        isInSpecifier = byte == .percent || (isInSpecifier && (byte.isDigit || byte == .dollar || byte == .period))
        if byte.isDigit, !isInSpecifier { meaning.numbers = meaning.numbers &* 31 &+ UInt64(byte) }
        offset += 1
        continue
      }
      word.removeAll(keepingCapacity: true)
      while offset < text.count, case let next = text[offset], next.isLetter || next >= 0x80 || next == .apostrophe {
        word.append(next.lowercased)
        offset += 1
      }
      isInSpecifier = false
      word.withUnsafeBufferPointer { add($0, to: &meaning) }
    }
    return meaning.frame == 0 ? nil : meaning
  }

  private static func add(_ word: UnsafeBufferPointer<UInt8>, to meaning: inout Meaning) {
    guard let start = word.baseAddress else { return }
    var (hash, side): (UInt64, UInt64) = (Bytes.hash(start, count: word.count), 0)
    switch roles[hash] {
    case .opposite(let group, let own): (hash, side) = (group, own)
    case .negation:
      meaning.sides ^= 1
      return
    case .filler: return
    case .plain: break
    case nil:
      let prefix =
        word.starts(with: "dis".utf8) ? 3 : word.starts(with: "un".utf8) || word.starts(with: "de".utf8) ? 2 : 0
      if prefix > 0, word.count >= prefix + 3 {
        (hash, side) = (Bytes.hash(start + prefix, count: word.count - prefix), 1)
      } else if meaning.numbers != 0, word.count > 3, word.last == UInt8(ascii: "s") {
        // "1 hour" and "2 hours" differ only in their number.
        hash = Bytes.hash(start, count: word.count - 1)
      }
    }
    meaning.frame = meaning.frame &* 31 &+ hash
    // Two changes cancel out: "Do not show" and "Hide" may well share a translation.
    meaning.sides ^= side
  }
}
