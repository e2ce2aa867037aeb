/// Bounds on input, far above real use. Input beyond them is refused by name.
package enum Limits {
  /// The largest file that is read, in bytes.
  package static let fileSize: Int = 128 << 20
  /// The deepest nesting of containers or elements. Parsers recurse on threads with 512 KB of stack.
  package static let nesting: Int = 128
  /// The most entries, values or XML nodes in one file, which keeps a file of tiny ones within 1 GB of memory.
  package static let items: Int = 2_000_000
  /// The longest text in a file from translators, in bytes.
  package static let returnedText: Int = 1 << 20
  /// The most syntax errors reported for one file.
  package static let errorsPerFile: Int = 100

  package static var tooDeep: Phrase {
    Phrase("the nesting is deeper than the limit of %lld levels", .number(nesting))
  }

  package static var tooManyItems: Phrase {
    Phrase("the file holds more than the limit of %lld items", .number(items))
  }

  package static var expandsTooFar: Phrase {
    Phrase("the file expands to more than the limit of %lld MB", .number(fileSize >> 20))
  }
}

/// What a file may still expand to. One that is packed, or that refers to its own data again and again, has the same
/// limits as one that spells everything out.
struct ExpansionBudget {
  private(set) var bytes: Int = Limits.fileSize
  private var items: Int = Limits.items

  mutating func spend(bytes: Int = 0, items: Int = 0, at location: @autoclosure () -> Location) throws {
    self.bytes -= bytes
    self.items -= items
    guard self.bytes < 0 || self.items < 0 else { return }
    throw L10nError(self.bytes < 0 ? Limits.expandsTooFar : Limits.tooManyItems, at: location())
  }
}
