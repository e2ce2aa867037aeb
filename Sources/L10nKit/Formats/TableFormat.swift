/// The three kinds of file that hold tables, by their extension.
package enum TableFormat: String, Sendable, CaseIterable {
  case strings
  case stringsDict = "stringsdict"
  case catalog = "xcstrings"

  package init?(path: String) {
    self.init(rawValue: Path.fileExtension(path))
  }

  package var fileType: any TableFile.Type {
    switch self {
    case .strings: StringsTableFile.self
    case .stringsDict: StringsDictFile.self
    case .catalog: CatalogFile.self
    }
  }
}
