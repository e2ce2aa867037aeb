import L10nKit
import L10nProject

/// `fmt`: gives tables the usual layout of their format.
package enum Reformat {
  /// Throws, with every fault, if one of the files was not read whole.
  package static func run(_ request: Request, style: TableStyle) throws -> Outcome {
    let (references, notices) = try selectedFiles(in: request)
    let files = references.parallelMap { request.cache.table($0) }
    let pending = files.filter { !request.writePolicy.protects($0) }
    let faults = pending.flatMap(\.findings).filter(\.blocksRewriting)
    guard faults.isEmpty else { throw L10nError(findings: faults) }
    let skipped = files.filter(request.writePolicy.protects).map(\.source.path)
    var outcome = Outcome(notices: notices + Phrase.skippedGenerated(skipped))
    let results = pending.parallelMap { file in
      Result { (old: try file.data(applying: [:]), new: try file.formatted(style)) }
    }
    for (file, result) in zip(pending, results) {
      let (old, new) = try result.get()
      outcome.changes.replace(file.source.path, old: old, new: new)
    }
    return outcome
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
