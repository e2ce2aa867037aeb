import L10nKit

extension FileCache {
  /// The files that a device reads of these: the first `.strings` file, and then the first `.stringsdict`.
  func filesRead(among references: [TableReference]) -> [any TableFile] {
    [TableFormat.strings, .stringsDict].compactMap { format in references.first { $0.format == format } }.map(table)
  }

  /// The base language's entries in each folder that has the table: the language's own, then `Base.lproj`.
  package func baseCopies(of table: LocalizedTable) -> [Table] {
    if let catalog = table.catalog.map(self.table) { return [catalog.sourceLocale.flatMap { catalog[$0] } ?? Table()] }
    return [false, true].map { isShared in table.baseFiles.filter { ($0.locale?.isBaseFolder == true) == isShared } }
      .filter { !$0.isEmpty }.map { Table(joining: filesRead(among: $0)) }
  }
}

extension Table {
  /// The entries of one locale's files, each overriding those before it.
  package init(joining files: [any TableFile]) {
    self = files.compactMap(\.tables.values.first).reduce(Table()) { $0.overlaid(with: $1) }
  }
}
