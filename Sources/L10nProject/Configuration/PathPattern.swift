import Foundation
import L10nKit

/// A path in `l10n.json`, relative to its folder. It matches a file, or a folder and all below it. `*` and `?`
/// match within a name and `**` any number of folders.
package struct PathPattern: Sendable {
  /// The part before the first wildcard.
  private var prefix: String
  private let rest: Glob

  /// - Parameters:
  ///   - floats: Whether a pattern without a slash matches at any depth, as in `.gitignore`.
  ///   - wildcards: The signs that make a name a pattern.
  package init(_ pattern: String, in root: String, floats: Bool = false, wildcards: String = "*?") {
    let written = Path.components(pattern)
    let isFloating = floats && written.count == 1 && !pattern.hasPrefix("/") && written != ["."]
    let names = isFloating ? ["**"] + written : written
    let fixed = names.prefix { !$0.utf8.contains(where: wildcards.utf8.contains) }
    prefix = Path.resolve("./" + fixed.joined(separator: "/"), in: root)
    rest = Glob(Self.composed((names.dropFirst(fixed.count) + ["**"]).joined(separator: "/")))
  }

  package func matches(_ path: String) -> Bool {
    // A trailing `**` needs a name to match, so a file is tried as if it were a folder.
    guard Path.isInside(path, prefix) else { return false }
    return rest.matches(Bytes(path == prefix ? "." : Self.composed(Path.relative(path, to: prefix)) + "/."))
  }

  /// The pattern for the folder that the tree knows its fixed part as.
  func spelled(as tree: FileTree) -> PathPattern {
    var pattern = self
    pattern.prefix = tree.spelling(of: prefix)
    return pattern
  }

  /// The Finder stores an accent decomposed, and a keyboard types it composed.
  private static func composed(_ text: String) -> String {
    text.utf8.allSatisfy { $0 < 0x80 } ? text : text.precomposedStringWithCanonicalMapping
  }
}

extension [PathPattern] {
  package func match(_ path: String) -> Bool { contains { $0.matches(path) } }
}
