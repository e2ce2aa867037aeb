import L10nKit

/// Refuses a name that differs from another in its folder only in case or normalization. A Mac takes the two for one,
/// and would lose a file at checkout.
enum SpellingGuard {
  /// Names are compared with the folder's listing, because on a case-insensitive volume every spelling exists.
  static func check(_ written: [String], in root: String, files: any FileSource) throws {
    // String keys already compare equal across normalization.
    var listings: [String: [String: [String]]] = [:]
    for file in written {
      for path in Path.ancestors(of: file) {
        let (folder, name, exists) = (Path.parent(path), Path.name(path), files.exists(path))
        // Outside the project, `-o ~/desktop` on a Mac is just a way to type an existing folder.
        if exists, !Path.isInside(folder, root) { break }
        if listings[folder] == nil {
          listings[folder] = Dictionary(grouping: files.names(in: folder)) { $0.lowercased() }
        }
        let similar = listings[folder]?[name.lowercased()] ?? []
        guard let other = similar.first else {
          listings[folder]?[name.lowercased()] = [name]
          continue
        }
        // HFS+ lists a name decomposed, however it was typed.
        guard similar.contains(where: { exists ? $0 == name : $0.hasSameBytes(as: name) }) else {
          throw L10nError(
            Phrase("on a Mac this would replace %@, so nothing was written", .path(Path.join(folder, other))),
            at: Location(path: path))
        }
      }
    }
  }
}
