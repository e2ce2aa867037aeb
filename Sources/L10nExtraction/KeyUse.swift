import L10nKit

/// The bundle that a lookup names.
package enum BundleReference: Sendable {
  /// The app's: stated, or implied by stating none.
  case main
  /// A package target's `Bundle.module` or `#bundle`.
  case module
  /// The bundle that holds the code: `Bundle(for:)` and the like.
  case own
  case unknown
}

/// One place that looks a key up.
package struct KeyUse: Sendable {
  package enum Origin: Sendable {
    /// A lookup of Foundation, or an initializer of one of its localizable types.
    case code
    /// A literal where a `LocalizedStringResource` is expected, as in App Intents.
    case resource
    /// A routine of the project, which Xcode's compiler does not see through.
    case wrapper
    /// A literal that is a `LocalizedStringKey`.
    case swiftUI
    /// An accessor in a generated file. It never supplies a value or a comment.
    case generated
    case interface, infoPlist, settings

    /// Whether the literal is a key by its type alone, which its author may not have meant.
    package var isImplied: Bool { self == .swiftUI || self == .resource }
  }

  /// How well the type of an interpolated expression is known.
  package enum Certainty: Sendable, Comparable {
    /// Nothing is known, and `%@` stands in.
    case guessed
    /// Taken from declarations elsewhere that have the same name.
    case inferred
    case known
  }

  package static let defaultTable: String = "Localizable"
  /// The table of App Shortcut phrases.
  package static let shortcutsTable: String = "AppShortcuts"

  package var key: Key
  package var table: String
  /// The explicit default value or the key, with positions if it has several specifiers.
  package var value: String
  package var hasExplicitValue: Bool
  /// Whether the lookup states a default value that cannot be read from the source.
  package var hasComputedValue: Bool = false
  /// The default value that a wrapper or a generated accessor passes. Users see it, but no table takes its text from it.
  package var fallback: String?
  package var comment: String?
  /// The comment with its escapes as the source spells them, if it has any.
  var spelledComment: String?
  /// Where the key's literal starts.
  package var location: Location
  package var bundle: BundleReference = .main
  /// The source whose target `bundle` is relative to, where that is not the use's own: a wrapper's file.
  package var bundleSource: String?
  package var origin: Origin
  /// Whether the text is used as a format: it interpolates, or code passes it to a formatter.
  package var isFormatted: Bool = false
  /// Whether that formatter is `String(format:)` or its like, and is given no locale.
  package var isFormattedWithoutLocale: Bool = false
  /// Whether its line has an `l10n:ignore` comment, which keeps the key from being extracted.
  package var isIgnored: Bool = false
  /// For the first phrase of an App Shortcut: all of its phrases. A catalog holds them as a set under this key.
  package var phrases: [String] = []
  /// Whether it is a further phrase of an App Shortcut, which only a `.strings` table has as a key.
  package var isAlternativePhrase: Bool = false
  /// False if the table is computed, or chosen by other code that is handed the key. `table` is then the default.
  package var isTableKnown: Bool = true
  /// Whether code computes the one table that it reads, so that a new key has no certain place.
  package var hasComputedTable: Bool = false
  /// For each interpolation in the key, how sure its specifier is.
  package var specifiers: [Certainty] = []
  /// Whether the explicit value interpolates an expression whose type is not known for sure.
  package var isValueUncertain: Bool = false
  /// The bytes that spell the key in source code, with their delimiters. Nil unless they are plain literals.
  package var literalRange: Range<Int>?
  /// Where the key is spelled, if the lookup has it from a constant or an enumeration's raw value.
  package var definition: KeyDefinition?
  package var call: CallFacts = CallFacts()
  /// Whether the bundle is `Bundle(for:)` and can be no other.
  package var namesClassBundle: Bool = false

  package init(
    key: Key, table: String, value: String? = nil, comment: String? = nil, location: Location, origin: Origin
  ) {
    self.key = key
    self.table = table
    self.value = value ?? key.text
    hasExplicitValue = value != nil
    self.comment = comment
    self.location = location
    self.origin = origin
  }

  /// Whether there is anything to translate.
  package var hasLetters: Bool {
    FormatString.hasLetters(key.text) || (hasExplicitValue && FormatString.hasLetters(value))
  }

  /// Whether `text` is the value, but for specifiers that are not known for sure on either side.
  package func hasSameValue(as text: String, isUncertain: Bool = false) -> Bool {
    value.hasSameBytes(as: text)
      || ((isValueUncertain || isUncertain)
        && KeySkeleton.hash(of: value).map { $0 == KeySkeleton.hash(of: text) } == true)
  }

  package var hasGuessedSpecifier: Bool { specifiers.contains(.guessed) }

  /// Whether the key could really be spelled with other specifiers. `KeyMatcher` settles that.
  package var isUncertain: Bool { specifiers.contains { $0 != .known } }
}

/// A lookup whose key cannot be read from the source.
package struct ComputedLookup: Sendable {
  /// The keys that the lookup could ask for.
  package enum Reach: Hashable, Sendable {
    /// Those made of these texts in order, with anything between them. Two empty texts match every key.
    case pattern([String])
    /// Those that equal a literal: the key is a constant.
    case literals
    /// Those that equal a literal or a name: the key is an enumeration's raw value.
    case names

    var pieces: [String]? { if case .pattern(let pieces) = self { pieces } else { nil } }
  }

  package var reach: Reach
  /// Nil if code computes that too.
  package var table: String?
  package var bundle: BundleReference
  package var bundleSource: String?
  package var location: Location
  /// Whether the key is a literal with interpolations, or a format that is filled in before the lookup.
  package var isInterpolated: Bool = false
  /// The case whose name is the one key that this reaches.
  package var definition: KeyDefinition?

  package var reachesEveryKey: Bool { reach.pieces?.allSatisfy(\.isEmpty) == true }

  /// The fixed texts of its keys, if there are any.
  package var pattern: [String]? { reachesEveryKey ? nil : reach.pieces }

  package func mayName(_ name: String) -> Bool { table.map { $0.lowercased() == name.lowercased() } ?? true }
}
