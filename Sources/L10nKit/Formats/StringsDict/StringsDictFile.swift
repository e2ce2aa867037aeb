/// A `.stringsdict` file: a property list of messages that vary by plural, device or width.
package struct StringsDictFile: TableFile {
  private let list: PropertyListTable
  package let tables: [String: Table]

  package var source: SourceText { list.source }
  package var sourceLanguage: String? { nil }
  package var findings: [Finding] { list.findings }
  package var header: String? { list.header }

  package init(path: String, data: Bytes, locale: String) {
    do {
      list = PropertyListTable(try ParsedPropertyList.source(path: path, data: data), data: data, isStringsDict: true)
    } catch {
      list = PropertyListTable(path: path, failure: error)
    }
    tables = [locale: list.table]
  }

  /// A new file is UTF-8 whatever the bundle's `.strings` files are, as Xcode's are.
  package static func empty(path: String, locale: String, encoding: TextEncoding) -> StringsDictFile {
    StringsDictFile(path: path, data: PropertyList(.dictionary([])).xmlData, locale: locale)
  }

  package func data(applying edits: [String: [TableEdit]]) throws -> Bytes {
    let edits = edits.sorted { $0.key < $1.key }.flatMap(\.value)
    try list.table.requireKnownEncoding(for: edits)
    return try list.data(applying: edits)
  }

  package func formatted(_ style: TableStyle) throws -> Bytes { try list.formatted(style) }
}
