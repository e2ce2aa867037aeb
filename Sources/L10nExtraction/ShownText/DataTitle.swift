import L10nKit

/// A title of a control that the app depends on, so that it must not be translated in its interface file: a class
/// tests for it, as in `if sender.title == "Deny"`, or a class or a binding stores it.
package struct DataTitle: Sendable {
  package let text: String
  package let location: Location
  /// False if the title gets to its test by way of variables, or code uses whichever title its control has.
  package var isCertain: Bool = true
}
