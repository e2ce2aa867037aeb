import L10nExtraction
import L10nKit

/// Lookups in helper tools and extensions that ship no table.
extension UsageBuilder {
  /// Starts no table for a helper tool, which reads its app's, or for an extension whose keys are already in its app's.
  mutating func applyHostTables() {
    for table in usage.unwrittenTables {
      // Tests whose sources lie in the same folder would share the new table, and have no say.
      let helpers = layout.bundles(of: table).filter { $0.exclusion == nil }
      let hosts = helpers.map(layout.hosts(ofHelper:))
      guard let target = helpers.first?.target, hosts.allSatisfy({ !$0.apps.isEmpty }),
        let hostTable = hosts[0].apps.compactMap({ layout.table(named: table.name, in: $0) }).first
      else { continue }
      let sources = Set(helpers.flatMap(\.sources))
      let uses = usage.uses(of: table).filter { sources.contains($0.location.path) }
      if target.kind == .tool {
        add(uses, ofToolTo: hostTable, isEmbedded: hosts[0].isEmbedded)
      } else if !noteKeys(of: uses, inAppTable: hostTable, lackingIn: target) {
        continue
      }
      // A helper whose sources lie in the app's folder would start its table just where the app's is.
      if hostTable.id != table.id { usage.usesByTable[table.id] = nil }
      usage.unwrittenTables.removeAll { $0.id == table.id }
    }
  }

  /// A tool that no app embeds may run on its own, so it keeps the app's keys and adds none.
  private mutating func add(_ uses: [KeyUse], ofToolTo table: LocalizedTable, isEmbedded: Bool) {
    let keys = keys(of: table)
    for use in uses {
      if let known = keys.match(use) ?? (isEmbedded ? use : nil) {
        record(known, in: table.id)
      } else {
        usage.withoutHost.append(use)
      }
    }
  }

  /// - Returns: Whether the app's table has most of the extension's keys. A few, such as "Cancel", prove nothing.
  private mutating func noteKeys(of uses: [KeyUse], inAppTable table: LocalizedTable, lackingIn target: Target) -> Bool
  {
    let worded = uses.filter(\.hasLetters)
    let held = worded.compactMap(keys(of: table).match)
    guard !held.isEmpty, 2 * held.count >= worded.count else { return false }
    usage.keysByTable[table.id, default: []].formUnion(held.map(\.key))
    usage.extensionsWithoutTable[table.id, default: []].append(Usage.MissingTable(target: target.name, uses: held))
    return true
  }
}
