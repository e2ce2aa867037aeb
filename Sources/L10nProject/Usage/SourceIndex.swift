import L10nExtraction
import L10nKit

/// What a project's code looks up. It learns the vocabulary across all sources.
package final class SourceIndex: Sendable {
  /// One source, with what has been asked about it so far.
  package final class Source: Sendable {
    package let file: Syntax
    package let facts: SourceFacts
    /// The accessors that it declares, if it is generated.
    package let accessorFile: AccessorFile?
    private let mentions: Lazy<AccessorMentions> = Lazy()
    private let literals: Lazy<SourceMentions.Literals> = Lazy()

    init(file: Syntax, facts: SourceFacts) {
      self.file = file
      accessorFile = AccessorFile(file)
      var facts = facts
      if let missing = accessorFile?.uses(missingFrom: facts.uses), !missing.isEmpty {
        facts.uses = (facts.uses + missing).sorted { $0.location.offset ?? 0 < $1.location.offset ?? 0 }
      }
      self.facts = facts
    }

    package var mentionedLiterals: SourceMentions.Literals { literals.value { SourceMentions.literals(in: file) } }
    /// The `byteHash` of each name but those that accessors are declared with.
    var mentionedNames: [UInt64] {
      SourceMentions.names(in: file, but: Set(accessorFile?.accessors.map(\.declaration) ?? []))
    }

    var accessorMentions: AccessorMentions { mentions.value { AccessorMentions(in: file) } }
  }

  package let sources: [String: Source]
  package let resolver: NameResolver

  /// Why each source that could not be read was not.
  package let failures: [String: L10nError]
  private let titleUses: Lazy<[TitleUse]> = Lazy()

  /// - Parameter results: What parsing each of `paths` gave.
  package init(paths: [String], results: [Result<Syntax, L10nError>], routines: [Routine]) {
    var (files, failures) = ([Syntax](), [String: L10nError]())
    for (path, result) in zip(paths, results) {
      switch result {
      case .success(let file): files.append(file)
      case .failure(let error): failures[path] = error
      }
    }
    let resolver = NameResolver(files)
    let vocabulary = files.isEmpty ? Vocabulary([]) : VocabularyLearner.learn(with: resolver, routines: routines)
    let filter = vocabulary.filter
    let sources = files.parallelMap { file in
      Source(file: file, facts: SourceFacts(of: file, vocabulary: vocabulary, filter: filter, resolver: resolver))
    }
    self.sources = Dictionary(sources.map { ($0.file.source.path, $0) }) { first, _ in first }
    self.failures = failures
    self.resolver = resolver
  }

  /// Whether it was made from sources with these paths and texts.
  func isMade(of results: [Result<Syntax, L10nError>]) -> Bool {
    failures.isEmpty && results.count == resolver.files.count
      && zip(results, resolver.files).allSatisfy { result, own in
        guard case .success(let file) = result else { return false }
        return file === own || (file.source.path == own.source.path && file.source.bytes == own.source.bytes)
      }
  }

  /// The titles of a storyboard or xib that its bindings or its classes depend on.
  package func dataTitles(ofInterface path: String, in cache: FileCache) -> [DataTitle] {
    let (stored, uses) = (cache.bindings(at: path).storedTitles, titleUses.value { TitleUse.all(in: resolver) })
    guard !uses.isEmpty, case let named = Set(cache.resourceLiterals(at: path)) else { return stored }
    lazy var connections = InterfaceConnections(path: path, data: try? cache.files.read(path))
    return stored + uses.filter { $0.owner.map(named.contains) == true }.flatMap { $0.titles { connections } }
  }

  package static func isSource(_ path: String) -> Bool { Syntax.Language(path: path) != nil }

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

  /// Whether code comes to a place only after it has told one from many, as in `count == 1 ? one : many`.
  package func dependsOnSingular(at location: Location) -> Bool { node(at: location)?.dependsOnSingular == true }

  /// The innermost node at a place in a source.
  package func node(at location: Location) -> Node? {
    location.offset.flatMap { sources[location.path]?.file.node(at: $0) }
  }

  /// Whether a source's `l10n:ignore` comment switches the rule off at a place.
  package func ignores(_ rule: RuleName, at location: Location) -> Bool {
    location.offset.map { sources[location.path]?.file.ignores(rule, at: $0) == true } ?? false
  }

  /// Where a literal equal to `key` stands that is not a lookup's key, default value or comment.
  package func literalsOutsideLookups(equalTo key: Key, in path: String) -> [Location] {
    guard let source = sources[path], case let hash = key.byteHash else { return [] }
    let keys = source.facts.keys
    return source.file.literals.filter { literal in
      !literal.isInterpolated && literal.textHash == hash && !keys.contains(literal.id)
        && literal.receivingCall?.arguments.contains { $0.value.map { keys.contains($0.id) } == true } != true
    }.map(\.location)
  }

  /// Whether an implicit member stands where a text is expected: `Text(.title)`.
  package func expectsText(at member: Node) -> Bool {
    sources[member.syntax.source.path]?.facts.symbols.contains(member) == true
  }

  /// Where code reads the constants whose literals are keys by their type: `static let title: LocalizedStringKey = "…"`.
  package func readers(ofConstantsAmong uses: [KeyUse]) -> [(key: Key, location: Location)] {
    var keys: [Node: Key] = [:]
    var names: [Symbol] = []
    for use in uses where use.origin != .generated {
      let literal = use.location.offset.flatMap { sources[use.location.path]?.file.node(at: $0) }
      guard let constant = literal?.constantOfTextType else { continue }
      keys[constant] = use.key
      names.append(constant.name)
    }
    return names.uniqued().flatMap(resolver.references(named:)).compactMap { reader in
      let meant =
        resolver.declaration(of: reader) ?? (expectsText(at: reader) ? resolver.candidates(for: reader).first : nil)
      return meant.flatMap { keys[$0] }.map { ($0, reader.nameLocation) }
    }
  }

  /// Whether the text of a constant or a raw value serves as nothing but a key, so that it can be renamed.
  package func isOnlyKey(_ definition: KeyDefinition) -> Bool {
    definition.isOnlyKey(resolver: resolver) { sources[$0.syntax.source.path]?.facts.keys.contains($0.id) == true }
  }
}
