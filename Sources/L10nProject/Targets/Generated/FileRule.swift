import L10nKit

/// Files that a generator's description gives to a target by a path or a pattern.
struct FileRule: Sendable {
  enum Phase: Sendable {
    /// Sources are compiled, and all else is a resource.
    case byType
    case sources, resources
    /// A folder reference, which ships with the folders in it.
    case copiedFolder
  }

  let phase: Phase
  /// The file or folder that all matches lie in.
  let base: String
  /// Whether the rule takes all of `base`, but for what it excludes.
  let isWhole: Bool
  private let includes: [PathPattern]
  private let excludes: [PathPattern]

  /// Bounds what a pattern with many pairs of braces expands to.
  private static let mostAlternatives: Int = 256

  /// - Parameters:
  ///   - includes: Patterns below `folder`. None stands for all of it.
  ///   - excludes: Absolute patterns.
  init(_ phase: Phase, in folder: String, includes: [String] = [], excludes: [String] = [], tree: FileTree) {
    let base = tree.spelling(of: folder)
    func patterns(_ spellings: [String]) -> [PathPattern] {
      spellings.flatMap(Self.alternatives).map { PathPattern(Self.normalized($0), in: base, wildcards: "*?[") }
    }
    self.phase = phase
    self.base = base
    self.includes = patterns(includes)
    self.excludes = patterns(excludes.map { Path.relative($0, to: folder) })
    isWhole = includes.isEmpty || includes == ["**"] || includes == ["**/*"]
  }

  /// A rule for a pattern such as `Sources/**/*.swift`, relative to `folder`.
  init(_ phase: Phase, matching pattern: String, in folder: String, excludes: [String] = [], tree: FileTree) {
    let names = Path.components(pattern)
    let fixed = names.prefix { !$0.utf8.contains(where: "*?{[".utf8.contains) }
    let rest = names.dropFirst(fixed.count).joined(separator: "/")
    self.init(
      phase, in: Path.resolve("./" + fixed.joined(separator: "/"), in: folder), includes: rest.isEmpty ? [] : [rest],
      excludes: excludes, tree: tree)
  }

  /// What becomes of a file, whether or not it exists yet.
  func role(of path: String) -> BuildRole {
    guard Path.isInside(path, base), isWhole || includes.match(path), !excludes.match(path) else { return .none }
    return role(ofMatch: path)
  }

  func apply(to target: inout Target, in tree: FileTree) {
    for path in tree.paths(atOrBelow: base) {
      // A file outside `base` was reached through a link in it.
      switch isWhole && !Path.isInside(path, base) ? role(ofMatch: path) : role(of: path) {
      case .source, .header: target.sources.append(path)
      case .resource: target.resources.append(path)
      case .none: break
      }
    }
    if phase == .copiedFolder { target.copiedFolders.append(base) }
  }

  private func role(ofMatch path: String) -> BuildRole {
    let role = BuildRole(of: path)
    switch phase {
    case .byType: return role
    // An intent definition is compiled, and its tables ship.
    case .sources: return role == .resource && Path.fileExtension(path) != "intentdefinition" ? .none : role
    case .resources, .copiedFolder: return .resource
    }
  }

  /// Both generators read `**.swift` as `**/*.swift`.
  private static func normalized(_ pattern: String) -> String {
    Path.components(pattern).map { $0.hasPrefix("**") && $0 != "**" ? "**/" + $0.dropFirst() : $0 }
      .joined(separator: "/")
  }

  /// The patterns that `*.{strings,stringsdict}` stands for.
  private static func alternatives(of pattern: String) -> [String] {
    var (pending, found) = ([pattern], [String]())
    while let next = pending.popLast() {
      guard pending.count + found.count < mostAlternatives, let close = next.firstIndex(of: "}"),
        let open = next[..<close].lastIndex(of: "{")
      else {
        found.append(next)
        continue
      }
      pending += next[open..<close].dropFirst().split(separator: ",", omittingEmptySubsequences: false).map {
        String(next[..<open] + $0 + next[close...].dropFirst())
      }
    }
    return found
  }
}
