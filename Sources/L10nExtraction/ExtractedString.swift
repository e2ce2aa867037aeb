import L10nKit

/// One key of one table, with what all of its lookups say together.
package struct ExtractedString: Sendable {
  /// Never empty, and in the order of files and positions.
  package private(set) var uses: [KeyUse]

  /// The lookups of one table by key, in genstrings' order.
  package static func merging(_ uses: [KeyUse]) -> [ExtractedString] {
    var (strings, places) = ([ExtractedString](), [Key: Int]())
    for use in uses {
      if let place = places[use.key] {
        strings[place].uses.append(use)
      } else {
        places[use.key] = strings.count
        strings.append(ExtractedString(uses: [use]))
      }
    }
    return strings.sortedIgnoringCase(by: \.key)
  }

  package var key: Key { uses[0].key }
  package var table: String { uses[0].table }
  /// The first default value that code states, or else the key with its positions.
  package var value: String { (uses.first(where: \.hasExplicitValue) ?? uses[0]).value }

  /// The lookup that computes the default value, if none spells one out. An entry could then only hold the key, and
  /// the app would show that in place of the value.
  package var useWithUnknownValue: KeyUse? {
    uses.contains(where: \.hasExplicitValue) ? nil : uses.first(where: \.hasComputedValue)
  }

  /// The distinct comments, one to a line.
  package var comment: String? { Self.join(uses.compactMap(\.comment), with: "\n") }

  /// The comments as genstrings lays them out between `/*` and `*/`.
  package var indentedComment: String? { Self.join(uses.compactMap { $0.spelledComment ?? $0.comment }, with: "\n   ") }

  private static func join(_ comments: [String], with separator: String) -> String? {
    guard comments.count > 1 else { return comments.first }
    return Set(comments.map { Key($0) }).sorted { $0.precedesIgnoringCase($1) }.map(\.text).joined(separator: separator)
  }
}
