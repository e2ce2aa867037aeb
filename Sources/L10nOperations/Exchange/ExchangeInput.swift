import L10nKit
import L10nProject

/// Finds and reads the files that translators sent back.
struct ExchangeInput: Sendable {
  private static let extensions: Set<String> = ["xliff", "xlf", "csv", "tsv", "xlsx"]

  let files: any FileSource
  /// The encoding of those files that are not Unicode.
  let legacyEncoding: Charset?

  /// Whether the file holds the JSON of `set --entries`, as the review page's download does.
  static func isEntryList(_ path: String) -> Bool { Path.fileExtension(path).lowercased() == "json" }

  /// The file itself, or those in a folder and its `.xcloc`s.
  func paths(at path: String) throws -> [String] {
    func entries(of folder: String) -> [String] { files.names(in: folder).sorted().map { Path.join(folder, $0) } }
    guard !files.names(in: path).isEmpty else { return [path] }
    let folders = ([path] + entries(of: path)).filter { Path.fileExtension($0) == "xcloc" }.map {
      Path.join($0, "Localized Contents")
    }
    // Excel keeps a lock file, `~$NAME.xlsx`, beside a workbook that is open.
    let found = ([path] + folders).flatMap(entries(of:)).filter {
      (Self.extensions.contains(Path.fileExtension($0).lowercased()) || $0.hasSuffix("-review.json"))
        && !Path.name($0).hasPrefix("~$")
    }
    guard found.isEmpty else { return found }
    throw L10nError(Phrase("this folder holds no .xliff, .xcloc, .csv or .xlsx file"), at: Location(path: path))
  }

  func read(_ path: String, languages: LanguageLabels) throws -> [ExchangeFile] {
    var data = try files.read(path)
    if ZipDirectory.isArchive(data) {
      return try WorkbookReader.files(path: path, parts: WorkbookParts.of(data, at: path), languages: languages)
    }
    if let legacyEncoding, TextEncoding(of: data).scheme == .windows1252 {
      data = try legacyEncoding.text(of: data, at: path)
    }
    return try ExchangeFormat.read(path: path, data: data, languages: languages)
  }
}
