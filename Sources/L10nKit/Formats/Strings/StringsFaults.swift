/// Collects what is wrong with a `.strings` file while it is read.
struct StringsFaults {
  /// A place where Apple's parser reports success and stops.
  private struct Tail {
    let cause: Phrase
    let offset: Int
    let entriesBefore: Int
    /// Whether the text that was passed over there looks like an entry itself.
    let hidesEntry: Bool
    let fix: Finding.Fix?
  }

  private let source: SourceText
  private var others: [Finding] = []
  private var tails: [Tail] = []
  private var errorCount: Int = 0
  private var lastSyntaxError: Int?
  /// Where the last entry starts whose value is not text. The count of entries leaves those out.
  var lastOtherEntry: Int = 0
  /// Whether reading should stop.
  private(set) var isFull: Bool = false

  init(source: SourceText) {
    self.source = source
  }

  var firstTail: Int? { tails.first?.offset }

  mutating func addSyntax(_ cause: Phrase, at offset: Int) {
    others.append(Finding(.syntax, .error, cause, at: Location(source, offset: offset)))
    lastSyntaxError = offset
    countError(at: offset)
  }

  mutating func giveUp(_ cause: Phrase, at offset: Int) {
    addSyntax(cause, at: offset)
    isFull = true
  }

  /// Faults with a fix do not stop the reading, so `check --fix` gets through any number of them.
  mutating func addTail(_ cause: Phrase, at offset: Int, entriesBefore: Int, hidesEntry: Bool, fix: Finding.Fix?) {
    guard fix == nil || tails.count < Limits.errorsPerFile else { return }
    tails.append(Tail(cause: cause, offset: offset, entriesBefore: entriesBefore, hidesEntry: hidesEntry, fix: fix))
    if fix == nil { countError(at: offset) }
  }

  mutating func addBadEscapes(at offsets: [Int], key: Key) {
    guard others.count < Limits.items / 10, let finding = BadEscape.finding(at: offsets, in: source, key: key) else {
      return
    }
    others.append(finding)
  }

  /// The findings in the order of the file, once it is known how many entries there are.
  func findings(entryCount: Int) -> [Finding] {
    guard !tails.isEmpty else { return others }
    let all = others + tails.map { finding(for: $0, lost: entryCount - $0.entriesBefore) }
    return all.sorted { $0.location?.offset ?? 0 < $1.location?.offset ?? 0 }
  }

  private func finding(for tail: Tail, lost: Int) -> Finding {
    let cause = Phrase.Argument.phrase(tail.cause)
    let losesText = lost > 0 || tail.hidesEntry || max(lastSyntaxError ?? 0, lastOtherEntry) > tail.offset
    let message =
      if lost > 1 {
        Phrase("%@; a device stops reading here and silently drops the %lld entries that follow", cause, .number(lost))
      } else if losesText {
        Phrase("%@; a device stops reading here and silently drops the rest of the file", cause)
      } else {
        Phrase("%@; a device stops reading here and would drop any entry added below", cause)
      }
    return Finding(
      .ignoredTail, losesText ? .error : .warning, message, at: Location(source, offset: tail.offset), fix: tail.fix)
  }

  private mutating func countError(at offset: Int) {
    errorCount += 1
    guard errorCount == Limits.errorsPerFile else { return }
    giveUp(Phrase("the rest of the file is not read after %lld errors", .number(Limits.errorsPerFile)), at: offset)
  }
}
