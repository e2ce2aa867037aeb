extension Message {
  /// Whether both are plain texts with the very same specifiers in the same order, as nearly all translations are.
  /// That is far quicker to see than what each of them reads.
  package func repeatsSpecifiers(of other: Message) -> Bool {
    guard let text = plainText, let otherText = other.plainText else { return false }
    let (left, right) = (Bytes(text), Bytes(otherText))
    var (position, otherPosition) = (0, 0)
    while let start = left.offset(of: .percent, from: position) {
      guard let otherStart = right.offset(of: .percent, from: otherPosition) else { return false }
      position = left.skip(Self.modifiers, from: start + 1) + 1
      otherPosition = otherStart + position - start
      guard Self.conversions.contains(left[position - 1]),
        left.slice(start..<position) == right.slice(otherStart..<otherPosition)
      else { return false }
    }
    return right.offset(of: .percent, from: otherPosition) == nil
  }

  private static let modifiers: ByteSet = ByteSet("0123456789$.l")
  private static let conversions: ByteSet = ByteSet("@df%")
}

extension Message {
  /// False for a plain text whose specifiers are all ordinary and unnumbered, which needs no closer look.
  package var mayHaveFormatDefect: Bool {
    guard let text = plainText else { return true }
    return text.contains(byte: .percent) && (text.contains(byte: .dollar) || !repeatsSpecifiers(of: self))
  }
}
