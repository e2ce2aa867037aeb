import L10nKit

/// Which tables commands leave alone, and which edits the gate holds back.
package struct WritePolicy: Sendable {
  private let editable: [PathPattern]
  private let namedPaths: [String]
  private let isForced: Bool
  private let withheld: @Sendable () -> Set<LocaleName>
  let heldBack: HeldBack

  /// - Parameter isForced: Whether the user named one table of one bundle, and so means its files whatever they say.
  package init(in project: Project, namedPaths: [String], isForced: Bool, heldBack: HeldBack) {
    editable = project.configuration.editable
    withheld = { project.shipping.withheldLanguages }
    self.namedPaths = namedPaths
    self.isForced = isForced
    self.heldBack = heldBack
  }

  /// Whether the file is broken, and in a language that the app leaves out. Such a file stops no work on the others.
  package func passesOver(_ file: any TableFile) -> Bool {
    let path = file.source.path
    return file.findings.contains(where: \.blocksRewriting) && !namedPaths.contains { Path.isInside(path, $0) }
      && LocalizedPath(path).map { withheld().contains($0.locale) } == true
  }

  /// Throws, with every fault, if one of the files that count was not read whole.
  package func requireWhole(_ files: [any TableFile]) throws {
    let faults = files.filter { !passesOver($0) }.flatMap(\.findings).filter(\.blocksRewriting)
    guard faults.isEmpty else { throw L10nError(findings: faults) }
  }

  /// The files that may be rewritten, and what to say of the rest. Throws if one of them was not read whole.
  package func rewritable(among files: [any TableFile]) throws -> (files: [any TableFile], notices: [Phrase]) {
    let open = files.filter { !protects($0) }
    try requireWhole(open)
    let generated = Phrase.skippedGenerated(files.filter(protects).map(\.source.path))
    return (open.filter { !passesOver($0) }, generated + notices(ofBrokenAmong: open))
  }

  package func notices(ofBrokenAmong files: [any TableFile]) -> [Phrase] {
    files.filter(passesOver).map {
      Phrase("skipped %@, which cannot be parsed and which no target ships", .path($0.source.path))
    }
  }

  /// Whether the file's header says that it is generated.
  package func protects(_ file: any TableFile) -> Bool {
    let path = file.source.path
    return file.isGenerated && !isForced && !namedPaths.contains(path) && !editable.match(path)
  }
}

extension TableFile {
  package var isGenerated: Bool { header.map(FileNotice.forbidsEditing) ?? false }
}

extension Phrase {
  /// One line for all the generated files that a command left alone.
  package static func skippedGenerated(_ paths: [String]) -> [Phrase] {
    guard let first = paths.first else { return [] }
    guard paths.count > 1 else { return [Phrase("skipped %@, whose header says that it is generated", .path(first))] }
    return [
      Phrase(
        "skipped %lld files whose header says that they are generated, such as %@", .number(paths.count), .path(first))
    ]
  }
}
