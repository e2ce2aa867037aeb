/// What `fmt` changes besides the layout.
package struct TableStyle: Sendable {
  package var sorts: Bool
  /// The encoding to store the file in, or nil to keep its own.
  package var encoding: TextEncoding?

  package init(sorts: Bool = false, encoding: TextEncoding? = nil) {
    self.sorts = sorts
    self.encoding = encoding
  }

  /// The raw data for a file's new text, with an XML declaration made to name a new encoding.
  package func data(of text: Bytes, from source: SourceText) throws -> Bytes {
    guard let encoding, encoding != source.encoding else {
      return try SourceText(path: source.path, bytes: text, encoding: source.encoding).data(applying: [])
    }
    try source.requireKnownEncoding()
    return try SourceText(path: source.path, bytes: text.declaring(encoding), encoding: encoding).data(applying: [])
  }
}

extension Bytes {
  /// The text with its XML declaration, if it has one, naming this Unicode encoding.
  package func declaring(_ encoding: TextEncoding) -> Bytes {
    applying(declaredEncoding.map { [TextEdit(replacing: $0, with: encoding.isUTF16 ? "UTF-16" : "UTF-8")] } ?? [])
  }
}
