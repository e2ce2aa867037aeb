import L10nExtraction
import L10nKit

/// Whether code seems to call an accessor that a build generates, so that its file is not in the tree.
package final class UnseenAccessors: Sendable {
  private struct Runs: Sendable {
    /// In chains that start at a type that the sources declare, at another type, and at none.
    var ofDeclared: Set<UInt64> = []
    var ofUndeclared: Set<UInt64> = []
    var implicit: Set<UInt64> = []
    var openTypes: Set<UInt64> = []
  }

  private let sources: [SourceIndex.Source]
  private let declarations: Declarations
  private let hasSeenAccessors: Bool
  private let runs: Lazy<Runs> = Lazy()
  private let names: Lazy<Set<UInt64>> = Lazy()

  init(sources: [SourceIndex.Source], declarations: Declarations) {
    self.sources = sources.filter { $0.accessorFile == nil }
    self.declarations = declarations
    hasSeenAccessors = self.sources.count < sources.count
  }

  /// - Parameter hasSeenAccessor: Whether a file in the tree has an accessor for the key. Then the project's own types
  ///   and enumeration cases are no sign of a second one.
  package func mayCall(_ key: Key, of table: LocalizedTable, hasSeenAccessor: Bool = false) -> Bool {
    let (runs, hashes) = (runs.value(gatherRuns), AccessorMentions.hashes(of: key.text))
    if hashes.contains(where: runs.ofUndeclared.contains) { return true }
    if !hasSeenAccessor || table.isSyncedByXcode, hashes.contains(where: runs.implicit.contains) { return true }
    guard !hasSeenAccessor else { return false }
    if hashes.contains(where: runs.ofDeclared.contains) { return true }
    guard !runs.openTypes.isEmpty else { return false }
    // After `typealias Strings = L10n.Settings`, a call shows no more of `settings.dark_mode` than its end.
    let parts = key.text.utf8.split(separator: .period).map { String(decoding: $0, as: UTF8.self) }
    let outer = (0..<min(parts.count, Self.mostParts)).map { parts[..<$0].joined() } + [table.name]
    guard outer.contains(where: { runs.openTypes.contains(AccessorMentions.hash(of: $0)) }) else { return false }
    let names = names.value(gatherNames)
    return (hashes + AccessorMentions.hashes(of: parts.last ?? "")).contains(where: names.contains)
  }

  private static let mostParts: Int = 12

  private func gatherRuns() -> Runs {
    var runs = Runs()
    for mentions in sources.parallelMap(\.accessorMentions) {
      runs.openTypes.formUnion(mentions.openTypes)
      for (hash, root) in mentions.runs {
        switch root {
        case nil: runs.implicit.insert(hash)
        case let root? where hasSeenAccessors && declarations.declaresType(root): runs.ofDeclared.insert(hash)
        default: runs.ofUndeclared.insert(hash)
        }
      }
    }
    return runs
  }

  private func gatherNames() -> Set<UInt64> {
    let hashes = sources.map(\.file).parallelMap { file in
      file.tokens.indices(of: .name).uniqued { file[$0].symbol }.map { AccessorMentions.hash(ofName: $0, in: file) }
    }
    return Set(hashes.joined())
  }
}
