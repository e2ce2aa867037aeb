import L10nExtraction
import L10nKit

/// What a project's code looks up. It learns the vocabulary across all sources.
package final class SourceIndex: Sendable {
  /// One source, with what has been asked about it so far.
  package final class Source: Sendable {
    package let file: LexedSource
    package let facts: SourceFacts
    /// The accessors that it declares, if it is generated.
    package let accessorFile: AccessorFile?
    private let mentions: Lazy<AccessorMentions> = Lazy()
    private let literals: Lazy<SourceMentions.Literals> = Lazy()

    init(file: LexedSource, facts: SourceFacts) {
      self.file = file
      accessorFile = AccessorFile(file)
      var facts = facts
      if let missing = accessorFile?.uses(missingFrom: facts.uses), !missing.isEmpty {
        facts.uses = (facts.uses + missing).sorted { $0.location.offset ?? 0 < $1.location.offset ?? 0 }
      }
      self.facts = facts
    }

    package var mentionedLiterals: SourceMentions.Literals { literals.value { SourceMentions.literals(in: file) } }
    var accessorMentions: AccessorMentions { mentions.value { AccessorMentions(in: file) } }
  }

  package let sources: [String: Source]
  package let declarations: Declarations
  package let resolver: NameResolver

  /// Why each source that could not be read was not.
  package let failures: [String: L10nError]

  /// - Parameter results: What lexing each of `paths` gave.
  package init(paths: [String], results: [Result<LexedSource, L10nError>], routines: [Routine]) {
    var (lexed, failures) = ([LexedSource](), [String: L10nError]())
    for (path, result) in zip(paths, results) {
      switch result {
      case .success(let file): lexed.append(file)
      case .failure(let error): failures[path] = error
      }
    }
    let declarations = Declarations(lexed)
    let vocabulary = VocabularyLearner.learn(from: lexed, routines: routines, declarations: declarations)
    let filter = SymbolFilter(vocabulary.names + SiteFinder.contextNames)
    let sources = lexed.parallelMap { file in
      let sites = SiteFinder.sites(in: file, passing: filter, vocabulary: vocabulary, declarations: declarations)
      return Source(file: file, facts: SiteReader(file: file, declarations: declarations).facts(of: sites))
    }

    self.sources = Dictionary(sources.map { ($0.file.source.path, $0) }) { first, _ in first }
    self.failures = failures
    self.declarations = declarations
    resolver = NameResolver(lexed)
  }

  package static func isSource(_ path: String) -> Bool { LexedSource.Language(path: path) != nil }

  /// The lookups with a literal key, in the order of the file.
  package func uses(in path: String) -> [KeyUse] { sources[path]?.facts.uses ?? [] }

  package func computedLookups(in path: String) -> [ComputedLookup] { sources[path]?.facts.computedLookups ?? [] }

  /// What encloses a place in code, and what takes the text that is looked up there.
  package func context(at location: Location) -> LookupContext? {
    guard let source = sources[location.path], let node = location.offset.flatMap(source.file.node(at:)) else {
      return nil
    }
    return LookupContext(at: node, lookups: source.facts.lookups)
  }

  /// Whether a source's `l10n:ignore` comment switches the rule off at a place.
  package func ignores(_ rule: RuleName, at location: Location) -> Bool {
    location.offset.map { sources[location.path]?.file.ignores(rule, at: $0) == true } ?? false
  }

  /// Where a literal equal to `key` stands that is not a lookup's key, default value or comment.
  package func literalsOutsideLookups(equalTo key: Key, in path: String) -> [Location] {
    guard let file = sources[path]?.file else { return [] }
    let equal = file.tokens.indices(of: .string).filter {
      !file[$0].isGroup && file.hash(ofLiteral: $0) == key.byteHash
    }
    guard !equal.isEmpty else { return [] }
    let keys = Set(uses(in: path).compactMap(\.location.offset))
    let calls = Set(file.tokens.indices(of: .string).filter { keys.contains(file[$0].start) }.map { file[$0].parent })
    return equal.filter { index in
      !keys.contains(file[index].start)
        && !(calls.contains(file[index].parent) && file[file[index].parent].kind == .openParenthesis)
    }.map(file.location(at:))
  }
}
