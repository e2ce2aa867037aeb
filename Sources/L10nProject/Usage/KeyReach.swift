import L10nExtraction
import L10nKit

/// The keys of one table that code could ask for, by any means. It errs on the side of yes, since a no may delete
/// a key.
package struct KeyReach: Sendable {
  package let evidence: KeyEvidence
  /// The lookups with a computed key that may read the table.
  package let lookups: [ComputedLookup]
  /// A lookup that could ask for any key, or a source that could not be read.
  package let opening: Location?
  private let patterns: KeyPatterns
  private let takesRawValues: Bool

  package init(evidence: KeyEvidence, lookups: [ComputedLookup]) {
    self.evidence = evidence
    self.lookups = lookups
    opening = lookups.first(where: \.reachesEveryKey)?.location ?? evidence.unreadSource.map(Location.init(path:))
    patterns = KeyPatterns(lookups.compactMap(\.pattern))
    takesRawValues = lookups.contains { $0.reach == .names }
  }

  package func couldUse(_ key: Key) -> Bool { opening != nil || mentions(key) }

  /// Whether anything points to this key in particular. The cheaper evidence is asked first.
  package func mentions(_ key: Key) -> Bool {
    patterns.match(key) || evidence.hasLiteral(key) || evidence.hasPrefix(of: key) || evidence.hasAccessor(for: key)
      || (takesRawValues && evidence.hasName(key)) || evidence.hasResourceText(key)
  }
}

extension Project {
  /// The sources that could hold a key of the table in any way: its bundles' own, those of the libraries that they
  /// link and of the programs that link them, and any that belong nowhere.
  package func sources(reaching table: LocalizedTable) -> [String] {
    let layout = layout
    let own = layout.bundles(of: table)
    let related = layout.bundles.filter { other in
      own.contains { bundle in
        other.id == bundle.id || layout.linked[bundle.id].contains(other.id)
          || (layout.linked[other.id].contains(bundle.id) && other.exclusion != .tests)
          || (bundle.target == nil && other.exclusion == nil && layout.table(named: table.name, in: other) == nil)
      }
    }
    let paths = Set(related.flatMap(\.sources) + layout.strays + usage.uses(of: table).map(\.location.path))
    return sources.filter(paths.contains)
  }

  /// Which of the table's keys the code could use, even where no lookup names them.
  package func reach(of table: LocalizedTable) -> KeyReach {
    if let same = twin?.withSameCode { return same.reach(of: table) }
    return reaches.value(for: table.id) {
      let paths = sources(reaching: table)
      let evidence = keyEvidence.value(for: paths) {
        KeyEvidence(sources: paths, resources: tree.filter(ResourceStrings.isResource), index: index)
      }
      let router = UseRouter(project: self, layout: layout)
      return KeyReach(
        evidence: evidence, lookups: paths.flatMap(index.computedLookups(in:)).filter { router.mayRead($0, table) })
    }
  }

  /// Whether code is seen to look the table up, so that its silence about a key means something.
  package func looksUp(_ table: LocalizedTable) -> Bool {
    !usage.uses(of: table).isEmpty
      || (layout.bundles(of: table).contains { !$0.sources.isEmpty }
        && reach(of: table).lookups.contains { $0.table == table.name })
  }

  /// The entries that nothing could ask for, and whose comment does not say to overlook that.
  package func unusedEntries(among entries: [Entry], of table: LocalizedTable) -> [Entry] {
    let used = usage.keys(of: table)
    let rest = entries.filter { !used.contains($0.key) && !$0.ignores(.unusedKey) }
    guard !rest.isEmpty else { return [] }
    let reach = reach(of: table)
    return rest.filter { !reach.couldUse($0.key) }
  }
}
