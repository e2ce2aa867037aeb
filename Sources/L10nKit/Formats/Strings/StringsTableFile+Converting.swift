extension StringsTableFile {
  /// A new UTF-8 file of these entries, with their comments and states, as `.strings` text or as XML.
  package static func data(of entries: [Entry], syntax: CommentSyntax, path: String) throws -> Bytes {
    let blank = syntax == .xml ? PropertyList(.dictionary([])).xmlData : Bytes()
    return try StringsTableFile(path: path, data: blank, locale: "").data(applying: [
      "": entries.map { .add($0, .first) }
    ])
  }
}
