import L10nKit

/// A podspec or a Bazel package: another way in which the project's files reach users, as far as its patterns are
/// literal. Sources and tables keep the bundles that the project files or their folders give them.
package struct Packaging: Sendable {
  /// A pattern for files that ship, as it is written.
  package struct Pattern: Sendable {
    package let text: String
    /// Its bytes in `source`, without the quotes.
    package let range: Range<Int>
    let rule: FileRule

    /// Whether it takes a file at this path, or would if there were one.
    package func ships(_ path: String) -> Bool { rule.role(of: path) == .resource }
  }

  package let source: SourceText
  package let patterns: [Pattern]

  private static let podAttributes: [String: FileRule.Phase] = [
    "resource": .resources, "resources": .resources, "resource_bundle": .resources, "resource_bundles": .resources,
    "source_files": .sources,
  ]
  private static let bazelAttributes: [String: FileRule.Phase] = [
    "resources": .resources, "structured_resources": .resources, "data": .resources, "strings": .resources,
    "srcs": .byType,
  ]

  static func isDefinition(_ path: String) -> Bool {
    isPodspec(path) || path.hasSuffix("/BUILD") || path.hasSuffix("/BUILD.bazel")
  }

  init(_ source: SourceText, tree: FileTree) {
    let (isPod, folder) = (Self.isPodspec(source.path), Path.parent(source.path))
    let attributes = isPod ? Self.podAttributes : Self.bazelAttributes
    let assignments = LiteralAssignment.all(in: source.bytes) { attributes[$0] != nil || $0 == "exclude_files" }
    let excludedEverywhere = assignments.filter { $0.name == "exclude_files" }.flatMap(\.literals)
    self.source = source
    patterns = assignments.flatMap { assignment -> [Pattern] in
      guard let phase = attributes[assignment.name] else { return [] }
      let excludes = (excludedEverywhere + assignment.literals.filter(\.isExcluded)).map {
        Path.resolve($0.text, in: folder)
      }
      // Bazel's labels name other rules.
      return assignment.literals.filter { !$0.isExcluded && $0.text.first.map(":/@".contains) == false }.map {
        Pattern(
          text: $0.text, range: $0.range,
          rule: FileRule(phase, matching: $0.text, in: folder, excludes: excludes, tree: tree))
      }
    }
  }

  package var path: String { source.path }

  package func ships(_ path: String) -> Bool { patterns.contains { $0.ships(path) } }

  func builds(source path: String) -> Bool {
    patterns.contains { [.source, .header].contains($0.rule.role(of: path)) }
  }

  private static func isPodspec(_ path: String) -> Bool {
    path.hasSuffix(".podspec") || path.hasSuffix(".podspec.json")
  }
}
