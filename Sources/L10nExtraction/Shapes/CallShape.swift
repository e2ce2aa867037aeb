/// How one function, initializer, macro or property takes text to localize.
package struct CallShape: Sendable {
  package enum Role: String, Sendable {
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
    var isVariadic: Bool = false
  }

  /// What must stand before the name.
  package enum Form: Sendable {
    /// Anything: `tr("k")`, `L10n.tr("k")`.
    case function
    /// A period, or nothing within an extension: `.help("k")`.
    case modifier
    /// Nothing, or the name of a framework: `Text("k")`, `SwiftUI.Text("k")`.
    case initializer
    /// The parenthesis of a tuple, whose first label is the name: `(on: "k", off: "k")`.
    case tuple
    /// The name is an operator, and the key its operand: `~"k"`, `"k"~`.
    case prefix, postfix
  }

  /// How a lookup departs from the usual.
  enum Trait: Sendable {
    /// Its unlabelled argument may be any string, which becomes the key: `LocalizedStringKey(name)`.
    case convertsStrings
    /// Its author plainly means to localize, even with no comment or value: `LocalizedStringResource("k")`.
    case explicit
    /// The same call may fit a later shape too, whose keys go to another table.
    case sharesCall
  }

  package var name: Symbol
  var traits: [Trait] = []
  package var form: Form = .function
  /// What the expression before the period is: `key` for `"k".localized`.
  var receiver: Role = .other
  /// Nil for a property, or a macro without parentheses.
  var parameters: [Parameter]?
  /// Whether `parameters` lists them all, so that a call with another label is to something else.
  var isComplete: Bool = false
  package var origin: KeyUse.Origin = .code
  /// Whether it belongs to SwiftUI or a framework like it, and means nothing in a file that imports none.
  var needsInterfaceImport: Bool = false
  /// What applies where the call does not say.
  var defaults: LookupDetails = LookupDetails()
  /// For `.init`, the type that it makes.
  package var owner: Symbol?
  /// The file that it was learned from.
  package var declaringFile: LexedSource?
  /// Whether only the declaring file can call it.
  package var isPrivate: Bool = false

  /// Whether a call of `.init` shows that it is this one. Any type's `.init("text")` looks alike, so that takes a label
  /// or a second argument.
  func isDistinct(_ bound: [(parameter: Parameter, value: Range<Int>)]) -> Bool {
    // Bundle's method has no default arguments, so `config.localizedString(forKey:)` is another type's.
    guard name != "localizedString" || declaringFile != nil || receiver != .bundle else { return bound.count > 1 }
    return name != "init" || bound.count > 1 || bound.first?.parameter.label != nil
  }

  /// Pairs a call's arguments with the parameters that play a part.
  /// - Returns: nil if the call is to something else of the same name.
  func bind(_ arguments: [LexedSource.Argument]?) -> [(parameter: Parameter, value: Range<Int>)]? {
    guard let parameters else { return arguments?.isEmpty ?? true ? [] : nil }
    guard let arguments else { return nil }
    var bound: [(parameter: Parameter, value: Range<Int>)] = []
    var nextUnlabelled = 0
    for (place, argument) in arguments.enumerated() {
      if argument.label == nil, let previous = bound.last?.parameter, previous.isVariadic {
        bound.append((previous, argument.value))
        continue
      }
      var match = argument.label == nil ? nextUnlabelled : 0
      while match < parameters.count, parameters[match].label != argument.label { match += 1 }
      guard match < parameters.count else {
        if isComplete, argument.label != nil || nextUnlabelled == 0 { return nil }
        continue
      }
      if argument.label == nil {
        // After a label, it continues a variadic parameter and cannot be the one that comes first.
        guard match > 0 || place == 0 else { continue }
        nextUnlabelled = match + 1
      }
      bound.append((parameters[match], argument.value))
    }
    return receiver == .key || bound.contains { $0.parameter.role == .key } ? bound : nil
  }
}

/// The types whose literals are keys.
package enum TextType: Sendable {
  /// SwiftUI's `LocalizedStringKey`.
  case key
  /// `LocalizedStringResource`, `String.LocalizationValue` and App Intents' types that are made from them.
  case resource

  package var origin: KeyUse.Origin { self == .key ? .swiftUI : .resource }

  static let builtIn: [Symbol: TextType] = [
    "LocalizedStringKey": .key, "LocalizedStringResource": .resource, "LocalizationValue": .resource,
    "IntentDescription": .resource, "IntentDialog": .resource, "TypeDisplayRepresentation": .resource,
    "DisplayRepresentation": .resource,
  ]
}

/// Where a lookup searches, and how it treats the result.
package struct LookupDetails: Sendable {
  /// Nil if code computes it.
  package var table: String? = KeyUse.defaultTable
  /// Whether a wrapper tries further tables.
  var mayReadOtherTables: Bool = false
  package var bundle: BundleReference = .main
  package var formatting: Formatting = .none
  /// The file that states the bundle, where that is a wrapper's and not the caller's.
  package var bundleSource: String?
  /// The default value that a wrapper passes if its caller gives none.
  var fallback: String?
}
