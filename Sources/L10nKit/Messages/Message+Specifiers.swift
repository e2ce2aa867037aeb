extension Message {
  /// Whether both have the very same specifiers in the same order, in every form, as nearly all translations do.
  /// That is far quicker to see than what each of them reads.
  package func repeatsSpecifiers(of other: Message) -> Bool {
    if let text = plainText { return other.plainText.map { Self.repeatsSpecifiers(text, of: $0) } ?? false }
    let (variables, theirs) = (substitutions, other.substitutions)
    guard variables.count == theirs.count else { return false }
    switch (content, other.content) {
    case (.text(let text), .text(let otherText)):
      return text.hasSameBytes(as: otherText)
        && zip(variables, theirs).allSatisfy {
          ($0.name, $0.position, $0.specifier) == ($1.name, $1.position, $1.specifier)
            && $0.message.repeatsSpecifiers(of: $1.message)
        }
    case (.variants(.plural, let forms), .variants(.plural, let otherForms)):
      guard variables.isEmpty, let model = otherForms.last?.message, model.plainText != nil, !forms.isEmpty else { return false }
      return [forms, otherForms].joined().allSatisfy { $0.message.repeatsSpecifiers(of: model) }
    default:
      return false
    }
  }

  private static func repeatsSpecifiers(_ text: String, of otherText: String) -> Bool {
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
