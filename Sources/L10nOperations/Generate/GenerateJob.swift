import L10nExtraction
import L10nKit
import L10nProject

/// One Swift file to write, with the files that it is made from.
struct GenerateJob: Sendable {
  let output: String
  /// The base language's files. Those with one name make one table.
  let inputs: [TableReference]
  let style: AccessorStyle
  let record: GenerationRecord

  func accessors(in cache: FileCache) throws -> (accessors: [Accessor], nameless: [Entry]) {
    let tables = try Dictionary(grouping: inputs) { Path.stem($0.path) }.sorted { $0.key < $1.key }.map {
      (name: $0.key, entries: try entries(of: $0.value, in: cache))
    }
    return try Accessor.all(in: tables, style: style)
  }

  /// Throws if an input cannot be read whole, or if the output would replace a file that no tool wrote.
  func outcome(in project: Project) throws -> Outcome {
    guard SwiftName.isValid(style.name) else {
      throw L10nError(Phrase("%@ cannot be the name of a Swift type", .quoted(style.name)))
    }
    let old = try existingFile(in: project.files)
    let (accessors, nameless) = try accessors(in: project.cache)
    let lines = AccessorWriter(accessors, style: style).lines(after: record.header(of: output))
    let lineEnding = old?.source.lineEnding ?? "\n"
    var outcome = Outcome()
    try outcome.changes.write(Bytes(lines.joined(separator: lineEnding) + lineEnding), to: output, over: project.files)
    if let first = nameless.first, !outcome.changes.isEmpty {
      outcome.notices.append(
        Phrase(
          "a key that no name can be made of gets no accessor, such as %@ (%lld in all)", .quoted(first.key.text),
          .number(nameless.count)))
    }
    return outcome
  }

  private func existingFile(in files: any FileSource) throws -> LexedSource? {
    guard ChangeSet.descriptor(ofStream: output) == nil, files.exists(output) else { return nil }
    let start = try files.read(output).slice(0..<GenerationRecord.longestHeader)
    let file = LexedSource.lex(SourceText(path: output, bytes: start), as: .swift)
    // SwiftGen's own output is replaced whatever its header says, as SwiftGen does.
    guard
      style.replacesSwiftGen || file.isGenerated || (file.tokens.count == 0 && Path.fileExtension(output) == "swift")
    else {
      throw L10nError(
        Phrase("this file is not generated, so it was not replaced; remove it, or choose another"),
        at: Location(path: output))
    }
    return file
  }

  private func entries(of references: [TableReference], in cache: FileCache) throws -> [Entry] {
    for (first, second) in zip(references.sorted(by: Self.precedes), references.sorted(by: Self.precedes).dropFirst())
    where first.format == second.format || first.format == .catalog || second.format == .catalog {
      throw L10nError(
        Phrase(
          "%@ and %@ are both the table %@; generate from one of them", .path(first.path), .path(second.path),
          .quoted(Path.stem(first.path))))
    }
    let files = references.sorted(by: Self.precedes).map(cache.table)
    for file in files { try file.requireWhole() }
    guard let catalog = files.first, let locale = catalog.sourceLocale else { return Table(joining: files).entries }
    return catalog[locale]?.entries ?? []
  }

  /// A `.stringsdict` comes after its `.strings` file, which it overrides.
  private static func precedes(_ left: TableReference, _ right: TableReference) -> Bool {
    (left.format.rawValue, left.path) < (right.format.rawValue, right.path)
  }
}
