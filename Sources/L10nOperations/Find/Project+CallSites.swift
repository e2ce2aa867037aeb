import L10nKit
import L10nProject

extension Project {
  /// Where each key of a table is asked for: by a lookup, a constant that holds it, an accessor or symbol, or an interface file.
  func callSites(in table: LocalizedTable) -> [Key: [Location]] {
    var sites: [Key: [Location]] = [:]
    let uses = usage.uses(of: table) + usage.declined(by: table)
    for use in uses {
      let calls = usage.accessors.callSites(of: use)
      sites[use.key, default: []] += calls.isEmpty ? [use.location] : calls
    }
    for (key, location) in index.readers(ofConstantsAmong: uses) { sites[key, default: []].append(location) }
    let reaching = Lazy<Set<String>>()
    for entry in table.kind == .code ? cache.baseCopies(of: table).flatMap(\.entries) : [] where sites[entry.key] == nil
    {
      let calls = UnseenCalls(of: entry.key, in: table, of: self, hasSeenAccessor: false, reaching: reaching).certain
      if !calls.isEmpty { sites[entry.key] = calls.map(\.call.location) }
    }
    for entry in table.kind == .code ? [] : (try? tables.originalEntries(of: table)) ?? [] {
      if let location = entry.location { sites[entry.key, default: []].append(location) }
    }
    return sites.mapValues { $0.count == 1 ? $0 : $0.uniqued { "\($0.path):\($0.offset ?? 0)" } }
  }
}
