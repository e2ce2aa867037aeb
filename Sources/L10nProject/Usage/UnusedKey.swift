import L10nKit

/// A base entry that no lookup, call, literal or resource names.
package struct UnusedKey: Sendable {
  /// Why the key may be used all the same.
  package struct Doubt: Sendable {
    package enum Kind: Sendable {
      /// A lookup computes keys of this shape.
      case matchingLookup
      /// A lookup could ask for any key.
      case openLookup
      case unreadSource
      /// Its accessor is public, in a library whose clients are elsewhere.
      case publicAccessor
      /// A data file that ships has it as a text.
      case dataFile
    }

    package let kind: Kind
    package let location: Location

    package init(_ kind: Kind, at location: Location) {
      self.kind = kind
      self.location = location
    }

    package var reason: Phrase {
      let (path, line) = (Phrase.Argument.path(location.path), Phrase.Argument.number(location.position?.line ?? 1))
      return switch kind {
      case .matchingLookup: Phrase("the lookup at %@:%lld computes such keys", path, line)
      case .openLookup: Phrase("the lookup at %@:%lld could ask for any key", path, line)
      case .unreadSource: Phrase("%@ could not be read", path)
      case .publicAccessor: Phrase("%@ has public accessors, and no app here uses its library", path)
      case .dataFile: Phrase("the key stands in %@", path)
      }
    }
  }

  package let entry: Entry
  /// Nil if the key is unused for certain.
  package var doubt: Doubt?
  /// Whether a generated file has an accessor for it, which keeps `extract --prune` from removing it.
  package let hasAccessor: Bool
}
