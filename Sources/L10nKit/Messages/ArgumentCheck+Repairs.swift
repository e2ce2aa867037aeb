/// Mends the faults that have one answer. A repair counts only if it leaves nothing to report.
extension ArgumentCheck {
  /// The longest text, in bytes, that is searched for a repair.
  static let longestRepair: Int = 10_000
  /// The most forms of one message that are repaired: Arabic has six.
  private static let mostRepairedForms: Int = 6

  /// The translation without its faults, if they all have one answer.
  package func repairing(_ message: Message) -> Message? {
    var message = message
    for _ in 0...Self.mostRepairedForms {
      guard let faulty = verdict(on: message)?.text else { return message }
      guard faulty.utf8.count <= Self.longestRepair else { return nil }
      let repaired = repairs(of: FormatString(faulty)).lazy.filter { $0 != faulty }.compactMap { text -> Message? in
        let candidate = message.updatingForms { if $0.text == faulty { $0.text = text } }
        return verdict(on: candidate)?.text == text ? nil : candidate
      }.first
      guard let repaired else { return nil }
      message = repaired
    }
    return nil
  }

  /// The base with `%%` for each percent sign after a number, and `%d` for a count's `%%d`.
  package var repairedBase: Message {
    base.updatingForms { form in
      guard form.text.utf8.count <= Self.longestRepair else { return }
      let format = FormatString(form.text)
      let isEscaped = base.plainText == nil && escapedCount(in: format) != nil
      form.text = isEscaped ? format.unescaped : format.doublingPercentSigns { $1 }
    }
  }

  private func repairs(of format: FormatString) -> [String] {
    // "%d% Dateien" for "%d files" is a slip of the finger, and doubling it would show users a percent sign.
    let isAboutPercent = base.forms.contains { form in
      let text = FormatString(form.text)
      // "%Waiting" and "%1 of %2" are what is left of specifiers.
      return form.text.lowercased().contains("percent")
        || text.scan(.intended).contains {
          let next = text.bytes[$0.range.lowerBound + 1]
          return !next.isDigit && (($0.kind == .percent && !next.isLetter) || $0.flags.contains(byte: .space))
        }
    }
    let doubled = format.doublingPercentSigns { sign, _ in isAboutPercent || format.followsDigit(sign) }
    let plain = [format.withNarrowPercentSigns, format.unescaped, doubled, format.withoutLabels]
    return plain + [numbered(format), numbered(FormatString(doubled))].compactMap(\.self)
  }

  /// The text with positions, if each of its specifiers fits just one argument.
  private func numbered(_ format: FormatString) -> String? {
    var taken: Set<Int> = []
    var edits: [TextEdit] = []
    for specifier in format.specifiers where specifier.kind != .percent {
      guard case .value(let type) = specifier.kind, specifier.position == nil, specifier.starPositions.isEmpty,
        !format.looksLikeProse(specifier)
      else { return nil }
      let fitting = Set(
        passed.filter { $0.type == type || (type.isInteger && $0.type?.isInteger == true) }.map(\.position))
      guard fitting.count == 1, let position = fitting.first, taken.insert(position).inserted else { return nil }
      edits.append(TextEdit(inserting: "\(position)$", at: specifier.range.lowerBound + 1))
    }
    return format.bytes.applying(edits).string
  }
}

extension FormatString {
  fileprivate func doublingPercentSigns(where isMeant: (Specifier, _ followsNumber: Bool) -> Bool) -> String {
    let signs = possiblePercentSigns(limit: ArgumentCheck.longestRepair).filter {
      isMeant($0.specifier, $0.followsNumber)
    }
    return bytes.applying(signs.map { TextEdit(inserting: "%", at: $0.specifier.range.lowerBound) }).string
  }

  fileprivate var unescaped: String {
    bytes.applying(escapedSpecifiers.map { TextEdit(removing: $0.range.lowerBound - 1..<$0.range.lowerBound) }).string
  }

  /// The text with `%` for each full-width percent sign that starts a specifier.
  package var withNarrowPercentSigns: String {
    let signs = sequence(state: 0) { offset -> Range<Int>? in
      guard let start = bytes.offset(of: "％", from: offset) else { return nil }
      offset = start + "％".utf8.count
      return start..<offset
    }
    return rewriting(signs) { sign in
      let format = FormatString("%" + bytes.string(in: sign.upperBound..<sign.upperBound + Self.longestSpecifier))
      let first = format.specifier(at: 0)
      return first.kind != .percent && !format.looksLikeProse(first) ? TextEdit(replacing: sign, with: "%") : nil
    }
  }

  private static let longestSpecifier: Int = 64
}
