/// One table in one language, as it travels to a translator and back: an XLIFF `file`, or rows of a spreadsheet.
package struct ExchangeFile: Sendable {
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
  }

  /// The path of the base file. It only ever names a table, and is never opened.
  package var original: String?
  package var sourceLanguage: String?
  package var targetLanguage: String?
  package var units: [Unit] = []
  package var location: Location?
  /// Whether it was saved in an encoding that turns the letters it lacks into question marks.
  package var mayHaveLostLetters: Bool = false
}

/// The kinds of file that translators work in.
package enum ExchangeFormat: String, Sendable, CaseIterable {
  case xliff, xcloc, csv

  /// Reads XLIFF or a spreadsheet, whichever `data` holds.
  /// - Parameter baseLanguage: Tells the source column of a spreadsheet whose columns are named by language.
  package static func read(path: String, data: Bytes, baseLanguage: String) throws -> [ExchangeFile] {
    guard !data.has("PK\u{3}\u{4}"), !data.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else {
      throw L10nError(
        Phrase("this is a workbook or an archive; unpack it, or save the sheet as CSV UTF-8"), at: Location(path: path))
    }
    let source = try SourceText(path: path, decoding: data)
    let isXML = ["xliff", "xlf"].contains(Path.fileExtension(path).lowercased())
    return isXML || source.bytes.first { !$0.isWhitespace } == .lessThan
      ? try XLIFFReader.files(in: source) : try SpreadsheetReader(source, baseLanguage: baseLanguage).files()
  }
}
