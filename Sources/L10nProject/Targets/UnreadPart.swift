import L10nKit

/// A part of a project file that is computed or cannot be read. It may put any file of its folder into any target, so
/// no file there is called unshipped, and no key is retired because of which target a source is in.
package struct UnreadPart: Sendable {
  package let folder: String
  package let location: Location
  /// What is not known, such as "the sources of App are computed".
  package let reason: Phrase
}
