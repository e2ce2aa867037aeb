import L10nKit

/// One unit that came back from a translator, and what it asks of the form that it names.
struct ReturnedForm {
  enum Verdict {
    case unchanged
    case change(Message.Form)
    case heldBack(RuleName, Phrase)
  }

  var path: FormPath
  var unit: ExchangeFile.Unit
  let mayHaveLostLetters: Bool

  func verdict(for entry: ExchangeEntry) -> Verdict {
    let (name, baseText) = (Phrase.Argument.quoted(unit.name), entry.source(at: path))
    // Services pair the forms of a plural with the base's in ways of their own.
    let sources = entry.sourceSpellings(at: path) + (unit.pluralForm == nil ? [] : entry.base.message.forms.map(\.text))
    // Xcode gives a form that only the translation has its own id as its source.
    func isSource(_ sent: String) -> Bool {
      sources.contains { says(sent.trimmed, $0.trimmed) } || (!path.steps.isEmpty && sent == unit.name)
    }
    let readings = sources.lazy.map { unit.source?.meanings(in: $0) ?? [:] }
    let meanings = readings.first { unit.source?.resolved(with: $0).map(isSource) ?? false } ?? readings.first ?? [:]
    let target = unit.target?.resolved(with: meanings, translating: unit.source ?? ExchangeText("")) {
      path.arguments(in: $0, variablePositions: entry.template.substitutionPositions)
    }
    guard var text = target else {
      return .heldBack(
        .formatMismatch, Phrase("%@ is held back: nothing says what a placeholder in it stands for", name))
    }
    guard text.utf8.count <= Limits.returnedText else {
      return .heldBack(
        .syntax,
        Phrase("%@ is held back: it is longer than the limit of %lld MB", name, .number(Limits.returnedText >> 20)))
    }
    var sent = unit.source.map { $0.resolved(with: meanings) ?? "" }
    if let escaped = sent, !isSource(escaped), isSource(escaped.withoutEscapes) {
      (sent, text) = (escaped.withoutEscapes, text.withoutEscapes)
    } else if !unit.isVerbatim, baseText.contains(byte: .newline), !baseText.contains(byte: .backslash),
      !isCurrent(text, in: entry)
    {
      text = text.withoutEscapes
    }
    // Tools fill what nobody has translated with nothing, or with the source.
    let isBlank = (unit.state == .translated ? text : text.trimmed).isEmpty && !baseText.trimmed.isEmpty
    guard !isBlank, unit.state != .new || !sources.contains(where: { says(text, $0) }) else { return .unchanged }
    if !unit.isVerbatim { text = text.withLineEnds(of: baseText) }
    guard unit.rejection == nil else { return rejecting(text, in: entry) }
    guard let form = change(to: text, in: entry) else { return .unchanged }
    if let sent, !isSource(sent) {
      let message = Phrase(
        "%@ is held back: it translates %@, but the base now says %@; export it again", name, .quoted(sent),
        .quoted(baseText))
      return .heldBack(.outdated, message)
    }
    return (unit.isVerbatim || isCurrent(text, in: entry) ? nil : damage(to: text, in: entry)) ?? .change(form)
  }

  /// A rejected text stays, as users are no better off with the base text, but counts as untranslated.
  private func rejecting(_ text: String, in entry: ExchangeEntry) -> Verdict {
    guard var form = currentForm(in: entry), isCurrent(text, in: entry) else {
      let message = Phrase(
        "%@ is held back: it is marked as rejected, and %@ is not the project's text", .quoted(unit.name), .quoted(text)
      )
      return .heldBack(.outdated, message)
    }
    guard form.state != .new else { return .unchanged }
    form.state = .new
    return .change(form)
  }

  /// The form as it is to be, or nil if it has this text and state already.
  private func change(to text: String, in entry: ExchangeEntry) -> Message.Form? {
    // Whoever changed the text of a stub has translated it, even if the tool left the state.
    let state = unit.isDraft ? .needsReview : unit.state == .new ? nil : unit.state
    let mayBeMisread = hasUnknownEncoding && !text.isASCII
    let current = currentForm(in: entry)
    guard var form = current, isCurrent(text, in: entry) else {
      // Likewise, whoever corrected a text has reviewed it.
      let exported = current?.state == .stale ? .needsReview : current?.state
      let isCorrected = state == exported && !unit.isDraft && !unit.isVerbatim
      return Message.Form(
        path: path, text: entry.template.catalogSpelling(of: text, at: path),
        state: mayBeMisread ? .needsReview : isCorrected ? .translated : state ?? .translated)
    }
    let isDifferent = form.state == .new ? unit.state != .new : state.map { $0.isDone != form.state.isDone } ?? false
    form.state = state ?? .translated
    return isDifferent && !mayBeMisread ? form : nil
  }

  private var hasUnknownEncoding: Bool { unit.location?.source.hasUnknownEncoding == true }

  private func currentForm(in entry: ExchangeEntry) -> Message.Form? {
    entry.current.flatMap { form(in: $0) ?? form(in: $0.compiled) }
  }

  private func form(in message: Message) -> Message.Form? { message.forms.first { $0.path == path } }

  /// Whether the translation has this text already, as it is written, compiled or exported.
  private func isCurrent(_ text: String, in entry: ExchangeEntry) -> Bool {
    guard let current = entry.current else { return false }
    return (current.isPlain ? [current] : [current, current.compiled, current.spelledForExchange]).contains { message in
      form(in: message).map { says(text, $0.text) } ?? false
    }
  }

  /// What a spreadsheet, an encoding or a service did to a new text, if it is not fit to go in.
  private func damage(to text: String, in entry: ExchangeEntry) -> Verdict? {
    let (name, quoted, base) = (Phrase.Argument.quoted(unit.name), Phrase.Argument.quoted(text), entry.source(at: path))
    let message: Phrase
    if unit.cellType == .error || (text.isFormulaError && base.utf8.first != .numberSign), text != base {
      message = Phrase(
        "%@ is held back: a spreadsheet took its text for a formula and left %@; start it with an apostrophe", name,
        quoted)
    } else if unit.cellType == .number, text != base {
      message = Phrase(
        "%@ is held back: a spreadsheet took its text for a number and left %@; start it with an apostrophe", name,
        quoted)
    } else if showsLostLetters(text), !showsLostLetters(base) {
      message = Phrase("%@ is held back: letters of %@ were lost in saving; save the file as UTF-8", name, quoted)
    } else if hasUnknownEncoding, !text.isASCII, currentForm(in: entry)?.text.asciiOutline == text.asciiOutline {
      // This is how an untouched "grün" looks if its file was saved as Mac OS Roman: "grŸn".
      message = Phrase("%@ is held back: %@ may be misread; name the file's encoding with --from", name, quoted)
    } else if text.spellsLineBreak, !base.spellsLineBreak {
      let message = Phrase("%@ is held back: users would see the \\n in %@; type a line break instead", name, quoted)
      return .heldBack(.badEscape, message)
    } else if text.bracketsSpecifier, !base.contains(byte: .openBracket) {
      let message = Phrase(
        "%@ is held back: users would see the brackets in %@; export it with iOS placeholders", name, quoted)
      return .heldBack(.formatSyntax, message)
    } else {
      return nil
    }
    return .heldBack(.encoding, message)
  }

  /// Whether `returned` is `text`, but for what saving a file does to line ends, to accents and to letters that it
  /// cannot hold.
  private func says(_ returned: String, _ text: String) -> Bool {
    guard !unit.isVerbatim else { return returned.hasSameBytes(as: text) }
    let (returned, text) = (returned.withPlainLineEnds, text.withPlainLineEnds)
    if returned == text { return true }
    guard mayHaveLostLetters, returned.contains(byte: .questionMark) else { return false }
    let legacy = TextEncoding(.windows1252, hasByteOrderMark: false)
    let kept = text.unicodeScalars.filter { $0 != "?" && legacy.encode(Bytes(String($0))) != nil }
    return kept.count < text.unicodeScalars.count { $0 != "?" }
      && kept.elementsEqual(returned.unicodeScalars.filter { $0 != "?" })
  }

  /// Whether the text shows replacement characters, or question marks in the place of letters.
  private func showsLostLetters(_ text: String) -> Bool {
    if text.unicodeScalars.contains("\u{FFFD}") { return true }
    return mayHaveLostLetters
      && zip(text.utf8, text.utf8.dropFirst()).contains {
        $0 == .questionMark && ($1 == .questionMark || $1.isLowercase)
      }
  }
}

extension String {
  /// The ASCII characters in their places, with nil for every other.
  fileprivate var asciiOutline: [Unicode.Scalar?] { unicodeScalars.map { $0.isASCII ? $0 : nil } }

  /// What a spreadsheet saves for a formula that failed: `#NAME?`, `#SPILL!`, a German Excel's `#WERT!`, `Err:509`.
  fileprivate var isFormulaError: Bool {
    guard utf8.first == .numberSign else { return hasPrefix("Err:") && Int(dropFirst(4)) != nil }
    return ["#N/A", "#NV", "#GETTING_DATA"].contains(self)
      || ((last == "!" || last == "?") && count > 4 && !contains(byte: .space) && self == uppercased())
  }

  /// Whether it has one of Lokalise's universal placeholders: `[%i]`, `[%1$s]`, `[%.2f]`.
  fileprivate var bracketsSpecifier: Bool {
    guard contains(byte: .openBracket), case let format = FormatString(self) else { return false }
    return format.specifiers.map(\.range).contains { range in
      format.bytes[range.lowerBound - 1] == .openBracket && format.bytes[range.upperBound] == .closeBracket
        && "isf".utf8.contains(format.bytes[range.upperBound - 1])
    }
  }

  fileprivate var spellsLineBreak: Bool { contains(byte: .backslash) && contains(#"\n"#) }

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
