import L10nExtraction
import L10nKit

/// Decides which of the tables that code looks up, and that have no file, are not to be started.
extension UsageBuilder {
  mutating func dropTablesThatExistElsewhere() {
    let tables = usage.unwrittenTables
    usage.unwrittenTables = tables.filter { !isListedAndAbsent($0) && !isInHostApp($0) }
  }

  /// A listed table may be in a submodule that is not checked out, or come from a service during the build. A second
  /// one of its name elsewhere would not ship.
  private mutating func isListedAndAbsent(_ table: LocalizedTable) -> Bool {
    let absent = layout.bundles(of: table).compactMap(\.target).flatMap(\.resources).first { path in
      TableFormat(path: path) != nil && Path.stem(path) == table.name && ProjectItem(path).folder != table.folder
        && !cache.files.exists(path)
    }
    if let absent, !usage.absentTables.contains(absent) { usage.absentTables.append(absent) }
    return absent != nil
  }

  /// Whether it is an extension's, whose app has most of its keys. A few, such as "Cancel", prove nothing.
  private mutating func isInHostApp(_ table: LocalizedTable) -> Bool {
    // Tests whose sources lie in the same folder would share the new table, and have no say.
    let helpers = layout.bundles(of: table).filter { $0.exclusion == nil }
    let hosts = helpers.map { layout.hosts(ofHelper: $0).apps }
    guard let target = helpers.first?.target, !hosts.contains(where: \.isEmpty),
      let hostTable = hosts[0].compactMap({ layout.table(named: table.name, in: $0) }).first
    else { return false }
    let sources = Set(helpers.flatMap(\.sources))
    let worded = usage.uses(of: table).filter { sources.contains($0.location.path) && $0.hasLetters }
    let held = worded.compactMap(keys(of: hostTable).match)
    guard !held.isEmpty, 2 * held.count >= worded.count else { return false }
    usage.keysByTable[hostTable.id, default: []].formUnion(held.map(\.key))
    usage.extensionsWithoutTable[hostTable.id, default: []].append(Usage.MissingTable(target: target.name, uses: held))
    // An extension whose sources lie in the app's folder would start its table just where the app's is.
    if hostTable.id != table.id { usage.usesByTable[table.id] = nil }
    return true
  }
}
