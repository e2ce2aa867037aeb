/// What a base entry shows of the arguments that code passes, and whether a translation reads them rightly.
package struct ArgumentCheck: Sendable {
  package enum Fault: Sendable {
    case wrongType(position: Int, read: String, passed: String)
    case wrongWidth(position: Int, read: String, passed: String)
    case notPassed(position: Int, read: String)
    case skipped(position: Int, passed: String)
    case unused(position: Int, passed: String)
  }

  package struct Verdict: Sendable {
    package let fault: Fault
    /// Whether the app will crash or show wrong text, beyond doubt.
    package let isCertain: Bool
    /// The form of the translation that is at fault.
    package let text: String
  }

  private let passed: [ArgumentReads.Read]
  private let baseReads: [ArgumentReads.Read]
  private let coverage: ArgumentReads.Coverage
  /// The argument that chooses a catalog's plural form.
  private let count: ArgumentReads.Positions
  private let isFormatted: Bool
  private let isCertain: Bool
  private let isPlural: Bool
  private let isInterpolated: Bool

  /// - Parameter isFormatted: Whether code is seen to hand the text to a formatter.
  package init(base: Entry, isFormatted: Bool = false) {
    let reads = ArgumentReads(base.message)
    // Swift builds a key from the interpolation, so it lists every argument even if the text prints fewer.
    let inKey = base.isImplicit ? [] : ArgumentReads(Message(text: base.key.text)).reads.filter { !$0.isDoubtful }
    passed = reads.reads + inKey
    baseReads = reads.reads
    isInterpolated = !inKey.isEmpty
    coverage = reads.coverage
    isPlural = reads.countsImplicitly
    count = ArgumentReads.Positions(passed.filter { $0.type?.isNumber != false }.map(\.position).min() ?? 1)
    self.isFormatted = isFormatted || reads.countsImplicitly || passed.contains { !$0.isDoubtful }
    isCertain = isFormatted || !passed.contains(where: \.isDoubtful)
  }

  /// The base's form that shows what is passed at a position, if one does.
  package func baseText(at position: Int) -> String? { baseReads.first { $0.position == position }?.text }

  /// The gravest fault in a translation, if it has any.
  package func verdict(on message: Message) -> Verdict? {
    let reads = ArgumentReads(message)
    guard isFormatted else {
      // Nothing shows that this text is ever formatted, so only what cannot be prose is worth a word.
      let stray = reads.reads.first { !$0.isDoubtful && ($0.type == .object || $0.spelling.hasSuffix("d")) }
      return stray.map {
        Verdict(fault: .notPassed(position: $0.position, read: $0.spelling), isCertain: false, text: $0.text)
      }
    }
    var mildest: Verdict?
    for read in reads.reads {
      guard let fault = fault(of: read) else { continue }
      if case .wrongWidth = fault {
        mildest = mildest ?? Verdict(fault: fault, isCertain: false, text: read.text)
      } else {
        return Verdict(fault: fault, isCertain: isCertain, text: read.text)
      }
    }
    let unprinted = reads.countsImplicitly || isPlural ? count : []
    let lacking = coverage.ever.subtracting(reads.coverage.ever).subtracting(unprinted)
    if let position = lacking.lowest, position < reads.coverage.ever.highest {
      let spelling = passed.first { $0.position == position }?.spelling ?? ""
      // Swift hands an interpolation's arguments over with their types, so leaving out a mere count may be harmless.
      let isExcused = isInterpolated && spelling.contains(byte: .numberSign)
      return Verdict(
        fault: .skipped(position: position, passed: spelling), isCertain: isCertain && !isExcused, text: message.summary
      )
    }
    return mildest
      ?? unused(coverage.always.subtracting(reads.coverage.always).subtracting(unprinted), by: message, reads.reads)
  }

  /// A form of the base itself that reads an argument as another type than its variable states, or than its key does.
  /// - Parameter trustsKey: Whether keys come from interpolations, and so show what is passed.
  package func verdictOnBase(trustsKey: Bool) -> Verdict? {
    let variables = baseReads.filter { $0.spelling.contains(byte: .numberSign) && $0.type?.isNumber == true }
    let stated = variables + (trustsKey ? passed.dropFirst(baseReads.count) : [])
    for read in baseReads where !read.isDoubtful && read.type == .object {
      guard let index = stated.firstIndex(where: { $0.position == read.position }), stated[index].type?.isNumber == true
      else { continue }
      let fault = Fault.wrongType(position: read.position, read: read.spelling, passed: stated[index].spelling)
      return Verdict(fault: fault, isCertain: index < variables.count, text: read.text)
    }
    return nil
  }

  /// Whether a translation has a specifier, which cannot be prose, for an argument that the base shows no sign of.
  package func readsUnpassedArgument(_ message: Message) -> Bool {
    let last = passed.filter { !$0.isDoubtful }.map(\.position).max() ?? (isPlural ? 1 : 0)
    return ArgumentReads(message).reads.contains { !$0.isDoubtful && $0.position > last }
  }

  private func fault(of read: ArgumentReads.Read) -> Fault? {
    let candidates = passed.filter { $0.position == read.position }
    guard let first = candidates.first(where: { $0.type != nil }) else {
      // A base that skips a position says nothing about its type, only that something is there.
      let isThere = passed.contains { $0.position >= read.position } || (isPlural && count.lowest == read.position)
      return isThere ? nil : .notPassed(position: read.position, read: read.spelling)
    }
    guard let type = read.type, !candidates.contains(where: { $0.type == type }) else { return nil }
    if case .integer = type, let other = candidates.first(where: { if case .integer = $0.type { true } else { false } })
    {
      return .wrongWidth(position: read.position, read: read.spelling, passed: other.spelling)
    }
    return .wrongType(position: read.position, read: read.spelling, passed: first.spelling)
  }

  private func unused(_ positions: ArgumentReads.Positions, by message: Message, _ reads: [ArgumentReads.Read])
    -> Verdict?
  {
    // A variable only chooses a form, so a translation without plurals may do without its count.
    let read = passed.first {
      positions.contains(ArgumentReads.Positions($0.position)) && !$0.isDoubtful
        && !$0.spelling.contains(byte: .numberSign)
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
