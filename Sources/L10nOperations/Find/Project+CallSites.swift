import L10nKit
import L10nProject

extension Project {
  /// Where each key of a table is asked for: by a lookup, a call of its accessor, or an interface file.
  func callSites(in table: LocalizedTable) -> [Key: [Location]] {
    var sites: [Key: [Location]] = [:]
    for use in usage.uses(of: table) + usage.declined(by: table) {
      let calls = usage.accessors.callSites(of: use)
      sites[use.key, default: []] += calls.isEmpty ? [use.location] : calls
    }
    for entry in table.kind == .code ? [] : (try? tables.originalEntries(of: table)) ?? [] {
      if let location = entry.location { sites[entry.key, default: []].append(location) }
    }
    return sites.mapValues { $0.count == 1 ? $0 : $0.uniqued { "\($0.path):\($0.offset ?? 0)" } }
  }
}
