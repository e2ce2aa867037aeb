/// A parsed `.strings`, `.stringsdict` or `.xcstrings` file: its tables, its faults, and a writer that splices
/// edits into its original bytes.
package protocol TableFile: Sendable {
  /// Reads a file's raw data. It never fails: what is wrong is in `findings`, and what could be read in `tables`.
  /// - Parameter locale: The file's `.lproj` name. A catalog names its own locales, and uses this only when it is new.
  init(path: String, data: Bytes, locale: String)

  /// A file with no entries, to add the first ones to.
  static func empty(path: String, locale: String, encoding: TextEncoding) -> Self

  var source: SourceText { get }
  /// The file's tables by locale. A catalog's source language has an entry for every key.
  var tables: [String: Table] { get }
  /// The language that the file itself names as its base.
  var sourceLanguage: String? { get }
  /// Faults that only the parser can see. The project fills in their locale and table where they are nil.
  var findings: [Finding] { get }
  /// The comments that open the file and do not belong to its first entry, where a generator leaves its notice.
  var header: String? { get }

  /// The file's raw data after the edits for each locale, in its own encoding.
  func data(applying edits: [String: [TableEdit]]) throws -> Bytes
  /// The file's raw data in the usual layout of its format, with every comment and the same meaning.
  func formatted(_ style: TableStyle) throws -> Bytes
}

extension TableFile {
  /// Throws the faults that make it unsafe to rewrite or convert the file.
  package func requireWhole() throws {
    let faults = findings.filter(\.blocksRewriting)
    guard faults.isEmpty else { throw L10nError(findings: faults) }
  }
}
