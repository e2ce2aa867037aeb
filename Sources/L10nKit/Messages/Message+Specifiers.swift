import Foundation

extension Message {
  /// Whether both plainly read the same arguments in the same way, as nearly all translations do. That is far quicker
  /// to see than what each of them reads. False says nothing.
  package func repeatsSpecifiers(of other: Message) -> Bool { repeatsSpecifiers(of: other, countingFrom: 1) }

  /// False for a plain text whose specifiers are all ordinary and unnumbered, which needs no closer look.
  package var mayHaveFormatDefect: Bool {
    guard let text = plainText else { return true }
    return text.contains(byte: .percent) && (text.contains(byte: .dollar) || ArgumentSummary(text) == nil)
  }

  /// - Parameter first: The position of the first unnumbered specifier, which in a variable is its own.
  private func repeatsSpecifiers(of other: Message, countingFrom first: Int) -> Bool {
    func summary(of message: Message) -> ArgumentSummary? {
      message.plainText.flatMap { ArgumentSummary($0, countingFrom: first) }
    }
    if isPlain { return summary(of: self).map { $0 == summary(of: other) } ?? false }
    let (variables, theirs) = (substitutions, other.substitutions)
    guard variables.count == theirs.count else { return false }
    switch (content, other.content) {
    case (.text(let text), .text(let otherText)):
      guard text.hasSameBytes(as: otherText), case let format = FormatString(text) else { return false }
      return zip(variables, theirs).allSatisfy { own, model in
        guard (own.name, own.position, own.specifier) == (model.name, model.position, model.specifier),
          let used = format.numbered().first(where: { $0.specifier.variableName == own.name }),
          own.position == nil || own.position == used.position
        else { return false }
        return own.message.repeatsSpecifiers(of: model.message, countingFrom: used.position)
      }
    case (.variants(.plural, let forms), .variants(.plural, let otherForms)):
      // Each form reads what the base's fullest does, or what its namesake there does: "A duck" may leave the count out.
      let models = otherForms.map { summary(of: $0.message) }
      guard variables.isEmpty, let fullest = models.last ?? nil,
        forms.last.flatMap({ summary(of: $0.message) }) == fullest,
        models.allSatisfy({ $0.map(fullest.covers) == true })
      else { return false }
      return forms.dropLast().allSatisfy { form in
        let own = summary(of: form.message)
        return own == fullest || otherForms.firstIndex { $0.name == form.name }.map { models[$0] == own } == true
      }
    default:
      return false
    }
  }
}

/// What a text reads, in a form that is equal for `%@ %d` and `%2$d %1$@`.
struct ArgumentSummary: Equatable {
  private var positions: UInt64 = 0
  /// The sum of a hash of each position with its specifier.
  private var checksum: UInt64 = 0

  private static let modifiers: ByteSet = ByteSet("0123456789.l")
  private static let conversions: ByteSet = ByteSet("@df")

  /// Nil unless every `%` starts an ordinary specifier.
  init?(_ text: String, countingFrom first: Int = 1) {
    guard text.withBytes({ read($0, countingFrom: first) }) else { return nil }
  }

  init?(_ text: UnsafeBufferPointer<UInt8>) {
    guard read(text, countingFrom: 1) else { return nil }
  }

  func covers(_ other: ArgumentSummary) -> Bool { other.positions & ~positions == 0 }

  private mutating func read(_ text: UnsafeBufferPointer<UInt8>, countingFrom first: Int) -> Bool {
    guard let base = text.baseAddress else { return true }
    func byte(_ offset: Int) -> UInt8 { offset < text.count ? text[offset] : 0 }
    var (offset, next) = (0, first)
    while offset < text.count, let percent = memchr(base + offset, Int32(UInt8.percent), text.count - offset) {
      var (start, position) = (UnsafeRawPointer(percent) - UnsafeRawPointer(base) + 1, next)
      if byte(start) == .percent {
        // "%%d" may be a specifier that was escaped by mistake.
        offset = start + 1
        if byte(offset).isLetter || byte(offset).isDigit { return false }
        continue
      }
      if byte(start).isDigit, byte(start + 1) == .dollar {
        position = Int(byte(start) - UInt8(ascii: "0"))
        start += 2
      } else {
        next += 1
      }
      offset = start
      while Self.modifiers.contains(byte(offset)) { offset += 1 }
      guard Self.conversions.contains(byte(offset)), (1..<64).contains(position) else { return false }
      offset += 1
      positions |= 1 << UInt64(position)
      checksum &+= Bytes.mix(Bytes.hash(base + start, count: offset - start) ^ UInt64(position))
    }
    return true
  }
}
