import L10nKit

/// A podspec or a Bazel package: another way in which the project's files reach users, as far as its patterns are
/// literal. Sources and tables keep the bundles that the project files or their folders give them.
package struct Packaging: Sendable {
  /// A pattern for files that ship, as it is written.
  package struct Pattern: Sendable {
    package let text: String
    /// Its bytes in `source`, without the quotes.
    package let range: Range<Int>
    /// Whether a catalog that it takes may stay uncompiled, as a pod's `resources` do in a static library.
    let isCopied: Bool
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

  /// What Ruby or a pattern would not read as it stands.
  private static let special: ByteSet = ByteSet { $0 < .space || "'\"\\#*?()[]{}".utf8.contains($0) }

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
          isCopied: isPod ? !assignment.name.hasPrefix("resource_") : assignment.name == "structured_resources",
          rule: FileRule(phase, matching: $0.text, in: folder, excludes: excludes, tree: tree))
      }
    }
  }

  package var path: String { source.path }

  package func ships(_ path: String) -> Bool { patterns.contains { $0.ships(path) } }

  /// Whether users get the texts of a table's file. Whoever names catalogs in a pattern has seen to them.
  package func delivers(_ path: String) -> Bool {
    patterns.contains {
      $0.ships(path) && (!$0.isCopied || TableFormat(path: path) != .catalog || $0.text.contains("xcstrings"))
    }
  }

  /// Adds catalogs to each of a pod's resource bundles that holds a file which they replace.
  /// - Parameter catalogs: The files that each replaces.
  package func changes(adding catalogs: [(path: String, files: [String])]) throws -> ChangeSet {
    let lacking = catalogs.filter { Self.isPodspec(path) && !delivers($0.path) }.map {
      (name: Path.relative($0.path, to: Path.parent(path)), file: $0.files.first(where: ships))
    }
    let edits = patterns.filter { !$0.isCopied }.flatMap { pattern in
      let names = lacking.filter { $0.file.map(pattern.ships) == true }.map(\.name)
      return self.edits(adding: names.filter { !$0.contains(anyOf: Self.special) }, after: pattern)
    }
    var changes = ChangeSet()
    if !edits.isEmpty {
      changes.replace(path, old: try source.data(applying: []), new: try source.data(applying: edits))
    }
    return changes
  }

  private func edits(adding names: [String], after pattern: Pattern) -> [TextEdit] {
    func insert(_ text: String, at offset: Int) -> TextEdit { TextEdit(replacing: offset..<offset, with: text) }
    let (open, close) = (pattern.range.lowerBound - 1, pattern.range.upperBound)
    guard !names.isEmpty else { return [] }
    guard case let quote = source.bytes.string(in: open..<open + 1), quote == "'" || quote == "\"" else {
      return [insert(names.map { " " + $0.replacing(" ", with: "\\ ") }.joined(), at: close)]
    }
    let items = names.map { ", " + quote + $0 + quote }.joined()
    switch source.bytes.string(in: 0..<open).last(where: { !$0.isWhitespace }) {
    case "[", ",": return [insert(items, at: close + 1)]
    case ":", ">": return [insert("[", at: open), insert(items + "]", at: close + 1)]
    default: return []
    }
  }

  func builds(source path: String) -> Bool {
    patterns.contains { [.source, .header].contains($0.rule.role(of: path)) }
  }

  private static func isPodspec(_ path: String) -> Bool {
    path.hasSuffix(".podspec") || path.hasSuffix(".podspec.json")
  }
}
