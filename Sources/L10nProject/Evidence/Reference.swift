import L10nKit

/// Something in a project that points to a key, or may.
package struct Reference: Sendable {
  package enum Kind: Sendable, CaseIterable {
    /// A lookup of the key in its table, or a call of its generated accessor.
    case lookup
    /// The interface file that the table translates has the key's object.
    case interfaceObject
    /// A literal in any source, of whatever target.
    case literal
    /// Code seems to call an accessor that a build generates.
    case accessorCall
    /// A name in code, where some lookup takes raw values.
    case rawValue
    /// A text in an interface file or a property list.
    case resource
    /// A lookup computes keys of this shape.
    case pattern
    /// A generated accessor that nothing calls.
    case uncalledAccessor
    /// Code puts together something that starts as the key does.
    case prefix
    /// The system reads the table, and may ask for any key.
    case system
    /// A lookup could ask for any key.
    case openLookup
    /// A source or folder that could not be read, or is not checked out.
    case unreadSource
    case absentDependency
    /// Its accessor is public, in a library whose clients are elsewhere.
    case publicAccessor
    /// Data or code in another language.
    case textFile
    /// A text file for people to read.
    case document
    /// A literal in the source of a dependency.
    case dependency
  }

  package let kind: Kind
  package let location: Location

  /// Why a key is kept, as the end of a sentence.
  package var reason: Phrase {
    let (path, line) = (Phrase.Argument.path(location.path), Phrase.Argument.number(location.position?.line ?? 1))
    return switch kind {
    case .lookup: Phrase("%@:%lld looks it up", path, line)
    case .pattern: Phrase("the lookup at %@:%lld computes such keys", path, line)
    case .prefix: Phrase("%@ puts together texts that start as the key does", path)
    case .openLookup: Phrase("the lookup at %@:%lld could ask for any key", path, line)
    case .accessorCall: Phrase("code seems to use a generated accessor for it")
    case .system: Phrase("the system reads the table")
    case .unreadSource: Phrase("%@ could not be read", path)
    case .absentDependency: Phrase("%@ names pods that are not installed, which may look up any key", path)
    case .publicAccessor: Phrase("%@ has public accessors, and no app here uses its library", path)
    case .interfaceObject, .literal, .rawValue, .resource, .uncalledAccessor, .textFile, .document, .dependency:
      Phrase("the key stands in %@", path)
    }
  }
}
