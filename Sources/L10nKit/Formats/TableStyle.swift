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
    var edits: [TextEdit] = []
    if let encoding, encoding != source.encoding, let name = EncodingCheck.declaredEncoding(in: text) {
      // A file that declares its encoding has no finding to stop this.
      if let doubt = EncodingCheck.unknownEncoding(of: source) { throw L10nError(findings: [doubt]) }
      edits = [TextEdit(replacing: name, with: encoding.isUTF16 ? "UTF-16" : "UTF-8")]
    }
    return try SourceText(path: source.path, bytes: text, encoding: encoding ?? source.encoding).data(applying: edits)
  }
}
