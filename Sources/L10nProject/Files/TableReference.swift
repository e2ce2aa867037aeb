import L10nKit

/// Where one of a table's files is, before it is read.
package struct TableReference: Sendable {
  package let path: String
  /// The `.lproj` name. It is nil for a catalog, and for a table that is not localized yet.
  package let locale: LocaleName?
  package let format: TableFormat

  package init(path: String, locale: LocaleName?, format: TableFormat) {
    self.path = path
    self.locale = locale
    self.format = format
  }
}

extension TableFile {
  /// The locales that the file has entries for, sorted.
  package var locales: [LocaleName] { tables.keys.sorted().map { LocaleName($0) } }

  package var sourceLocale: LocaleName? { sourceLanguage.map { LocaleName($0) } }

  package subscript(locale: LocaleName) -> Table? { tables[locale.spelling] }

  /// Whether a device finds this file on its own, and takes its entries over those of the `.strings` file.
  var overridesPlainEntries: Bool { TableFormat(path: source.path) == .stringsDict }
}
