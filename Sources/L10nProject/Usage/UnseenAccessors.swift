import L10nExtraction
import L10nKit

/// Whether code seems to call an accessor that a build generates, so that its file is not in the tree.
package final class UnseenAccessors: Sendable {
  private struct Runs: Sendable {
    /// In chains that start at a type that the sources declare, at another type, and at none.
    var ofDeclared: [Symbol: Node] = [:]
    var ofUndeclared: [Symbol: Node] = [:]
    var implicit: [Symbol: Node] = [:]
    var openTypes: Set<Symbol> = []
  }

  private let sources: [SourceIndex.Source]
  private let resolver: NameResolver
  private let hasSeenAccessors: Bool
  private let runs: Lazy<Runs> = Lazy()
  private let names: Lazy<[Symbol: Node]> = Lazy()

  private static let mostParts: Int = 12

  init(sources: [SourceIndex.Source], resolver: NameResolver) {
    self.sources = sources.filter { $0.accessorFile == nil }
    self.resolver = resolver
    hasSeenAccessors = self.sources.count < sources.count
  }

  /// - Parameter hasSeenAccessor: Whether a file in the tree has an accessor for the key. Then the project's own types
  ///   and enumeration cases are no sign of a second one.
  package func call(of key: Key, in table: LocalizedTable, hasSeenAccessor: Bool = false) -> Location? {
    let (runs, hashes) = (runs.value(gatherRuns), AccessorMentions.hashes(of: key.text))
    func find(_ hashes: [Symbol], in nodes: [Symbol: Node]) -> Location? {
      hashes.compactMap { nodes[$0] }.first?.nameLocation
    }
    if let call = find(hashes, in: runs.ofUndeclared) { return call }
    if !hasSeenAccessor || table.isSyncedByXcode, let call = find(hashes, in: runs.implicit) { return call }
    guard !hasSeenAccessor else { return nil }
    if let call = find(hashes, in: runs.ofDeclared) { return call }
    guard !runs.openTypes.isEmpty else { return nil }
    // After `typealias Strings = L10n.Settings`, a call shows no more of `settings.dark_mode` than its end.
    let parts = key.text.utf8.split(separator: .period).map { String(decoding: $0, as: UTF8.self) }
    let outer = (0..<min(parts.count, Self.mostParts)).map { parts[..<$0].joined() } + [table.name]
    guard outer.contains(where: { runs.openTypes.contains(AccessorMentions.hash(of: $0)) }) else { return nil }
    return find(hashes + AccessorMentions.hashes(of: parts.last ?? ""), in: names.value(gatherNames))
  }

  private func gatherRuns() -> Runs {
    var (runs, declared) = (Runs(), [Symbol: Bool]())
    for mentions in sources.parallelMap(\.accessorMentions).reversed() {
      runs.openTypes.formUnion(mentions.openTypes)
      for (hash, end, root) in mentions.runs {
        guard let root else {
          runs.implicit[hash] = end
          continue
        }
        if hasSeenAccessors, declared[root] == nil { declared[root] = resolver.declaresType(root) }
        if hasSeenAccessors, declared[root] == true {
          runs.ofDeclared[hash] = end
        } else {
          runs.ofUndeclared[hash] = end
        }
      }
    }
    return runs
  }

  private func gatherNames() -> [Symbol: Node] {
    let references = sources.parallelMap { $0.file.nodes.filter(\.kind.isReference).uniqued(by: \.name) }
    let distinct = references.joined().uniqued(by: \.name)
    return Dictionary(distinct.map { (AccessorMentions.hash(of: $0.spelledName), $0) }) { first, _ in first }
  }
}
