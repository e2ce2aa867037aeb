import L10nKit

/// A three-way merge of one table file by key and locale, whatever its name.
package enum Merge {
  package struct Version: Sendable {
    package let path: String
    package let data: Bytes

    package init(path: String, data: Bytes) {
      self.path = path
      self.data = data
    }
  }

  /// - Parameter base: Blank if both sides added the file.
  /// - Returns: Our data with their changes, and the keys in conflict. A binary file has no place for markers, and
  ///   keeps our texts.
  /// - Throws: if one of the three was not read whole.
  package static func run(base: Version, ours: Version, theirs: Version) throws -> (data: Bytes, conflicts: [Key]) {
    let own = try ParsedPropertyList.source(path: ours.path, data: ours.data)
    let other = try ParsedPropertyList.source(path: theirs.path, data: theirs.data)
    let isCatalog = own.bytes.startsAsJSON || other.bytes.startsAsJSON
    let format = ParsedPropertyList.format(of: own.bytes.allSatisfy(\.isWhitespace) ? other.bytes : own.bytes)
    func read(_ version: Version) throws -> SourceText {
      isCatalog ? try catalog(version) : try table(version, asXML: format != .openStep)
    }
    let (old, mine, their) = (
      base.data.allSatisfy(\.isWhitespace) ? nil : try read(base), try read(ours), try read(theirs)
    )
    // Text in an unknown encoding may stay in our table, or come from one that is read alike, as the bytes that it is.
    let keepsBytes = !isCatalog && mine.encoding.scheme == .windows1252
    for side in [mine, their] where !keepsBytes || side.encoding != mine.encoding { try side.requireKnownEncoding() }
    let merge = isCatalog ? CatalogMerger.merge : EntryMerger.merge
    var (forUs, forThem) = (ConflictResolver(favoring: .ours), ConflictResolver(favoring: .theirs))
    let text = try merge(old, mine, their, &forUs)
    if format == .binary {
      let data = text == mine.bytes ? ours.data : try ParsedPropertyList(path: ours.path, data: text).root.binaryData
      return (data, forUs.conflicts)
    }
    func encoded(_ text: Bytes) throws -> Bytes {
      try SourceText(path: ours.path, bytes: text, encoding: mine.encoding).data(applying: [])
    }
    // Their removals can leave a stray character of ours to open the file, which a device then rejects.
    if !isCatalog { _ = try read(Version(path: ours.path, data: encoded(text))) }
    // Each side may be sound alone, as when each takes the number out of another form of one plural.
    if isCatalog, forUs.conflicts.isEmpty, text != mine.bytes {
      try CatalogFile(path: ours.path, data: text, locale: "")
        .requireNoNewBuildErrors(since: [ours, theirs].map { CatalogFile(path: $0.path, data: $0.data, locale: "") })
    }
    guard !forUs.conflicts.isEmpty else { return (try encoded(text), []) }
    let marked = text.markingConflicts(with: try merge(old, mine, their, &forThem), lineEnding: mine.lineEnding)
    return (try encoded(marked), forUs.conflicts)
  }

  private static func catalog(_ version: Version) throws -> SourceText {
    let file = CatalogFile(path: version.path, data: version.data, locale: "")
    try file.requireWhole()
    return file.source
  }

  /// A `.stringsdict` is an XML table whose values are not text, so one reader serves both.
  private static func table(_ version: Version, asXML: Bool) throws -> SourceText {
    let file = StringsTableFile(path: version.path, data: version.data, locale: "")
    try file.requireWhole()
    guard ParsedPropertyList.format(of: file.source.bytes) != (asXML ? .xml : .openStep) else { return file.source }
    return SourceText(path: version.path, bytes: try Convert(file).data(as: asXML ? .xml : .strings))
  }
}
