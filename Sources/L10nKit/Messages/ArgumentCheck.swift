/// What a base entry shows of the arguments that code passes, and whether a translation reads them rightly.
package struct ArgumentCheck: Sendable {
  package enum Fault: Sendable {
    case wrongType(position: Int, read: String, passed: String)
    case wrongWidth(position: Int, read: String, passed: String)
    case notPassed(position: Int, read: String)
    case skipped(position: Int, passed: String)
    case unused(position: Int, passed: String)
    /// One text of the base reads a position in two ways.
    case twoTypes(position: Int, first: String, second: String)
    case defect(FormatDefect)
  }

  package struct Verdict: Sendable {
    package let fault: Fault
    /// Whether the app will crash or show wrong text, beyond doubt.
    package let isCertain: Bool
    /// The form that is at fault.
    package let text: String
  }

  /// What shows that a text is formatted.
  enum Formatting: Sendable {
    /// Code is seen to hand it to the formatter.
    case byCode
    /// It has specifiers that cannot be prose.
    case bySpecifiers
    /// It has the placeholders of some other formatter.
    case foreignTemplate
    /// Nothing does.
    case prose

    /// Whether the texts go through the system's formatter, so that every `%` in them starts a specifier.
    var isBySystem: Bool { self == .byCode || self == .bySpecifiers }
  }

  let base: Message
  /// What the base reads, then what its key does, and then what else its calls pass.
  let passed: [ArgumentReads.Read]
  let baseReads: [ArgumentReads.Read]
  let keyReads: [ArgumentReads.Read]
  let formatting: Formatting
  let isInCatalog: Bool
  private let coverage: ArgumentReads.Coverage
  /// The argument that chooses a catalog's plural form.
  private let count: ArgumentReads.Positions
  private let isCertain: Bool
  private let isPlural: Bool

  /// - Parameter call: Nil unless code is seen to hand the text to a formatter.
  package init(base: Entry, call: FormatCall? = nil) {
    let reads = ArgumentReads(base.message)
    // Swift builds a key from the interpolation, so it lists every argument even if the text prints fewer.
    let inKey = base.isImplicit ? [] : ArgumentReads(Message(text: base.key.text)).reads.filter { !$0.isDoubtful }
    self.base = base.message
    let stated = reads.reads + inKey
    passed = stated + (call?.reads(beyond: stated) ?? [])
    baseReads = reads.reads
    keyReads = inKey
    coverage = reads.coverage
    isPlural = reads.countsImplicitly
    count = ArgumentReads.Positions(stated.filter { $0.type?.isNumber != false }.map(\.position).min() ?? 1)
    // Only a catalog's shape states a substitution's position, and a `.stringsdict`'s writer compiles that too.
    isInCatalog = base.isInCatalog || base.location == nil || base.message.substitutions.contains { $0.position != nil }
    if call != nil {
      formatting = .byCode
    } else if reads.countsImplicitly || stated.contains(where: { !$0.isDoubtful }) {
      formatting = Self.isTemplate(base.message, isInCatalog: isInCatalog) ? .foreignTemplate : .bySpecifiers
    } else {
      formatting = .prose
    }
    isCertain = call != nil || !(reads.hasPercentSign || stated.contains(where: \.isDoubtful))
  }

  /// The base's form that shows what is passed at a position, if one does.
  package func baseText(at position: Int) -> String? { baseReads.first { $0.position == position }?.text }

  /// The gravest fault in a translation, if it has any.
  package func verdict(on message: Message) -> Verdict? {
    guard formatting != .prose else {
      // Loco keeps the plural forms that English lacks as empty texts, which say nothing about arguments.
      guard base.plainText != "" else { return nil }
      // Nothing shows that this text is ever formatted, so only what cannot be prose is worth a word.
      let reads = ArgumentReads(message).reads
      return reads.first { !$0.isDoubtful && ($0.type == .object || $0.spelling.hasSuffix("d")) }.map {
        Verdict(fault: .notPassed(position: $0.position, read: $0.spelling), isCertain: false, text: $0.text)
      }
    }
    let reads = ArgumentReads(message, reading: formatting.isBySystem ? .device : .intended)
    let unprinted = reads.countsImplicitly || isPlural ? count : []
    let misreads = reads.reads.lazy.compactMap(misread)
    // If the arguments are not all read without it, the `% d` of "%d % d" is a specifier after all.
    let isCompleteWithoutSigns =
      reads.hasPercentSign && ArgumentReads(message).coverage.ever.isSuperset(of: coverage.ever)
    let candidates: [Verdict?] = [
      defect(in: message, isCertain: isCertain) { $0.unknownSyntax(isInCatalog: isInCatalog) },
      defect(in: message, isCertain: isCertain) {
        $0.strayPercent { _ in false }.flatMap { $0.shiftsArguments ? $0 : nil }
      },
      misreads.first { if case .wrongWidth = $0.fault { false } else { true } },
      skipped(coverage.ever.subtracting(reads.coverage.ever).subtracting(unprinted), by: message, reads),
      misreads.first,
      unused(coverage.always.subtracting(reads.coverage.always).subtracting(unprinted), by: message, reads.reads),
      defect(in: message, isCertain: false) { format in
        format.strayPercent { isCompleteWithoutSigns || format.swallowsLetter($0) }
      },
      defect(in: message, isCertain: false) { format in
        escapedCount(in: format).flatMap { escape in
          base.forms.contains { $0.text.contains(escape.spelling) } ? nil : escape
        }
      },
    ]
    let verdicts = candidates.compactMap(\.self)
    return verdicts.first(where: \.isCertain) ?? verdicts.first
  }

  /// Whether a translation has a specifier, which cannot be prose, for an argument that the base shows no sign of.
  package func readsUnpassedArgument(_ message: Message) -> Bool {
    let last = passed.filter { !$0.isDoubtful }.map(\.position).max() ?? (isPlural ? 1 : 0)
    return ArgumentReads(message).reads.contains { !$0.isDoubtful && $0.position > last }
  }

  /// The first defect that `find` sees in a form. It is certain only if it upsets the arguments.
  func defect(in message: Message, isCertain: Bool, _ find: (FormatString) -> FormatDefect?) -> Verdict? {
    guard formatting.isBySystem else { return nil }
    for form in message.forms where form.text.contains(byte: .percent) {
      guard let defect = find(FormatString(form.text)) else { continue }
      return Verdict(fault: .defect(defect), isCertain: isCertain && defect.shiftsArguments, text: form.text)
    }
    return nil
  }

  /// `%%d` in a form that prints no number. Other escapes, such as `%%@`, may be meant for a second formatting.
  func escapedCount(in format: FormatString) -> FormatDefect? {
    guard !format.specifiers.contains(where: \.printsNumber),
      let escaped = format.escapedSpecifiers.first(where: \.printsNumber)
    else { return nil }
    return FormatDefect(kind: .escapedSpecifier, spelling: "%" + format.spelling(of: escaped), shiftsArguments: false)
  }

  /// Whether a text has the placeholders of some other formatter, as "%Y-%m-%d", Python's "%(name)s" and a
  /// predicate editor's "%[is,is not]@" do.
  private static func isTemplate(_ message: Message, isInCatalog: Bool) -> Bool {
    guard let format = message.plainText.map(FormatString.init) else { return false }
    return format.scan(.intended).contains { specifier in
      guard specifier.isStray else {
        return !isInCatalog && specifier.labelRange != nil && specifier.kind == .value(.cString)
      }
      let isOneLetter =
        specifier.range.count == 2 && format.bytes[specifier.range.lowerBound + 1].isLetter
        && !format.bytes[specifier.range.upperBound].isLetter
      return specifier.conversion == "[" || (isOneLetter && !format.followsDigit(specifier))
    }
  }

  private func misread(_ read: ArgumentReads.Read) -> Verdict? {
    guard var fault = fault(of: read) else { return nil }
    if case .wrongWidth = fault { return Verdict(fault: fault, isCertain: false, text: read.text) }
    if read.isPercentSign, read.type != .object, case .wrongType = fault {
      fault = .defect(FormatDefect(kind: .strayPercent, spelling: read.spelling, shiftsArguments: true))
    }
    return Verdict(fault: fault, isCertain: isCertain, text: read.text)
  }

  private func fault(of read: ArgumentReads.Read) -> Fault? {
    let candidates = passed.filter { $0.position == read.position }
    guard let first = candidates.first(where: { $0.type != nil }) else {
      // A base that skips a position says nothing about its type, only that something is there.
      let isThere = passed.contains { $0.position >= read.position } || (isPlural && count.lowest == read.position)
      return isThere ? nil : .notPassed(position: read.position, read: read.spelling)
    }
    guard let type = read.type, !candidates.contains(where: { $0.type == type }) else { return nil }
    if type.isInteger, let other = candidates.first(where: { $0.type?.isInteger == true }) {
      return .wrongWidth(position: read.position, read: read.spelling, passed: other.spelling)
    }
    return .wrongType(position: read.position, read: read.spelling, passed: first.spelling)
  }

  private func skipped(_ positions: ArgumentReads.Positions, by message: Message, _ reads: ArgumentReads) -> Verdict? {
    guard let position = positions.lowest, position < reads.coverage.ever.highest else { return nil }
    let read = passed.first { $0.position == position }
    // Swift hands an interpolation's arguments over with their types, so leaving out a mere count may be harmless.
    let isExcused = !keyReads.isEmpty && read?.isVariable == true
    return Verdict(
      fault: .skipped(position: position, passed: read?.spelling ?? ""), isCertain: isCertain && !isExcused,
      text: message.summary)
  }

  private func unused(_ positions: ArgumentReads.Positions, by message: Message, _ reads: [ArgumentReads.Read])
    -> Verdict?
  {
    // A variable only chooses a form, so a translation without plurals may do without its count.
    let read = passed.first {
      positions.contains(ArgumentReads.Positions($0.position)) && !$0.isDoubtful && !$0.isVariable
    }
    guard let read else { return nil }
    let complete = reads.filter { $0.position == read.position }.map(\.text)
    let form = message.forms.last { form in
      !complete.contains(form.text) && !form.path.steps.isEmpty && form.path.steps.last != .variant(.plural, "zero")
    }
    return Verdict(
      fault: .unused(position: read.position, passed: read.spelling), isCertain: false,
      text: form?.text ?? message.summary)
  }
}
