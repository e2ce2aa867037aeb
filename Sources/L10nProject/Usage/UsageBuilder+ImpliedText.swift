import L10nExtraction
import L10nKit

extension UsageBuilder {
  /// Sets apart the SwiftUI literals that are not meant for their table.
  mutating func applyImpliedText(setting: Bool?) {
    var models: [ImpliedText] = []
    // A table that has only translations is judged as it was before it had any, or a second `stub` would add to it.
    func lacksBase(_ table: LocalizedTable) -> Bool { table.catalog == nil && table.baseFiles.isEmpty }
    let tables = layout.tables.filter { $0.kind == .code }
    let hasTableWithoutBase = tables.contains(where: lacksBase)
    for table in tables.filter({ !lacksBase($0) }) + tables.filter(lacksBase) {
      let uses = usage.uses(of: table)
      guard
        uses.contains(where: { $0.origin.isImplied || $0.isIgnored || $0.isAlternativePhrase })
          || !usage.unwrittenTables.isEmpty || hasTableWithoutBase
      else { continue }
      let policy: Guess<ImpliedText> =
        if table.catalog != nil {
          ImpliedText.inCatalog
        } else if lacksBase(table) {
          ImpliedText.guess(forNewTableWith: uses, like: models, setting: setting)
        } else {
          ImpliedText.guess(for: uses, in: keys(of: table), setting: setting)
        }
      if table.name == LocalizedTable.defaultName, layout.isActive(table) { models.append(policy.value) }
      keep(uses, in: table, by: policy)
    }
    for table in usage.unwrittenTables {
      var uses = usage.uses(of: table)
      let policy =
        layout.prefersCatalog(for: table)
        ? ImpliedText.inCatalog : ImpliedText.guess(forNewTableWith: uses, like: models, setting: setting)
      if uses.contains(where: { policy.value.admits($0) && $0.hasLetters }) {
        // The table will exist, and then shared code reads it too.
        uses += withoutTable.filter { $0.use.table == table.name && table.bundles.contains(where: $0.bundles.contains) }
          .map(\.use)
        usage.keysByTable[table.id] = Set(uses.map(\.key))
        keep(uses, in: table, by: policy)
      } else {
        (usage.declinedByTable[table.id], usage.usesByTable[table.id]) = (uses, nil)
      }
    }
    usage.unwrittenTables.removeAll { [uses = usage.usesByTable] in uses[$0.id] == nil }
  }

  /// A literal whose key the table has is the table's, whatever the policy.
  private mutating func keep(_ uses: [KeyUse], in table: LocalizedTable, by policy: Guess<ImpliedText>) {
    if uses.contains(where: \.origin.isImplied) { usage.impliedText[table.id] = policy }
    let keys = keys(of: table)
    guard !uses.allSatisfy(policy.value.admits) || uses.count != usage.uses(of: table).count else { return }
    let groups = Dictionary(grouping: uses) { policy.value.admits($0) || keys.match($0) != nil }
    (usage.usesByTable[table.id], usage.declinedByTable[table.id]) = (groups[true], groups[false])
  }
}
