extension Message {
  /// This plural with the arguments before its count in the format key. Nil if its forms differ around them.
  ///
  /// A formatter finds its arguments by the specifiers that it sees. With `%2$#@ducks@` alone for a format key, the
  /// first argument chooses the form (Open Radar 39390733), and with `%1$@ fed %2$#@ducks@` the second.
  package var namingEarlierArguments: Message? {
    let compiled = compiled
    guard case .text(let frame) = compiled.content, compiled.substitutions.count == 1,
      var variable = compiled.substitutions.first, let position = compiled.substitutionPositions[variable.name],
      position > 1, frame == "%\(position)$#@\(variable.name)@"
    else { return self }
    variable.message = variable.message.updatingTexts { $0.numberingAll(from: position) }
    let texts = variable.message.forms.map { Bytes($0.text) }
    guard let other = variable.message.countingForm, case let items = other.numbered(),
      let count = items.first(where: { $0.position == position })?.specifier.range
    else { return nil }
    let earlier = items.filter { $0.position < position }.map(\.specifier.range)
    var end = earlier.last { $0.upperBound <= count.lowerBound }?.upperBound ?? 0
    // The words up to the count go along where all forms have them, so that a form starts with its number.
    if end > 0, texts.allSatisfy({ $0.commonPrefixLength(with: other.bytes) >= count.lowerBound }) {
      end = count.lowerBound
    }
    let start = earlier.first { $0.lowerBound >= count.upperBound }?.lowerBound ?? other.bytes.count
    let (head, tail) = (other.bytes.slice(0..<end), other.bytes.slice(start..<other.bytes.count))
    guard
      texts.allSatisfy({ text in
        text.count >= head.count + tail.count && text.slice(0..<head.count) == head
          && text.slice(text.count - tail.count..<text.count) == tail
      })
    else { return nil }
    variable.message = variable.message.updatingTexts { $0.bytes.string(in: head.count..<$0.bytes.count - tail.count) }
    return Message(.text(head.string + frame + tail.string), substitutions: [variable])
  }
}
