import L10nKit

/// What wrapping has to know of the rest of a file.
extension Syntax {
  /// Each whole chain such as `L10n.Pond.title`. Of R.swift's, only those under `R.string` give text.
  package func textAccessors(startingWith root: Symbol) -> [Node] {
    nodes(named: root).filter { $0.kind == .name && $0.nextInChain.map { root != "R" || $0.name == "string" } == true }
      .compactMap { Array(sequence(first: $0, next: \.nextInChain)).last }
  }

  /// A class that the file declares and that all its code can name in every build.
  package var ownClassName: String? {
    guard !isHeader else { return nil }
    return root.children.first { node in
      node.kind == .class && node.conditions.isEmpty && node.attribute("available") == nil
        && source.bytes[node.nameRange.upperBound] != .lessThan
    }?.spelledName
  }

  /// Before the first import or statement, and so below the header comment but above that statement's own.
  package func editImporting(_ module: String) -> TextEdit {
    let (bytes, newline) = (source.bytes, source.lineEnding)
    var offset = source.lineRange(at: root.firstChild?.start ?? 0).lowerBound
    if let first = root.firstChild, first.kind == .import, first.conditions.isEmpty {
      return TextEdit(inserting: "import " + module + newline, at: offset)
    }
    // The header ends at the last blank line that no `#if` and no open comment precedes.
    var (line, header, isInComment) = (0, 0, false)
    while line < offset {
      let end = (bytes.offset(of: .newline, from: line) ?? bytes.count) + 1
      let text = bytes.string(in: line..<min(end, bytes.count)).trimmed
      if text.hasPrefix("#"), !isInComment { offset = line }
      if text.hasPrefix("#!") || (text.isEmpty && !isInComment) { header = end }
      isInComment = (isInComment || text.hasPrefix("/*")) && !text.contains("*/")
      line = end
    }
    return TextEdit(inserting: "import " + module + newline + newline, at: header)
  }
}
