/// Reads a catalog's JSON straight into rows. Fields that it does not know are checked and skipped.
struct CatalogReader {
  private static let newestVersion: [Int] = [1, 3]

  private var scanner: JSONScanner
  var builder: CatalogTableBuilder
  private(set) var outline: CatalogOutline = CatalogOutline()
  private(set) var sourceLanguage: String?
  private(set) var findings: [Finding] = []

  init(_ source: SourceText) {
    scanner = JSONScanner(source)
    builder = CatalogTableBuilder(source)
  }

  mutating func read() throws {
    var root = try scanner.openObject()
    let start = scanner.offset - 1
    var (hasStrings, hasVersion) = (false, false)
    var end = scanner.offset
    while let field = try scanner.nextName(in: &root) {
      let valueStart = offsetOfValue()
      if scanner.matches(field, "strings") {
        guard !hasStrings else { throw scanner.error(Phrase("the catalog has a second \"strings\""), at: field.start) }
        hasStrings = true
        var strings = try scanner.openObject()
        while let key = try scanner.nextName(in: &strings) { try readEntry(key) }
      } else if scanner.matches(field, "sourceLanguage") {
        sourceLanguage = try scanner.string()
      } else if scanner.matches(field, "version") {
        hasVersion = true
        checkVersion(try scanner.stringLiteral())
      } else {
        try skipUnknown(field)
      }
      end = scanner.offset
      outline.fields.append(CatalogOutline.Member(name: field, value: valueStart..<end))
    }
    outline.root = start..<scanner.offset
    try scanner.finish()
    guard hasStrings, sourceLanguage != nil else {
      throw scanner.error(
        Phrase("the catalog has no %@", .quoted(hasStrings ? "sourceLanguage" : "strings")), at: start)
    }
    guard !hasVersion else { return }
    let message = Phrase("Xcode fails the build on a catalog with no \"version\"; add \"version\" : \"1.0\"")
    let edit = TextEdit(inserting: ",\(scanner.source.lineEnding)  \"version\" : \"1.0\"", at: end)
    findings.append(
      Finding(.catalogVersion, .error, message, at: Location(scanner.source, offset: start), fix: .splice([edit])))
  }

  /// Skips a field of a later Xcode, or an entry that a misplaced brace has put beside "strings" or into another.
  private mutating func skipUnknown(_ field: JSONScanner.Literal) throws {
    var probe = scanner
    try scanner.skipValue()
    guard var object = try? probe.openObject(), findings.count < Limits.errorsPerFile else { return }
    while let name = try probe.nextName(in: &object) {
      guard probe.matches(name, "localizations") else {
        try probe.skipValue()
        continue
      }
      let key = Key(scanner.text(of: field))
      let message = Phrase(
        "users never see the texts of %@, as Xcode reads only the entries directly in \"strings\"; move it there",
        .quoted(key.text))
      findings.append(
        Finding(.ignoredTail, .error, message, at: Location(scanner.source, offset: field.start), key: key))
      return
    }
  }

  private mutating func checkVersion(_ literal: JSONScanner.Literal) {
    let version = scanner.text(of: literal)
    let numbers = version.split(separator: ".").prefix(2).map { Int($0) ?? .max }
    guard Self.newestVersion.lexicographicallyPrecedes(numbers) else { return }
    let message = Phrase(
      "catalog version %@ is newer than this tool knows; what it adds is kept, but not checked", .quoted(version))
    findings.append(Finding(.catalogVersion, .warning, message, at: Location(scanner.source, offset: literal.start)))
  }

  private mutating func readEntry(_ key: JSONScanner.Literal) throws {
    var record = CatalogTableBuilder.Record(key: key)
    let start = offsetOfValue()
    try scanner.countItem()
    var entry = try scanner.openObject()
    while let field = try scanner.nextName(in: &entry) {
      if scanner.matches(field, "localizations") {
        guard !scanner.skipNull() else { continue }
        var localizations = try scanner.openObject()
        while let locale = try scanner.nextName(in: &localizations) {
          if let (text, state) = try readPlainUnit() {
            builder.add(text, state: state, in: locale)
          } else if let message = try readNode().message {
            builder.add(message, in: locale)
          }
        }
      } else if scanner.skipNull() {
        continue
      } else if scanner.matches(field, "comment") {
        record.comment = try scanner.stringLiteral()
      } else if scanner.matches(field, "extractionState") {
        record.lifecycle = Entry.Lifecycle(catalogName: try scanner.string())
      } else if scanner.matches(field, "shouldTranslate") {
        record.shouldTranslate = try scanner.bool()
      } else {
        try skipUnknown(field)
      }
    }
    builder.finish(record)
    outline.entries.append(CatalogOutline.Member(name: key, value: start..<scanner.offset))
  }

  private mutating func offsetOfValue() -> Int {
    _ = scanner.peek()
    return scanner.offset
  }

  /// Reads what nearly every localization is: `{"stringUnit": {"state": "...", "value": "..."}}`.
  /// - Returns: nil, without moving, for anything else.
  @inline(__always) private mutating func readPlainUnit() throws -> (JSONScanner.Literal, Message.State)? {
    let start = scanner.offset
    if scanner.skip(token: "{"), scanner.skip(token: "\"stringUnit\""), scanner.skip(token: ":"),
      scanner.skip(token: "{"), scanner.skip(token: "\"state\""), scanner.skip(token: ":"),
      case let state = try readState(), scanner.skip(token: ","), scanner.skip(token: "\"value\""),
      scanner.skip(token: ":"), case let text = try scanner.stringLiteral(), scanner.skip(token: "}"),
      scanner.skip(token: "}")
    {
      try scanner.countItem()
      return (text, state)
    }
    scanner.rewind(to: start)
    return nil
  }

  @inline(__always) private mutating func readState() throws -> Message.State {
    scanner.skip(token: "\"translated\"") ? .translated : Message.State(catalogName: try scanner.string())
  }

  /// A localization, a variant or a substitution. It has no message if it holds no text in a shape known here.
  private struct Node {
    var message: Message?
    var position: Int?
    var specifier: String?
  }

  private mutating func readNode() throws -> Node {
    try scanner.countItem()
    var node = Node()
    var variants: Message?
    var substitutions: [Message.Substitution]?
    var object = try scanner.openObject()
    while let field = try scanner.nextName(in: &object) {
      if scanner.matches(field, "stringUnit") || scanner.matches(field, "stringSet") {
        node.message = try readUnit(named: field)
      } else if scanner.matches(field, "variations") {
        variants = try readVariations()
      } else if scanner.matches(field, "substitutions") {
        substitutions = try readNodes()
      } else if scanner.matches(field, "argNum") {
        node.position = try readPosition()
      } else if scanner.matches(field, "formatSpecifier") {
        node.specifier = try scanner.string()
      } else {
        try scanner.skipValue()
      }
    }
    if let variants { node.message = variants }
    if let substitutions { node.message?.substitutions = substitutions }
    return node
  }

  private mutating func readUnit(named name: JSONScanner.Literal) throws -> Message {
    let isSet = scanner.matches(name, "stringSet")
    var state = Message.State.translated
    var content: Message.Content?
    var unit = try scanner.openObject()
    while let field = try scanner.nextName(in: &unit) {
      if scanner.matches(field, "state") {
        state = try readState()
      } else if !isSet, scanner.matches(field, "value") {
        content = .text(try scanner.string())
      } else if isSet, scanner.matches(field, "values") {
        var (array, texts) = (try scanner.openArray(), [String]())
        while try scanner.hasElement(in: &array) { texts.append(try scanner.string()) }
        content = .alternatives(texts)
      } else {
        try scanner.skipValue()
      }
    }
    guard let content else {
      let message = Phrase("this %@ has no %@", .quoted(scanner.text(of: name)), .quoted(isSet ? "values" : "value"))
      throw scanner.error(message, at: name.start)
    }
    return Message(content, state: state)
  }

  /// Reads the first axis that has variants, and puts them in the order in which people read them.
  private mutating func readVariations() throws -> Message? {
    var message: Message?
    var axes = try scanner.openObject()
    while let field = try scanner.nextName(in: &axes) {
      guard message == nil, let axis = Message.Axis(rawValue: scanner.text(of: field)) else {
        try scanner.skipValue()
        continue
      }
      let variants = try readNodes().map { Message.Variant(name: $0.name, message: $0.message) }
      guard !variants.isEmpty else { continue }
      message = Message(.variants(axis, variants.sorted { axis.isOrdered($0.name, before: $1.name) }))
    }
    return message
  }

  /// Reads an object of named nodes. Of two with one name, the last counts.
  private mutating func readNodes() throws -> [Message.Substitution] {
    var nodes: [Message.Substitution] = []
    var object = try scanner.openObject()
    while let literal = try scanner.nextName(in: &object) {
      let node = try readNode()
      guard let message = node.message else { continue }
      nodes.append(
        .init(name: scanner.text(of: literal), position: node.position, specifier: node.specifier, message: message))
    }
    guard nodes.count > 1 else { return nodes }
    return nodes.reversed().uniqued { $0.name }.reversed()
  }

  private mutating func readPosition() throws -> Int {
    let spelling = try scanner.number()
    guard let position = Int(spelling), (1...9999).contains(position) else {
      throw scanner.error(Phrase("\"argNum\" must be a whole number from 1"), at: scanner.offset - spelling.utf8.count)
    }
    return position
  }
}
