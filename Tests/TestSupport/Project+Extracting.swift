import L10nKit
import L10nOperations
import L10nProject

extension Request {
  package func extracting(prune: Bool = false, carry: Bool = false, to folder: String? = nil) throws -> Outcome {
    var extract = Extract()
    (extract.prunes, extract.carries, extract.outputFolder) = (prune, carry, folder)
    return try extract.run(self)
  }

  /// The project after `extract`. Throws if a second run would change it again.
  package func extracted(prune: Bool = false, carry: Bool = false) throws -> Request {
    let result = try applying(extracting(prune: prune, carry: carry).changes)
    let again = try result.extracting(prune: prune, carry: carry).paths
    guard again.isEmpty else { throw L10nError(Phrase("a second run changes %@", .text("\(again)"))) }
    return result
  }

  package func renamed(_ old: Key, to new: Key) throws -> Request {
    try applying(Rename(old, to: new).run(self).changes)
  }

  package func keys(_ name: String = english) throws -> [String] { try texts(name).keys.sorted().map(\.text) }

  /// The members of a catalog's `strings`, each as compact JSON.
  package func catalogEntries(_ name: String = "Localizable.xcstrings") throws -> [String: String] {
    let json = try JSONValue(parsing: SourceText(path: name, bytes: Bytes(text(name))))
    return Dictionary(uniqueKeysWithValues: (json["strings"]?.members ?? []).map { ($0.name, $0.value.text(.compact)) })
  }
}

/// One `NSLocalizedString` for each key.
package func lookups(_ keys: String...) -> String {
  keys.map { "NSLocalizedString(\"\($0)\", comment: \"\")\n" }.joined()
}
