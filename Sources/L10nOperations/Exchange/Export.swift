import L10nKit
import L10nProject

/// `l10n export`: a file for each locale, for translators to fill in.
package struct Export: ProjectOperation, Sendable {
  package let format: ExchangeFormat
  package let folder: String
  /// Locales in any spelling, which need not exist yet. With none, all that do.
  package var locales: [LocaleName]
  /// Leaves out entries that are fully translated.
  package var isUntranslatedOnly: Bool = false
  /// Leaves out entries whose base text is as it was at a revision.
  package var history: History?

  package init(_ locales: [LocaleName], as format: ExchangeFormat, to folder: String) {
    self.locales = locales
    self.format = format
    self.folder = folder
  }

  package func run(_ request: Request) throws -> Outcome {
    request.readAheadIfWhole()
    let given = self.locales
    let scope = try request.withoutExamples.nonEmptyScope()
    let locales =
      given.isEmpty ? request.locales(in: scope) : try given.map { try request.possibleLocale($0, in: scope) }
    guard !locales.isEmpty else { throw L10nError(Phrase("there is no translation yet; name the locales to export")) }
    let (states, rejections) = (TextStates(of: scope, in: request), try Rejections(in: request))
    let tables = request.tables.contents(
      of: scope.tables.filter { !request.configuration.untranslatedTables.contains($0.id.name) }
    ).parallelMap {
      TableExporter($0, changes: history?.changes(in: $0), isUntranslatedOnly: isUntranslatedOnly)
    }
    var outcome = Outcome(notices: scope.notices + tables.compactMap(\.placeholderNotice))
    let policy = request.writePolicy
    if given.isEmpty { outcome.notices += policy.notices(ofBrokenAmong: tables.flatMap(\.contents.files)) }
    let showsCopies = !isUntranslatedOnly && (format == .xliff || format == .xcloc)
    let results = locales.parallelMap { locale in
      Result {
        let whole = tables.filter { !given.isEmpty || $0.contents.filesPassedOver(in: locale, by: policy).isEmpty }
        let files = try whole.flatMap { table in
          let units = try table.units(for: locale, states: states, rejections: rejections, showsCopies: showsCopies)
          return self.files(of: units, from: table.contents, for: locale, in: request)
        }
        return try write(files, for: locale, in: request)
      }
    }
    for result in results {
      let exported = try result.get()
      outcome.changes.append(exported.changes)
      outcome.notices += exported.notices
    }
    return outcome
  }

  private func write(_ all: [ExchangeFile], for locale: LocaleName, in request: Request) throws -> Outcome {
    let language = Self.languageTag(locale)
    var (files, outcome) = (all, Outcome())
    let canHold = format == .xlsx ? WorkbookWriter.canHold : XLIFFWriter.canHold
    for index in files.indices where format != .csv && !files[index].units.allSatisfy(canHold) {
      for unit in files[index].units where !canHold(unit) {
        let (id, language) = (Phrase.Argument.quoted(unit.id), Phrase.Argument.text(language))
        outcome.notices.append(
          format == .xlsx
            ? Phrase("left %@ out for %@, as it is too long for a cell; XLIFF can hold it", id, language)
            : Phrase("left %@ out for %@, as XML cannot hold its control characters; CSV can", id, language))
      }
      files[index].units.removeAll { !canHold($0) }
    }
    let contents: [String: Bytes] =
      switch format {
      case .xliff: [language + ".xliff": XLIFFWriter.data(for: files)]
      case .csv: [language + ".csv": SpreadsheetWriter.data(for: files, language: language)]
      case .xlsx: [language + ".xlsx": WorkbookWriter.data(for: files, language: language)]
      case .xcloc: try localizationCatalog(of: files, language: language, in: request)
      }
    for (name, data) in contents { try outcome.changes.write(data, to: Path.join(folder, name), over: request.files) }
    return outcome
  }

  /// A file for the table, and as in Xcode's export a second one for what a `.stringsdict` holds.
  private func files(
    of units: TableExporter.Units, from contents: TableContents, for locale: LocaleName,
    in request: Request
  ) -> [ExchangeFile] {
    TableFormat.allCases.compactMap { format in
      guard let units = units[format], !units.isEmpty else { return nil }
      return ExchangeFile(
        original: Path.relative(request.basePath(of: contents, format: format), to: request.root),
        sourceLanguage: Self.languageTag(contents.baseLanguage), targetLanguage: Self.languageTag(locale), units: units)
    }
  }

  /// The files of an `.xcloc` folder, with a copy of the base files to show translators the context.
  private func localizationCatalog(of files: [ExchangeFile], language: String, in request: Request) throws -> [String:
    Bytes]
  {
    let xcodeProject = request.layout.definitions.xcodeProjects.first.map { Path.name(Path.parent($0.path)) }
    let description: JSONValue = [
      "developmentRegion": JSONValue(files.first?.sourceLanguage ?? "en"),
      "project": JSONValue(xcodeProject ?? Path.name(request.root)), "targetLocale": JSONValue(language),
      "toolInfo": ["toolBuildNumber": "1", "toolID": "l10n", "toolName": "l10n", "toolVersion": "1"], "version": "1.0",
    ]
    var contents = [
      "contents.json": Bytes(description.text(.xcode)),
      "Localized Contents/\(language).xliff": XLIFFWriter.data(for: files),
    ]
    for original in files.compactMap(\.original) {
      let path = Path.resolve(original, in: request.root)
      guard Path.isInside(path, request.root), request.files.exists(path) else { continue }
      contents["Source Contents/" + original] = try request.files.read(path)
    }
    return Dictionary(uniqueKeysWithValues: contents.map { ("\(language).xcloc/\($0)", $1) })
  }

  /// The spelling that translators' tools expect, whatever the folder is called.
  private static func languageTag(_ locale: LocaleName) -> String { locale.standard.spelling }
}

extension Request {
  /// The file that holds a table's base text in `format`, or the path that it would have.
  fileprivate func basePath(of contents: TableContents, format: TableFormat) -> String {
    let table = contents.table
    if format == .strings, table.kind == .interface, let original = table.originals.first { return original }
    return contents.written.files.map(\.source.path).first { TableFormat(path: $0) == format }
      ?? Path.join(project.placement.lproj(for: contents.baseLanguage, of: table), table.name + "." + format.rawValue)
  }
}
