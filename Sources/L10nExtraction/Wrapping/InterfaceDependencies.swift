import L10nKit

/// All that code may do with the texts of a storyboard or xib, which decides whether one can start to be translated.
package struct InterfaceDependencies {
  private let uses: [TitleUse]
  /// By the hash of their text. Code that reads no control may compare a file's kind with "File", which is a title too.
  private let literalsNearReads: [UInt64: Node]

  package init(_ sentences: SentenceReader) {
    uses = TitleUse.all(in: sentences.files, reader: sentences.reader, isThorough: true)
    let near = Dictionary(grouping: sentences.comparedLiterals, by: \.outermostMember).filter { member, _ in
      member.subtree.contains {
        $0.receiver != nil && Control.textProperties.contains($0.name)
          && !($0.role == .left && $0.parent?.kind == .assignment)
      }
    }
    let places = Set(near.values.joined())
    literalsNearReads = Dictionary(sentences.comparedLiterals.filter(places.contains).map { ($0.textHash, $0) }) {
      first, _ in first
    }
  }

  /// Where code may depend on one of the texts.
  /// - Parameters:
  ///   - texts: Those that would be translated.
  ///   - names: The hash of each text and attribute of the file, which has its classes among them.
  package func location(for texts: [String], names: Set<UInt64>, connections: InterfaceConnections) -> Location? {
    if let literal = texts.lazy.compactMap({ literalsNearReads[$0.byteHash] }).first { return literal.location }
    let all = Set(texts)
    return uses.first { use in
      let isOwn = use.owner.map(names.contains) == true
      let titles = (isOwn ? use.connection : nil).flatMap(connections.titles(of:))?.filter(all.contains)
      if isOwn, use.isData { return !(titles ?? texts).isEmpty }
      return use.tests.contains { titles?.contains($0.text) ?? all.contains($0.text) }
        || isOwn && use.isPassedOn && (titles ?? []).contains { Needles(use.tests).test(concerning: $0) != nil }
    }?.read.location
  }
}
