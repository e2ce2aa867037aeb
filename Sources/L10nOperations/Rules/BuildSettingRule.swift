import L10nKit
import L10nProject

enum BuildSettingRule: Rule {
  static let name: RuleName = .buildSetting
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("An InfoPlist table holds a build setting.") }
  static var explanation: Phrase {
    Phrase(
      """
      Xcode expands `$(PRODUCT_NAME)` and its like in Info.plist only, so users read it raw in a permission prompt or \
      under the icon. Write the value out, which `--fix` does where the project gives the setting one value.
      """)
  }

  static var passing: [RuleExample] { [.prompt("$(PRODUCT_NAME) sees ducks.", german: "Pond sieht Enten.")] }
  static var failing: [RuleExample] { [.prompt("$(PRODUCT_NAME) sees ducks.", german: "$(PRODUCT_NAME) sieht Enten.")] }

  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard let expander = SettingExpander(for: contents.table, in: project.layout) else { return [] }
    // A catalog's new source unit is only Xcode's copy of the property list's text, and is not compiled.
    let base = contents.written.table.entries(with: .dollar).filter { !$0.isImplicit && $0.message.state != .new }
    let all =
      [(contents.baseLanguage, base)] + contents.translations.map { ($0.locale, $0.table.entries(with: .dollar)) }
    return all.flatMap { locale, entries in
      entries.compactMap { entry in
        guard entry.lifecycle != .stale, let setting = entry.message.buildSetting else { return nil }
        let message = Phrase(
          "users read %@ raw in %@, as Xcode expands build settings in Info.plist only; write its value",
          .text(setting), .quoted(entry.message.summary))
        let fix = expander.expanding(entry.message).map { Finding.Fix.edit(.setMessage(entry.key, $0)) }
        return finding(message, about: entry, fix: fix).with(locale: locale)
      }
    }
  }
}
