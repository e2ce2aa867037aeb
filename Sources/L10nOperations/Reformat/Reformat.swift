import L10nKit
import L10nProject

/// `fmt`: gives tables the usual layout of their format.
package struct Reformat: ProjectOperation, Sendable {
  package let style: TableStyle
  /// The encoding of those files that are not Unicode, which become UTF-8 unless the style names another.
  package let legacyEncoding: Charset?

  package init(style: TableStyle, legacyEncoding: Charset? = nil) {
    self.style = style
    self.legacyEncoding = legacyEncoding
  }

  /// Throws, with every fault, if one of the files was not read whole.
  package func run(_ request: Request) throws -> Outcome {
    let (references, notices) = try Self.selectedFiles(in: request)
    let files = try references.parallelMap { reference in Result { try read(reference, in: request) } }
      .map { try $0.get() }
    let (pending, skipped) = try request.writePolicy.rewritable(among: files)
    var outcome = Outcome(notices: notices + skipped)
    let results = pending.parallelMap { file in
      Result { (old: try request.files.read(file.source.path), new: try file.formatted(style)) }
    }
    for (file, result) in zip(pending, results) {
      let (old, new) = try result.get()
      outcome.changes.replace(file.source.path, old: old, new: new)
    }
    return outcome
  }

  package static func run(_ request: Request, style: TableStyle) throws -> Outcome {
    try Reformat(style: style).run(request)
  }

  private func read(_ reference: TableReference, in request: Request) throws -> any TableFile {
    let file = request.cache.table(reference)
    guard let legacyEncoding, file.source.encoding.scheme == .windows1252 else { return file }
    let text = try legacyEncoding.text(of: request.files.read(reference.path), at: reference.path)
    return reference.format.fileType.init(path: reference.path, data: text.declaring(.utf8), locale: "")
  }

  /// A table that is named is taken wherever it lies. The project is asked only about folders.
  private static func selectedFiles(in request: Request) throws -> ([TableReference], notices: [Phrase]) {
    let selection = request.selection
    var files = selection.paths.compactMap { path in
      TableFormat(path: path).map { TableReference(path: path, locale: nil, format: $0) }
    }
    var notices: [Phrase] = []
    let others = selection.paths.filter { TableFormat(path: $0) == nil }
    if let other = others.first(where: request.tree.files.contains) {
      throw L10nError(Phrase("this is not a .strings, .stringsdict or .xcstrings file"), at: Location(path: other))
    }
    if selection.paths.isEmpty || !others.isEmpty {
      let scope = try request.nonEmptyScope()
      files += scope.tables.flatMap(\.files).filter { selection.bundle != nil || selection.contains($0.path) }
      notices = scope.notices
    }
    return (files.uniqued(by: \.path).sorted { $0.path < $1.path }, notices)
  }
}
