import L10nKit

/// What a command wants to do with a key. Each purpose yields to its own kinds of evidence.
package enum Purpose: Sendable {
  /// To prune it or mark it stale. Nobody named the key, so anything keeps it.
  case retire
  /// To call it unused for certain. Whoever removes it also generates its accessor again.
  case callUnused
  /// To say that nothing names it: to call a translation extra, or to carry it to a new wording.
  case callUnnamed
  /// To take a translation for a misspelling of a key that it lacks, where the code is the base.
  case callMisspelled
  /// To delete a translation that the base lacks.
  case removeExtra
  /// To delete a key that the user named.
  case remove
  /// To give it another name, which rewrites the lookups but nothing else.
  case rename

  /// What shows that a key is in use. All else only casts doubt.
  package static let uses: Set<Reference.Kind> = [
    .lookup, .interfaceObject, .literal, .accessorCall, .rawValue, .resource, .system,
  ]
  /// What could ask for any key at all.
  package static let unbounded: Set<Reference.Kind> = [.system, .openLookup, .unreadSource, .absentDependency]

  private static let all: Set<Reference.Kind> = Set(Reference.Kind.allCases)
  private static let allButAccessors: Set<Reference.Kind> = all.subtracting([.uncalledAccessor])
  private static let inCode: Set<Reference.Kind> = [
    .lookup, .literal, .accessorCall, .rawValue, .resource, .pattern, .prefix, .dependency,
  ]
  private static let naming: Set<Reference.Kind> = all.subtracting(unbounded)

  /// A word such as "Cancel" stands in many files by chance, and a name such as `pond.title` does not.
  func kinds(for key: Key) -> Set<Reference.Kind> {
    switch self {
    case .retire: Self.all
    case .callUnused: Self.allButAccessors
    case .callUnnamed: Self.naming
    case .callMisspelled: key.isIdentifier ? Self.all : Self.all.subtracting([.textFile, .document])
    // A key that is its own text reads rightly without a base entry, so nobody notices that it lacks one.
    case .removeExtra: key.isIdentifier ? Self.naming : Self.all.subtracting([.system])
    case .remove:
      Self.inCode.union(key.isIdentifier ? [.textFile] : [])
    case .rename: key.isIdentifier ? [.pattern, .dependency, .textFile] : [.pattern, .dependency]
    }
  }
}
