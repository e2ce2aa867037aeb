/// Reads the text of a `.strings` file. After a fault it finds the next entry and goes on.
struct StringsParser {
  let source: SourceText
  var scanner: OpenStepScanner
  var faults: StringsFaults
  private(set) var table: Table
  private(set) var findings: [Finding] = []
  /// Filled only on request, and then in place of the table, since only writers need them.
  private(set) var spans: [EntrySpan] = []
  /// The bytes inside the braces that may enclose the file, or else all that Apple's parser reads.
  private(set) var body: Range<Int>
  private(set) var isBraced: Bool = false
  private(set) var header: String?
  private var texts: Table.Texts
  private var commentReader: CommentReader
  private let keepsSpans: Bool
  private let readsRows: Bool
  private var itemCount: Int = 0
  private(set) var entryCount: Int = 0

  init(parsing source: SourceText, keepsSpans: Bool = false) {
    self.source = source
    self.keepsSpans = keepsSpans
    readsRows = !keepsSpans && source.isValidUTF8
    (table, texts) = (Table(reading: source), Table.Texts(of: source))
    commentReader = CommentReader(syntax: .openStep)
    scanner = OpenStepScanner(source.bytes)
    faults = StringsFaults(source: source)
    body = 0..<source.bytes.count
    // An entry with its comment seldom takes fewer bytes than this, so the rows are seldom copied to grow.
    let likelyCount = source.bytes.count / 48
    if keepsSpans { spans.reserveCapacity(likelyCount) } else { table.reserveCapacity(likelyCount) }
    readFile()
    findings = faults.findings(entryCount: entryCount)
    table.finish(decoded: Bytes(texts.decoded))
  }

  private mutating func readFile() {
    var comments = commentReader.readLeading(&scanner)
    header = commentReader.header
    isBraced = scanner.skip(.openBrace)
    let start = isBraced ? scanner.offset : 0
    if isBraced { comments = commentReader.readLeading(&scanner) }
    while !scanner.isAtEnd, !faults.isFull, !(isBraced && scanner.current == .closeBrace) {
      if scanner.isAtString { readEntry(with: &comments) } else { skipStray() }
      if readsRows, !faults.isFull { readRows() }
      comments = commentReader.readLeading(&scanner)
    }
    if scanner.commentCount > Limits.items, !faults.isFull { faults.giveUp(Limits.tooManyItems, at: scanner.offset) }
    body = start..<max(start, faults.firstTail ?? scanner.offset)
    if isBraced, !faults.isFull { readClosingBrace() }
  }

  private mutating func readClosingBrace() {
    guard scanner.skip(.closeBrace) else {
      return faults.addSyntax(Phrase("a key or a closing brace is expected here"), at: scanner.offset)
    }
    scanner.skipTrivia()
    if !scanner.isAtEnd {
      faults.addSyntax(Phrase("there is more text after the end of the document"), at: scanner.offset)
    }
  }

  /// Reads entries for as long as they are what nearly all are: `"key" = "text";` with no bad escape, at most one
  /// comment above, and none after it on its line.
  private mutating func readRows() {
    var cursor = scanner
    while itemCount < Limits.items, let note = commentReader.skipPlainNote(&cursor), case let start = cursor.offset,
      let key = readSpan(&cursor), cursor.skip(sign: .equals), let text = readSpan(&cursor),
      cursor.skip(sign: .semicolon), cursor.current != .slash
    {
      table.append(texts.row(texts.row(key: key, comment: Table.Span(note)), with: text, at: start))
      (itemCount, entryCount) = (itemCount + 1, entryCount + 1)
      scanner.offset = cursor.offset
    }
  }

  @inline(__always) private mutating func readSpan(_ cursor: inout OpenStepScanner) -> Table.Span? {
    if let range = cursor.skipPlainString() { return Table.Span(range) }
    guard cursor.current == .quote, let text = cursor.readString(), cursor.unknownEscapes.isEmpty else { return nil }
    return texts.add(text)
  }

  private mutating func readEntry(with comments: inout EntryComments) {
    let start = scanner.offset
    itemCount += 1
    guard itemCount <= Limits.items else { return faults.giveUp(Limits.tooManyItems, at: start) }
    guard let keyText = scanner.readString() else { return skipBrokenEntry(nil, quoteAt: start) }
    let (key, keyRange) = (Key(keyText), start..<scanner.offset)
    var (text, valueRange): (String?, Range<Int>) = (keyText, keyRange)
    scanner.skipTrivia()
    if scanner.skip(.equals) {
      scanner.skipTrivia()
      let valueStart = scanner.offset
      text = scanner.readString()
      guard text != nil || skipOtherValue(of: key, at: start) else { return }
      valueRange = valueStart..<scanner.offset
      scanner.skipTrivia()
    }
    guard scanner.skip(.semicolon) || recoverFromMissingSemicolon(key, keyRange: keyRange, valueRange: valueRange)
    else { return }
    let end = scanner.offset
    commentReader.readTrailing(&scanner, into: &comments)
    if !scanner.unknownEscapes.isEmpty {
      faults.addBadEscapes(at: scanner.unknownEscapes, key: key)
      scanner.unknownEscapes.removeAll()
    }
    if let text {
      let message = Message(text: text, state: comments.mark?.state(of: text) ?? .translated)
      add(key, message, comments.text, at: start)
    }
    if keepsSpans {
      spans.append(EntrySpan(key: key, keyRange: keyRange, valueRange: valueRange, end: end, comments: comments))
    }
  }

  mutating func add(_ key: Key, _ message: Message, _ comment: String?, at offset: Int) {
    entryCount += 1
    guard !keepsSpans else { return }
    table.append(Entry(key: key, message: message, comment: comment, location: Location(source, offset: offset)))
  }

  /// Apple's parser takes any property list as a value. Lookups pass over those that are not text, and so do we.
  private mutating func skipOtherValue(of key: Key, at start: Int) -> Bool {
    guard [.openBrace, .openParenthesis, .lessThan].contains(scanner.current) else {
      skipBrokenValue(of: key, entryStart: start)
      return false
    }
    var reader = OpenStepReader(source, at: scanner.offset, itemCount: itemCount)
    do {
      _ = try reader.readValue(depth: 1)
      (scanner.offset, itemCount) = (reader.scanner.offset, reader.itemCount)
      faults.lastOtherEntry = start
      return true
    } catch {
      for cause in L10nError(error).causes { faults.giveUp(cause.message, at: cause.location?.offset ?? start) }
      return false
    }
  }
}
