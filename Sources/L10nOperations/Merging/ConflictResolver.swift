import L10nKit

enum MergeSide {
  case ours, theirs

  /// The side whose value to keep, or nil if each changed it in its own way.
  init?<Value: Equatable>(base: Value, ours: Value, theirs: Value) {
    guard theirs == base || theirs == ours || ours == base else { return nil }
    self = theirs == base || theirs == ours ? .ours : .theirs
  }

  func pick<Value>(_ ours: Value, _ theirs: Value) -> Value { self == .ours ? ours : theirs }
}

/// One text as a merge compares it.
struct MergedText: Equatable {
  /// A `Key`, so that it compares by its bytes.
  let text: Key
  let state: Message.State
}

/// What one side has where the two sides cannot be merged part by part: one removed it, or they differ in shape.
struct MergeClaim {
  /// Nil for the side that removed it.
  let shape: [String]?
  /// Its texts other than stubs, each with its path.
  let texts: Set<[Key]>

  fileprivate func changesText(of base: MergeClaim) -> Bool {
    (base.shape != nil && shape != base.shape) || !texts.isSubset(of: base.texts)
  }
}

/// Decides between the sides of a three-way merge, by the same rules for every format.
///
/// It settles each conflict for one side. Merging once for each gives two whole files, which differ just where the
/// markers belong.
struct ConflictResolver {
  private let winner: MergeSide
  private(set) var conflicts: [Key] = []
  /// The entry that is being merged.
  var key: Key = ""

  init(favoring winner: MergeSide) {
    self.winner = winner
  }

  mutating func conflict() -> MergeSide {
    if conflicts.last != key { conflicts.append(key) }
    return winner
  }

  /// - Parameter hasStubs: Whether the state `new` marks a stub. In a catalog's source language it does not.
  mutating func decide(
    base: MergedText?, ours: MergedText, theirs: MergedText, hasStubs: Bool = true
  ) -> (text: MergeSide, state: MergeSide) {
    guard ours.text != theirs.text else {
      let old = base?.text == ours.text ? base?.state : nil
      let preferred: MergeSide = theirs.state.mergePriority > ours.state.mergePriority ? .theirs : .ours
      return (.ours, MergeSide(base: old, ours: ours.state, theirs: theirs.state) ?? preferred)
    }
    if let side = MergeSide(base: base?.text, ours: ours.text, theirs: theirs.text) {
      // If one side changed the text and the other marked it for review, the new text needs review too.
      let (own, other) = (side.pick(ours, theirs).state, side.pick(theirs, ours).state)
      let keepsReview = own.isDone && other != base?.state && !other.isDone && other != .new
      return (side, keepsReview ? side.pick(.theirs, .ours) : side)
    }
    let stubYields = hasStubs && (base?.state ?? .new) == .new && (ours.state == .new) != (theirs.state == .new)
    let side = !stubYields ? conflict() : ours.state == .new ? .theirs : .ours
    return (side, side)
  }

  /// A side that changed only states, comments or stubs gives way.
  mutating func decide(base: MergeClaim, ours: MergeClaim, theirs: MergeClaim) -> MergeSide {
    !theirs.changesText(of: base) ? .ours : ours.changesText(of: base) ? conflict() : .theirs
  }

  /// Two new comments are a conflict only if both say something.
  mutating func decide(comment base: String?, ours: String?, theirs: String?) -> MergeSide {
    if let side = MergeSide(base: base.map { Key($0) }, ours: ours.map { Key($0) }, theirs: theirs.map { Key($0) }) {
      return side
    }
    func isBlank(_ comment: String?) -> Bool { [nil, "", Entry.defaultComment].contains(comment) }
    return isBlank(theirs) ? .ours : isBlank(ours) ? .theirs : conflict()
  }
}

extension Message.State {
  /// If both sides changed the state, `needs_review` wins over `translated`, which wins over `new`.
  fileprivate var mergePriority: Int {
    switch self {
    case .new: 0
    case .machineTranslated: 1
    case .translated: 2
    case .needsReview, .stale: 3
    }
  }
}
