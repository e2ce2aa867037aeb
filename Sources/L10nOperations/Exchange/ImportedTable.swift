import L10nKit
import L10nProject

/// Everything that came back for one table in one locale.
struct ImportedTable: Sendable {
  let contents: TableContents
  let base: Table
  let locale: LocaleName
  let location: Location?
  var forms: [Key: [ReturnedForm]] = [:]

  /// The edits in the base's order, so that new entries stand where they do there.
  func edits(in project: Project) -> (edits: [TableEdit], findings: [Finding]) {
    guard !forms.isEmpty else { return ([], []) }
    let own = contents.localization(locale)?.table ?? Table()
    let rules = locale.pluralRules
    let calls = project.formatCalls(of: contents.table)
    let expander = SettingExpander(for: contents.table, in: project.layout)
    var (edits, findings) = ([TableEdit](), [Finding]())
    var anchors: [TableFormat: Key] = [:]
    for entry in base.entries {
      let current = own[entry.key]?.message
      if let current { anchors[contents.table.format(holding: current)] = entry.key }
      guard let returned = forms[entry.key] else { continue }
      var importer = EntryImporter(
        returned, base: entry, current: current, of: contents.table, rules: rules, call: calls[entry.key])
      let imported = importer.message()
      findings += importer.findings
      guard let imported else { continue }
      guard let message = expander.map({ $0.expanding(imported) }) ?? imported else {
        let cause = Phrase(
          "%@ is held back: users would read %@ raw, as Xcode expands build settings in Info.plist only; write its value",
          .quoted(entry.key.text), .text(imported.buildSetting ?? ""))
        findings.append(Finding(.buildSetting, .error, cause, at: returned.first?.unit.location, key: entry.key))
        continue
      }
      let placement = anchors[contents.table.format(holding: message)].map(TableEdit.Placement.after) ?? .first
      let added = Entry(key: entry.key, message: message, comment: entry.hasUnknownEncoding ? nil : entry.comment)
      edits.append(current == nil ? .add(added, placement) : .setMessage(entry.key, message))
    }
    for index in findings.indices { (findings[index].locale, findings[index].table) = (locale, contents.table.name) }
    return (edits, findings)
  }
}
