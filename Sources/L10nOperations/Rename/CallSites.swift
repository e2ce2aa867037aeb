import L10nExtraction
import L10nKit
import L10nProject

/// The places in code that look one key up, and the edits that make them look up another.
struct CallSites {
  private let key: Key
  private let project: Project
  /// The lookups by source and offset.
  private var uses: [String: [Int: KeyUse]] = [:]
  private var literals: [Location] = []
  private var isInResource: Bool = false

  init(of key: Key, in project: Project) {
    self.key = key
    self.project = project
  }

  /// Throws if something may look the key up in this table and cannot be rewritten.
  /// - Parameter isReworded: Whether the code is known to have moved on to the new key.
  mutating func add(lookupsOf table: LocalizedTable, isReworded: Bool) throws {
    let paths = project.reachability.sources(reaching: table)
    let direct = (project.usage.uses(of: table) + project.usage.declined(by: table)).filter { $0.key == key }
    for use in direct {
      guard use.origin != .generated else {
        throw refusal(Phrase("this file is generated, and code uses its accessor"), at: use.location)
      }
      guard use.literalRange != nil else {
        throw refusal(Phrase("this key is not spelled by a plain literal"), at: use.location)
      }
      uses[use.location.path, default: [:]][use.location.offset ?? 0] = use
    }
    let loose = paths.flatMap { project.index.literalsOutsideLookups(equalTo: key, in: $0) }
    literals += loose
    let reach = project.reachability.reach(of: table)
    if let lookup = reach.lookups.first(where: {
      mayAsk($0, loose: loose, isOnlyWay: direct.isEmpty && !isReworded, reach)
    }) {
      throw refusal(Phrase("this lookup computes its key, and may ask for it"), at: lookup.location)
    }
    if let unread = reach.evidence.unreadSource {
      throw refusal(Phrase("this source cannot be read"), at: Location(path: unread))
    }
    if direct.isEmpty, !isReworded, reach.evidence.hasAccessor(for: key) {
      throw refusal(Phrase("code seems to use a generated accessor for it"), at: nil)
    }
    isInResource = isInResource || reach.evidence.hasResourceText(key)
  }

  func changes(spelling new: Key) throws -> ChangeSet {
    var changes = ChangeSet()
    for (path, sites) in uses {
      guard let source = sites.values.first?.location.source else { continue }
      let literal = (LexedSource.Language(path: path) ?? .c).literal(new.text)
      let edits = sites.values.compactMap(\.literalRange).map { range in
        TextEdit(replacing: range, with: (source.bytes[range.lowerBound] == .atSign ? "@" : "") + literal)
      }
      changes.replace(path, old: try source.data(applying: []), new: try source.data(applying: edits))
    }
    return changes
  }

  var notices: [Phrase] {
    let lines = literals.uniqued { "\($0.offset ?? 0) \($0.path)" }.map {
      Phrase(
        "left %@ at %@:%lld alone, as it is not in a lookup", .quoted(key.text), .path($0.path),
        .number($0.position?.line ?? 1))
    }
    return lines
      + (isInResource ? [Phrase("left %@ alone in an interface file or a property list", .quoted(key.text))] : [])
  }

  /// - Parameter isOnlyWay: Whether no lookup names the key, so that one that could ask for any key is its only use.
  private func mayAsk(_ lookup: ComputedLookup, loose: [Location], isOnlyWay: Bool, _ reach: KeyReach) -> Bool {
    if lookup.reachesEveryKey { return isOnlyWay || !loose.isEmpty }
    guard let pattern = lookup.pattern else {
      return !loose.isEmpty || (lookup.reach == .names && reach.evidence.hasName(key))
    }
    return KeyPatterns([pattern]).match(key)
  }

  private func refusal(_ reason: Phrase, at location: Location?) -> L10nError {
    L10nError(Phrase("%@ was not renamed: %@", .quoted(key.text), .phrase(reason)), at: location)
  }
}
