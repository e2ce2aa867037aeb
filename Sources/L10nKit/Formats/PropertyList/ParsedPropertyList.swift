/// A property list read from a file in any of the three formats.
package struct ParsedPropertyList: Sendable {
  package enum Format: Sendable {
    case xml, binary, openStep
  }

  /// The decoded text that the values' ranges point into, or the raw data of a binary file.
  package let source: SourceText
  package let format: Format
  package let root: PropertyList

  /// An XML file that has yet to be written, and so has no bytes.
  init() {
    source = SourceText(path: "", bytes: Bytes())
    format = .xml
    root = PropertyList(.dictionary([]), range: 0..<0)
  }

  /// Tells the format and encoding from the raw data.
  /// - Throws: `L10nError` with the place and cause of the first fault.
  package init(path: String, data: Bytes) throws {
    try self.init(Self.source(path: path, data: data))
  }

  package init(_ source: SourceText) throws {
    self.source = source
    format = Self.format(of: source.bytes)
    root =
      switch format {
      case .xml: try XMLPropertyListReader.read(source)
      case .binary: try BinaryPropertyListReader.read(source)
      case .openStep: try OpenStepReader.read(source)
      }
  }

  /// Decodes text, and leaves binary data as it is.
  package static func source(path: String, data: Bytes) throws -> SourceText {
    data.has(binarySignature) ? SourceText(path: path, bytes: data) : try SourceText(path: path, decoding: data)
  }

  package static func format(of bytes: Bytes) -> Format {
    if bytes.has(binarySignature) { return .binary }
    let start = bytes.skip(OpenStepScanner.whitespace, from: 0)
    guard bytes[start] == .lessThan else { return .openStep }
    // OpenStep data is hex digits in angle brackets, and a conflict marker starts with brackets too.
    let next = bytes[bytes.skip(OpenStepScanner.dataContent, from: start + 1)]
    return next == .greaterThan || next == .lessThan ? .openStep : .xml
  }

  package static let binarySignature: StaticString = "bplist00"
}
