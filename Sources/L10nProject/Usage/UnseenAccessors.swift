import L10nExtraction
import L10nKit

/// Whether code seems to call an accessor that a build generates, so that its file is not in the tree.
package final class UnseenAccessors: Sendable {
  private let sources: [SourceIndex.Source]
  private let resolver: NameResolver
  private let mentions: Lazy<AccessorMentionIndex> = Lazy()
  private let names: Lazy<[Symbol: Node]> = Lazy()

  private static let mostParts: Int = 12

  init(sources: [SourceIndex.Source], resolver: NameResolver) {
    self.sources = sources.filter { $0.accessorFile == nil }
    self.resolver = resolver
  }

  /// - Parameter hasSeenAccessor: Whether a file in the tree has an accessor for the key. Then the project's own types
  ///   and enumeration cases are no sign of a second one.
  package func call(of key: Key, in table: LocalizedTable, hasSeenAccessor: Bool = false) -> Location? {
    let mentions = mentions.value { AccessorMentionIndex(sources.parallelMap(\.accessorMentions)) }
    let hashes = AccessorMentions.hashes(of: key.text)
    let call = mentions.first(among: hashes) { member, root in
      // The accessor of "Ducks: %@" takes an argument, so a bare `.ducks` is some enumeration's case. A catalog's
      // symbol has the arguments of its text, which may be none.
      let isBare = root == nil && member.kind != .call
      if isBare, !table.isSyncedByXcode, FormatString(key.text).specifiers.contains(where: { $0.kind != .percent }) {
        return false
      }
      return !hasSeenAccessor || root.map { !resolver.declaresType($0) } ?? table.isSyncedByXcode
    }
    guard call == nil, !hasSeenAccessor, !mentions.openTypes.isEmpty else { return call?.nameLocation }
    // After `typealias Strings = L10n.Settings`, a call shows no more of `settings.dark_mode` than its end.
    let parts = key.text.utf8.split(separator: .period).map { String(decoding: $0, as: UTF8.self) }
    let outer = (0..<min(parts.count, Self.mostParts)).map { parts[..<$0].joined() } + [table.name]
    guard outer.contains(where: { mentions.openTypes.contains(AccessorMentions.hash(of: $0)) }) else { return nil }
    let names = names.value(gatherNames)
    return (hashes + AccessorMentions.hashes(of: parts.last ?? "")).compactMap { names[$0] }.first?.nameLocation
  }

  private func gatherNames() -> [Symbol: Node] {
    let references = sources.parallelMap { $0.file.nodes.filter(\.kind.isReference).uniqued(by: \.name) }
    let distinct = references.joined().uniqued(by: \.name)
    return Dictionary(distinct.map { (AccessorMentions.hash(of: $0.spelledName), $0) }) { first, _ in first }
  }
}
