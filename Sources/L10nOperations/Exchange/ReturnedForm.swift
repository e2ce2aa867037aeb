import L10nKit

/// One unit that came back from a translator, and what it asks of the form that it names.
struct ReturnedForm {
  enum Verdict {
    case unchanged
    case change(Message.Form)
    case heldBack(RuleName, Phrase)
  }

  let path: FormPath
  let unit: ExchangeFile.Unit
  let mayHaveLostLetters: Bool

  /// What a spreadsheet puts in a cell whose text it took for a formula.
  private static let formulaErrors: Set<String> = ["#NAME?", "#VALUE!", "#REF!", "#ERROR!", "#DIV/0!", "#N/A"]

  func verdict(for entry: ExchangeEntry) -> Verdict {
    let (name, sources) = (Phrase.Argument.quoted(unit.id), entry.sourceSpellings(at: path))
    let baseText = entry.source(at: path)
    let meanings = unit.source?.meanings(in: baseText) ?? [:]
    guard var text = unit.target?.resolved(with: meanings) else {
      return .heldBack(
        .formatMismatch, Phrase("%@ is held back: nothing says what a placeholder in it stands for", name))
    }
    func isSource(_ sent: String) -> Bool { sources.contains { says(sent.trimmed, $0.trimmed) } }
    var sent = unit.source.map { $0.resolved(with: meanings) ?? "" }
    if let escaped = sent, !isSource(escaped), isSource(escaped.withoutEscapes) {
      (sent, text) = (escaped.withoutEscapes, text.withoutEscapes)
    }
    // Tools fill what nobody has translated with nothing, or with the source.
    let isBlank = (unit.state == .translated ? text : text.trimmed).isEmpty && !baseText.trimmed.isEmpty
    guard !isBlank, unit.state != .new || !sources.contains(where: { says(text, $0) }) else { return .unchanged }
    guard let form = change(to: text.withLineEnds(of: baseText), from: entry.current) else { return .unchanged }
    if let sent, !isSource(sent) {
      let message = Phrase(
        "%@ is held back: it translates %@, but the base now says %@; export it again", name, .quoted(sent),
        .quoted(baseText))
      return .heldBack(.outdated, message)
    }
    if Self.formulaErrors.contains(text), text != baseText {
      let message = Phrase(
        "%@ is held back: a spreadsheet took its text for a formula and left %@; start it with an apostrophe", name,
        .quoted(text))
      return .heldBack(.encoding, message)
    }
    guard !isDamaged(form.text, source: baseText) else {
      let message = Phrase(
        "%@ is held back: letters of %@ were lost in saving; save the file as UTF-8", name, .quoted(text))
      return .heldBack(.encoding, message)
    }
    return .change(form)
  }

  /// The form as it is to be, or nil if it has this text and state already.
  private func change(to text: String, from current: Message?) -> Message.Form? {
    // Whoever changed the text of a stub has translated it, even if the tool left the state.
    let state = unit.state == .new ? nil : unit.state
    // Xcode exports a catalog's `%arg` as it compiles it.
    let spellings = [current, current?.compiled].compactMap { $0?.forms.first { $0.path == path } }
    guard var form = spellings.first, spellings.contains(where: { says(text, $0.text) }) else {
      return Message.Form(path: path, text: text, state: state ?? .translated)
    }
    let isDifferent = form.state == .new ? unit.state != .new : state.map { $0.isDone != form.state.isDone } ?? false
    form.state = state ?? .translated
    return isDifferent ? form : nil
  }

  /// Whether `returned` is `text`, but for what saving a file does to line ends and to letters that it cannot hold.
  private func says(_ returned: String, _ text: String) -> Bool {
    let (returned, text) = (returned.withPlainLineEnds, text.withPlainLineEnds)
    if returned.hasSameBytes(as: text) { return true }
    guard mayHaveLostLetters, returned.contains(byte: .questionMark) else { return false }
    let legacy = TextEncoding(.windows1252, hasByteOrderMark: false)
    let kept = text.unicodeScalars.filter { $0 != "?" && legacy.canEncode($0) }
    return kept.count < text.unicodeScalars.count { $0 != "?" }
      && kept.elementsEqual(returned.unicodeScalars.filter { $0 != "?" })
  }

  /// Whether the text shows replacement characters, or question marks in the place of letters.
  private func isDamaged(_ text: String, source: String) -> Bool {
    func isSuspect(_ text: String) -> Bool {
      if text.unicodeScalars.contains("\u{FFFD}") { return true }
      return mayHaveLostLetters
        && zip(text.utf8, text.utf8.dropFirst()).contains {
          $0 == .questionMark && ($1 == .questionMark || $1.isLowercase)
        }
    }
    return isSuspect(text) && !isSuspect(source)
  }
}

extension String {
  /// The text with the CRLF and CR line ends that `model` has and a spreadsheet's cell cannot keep: each in its turn
  /// if both have as many lines, and else the first throughout.
  fileprivate func withLineEnds(of model: String) -> String {
    guard model.contains(byte: .carriageReturn), !contains(byte: .carriageReturn) else { return self }
    let ends = model.filter { $0 == "\r\n" || $0 == "\r" || $0 == "\n" }.map(String.init)
    let lines = split(separator: "\n", omittingEmptySubsequences: false)
    guard lines.count == ends.count + 1 else { return lines.joined(separator: ends.first ?? "\n") }
    return zip(lines, ends + [""]).map { String($0) + $1 }.joined()
  }

  /// The text of a tool that passes on the escapes of a `.strings` file or of code as they are written.
  var withoutEscapes: String {
    split(separator: #"\\"#, omittingEmptySubsequences: false).map { part in
      part.replacing(#"\n"#, with: "\n").replacing(#"\t"#, with: "\t").replacing(#"\""#, with: "\"")
    }.joined(separator: #"\"#)
  }
}
