import L10nKit
import L10nProject

enum DuplicateTableRule: Rule {
  static let name: RuleName = .duplicateTable
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("One table is both a String Catalog and `.strings` files.") }
  static var explanation: Phrase {
    Phrase(
      """
      Xcode refuses to build a target that has both. Commands work on the catalog. Remove one of the two.
      """)
  }

  static var passing: [RuleExample] {
    [
      [
        "Localizable.xcstrings": #"{"sourceLanguage": "en", "strings": {}, "version": "1.0"}"#,
        "en.lproj/Shop.strings": "",
      ]
    ]
  }
  static var failing: [RuleExample] {
    [["Localizable.xcstrings": #"{"sourceLanguage": "en", "strings": {}, "version": "1.0"}"#, RuleExample.english: ""]]
  }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard let catalog = contents.table.catalog else { return [] }
    let bundles = project.layout.bundles(of: contents.table)
    let others = bundles.flatMap { bundle in
      let namesakes = project.layout.tables(named: contents.table.name, in: bundle)
      return namesakes.flatMap(\.files).filter {
        $0.format != .catalog && project.shipping.mayShip($0.path, in: bundle)
      }
    }
    guard let other = others.first else { return [] }
    let message = Phrase("%@ holds the same table, and Xcode does not build both; remove one", .path(other.path))
    return [finding(message, at: Location(path: catalog.path))]
  }
}
