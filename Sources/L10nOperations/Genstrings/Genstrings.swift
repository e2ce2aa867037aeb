import L10nExtraction
import L10nKit
import L10nProject

/// A stand-in for Apple's `genstrings`: the named files' lookups as new `.strings` files, byte for byte as it writes
/// them. Unlike `extract` it learns nothing from the project, and keeps nothing of a table that exists.
package struct Genstrings: Sendable {
  package var paths: [String] = []
  package var outputFolder: String
  package var routines: [Routine] = []
  package var skippedTables: [String] = []
  package var appends: Bool = false
  package var readsSwiftUI: Bool = false
  package var addsPositions: Bool = true
  /// Whether `\Uxxxx` in a value becomes its character.
  package var decodesUnicode: Bool = false
  package var warnsOfDuplicates: Bool = true
  /// The sources' encoding, or nil to recognize it.
  package var inputEncoding: Charset?
  package var byteOrder: TextEncoding.Scheme = .utf16LittleEndian

  package init(outputFolder: String) {
    self.outputFolder = outputFolder
  }

  package func run(_ files: any FileSource) throws -> Outcome {
    let vocabulary = Vocabulary(
      routines.flatMap(\.shapes) + BuiltInShapes.families + (readsSwiftUI ? BuiltInShapes.text : []))
    let facts = try paths.parallelMap { path in
      Result { SourceFacts(asGenstringsReads: try read(path, from: files), vocabulary: vocabulary) }
    }.map { try $0.get() }
    var outcome = Outcome(
      findings: NonLiteralKeyRule.findings(for: facts.flatMap(\.computedLookups)).map { $0.with(severity: .warning) })
    let tables = Dictionary(grouping: facts.flatMap(\.uses).filter { !$0.key.text.isEmpty }) { $0.table.lowercased() }
    for uses in tables.values where !skippedTables.contains(uses[0].table) {
      guard LocalizedTable.isValidName(uses[0].table) else {
        outcome.findings += uses.map(ExtractionFindings.badTableName(of:))
        continue
      }
      if warnsOfDuplicates { outcome.findings += ConflictingDefaultRule.findings(for: uses) }
      let path = Path.join(outputFolder, uses[0].table + ".strings")
      let strings = ExtractedString.merging(uses)
      outcome.findings += strings.compactMap(\.useWithUnknownValue).map(ExtractionFindings.unknownValue(of:))
      let text = strings.filter { $0.useWithUnknownValue == nil }.map(entry).joined()
      try outcome.changes.write(data(for: text, at: path, in: files), to: path, over: files)
    }
    outcome.findings = outcome.findings.sortedForReport()
    return outcome
  }

  private func read(_ path: String, from files: any FileSource) throws -> Syntax {
    let data = try files.read(path)
    return try Syntax.read(path, data: inputEncoding?.text(of: data, at: path) ?? data)
  }

  /// Keys, values and comments still hold their escapes as the source spells them.
  private func entry(_ string: ExtractedString) -> String {
    var value = string.uses[0].value
    if addsPositions { value = FormatString(value).withPositions }
    if decodesUnicode { value = Self.decodingUnicodeEscapes(value) }
    let comment = (string.indentedComment ?? Entry.defaultComment).replacing("*/", with: "* /")
    return "/* \(comment) */\n\"\(string.key.text)\" = \"\(value)\";\n\n"
  }

  /// Text that is appended to a file takes that file's encoding.
  private func data(for text: String, at path: String, in files: any FileSource) throws -> Bytes {
    let fresh = SourceText(path: path, bytes: Bytes(), encoding: TextEncoding(byteOrder, hasByteOrderMark: true))
    let old = appends && files.exists(path) ? try SourceText(path: path, decoding: files.read(path)) : fresh
    guard !old.bytes.isEmpty else { return try fresh.data(applying: [TextEdit(inserting: text, at: 0)]) }
    let gap = old.bytes[old.bytes.count - 1] == .newline ? "" : "\n"
    return try old.data(applying: [TextEdit(inserting: gap + text, at: old.bytes.count)])
  }

  private static func decodingUnicodeEscapes(_ text: String) -> String {
    let bytes = Bytes(text)
    var (edits, position) = ([TextEdit](), 0)
    while let start = bytes.offset(of: .backslash, from: position) {
      position = start
      if bytes.has("\\U", at: start), let value = OpenStepEscapes.read(in: bytes, at: &position), value >= 0x80,
        let scalar = Unicode.Scalar(value)
      {
        edits.append(TextEdit(replacing: start..<position, with: String(scalar)))
      }
      position = max(position, start + 2)
    }
    return bytes.applying(edits).string
  }
}
