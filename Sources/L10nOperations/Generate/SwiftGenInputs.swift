import L10nKit
import L10nProject

/// Makes the inputs of SwiftGen configurations follow their files to another folder, or into a catalog.
struct SwiftGenInputs {
  /// What takes the place of each file.
  let destinations: [String: String]
  let project: Project

  /// Throws, unless forced, with each configuration that reads a migrated file and cannot be updated.
  func followingMigration(_ proposed: Outcome, isForced: Bool) throws -> Outcome {
    guard !destinations.isEmpty else { return proposed }
    var (outcome, obstacles) = (proposed, [L10nError.Cause]())
    for path in SwiftGenConfiguration.paths(in: project) {
      do {
        let changes = try changes(to: try SwiftGenConfiguration(at: path, in: project), after: proposed.changes)
        guard !changes.isEmpty else { continue }
        outcome.changes.append(changes)
        outcome.notices.append(
          Phrase("%@ now names catalogs, which SwiftGen cannot read; run `l10n generate` for its strings", .path(path)))
      } catch {
        obstacles += L10nError(error).causes.prefix(1).map { cause in
          L10nError.Cause(
            Phrase("%@; so this file cannot follow, and nothing was migrated; --force goes on", .phrase(cause.message)),
            at: cause.location?.path == path ? cause.location : Location(path: path))
        }
        outcome.notices.append(Phrase("%@ may still name the files that the catalogs replace", .path(path)))
      }
    }
    guard obstacles.isEmpty || isForced else { throw L10nError(causes: obstacles) }
    return outcome
  }

  func changes(to configuration: SwiftGenConfiguration, after migration: ChangeSet) throws -> ChangeSet {
    let sections = configuration.sections
    let edits = try sections.map { try self.edits(to: $0, of: configuration) }
    let (source, affected) = (configuration.root.source, sections.indices.filter { !edits[$0].isEmpty })
    var changes = ChangeSet()
    guard !affected.isEmpty else { return changes }
    for output in affected.flatMap({ sections[$0].outputs }) {
      _ = try (configuration.template(of: output), configuration.outputPath(of: output))
    }
    let data = try source.data(applying: edits.joined().uniqued(by: \.range))
    changes.replace(source.path, old: try source.data(applying: []), new: data)
    // An anchor may share an input with other settings, so the result is read again before it is trusted.
    var all = migration
    all.append(changes)
    let updated = try SwiftGenConfiguration(at: source.path, in: project.applying(all))
    for (old, new) in affected.flatMap({ zip(sections[$0...$0], updated.sections.dropFirst($0)) }) {
      let expected = try configuration.files(of: old).map { destinations[$0.path] ?? $0.path }
      guard Set(try updated.files(of: new).map(\.path)) == Set(expected) else {
        throw L10nError(Phrase("these inputs cannot be rewritten"), at: old.inputs?.location)
      }
    }
    return changes
  }

  private func edits(to section: SwiftGenConfiguration.Section, of configuration: SwiftGenConfiguration) throws
    -> [TextEdit]
  {
    guard let list = section.inputs else { return [] }
    let (inputs, source) = (list.oneOrMany, list.source)
    var named: Set<String> = []
    return try inputs.indices.compactMap { index in
      let input = inputs[index]
      let path = try configuration.inputPath(of: input)
      guard project.files.exists(path), case let files = try configuration.files(of: input, in: section),
        files.contains(where: { destinations[$0.path] != nil })
      else { return nil }
      // A folder stays for the tables in it that were not migrated.
      let kept = files.contains { destinations[$0.path] == nil } ? [source.bytes.string(in: input.range)] : []
      let items =
        kept
        + files.compactMap { destinations[$0.path] }.filter { named.insert($0).inserted }.map {
          Self.scalar(Self.spelling(of: $0, like: input.string ?? "", at: path), like: input)
        }
      let line = source.lineRange(at: input.range.lowerBound)
      let margin = source.bytes.string(in: line.lowerBound..<input.range.lowerBound)
      let isBlockItem = list.elements != nil && margin.trimmed == "-"
      guard !items.isEmpty else {
        let start = isBlockItem ? line.lowerBound - source.lineEnding.utf8.count : inputs[index - 1].range.upperBound
        return TextEdit(removing: start..<input.range.upperBound)
      }
      let joined = items.joined(separator: isBlockItem ? source.lineEnding + margin : ", ")
      return TextEdit(replacing: input.range, with: list.elements == nil && items.count > 1 ? "[\(joined)]" : joined)
    }
  }

  /// A path that starts as the input's does, so that `${SRCROOT}` and `input_dir` keep their meaning.
  private static func spelling(of destination: String, like input: String, at path: String) -> String {
    var names = Path.components(input)
    for step in Path.components(Path.relative(destination, to: path)) {
      if step == "..", let last = names.last, last != "..", last != ".", !last.contains(byte: .dollar) {
        names.removeLast()
      } else {
        names.append(step)
      }
    }
    return (input.hasPrefix("/") ? "/" : "") + names.joined(separator: "/")
  }

  private static func scalar(_ text: String, like input: YAMLNode) -> String {
    let isPlain = !text.contains(anyOf: punctuation) && !"\"'".utf8.contains(input.source.bytes[input.range.lowerBound])
    return isPlain ? text : JSONValue(text).text().trimmed
  }

  private static let punctuation: ByteSet = ByteSet { $0 < .space || "[]{},:#&*!|>'\"%@`".utf8.contains($0) }
}
