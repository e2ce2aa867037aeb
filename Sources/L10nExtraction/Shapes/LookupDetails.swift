/// The types whose literals are keys.
enum TextType: Sendable {
  /// SwiftUI's `LocalizedStringKey`.
  case key
  /// `LocalizedStringResource`, and App Intents' types that are made from it.
  case resource
  /// `String.LocalizationValue`.
  case value

  var origin: KeyUse.Origin { self == .key ? .swiftUI : .resource }

  static let builtIn: [Symbol: TextType] = [
    "LocalizedStringKey": .key, "LocalizedStringResource": .resource, "LocalizationValue": .value,
    "IntentDescription": .resource, "IntentDialog": .resource, "TypeDisplayRepresentation": .resource,
    "DisplayRepresentation": .resource,
  ]
}

/// Where a lookup searches, and how it treats the result.
struct LookupDetails: Sendable {
  /// Nil if code computes it.
  var table: String? = KeyUse.defaultTable
  /// Whether a wrapper tries further tables.
  var mayReadOtherTables: Bool = false
  var bundle: BundleChoice = BundleChoice(.main)
  var formatting: Formatting = .none
  var treatment: CallFacts.Treatment = .unknown
  var result: CallFacts.Result = .unknown
  /// The default value that a wrapper passes if its caller gives none.
  var fallback: String?

  /// Takes in another lookup that may be given the same key.
  mutating func merge(_ other: LookupDetails) {
    bundle.merge(other.bundle)
    mayReadOtherTables = mayReadOtherTables || table != other.table
  }
}

extension LookupDetails {
  /// Only a resource holds its table and its bundle. For the others, the lookup that takes them chooses.
  init(handing type: TextType) {
    self.init()
    if type != .resource { bundle = BundleChoice(.unknown) }
    if type == .key { (table, result) = (nil, .attributed) }
  }
}
