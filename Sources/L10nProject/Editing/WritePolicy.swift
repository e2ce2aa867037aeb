import L10nKit

/// Which tables commands leave alone because their header says that they are generated, and which edits the gate
/// holds back.
package struct WritePolicy: Sendable {
  private let editable: [PathPattern]
  private let namedPaths: [String]
  private let isForced: Bool
  let heldBack: HeldBack

  /// - Parameter isForced: Whether the user named one table of one bundle, and so means its files whatever they say.
  package init(editable: [PathPattern], namedPaths: [String], isForced: Bool, heldBack: HeldBack = HeldBack()) {
    self.editable = editable
    self.namedPaths = namedPaths
    self.isForced = isForced
    self.heldBack = heldBack
  }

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
