/// How one function, initializer, macro or property takes text to localize.
struct CallShape: Sendable {
  enum Role: String, Sendable {
    case key, table, value, comment, bundle
    /// An argument that plays no part.
    case other = "_"
  }

  struct Parameter: Sendable {
    /// Nil for one that is told by its place among the arguments without a label.
    let label: Symbol?
    var role: Role
    /// For a key that is not a plain string: what its literal becomes.
    var type: TextType?
  }

  /// What must stand before the name.
  enum Form: Sendable {
    /// Anything: `tr("k")`, `L10n.tr("k")`.
    case function
    /// A period, or nothing within an extension: `.help("k")`.
    case modifier
    /// No period, unless a module's name or the type's own outer type precedes it: `Text("k")`.
    case initializer
  }

  let name: Symbol
  var form: Form = .function
  /// What the expression before the period is: `key` for `"k".localized`.
  var receiver: Role = .other
  /// Nil for a property, or a macro without parentheses.
  var parameters: [Parameter]?
  /// Whether `parameters` lists them all, so that a call with another label is to something else.
  var isComplete: Bool = false
  var origin: KeyUse.Origin = .code
  /// Whether it belongs to SwiftUI or a framework like it, and means nothing in a file that imports none.
  var needsInterfaceImport: Bool = false
  /// What applies where the call does not say.
  var defaults: LookupDetails = LookupDetails()
}

/// The types whose literals are keys.
enum TextType: Sendable {
  /// SwiftUI's `LocalizedStringKey`.
  case key
  /// `LocalizedStringResource`, `String.LocalizationValue` and App Intents' types that are made from them.
  case resource

  init?(named name: Symbol) {
    guard let type = Self.types[name] else { return nil }
    self = type
  }

  static let types: [Symbol: TextType] = [
    "LocalizedStringKey": .key, "LocalizedStringResource": .resource, "LocalizationValue": .resource,
    "IntentDescription": .resource, "IntentDialog": .resource, "TypeDisplayRepresentation": .resource,
    "DisplayRepresentation": .resource,
  ]
}

/// All that a lookup says besides its key.
struct LookupDetails: Sendable {
  /// Nil if code computes it.
  var table: String? = KeyUse.defaultTable
  var value: String?
  var comment: String?
  var bundle: BundleReference = .main
  var isFormatted: Bool = false
  /// Text that a wrapper puts around its argument to make the key.
  var keyPrefix: String = ""
  var keySuffix: String = ""
}
