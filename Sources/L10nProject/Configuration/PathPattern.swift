import L10nKit

/// A path in `l10n.json`, relative to its folder. It matches a file, or a folder and all below it. `*` and `?`
/// match within a name and `**` any number of folders.
package struct PathPattern: Sendable {
  /// The part before the first wildcard.
  private let prefix: String
  private let rest: Glob

  /// - Parameter floats: Whether a pattern without a slash matches at any depth, as in `.gitignore`.
  package init(_ pattern: String, in root: String, floats: Bool = false) {
    let written = Path.components(pattern)
    let isFloating = floats && written.count == 1 && !pattern.hasPrefix("/") && written != ["."]
    let names = isFloating ? ["**"] + written : written
    let fixed = names.prefix { !$0.utf8.contains { $0 == .asterisk || $0 == .questionMark } }
    prefix = Path.resolve("./" + fixed.joined(separator: "/"), in: root)
    rest = Glob((names.dropFirst(fixed.count) + ["**"]).joined(separator: "/"))
  }

  package func matches(_ path: String) -> Bool {
    // A trailing `**` needs a name to match, so a file is tried as if it were a folder.
    Path.isInside(path, prefix) && rest.matches(Bytes(path + "/."), from: prefix.utf8.count)
  }
}

extension [PathPattern] {
  package func match(_ path: String) -> Bool { contains { $0.matches(path) } }
}
