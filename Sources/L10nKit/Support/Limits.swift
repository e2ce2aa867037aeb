/// Bounds on input, far above real use. Input beyond them is refused by name.
package enum Limits {
  /// The largest file that is read, in bytes.
  package static let fileSize: Int = 128 << 20
  /// The deepest nesting of containers or elements. Parsers recurse on threads with 512 KB of stack.
  package static let nesting: Int = 128
  /// The most entries, values or XML nodes in one file, which keeps a file of tiny ones within 1 GB of memory.
  package static let items: Int = 2_000_000
  /// The most syntax errors reported for one file.
  package static let errorsPerFile: Int = 100

  package static var tooDeep: Phrase {
    Phrase("the nesting is deeper than the limit of %lld levels", .number(nesting))
  }

  package static var tooManyItems: Phrase {
    Phrase("the file holds more than the limit of %lld items", .number(items))
  }
}
