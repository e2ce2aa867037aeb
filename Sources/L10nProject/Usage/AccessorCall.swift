import L10nExtraction
import L10nKit

/// A place where code calls a generated accessor, or may.
package struct AccessorCall: Sendable {
  package let file: Syntax
  /// The name of the outermost type, or of an alias.
  package let first: Node
  /// The member or call with the accessor's name.
  package let last: Node
  /// False if the names could mean something else: another module's accessor, or a variable.
  package let isCertain: Bool

  package init(from first: Node, to last: Node, isCertain: Bool) {
    (file, self.first, self.last, self.isCertain) = (last.syntax, first, last, isCertain)
  }

  package var location: Location { Location(file.source, offset: last.nameRange.lowerBound) }

  /// The members after `first`, in order.
  package var members: [Node] { sequence(first: last, next: \.receiver).prefix { $0 != first }.reversed() }

  /// The bytes from the name of one link of the chain to the accessor's, with their backticks.
  package func names(from link: Node) -> Range<Int> {
    let (start, end, bytes) = (link.nameRange.lowerBound, last.nameRange.upperBound, file.source.bytes)
    return start - (bytes[start - 1] == .backtick ? 1 : 0)..<end + (bytes[end] == .backtick ? 1 : 0)
  }
}
