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
    let own = contents.localization(locale)?.table ?? Table()
    let rules = locale.pluralRules
    let formatted = Set(project.usage.uses(of: contents.table).filter(\.isFormatted).map(\.key))
    var (edits, findings) = ([TableEdit](), [Finding]())
    var anchors: [TableFormat: Key] = [:]
    for entry in base.entries {
      let current = own[entry.key]?.message
      if let current { anchors[contents.table.format(holding: current)] = entry.key }
      guard let returned = forms[entry.key] else { continue }
      var importer = EntryImporter(
        returned, base: entry, current: current, of: contents.table, rules: rules,
        isFormatted: formatted.contains(entry.key))
      if let message = importer.message() {
        let placement = anchors[contents.table.format(holding: message)].map(TableEdit.Placement.after) ?? .first
        edits.append(
          current == nil
            ? .add(Entry(key: entry.key, message: message, comment: entry.comment), placement)
            : .setMessage(entry.key, message))
      }
      findings += importer.findings
    }
    for index in findings.indices { (findings[index].locale, findings[index].table) = (locale, contents.table.name) }
    return (edits, findings)
  }
}
