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

  /// Throws if an input cannot be read whole, or if the output would replace a file that no tool wrote.
  func outcome(in project: Project) throws -> Outcome {
    let lineEnding = try existingFile(in: project.files)?.source.lineEnding ?? "\n"
    let (accessors, leftOut) = try accessors(in: project)
    var outcome = Outcome()
    try outcome.changes.write(contents(of: accessors, lineEnding: lineEnding), to: output, over: project.files)
    guard !outcome.changes.isEmpty else { return outcome }
    let nameless = leftOut.filter { !AccessorParameter.conflict(in: $0.message) }
    outcome.notices = nameless.prefix(1).map {
      Phrase(
        "a key that no name can be made of gets no accessor, such as %@ (%lld in all)", .quoted($0.key.text),
        .number(nameless.count))
    }
    outcome.findings = leftOut.filter { AccessorParameter.conflict(in: $0.message) }.map {
      let message = Phrase(
        "%@ gets no accessor, as it reads one argument as two types and would crash", .quoted($0.key.text))
      return Finding(.formatMismatch, .warning, message, at: $0.location, key: $0.key)
    }
    return outcome
  }

  /// SwiftGen may be told to read `ru.lproj` in a project whose base language is English.
  func readsBase(of table: LocalizedTable) -> Bool {
    let paths = (table.catalog.map { [$0] } ?? table.baseFiles).map(\.path)
    return inputs.contains { paths.contains($0.path) }
  }

  /// The file's accessors, and the entries that get none.
  func accessors(in project: Project) throws -> (accessors: [Accessor], leftOut: [Entry]) {
    guard SwiftName.isValid(style.name) else {
      throw L10nError(Phrase("%@ cannot be the name of a Swift type", .quoted(style.name)))
    }
    let tables = try Dictionary(grouping: inputs) { Path.stem($0.path) }.sorted { $0.key < $1.key }.map {
      (name: $0.key, entries: try entries(of: $0.value, in: project.cache))
    }
    let existing = ChangeSet.descriptor(ofStream: output) == nil ? try? project.files.read(output) : nil
    return try Accessor.all(in: tables, style: style, names: AccessorNames(keeping: existing))
  }

  func contents(of accessors: [Accessor], lineEnding: String = "\n") -> Bytes {
    let lines = AccessorWriter(accessors, style: style).lines(after: record.header(of: output))
    return Bytes(lines.joined(separator: lineEnding) + lineEnding)
  }

  private func existingFile(in files: any FileSource) throws -> Syntax? {
    guard ChangeSet.descriptor(ofStream: output) == nil, files.exists(output) else { return nil }
    let start = try files.read(output).slice(0..<GenerationRecord.longestHeader)
    let file = Syntax(SourceText(path: output, bytes: start), as: .swift)
    // SwiftGen's own output is replaced whatever its header says, as SwiftGen does.
    guard
      style.replacesSwiftGen || file.isGenerated
        || (file.root.children.isEmpty && Path.fileExtension(output) == "swift")
    else {
      throw L10nError(
        Phrase("this file is not generated, so it was not replaced; remove it, or choose another"),
        at: Location(path: output))
    }
    return file
  }

  private func entries(of references: [TableReference], in cache: FileCache) throws -> [Entry] {
    // A `.stringsdict` comes after its `.strings` file, which it overrides.
    let references = references.sorted { ($0.format.rawValue, $0.path) < ($1.format.rawValue, $1.path) }
    for (first, second) in zip(references, references.dropFirst())
    where first.format == second.format || first.format == .catalog || second.format == .catalog {
      throw L10nError(
        Phrase(
          "%@ and %@ are both the table %@; generate from one of them", .path(first.path), .path(second.path),
          .quoted(Path.stem(first.path))))
    }
    let files = references.map(cache.table)
    for file in files { try file.requireWhole() }
    guard let catalog = files.first, let locale = catalog.sourceLocale else { return Table(joining: files).entries }
    // `migrate` keeps a key that only translations have as a stale entry without a text. It had no accessor before.
    return catalog[locale]?.entries.filter { !($0.isImplicit && $0.lifecycle == .stale) } ?? []
  }
}
