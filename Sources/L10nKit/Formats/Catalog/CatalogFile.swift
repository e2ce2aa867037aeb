/// A String Catalog: one table in all its locales, as JSON.
package struct CatalogFile: TableFile {
  package let source: SourceText
  package private(set) var tables: [String: Table] = [:]
  package private(set) var sourceLanguage: String?
  package private(set) var findings: [Finding] = []
  private(set) var outline: CatalogOutline = CatalogOutline()
  package var header: String? { nil }

  package init(path: String, data: Bytes, locale: String) {
    do {
      source = try SourceText(path: path, decoding: data)
    } catch {
      source = SourceText(path: path, bytes: data)
      findings = L10nError(error).findings(.syntax, .error)
      return
    }
    var reader = CatalogReader(source)
    do {
      try reader.read()
    } catch {
      findings = L10nError(error).findings(.syntax, .error)
    }
    sourceLanguage = reader.sourceLanguage
    outline = reader.outline
    tables = reader.builder.tables(sourceLanguage: sourceLanguage)
    findings += reader.findings + EncodingCheck.findings(for: source, data: data)
    findings += CatalogValidator.findings(in: tables, sourceLanguage: sourceLanguage)
    if let misplacement = CatalogValidator.misplacement(of: source) { findings.append(misplacement) }
  }

  /// A catalog is UTF-8 whatever its neighbours are.
  package static func empty(path: String, locale: String, encoding: TextEncoding) -> CatalogFile {
    let root: JSONValue = ["sourceLanguage": JSONValue(locale), "strings": [:], "version": "1.0"]
    return CatalogFile(path: path, data: Bytes(root.text(.xcode)), locale: locale)
  }

  package func data(applying edits: [String: [TableEdit]]) throws -> Bytes {
    try requireWhole()
    var editor = CatalogEditor(self)
    // The source language goes first, because its edits make and remove whole entries.
    for locale in edits.keys.sorted(by: { ($0 == sourceLanguage ? 0 : 1, $0) < ($1 == sourceLanguage ? 0 : 1, $1) }) {
      for edit in edits[locale] ?? [] { try editor.apply(edit, in: locale) }
    }
    let changes = try editor.textEdits()
    if !changes.isEmpty { try editor.entriesToValidate()?.requireNoNewBuildErrors(since: [self]) }
    return try source.data(applying: changes)
  }

  /// The whole file in Xcode's layout and order, as UTF-8. Its line ends and a final newline are kept.
  package func formatted() throws -> Bytes {
    try requireWhole()
    try EncodingCheck.requireCertain(findings)
    var layout = JSONLayout.xcode
    layout.lineEnding = source.lineEnding
    var writer = JSONWriter(layout: layout)
    writer.write(try JSONValue(parsing: source).inCatalogOrder)
    if source.bytes.last == .newline || source.bytes.last == .carriageReturn { writer.output += layout.lineEnding.utf8 }
    return Bytes(writer.output)
  }

  /// A catalog is always sorted and always UTF-8, so the style changes nothing.
  package func formatted(_ style: TableStyle) throws -> Bytes { try formatted() }
}
