import L10nKit

extension Syntax {
  /// The modules that the file imports, and in C the headers as they are written: `UIKit/UIKit.h`.
  package var imports: [String] {
    let headers = directives.map(directive(in:)).filter { $0.word == "import" || $0.word == "include" }
    return nodes(of: .import).map(\.spelledName) + headers.map { String($0.rest.dropFirst().dropLast()) }
  }

  /// The conditions of the `#if`s around a byte, outermost first: `DEBUG`, or in its `#else`, `!(DEBUG)`.
  package func conditions(at offset: Int) -> [String] {
    let passed = directives.partitionPoint { $0.lowerBound > offset }
    return passed == 0 ? [] : conditionsAfterDirectives.value(findConditions)[passed - 1]
  }

  /// Whether a line such as `#else` lies between a node and its next sibling.
  func hasDirective(after node: Node) -> Bool {
    let next = directives.partitionPoint { $0.lowerBound >= node.end }
    return next < directives.count && directives[next].lowerBound < node.nextSibling?.start ?? 0
  }

  private func findConditions() -> [[String]] {
    // For each open `#if`, the conditions of its branches so far. An `#else` has none.
    var open: [[String?]] = []
    return directives.map(directive(in:)).map { word, rest in
      switch word {
      case "if", "ifdef": open.append([rest])
      case "ifndef": open.append(["!(\(rest))"])
      case "elseif", "elif", "else": if !open.isEmpty { open[open.count - 1].append(word == "else" ? nil : rest) }
      case "endif": _ = open.popLast()
      default: break
      }
      return open.prefix(Limits.nesting).flatMap { branches in
        branches.dropLast().prefix(Limits.nesting).compactMap { $0.map { "!(\($0))" } }
          + branches.suffix(1).compactMap(\.self)
      }
    }
  }

  private static let wordBytes: ByteSet = ByteSet(where: \.isLetter)

  private func directive(in line: Range<Int>) -> (word: String, rest: String) {
    let bytes = source.bytes.slice(line)
    let start = bytes.skipSpaces(from: 1)
    let end = bytes.skip(Self.wordBytes, from: start)
    return (bytes.string(in: start..<max(start, end)), bytes.string(in: end..<bytes.count).trimmed)
  }
}
