/// What one source file looks up.
package struct SourceFacts: Sendable {
  package var uses: [KeyUse] = []
  package var computedLookups: [ComputedLookup] = []
  /// The implicit members that stand where a text is expected, as Xcode's symbols do: `Text(.title)`.
  package var symbols: Set<Node> = []
  /// Each whole expression that looks a text up, also by a computed key. A view that takes a key is none.
  package var lookups: [Node] = []
  /// The ids of the expressions that are keys.
  package var keys: Set<Int> = []

  init() {}

  /// - Parameter filter: The vocabulary's.
  package init(of file: Syntax, vocabulary: Vocabulary, filter: SymbolFilter, resolver: NameResolver) {
    let sites = SiteFinder.sites(
      among: file.nodes(passing: filter), for: .lookups, vocabulary: vocabulary, resolver: resolver)
    self =
      sites.isEmpty
      ? SourceFacts() : SiteReader(file: file, vocabulary: vocabulary, resolver: resolver).facts(of: sites)
  }

  /// What genstrings finds, in previews and in calls that are commented out too. It holds no nodes.
  package init(asGenstringsReads file: Syntax, vocabulary: Vocabulary) {
    let filter = vocabulary.filter
    for part in [file, file.commentedCalls(where: vocabulary.knows)] {
      let resolver = NameResolver([part])
      let sites = SiteFinder.sites(
        among: part.nodes(passing: filter), for: .lookupsAndPreviews, vocabulary: vocabulary, resolver: resolver)
      let facts = SiteReader(file: part, vocabulary: vocabulary, resolver: resolver, escapes: .kept).facts(of: sites)
      uses += facts.uses
      if part === file { computedLookups = facts.computedLookups }
    }
    uses.sort { $0.location.offset ?? 0 < $1.location.offset ?? 0 }
  }
}
