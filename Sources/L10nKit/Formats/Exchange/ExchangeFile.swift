/// One table in one language, as it travels to a translator and back: an XLIFF `file`, or rows of a spreadsheet.
package struct ExchangeFile: Sendable {
  /// How a workbook stores a target.
  package enum CellType: Sendable {
    /// What was typed as `50%` or `3/4` becomes a number, and what starts with a hyphen a formula with an error.
    case text, number, error
  }

  /// One text to translate: a whole entry, or one form of it.
  package struct Unit: Sendable {
    /// See `UnitID`.
    package var id: String
    /// Where services that number their units keep the id that they were given.
    package var resourceName: String?
    package var source: ExchangeText?
    package var target: ExchangeText?
    /// Nil if the file does not say.
    package var state: Message.State?
    package var note: String?
    package var location: Location?
    /// The reviewer's reason, which may be empty, if the target was rejected.
    package var rejection: String?
    /// The category or the number, from 0, of the plural form, where a service gives it apart from the id.
    package var pluralForm: String?
    /// Why the reader could take no translation from it.
    package var fault: Finding?
    /// Whether someone declared the target unfinished, and did not just leave the state as it was exported.
    package var isDraft: Bool = false
    /// Whether its sheet gives no key, so that the source may be the key or its base text.
    package var isNamedBySource: Bool = false
    /// Whether text and state are exactly what was meant, as no spreadsheet or translator's tool has handled them.
    package var isVerbatim: Bool = false
    package var cellType: CellType = .text

    /// What messages call the unit.
    package var name: String { resourceName ?? id }

    package init(
      id: String, resourceName: String? = nil, source: ExchangeText? = nil, target: ExchangeText? = nil,
      state: Message.State? = nil, note: String? = nil, location: Location? = nil
    ) {
      self.id = id
      self.resourceName = resourceName
      self.source = source
      self.target = target
      self.state = state
      self.note = note
      self.location = location
    }

    package func heldBack(_ rule: RuleName, _ severity: Severity = .error, because reason: Phrase) -> Finding {
      Finding(
        rule, severity, Phrase("%@ is held back: %@", .quoted(name), .phrase(reason)), at: location, key: Key(name))
    }
  }

  /// The path of the base file. It only ever names a table, and is never opened.
  package var original: String?
  package var sourceLanguage: String?
  package var targetLanguage: String?
  package var units: [Unit] = []
  package var location: Location?
  /// Why the reader left its units out.
  package var fault: Finding?
  /// Whether it was saved in an encoding that turns the letters it lacks into question marks.
  package var mayHaveLostLetters: Bool = false

  package init(
    original: String? = nil, sourceLanguage: String? = nil, targetLanguage: String? = nil, units: [Unit] = [],
    location: Location? = nil
  ) {
    self.original = original
    self.sourceLanguage = sourceLanguage
    self.targetLanguage = targetLanguage
    self.units = units
    self.location = location
  }

  /// Stands for a column or a sheet that was left out.
  init(leftOut message: Phrase, _ severity: Severity, at location: Location) {
    fault = Finding(.localeName, severity, message, at: location)
  }
}

/// The kinds of file that translators work in.
package enum ExchangeFormat: String, Sendable, CaseIterable {
  case xliff, xcloc, csv, xlsx

  /// Reads XLIFF or delimited text, whichever `data` holds.
  package static func read(path: String, data: Bytes, languages: LanguageLabels) throws -> [ExchangeFile] {
    guard !data.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else {
      throw L10nError(
        Phrase("this workbook is in the old .xls format or has a password; save it as plain .xlsx"),
        at: Location(path: path))
    }
    let source = try SourceText(path: path, decoding: data)
    let isXML = ["xliff", "xlf"].contains(Path.fileExtension(path).lowercased())
    return isXML || source.bytes.first { !$0.isWhitespace } == .lessThan
      ? try XLIFFReader.files(in: source) : try CSVReader.files(in: source, languages: languages)
  }
}
