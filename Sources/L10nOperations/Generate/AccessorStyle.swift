/// How a file of accessors is written.
struct AccessorStyle: Sendable {
  /// A function of the app that looks a text up in place of the bundle.
  struct LookupFunction: Sendable {
    let name: String
    /// SwiftGen before 6.6 passes only the key and the table.
    let takesFallback: Bool
  }

  var name: String = "L10n"
  var isPublic: Bool = false
  /// A Swift expression. With nil, the bundle that holds the code.
  var bundle: String?
  /// The `.bundle` folders inside that one, of which the first that is there holds the tables.
  var nestedBundles: [String] = []
  /// Whether the types have to opt out of the main actor, which is the target's default.
  var isNonisolated: Bool = false
  var lookupFunction: LookupFunction?
  var naming: AccessorNaming = .usual
  /// Whether even a single table gets an enumeration of its own.
  var namesEveryTable: Bool = false
  var hasComments: Bool = true
  /// Whether every call that SwiftGen's file allows has to compile.
  var replacesSwiftGen: Bool = false
}
