import L10nExtraction
import L10nKit
import L10nProject

/// The places in code that look one key up, and the edits that make them look up another.
struct CallSites {
  private let key: Key
  private let new: Key
  private let project: Project
  // These are worked out once, as hundreds of modules may each have the key.
  private let generators: AccessorRename.Generators
  private let looseLiterals: [Location]
  /// The lookups by source and offset.
  private var uses: [String: [Int: KeyUse]] = [:]
  /// The constants and cases that spell the key for other lookups.
  private var definitions: [KeyDefinition] = []
  private var literals: [Location] = []
  private var accessorCalls: [AccessorRename] = []
  private var isInResource: Bool = false

  /// - Parameter edited: The project with the key renamed in its tables.
  init(of key: Key, becoming new: Key, in project: Project, edited: Project) {
    self.key = key
    self.new = new
    self.project = project
    generators = AccessorRename.Generators(in: edited)
    looseLiterals = project.sources.filter { project.index.sources[$0]?.accessorFile == nil }
      .parallelMap { project.index.literalsOutsideLookups(equalTo: key, in: $0) }.flatMap(\.self)
  }

  /// Throws if something may look the key up in this table and cannot be rewritten.
  /// - Parameter isReworded: Whether the code is known to have moved on to the new key.
  mutating func add(lookupsOf table: LocalizedTable, isReworded: Bool) throws {
    // An extension that forgot to ship the table is to find its keys there once it does.
    let ofExtensions = (project.usage.extensionsWithoutTable[table.id] ?? []).flatMap(\.uses)
    let direct = (project.usage.uses(of: table) + project.usage.declined(by: table) + ofExtensions).filter {
      $0.key == key
    }
    let hasAccessor = direct.contains { $0.origin == .generated }
    let unseen = UnseenCalls(of: key, in: table, of: project, hasSeenAccessor: hasAccessor)
    let accessors = try AccessorRename(
      key, to: new, in: table, of: project, generators: generators, unseen: unseen,
      hasLookups: !direct.isEmpty || isReworded)
    accessorCalls.append(accessors)
    for use in direct where use.origin != .generated {
      if let definition = use.definition {
        guard !definitions.contains(definition) else { continue }
        guard project.index.isOnlyKey(definition) else {
          throw refusal(Phrase("code uses this text for more than a key"), at: definition.location)
        }
        definitions.append(definition)
        continue
      }
      guard use.literalRange != nil else {
        throw refusal(Phrase("this key is not spelled by a plain literal"), at: use.location)
      }
      uses[use.location.path, default: [:]][use.location.offset ?? 0] = use
    }
    let reaching = looseLiterals.isEmpty ? [] : Set(project.evidence.reachability.sources(reaching: table))
    let others = looseLiterals.filter { literal in
      !definitions.contains { $0.location.place == literal.place }
    }
    let loose = others.filter { reaching.contains($0.path) }
    // A library's demo may test for the key in a hook.
    literals += key.isIdentifier ? others : loose
    let evidence = project.evidence[table]
    let isOnlyWay = direct.isEmpty && !isReworded && accessors.edits.isEmpty
    let resource = evidence.reference(to: key, among: [.resource])
    if let lookup = evidence.computedLookups.first(where: { mayAsk($0, loose: loose, isOnlyWay: isOnlyWay, evidence) })
    {
      throw refusal(Phrase("this lookup computes its key, and may ask for it"), at: lookup.location)
    }
    if let unread = project.index.failures.keys.min() ?? project.tree.unread.keys.min() {
      throw refusal(Phrase("this source cannot be read"), at: Location(path: unread))
    }
    if let other = evidence.objection(to: .rename, key) { throw refusal(other.reason, at: other.location) }
    if let place = loose.first(where: { project.index.node(at: $0)?.isTakenAsKey == true }) {
      throw refusal(Phrase("this seems to look the key up in a way that is not known"), at: place)
    }
    // With no lookup in sight, a dependency's function or the system may be what takes the literal.
    let unexplained = isOnlyWay ? loose.first ?? resource?.location : nil
    if let place = unexplained ?? (resource == nil || isReworded ? nil : resourceThatMayAsk(evidence)) {
      throw refusal(Phrase("the key stands in %@", .path(place.path)), at: place)
    }
    if isOnlyWay, let prefix = evidence.reference(to: key, among: [.prefix]) {
      throw refusal(prefix.reason, at: prefix.location)
    }
    isInResource = isInResource || resource != nil
  }

  func changes() throws -> ChangeSet {
    var edits = accessorCalls.flatMap(\.edits) + definitions.map { ($0.location.source, $0.edit(spelling: new)) }
    for use in uses.values.flatMap(\.values) {
      guard let range = use.literalRange, case let source = use.location.source else { continue }
      let literal = (Syntax.Language(path: source.path) ?? .c).literal(new.text)
      edits.append(
        (source, TextEdit(replacing: range, with: (source.bytes[range.lowerBound] == .atSign ? "@" : "") + literal)))
    }
    var changes = ChangeSet()
    if accessorCalls.contains(where: \.callsSymbol) { changes.intent.calledSymbols = [new] }
    for (path, own) in Dictionary(grouping: edits, by: \.source.path) {
      guard let source = own.first?.source else { continue }
      let distinct = own.map(\.edit).uniqued(by: \.range)
      changes.replace(path, old: try source.data(applying: []), new: try source.data(applying: distinct))
    }
    return changes
  }

  var notices: [Phrase] {
    let lines = literals.uniqued(by: \.place).map {
      Phrase(
        "left %@ at %@:%lld alone, as it is not in a lookup", .quoted(key.text), .path($0.path),
        .number($0.position?.line ?? 1))
    }
    return lines + accessorCalls.flatMap(\.notices)
      + (isInResource ? [Phrase("left %@ alone in an interface file or a property list", .quoted(key.text))] : [])
  }

  /// A label of a storyboard may look its text up, or the key in one of its runtime attributes. An image does not.
  private func resourceThatMayAsk(_ evidence: TableEvidence) -> Location? {
    let isName = key.isIdentifier && key.text.contains(where: "._".contains)
    guard isName || evidence.computedLookups.contains(where: \.reachesEveryKey) else { return nil }
    let cache = project.cache
    return project.tree.files.filter(ResourceStrings.isResource).first { path in
      guard cache.resourceLiterals(at: path).contains(key.byteHash) else { return false }
      return !ResourceStrings.isInterface(path)
        || (try? cache.resourceStrings(at: path))?.contains { $0.value == key.text } == true
        || (try? cache.files.read(path))?.string.contains("value=\"\(key.text)\"") == true
    }.map { Location(path: $0) }
  }

  /// - Parameter isOnlyWay: Whether no lookup names the key, so that one that could ask for any key is its only use.
  private func mayAsk(_ lookup: ComputedLookup, loose: [Location], isOnlyWay: Bool, _ evidence: TableEvidence) -> Bool {
    if let definition = lookup.definition, definitions.contains(definition) { return false }
    if lookup.reachesEveryKey { return isOnlyWay || !loose.isEmpty }
    guard let pattern = lookup.pattern else {
      return !loose.isEmpty || (lookup.reach == .names && evidence.reference(to: key, among: [.rawValue]) != nil)
    }
    return KeyPatterns([pattern]).match(key)
  }

  private func refusal(_ reason: Phrase, at location: Location?) -> L10nError {
    L10nError(notRenaming: key, because: reason, at: location)
  }
}

extension Node {
  /// Whether the names around a literal say that it is looked up, as ClockKit's
  /// `localizableTextProvider(withStringsFileTextKey:)` and CloudKit's `alertLocalizationKey` do.
  fileprivate var isTakenAsKey: Bool {
    guard let parent = (kind == .stringPart ? parent : self)?.parent else { return false }
    // A dependency's `"Done".localized()`.
    if parent.kind.isReference, ["localized", "localised"].contains(where: parent.spelledName.hasPrefix) {
      return true
    }
    let named = parent.kind == .assignment ? [parent[.left]] : parent.kind == .argument ? [parent, parent.parent] : []
    let words = named.compactMap { $0?.spelledName }.joined().lowercased()
    return (words.contains("localiz") || words.contains("localis")) && words.contains("key")
  }
}

extension L10nError {
  init(notRenaming key: Key, because reason: Phrase, at location: Location?) {
    self.init(Phrase("%@ was not renamed: %@", .quoted(key.text), .phrase(reason)), at: location)
  }
}
