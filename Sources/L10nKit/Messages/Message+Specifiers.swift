extension Message {
  /// Whether both plainly read the same arguments in the same way, as nearly all translations do. That is far quicker
  /// to see than what each of them reads. False says nothing.
  package func repeatsSpecifiers(of other: Message) -> Bool { repeatsSpecifiers(of: other, isVariable: false) }

  /// False for a plain text whose specifiers are all ordinary and unnumbered, which needs no closer look.
  package var mayHaveFormatDefect: Bool {
    guard let text = plainText else { return true }
    return text.contains(byte: .percent) && (text.contains(byte: .dollar) || ArgumentSummary(text) == nil)
  }

  private func repeatsSpecifiers(of other: Message, isVariable: Bool) -> Bool {
    func summary(of message: Message) -> ArgumentSummary? {
      message.plainText.flatMap { ArgumentSummary($0, isVariable: isVariable) }
    }
    if isPlain { return summary(of: self).map { $0 == summary(of: other) } ?? false }
    let (variables, theirs) = (substitutions, other.substitutions)
    guard variables.count == theirs.count else { return false }
    switch (content, other.content) {
    case (.text(let text), .text(let otherText)):
      return text.hasSameBytes(as: otherText)
        && zip(variables, theirs).allSatisfy {
          ($0.name, $0.position, $0.specifier) == ($1.name, $1.position, $1.specifier)
            && $0.message.repeatsSpecifiers(of: $1.message, isVariable: true)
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
private struct ArgumentSummary: Equatable {
  private var positions: UInt64 = 0
  /// The sum of a hash of each position with its specifier.
  private var checksum: UInt64 = 0

  private static let modifiers: ByteSet = ByteSet("0123456789.l")
  private static let conversions: ByteSet = ByteSet("@df")
  /// In a variable's form, unnumbered specifiers count from a position that is not known here. They get their own range.
  private static let firstRelativePosition: Int = 32

  /// Nil unless every `%` starts an ordinary specifier, and all or none of them are numbered.
  init?(_ text: String, isVariable: Bool = false) {
    guard text.withBytes({ read($0, countingFrom: isVariable ? Self.firstRelativePosition : 1) }) else { return nil }
  }

  func covers(_ other: ArgumentSummary) -> Bool { other.positions & ~positions == 0 }

  private mutating func read(_ text: UnsafeBufferPointer<UInt8>, countingFrom first: Int) -> Bool {
    guard let base = text.baseAddress else { return true }
    func byte(_ offset: Int) -> UInt8 { offset < text.count ? text[offset] : 0 }
    var (offset, next, isNumbered) = (0, first, false)
    while offset < text.count, let percent = text[offset...].firstIndex(of: .percent) {
      var (start, position) = (percent + 1, next)
      if byte(start) == .percent {
        // "%%d" may be a specifier that was escaped by mistake.
        offset = start + 1
        if byte(offset).isLetter || byte(offset).isDigit { return false }
        continue
      }
      if byte(start).isDigit, byte(start + 1) == .dollar {
        (position, isNumbered) = (Int(byte(start) - UInt8(ascii: "0")), true)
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
    return !isNumbered || next == first
  }
}
