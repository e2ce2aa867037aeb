import L10nKit
import L10nProject

enum TableNameRule: Rule {
  static let name: RuleName = .tableName
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("A table's file name differs in case from the one that is looked up.") }
  static var explanation: Phrase {
    Phrase(
      """
      The simulator and a Mac find the file, but an iPhone's file system minds case and does not. Rename it.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("Pond", "Teich")
    ]
  }

  static var failing: [RuleExample] {
    [
      ["en.lproj/localizable.strings": #""pond" = "Pond";"#],
      ["en.lproj/Shop.strings": #""buy" = "Buy";"#, "de.lproj/shop.strings": #""buy" = "Kaufen";"#],
    ]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    let table = contents.table
    let standard = [LocalizedTable.defaultName, LocalizedTable.infoName].first { $0.lowercased() == table.id.name }
    let inCode = project.usage.uses(of: table).first?.table
    let expected = inCode ?? standard ?? table.name
    return table.files.filter { Path.stem($0.path) != expected }.map { file in
      let name = expected + "." + Path.fileExtension(file.path)
      let message = Phrase("a device that minds case does not find this file; rename it to %@", .quoted(name))
      return finding(message, at: Location(path: file.path)).with(locale: file.locale)
    }
  }
}
