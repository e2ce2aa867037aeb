import L10nExtraction
import L10nKit

/// A place where code calls a generated accessor, or may.
package struct AccessorCall: Sendable {
  package let file: LexedSource
  /// From the name of the outermost type, or of an alias, to the accessor's.
  package let names: ClosedRange<Int>
  /// False if the names could mean something else: another module's accessor, or a variable.
  package let isCertain: Bool

  package init(file: LexedSource, names: ClosedRange<Int>, isCertain: Bool) {
    self.file = file
    self.names = names
    self.isCertain = isCertain
  }

  package var location: Location { file.location(at: names.upperBound) }
}
