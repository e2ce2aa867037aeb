import L10nKit
import L10nProject

/// Pairs today's findings with known ones, from a revision or a baseline, after lines, keys and files have moved.
/// Each known finding excuses one of today's.
struct FindingMatch {
  /// The ways to match, from the strictest on. Each works on what those before it left over on both sides.
  private enum Pass: CaseIterable {
    case exact
    /// A gap has become a stub, or the value on a faulty line has changed.
    case edited
    /// The known finding's file is gone, and may be elsewhere without git's knowing.
    case moved
    /// The key is gone, and another has the same texts.
    case renamed
  }

  private struct Identity: Hashable {
    var rule: String
    var isError: Bool
    var place: String?
    var locale: LocaleName?
    var key: Key?
    var text: String?
  }

  /// The findings that `stub` turns into `untranslated`.
  private static let gapRules: Set<String> = Set(
    [RuleName.missingKey, .untranslated, .emptyValue, .pluralCategory].map(\.rawValue))
  private static let stubRules: Set<String> = Set([RuleName.missingKey, .untranslated].map(\.rawValue))

  /// For each of today's findings, whether it is a known one.
  private(set) var isKnown: [Bool]
  /// How many known findings excuse nothing.
  private(set) var unmatchedCount: Int = 0

  init(_ today: [Fingerprint], with known: [Fingerprint], in project: Project) {
    isKnown = today.map { _ in false }
    let tables = Dictionary(project.layout.tables.map { ($0.id, $0) }) { first, _ in first }
    func table(at place: String) -> LocalizedTable? {
      tables[LocalizedTable.ID(folder: Path.parent(place), name: Path.name(place))]
    }
    let gone = Set(known.compactMap(\.place)).filter { table(at: $0) == nil && !project.files.exists($0) }
    func isCandidate(_ old: Fingerprint, in pass: Pass) -> Bool {
      switch pass {
      case .exact, .edited: return true
      case .moved: return old.place.map(gone.contains) ?? false
      case .renamed:
        guard let key = old.key, old.textsHash != nil, let table = old.place.flatMap(table(at:)) else { return false }
        return project.tables.file(holding: key, in: table) == nil
      }
    }
    var left = known.enumerated().map { (origin: $0, fingerprint: $1) }
    var matched: Set<Int> = []
    for pass in Pass.allCases where isKnown.contains(false) {
      // A missing table stands for a gap at each of its keys, once the locale has the table.
      if pass == .edited { left += left.flatMap { old in old.fingerprint.gaps.map { (old.origin, $0) } } }
      let candidates = left.indices.filter { isCandidate(left[$0].fingerprint, in: pass) }
      let used = match(today, with: candidates.map { ($0, left[$0].fingerprint) }, in: pass)
      matched.formUnion(used.map { left[$0].origin })
      left = left.indices.filter { !used.contains($0) }.map { left[$0] }
    }
    unmatchedCount = known.count - matched.count
  }

  /// - Returns: The numbers of the known findings that were used up.
  private mutating func match(_ today: [Fingerprint], with known: [(Int, Fingerprint)], in pass: Pass) -> Set<Int> {
    var waiting: [Identity: [Int]] = [:]
    for (number, old) in known {
      waiting[Self.identity(of: old, in: pass, gaps: Self.gapRules), default: []].append(number)
    }
    var used: Set<Int> = []
    for index in today.indices where !isKnown[index] && used.count < known.count {
      var identity = Self.identity(of: today[index], in: pass, gaps: Self.stubRules)
      // An error may have become a warning. The reverse is a new error.
      if waiting[identity]?.isEmpty != false { identity.isError = true }
      guard let number = waiting[identity]?.popLast() else { continue }
      used.insert(number)
      isKnown[index] = true
    }
    return used
  }

  /// - Parameter gaps: The rules that count as one after the first pass.
  private static func identity(of finding: Fingerprint, in pass: Pass, gaps: Set<String>) -> Identity {
    var identity = Identity(
      rule: finding.rule, isError: finding.isError, place: finding.place, locale: finding.locale, key: finding.key,
      text: finding.text)
    guard pass != .exact else { return identity }
    if gaps.contains(finding.rule) { identity.rule = RuleName.missingKey.rawValue }
    let isInSource = finding.place.map(SourceIndex.isSource) ?? false
    // A line of a table is known by the key before its `=`.
    if !isInSource, let text = finding.text { identity.text = text.firstIndex(of: "=").map { String(text[..<$0]) } }
    if pass == .moved { identity.place = isInSource ? nil : finding.place.map(Path.name) }
    if pass == .renamed { (identity.key, identity.text) = (nil, finding.textsHash) }
    return identity
  }
}

extension Fingerprint {
  fileprivate var gaps: [Fingerprint] {
    missingKeys.map { Fingerprint(rule: RuleName.missingKey.rawValue, place: place, locale: locale, key: $0) }
  }
}
