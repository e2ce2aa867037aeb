import L10nKit
import L10nProject

extension Project {
  /// Where each key of a table is asked for: by a lookup, a constant that holds it, an accessor or symbol, or an interface file.
  /// - Parameter keys: The only ones to look for.
  func callSites(in table: LocalizedTable, of keys: Set<Key>? = nil) -> [Key: [Location]] {
    var sites: [Key: [Location]] = [:]
    let uses = (usage.uses(of: table) + usage.declined(by: table)).filter { keys?.contains($0.key) != false }
    for use in uses {
      let calls = usage.accessors.callSites(of: use)
      sites[use.key, default: []] += calls.isEmpty ? [use.location] : calls
    }
    for (key, location) in index.readers(ofConstantsAmong: uses) { sites[key, default: []].append(location) }
    let reaching = Lazy<Set<String>>()
    let wanted = table.kind == .code ? keys.map(Array.init) ?? cache.baseCopies(of: table).flatMap(\.keys) : []
    for key in wanted where sites[key] == nil {
      let calls = UnseenCalls(of: key, in: table, of: self, hasSeenAccessor: false, reaching: reaching).certain
      if !calls.isEmpty { sites[key] = calls.map(\.call.location) }
    }
    for entry in table.kind == .code ? [] : (try? tables.originalEntries(of: table)) ?? [] {
      if let location = entry.location { sites[entry.key, default: []].append(location) }
    }
    return sites.mapValues { $0.count == 1 ? $0 : $0.uniqued(by: \.place) }
  }
}
