/// How one function, initializer, macro or property takes text to localize.
package struct CallShape: Sendable {
  enum Role: String, Sendable {
    case key, table, value, comment, bundle
    /// An argument that plays no part.
    case other = "_"
  }

  struct Parameter: Sendable {
    /// Nil for one that is told by its place among the arguments without a label.
    var label: Symbol?
    var role: Role
    /// For a key that is not a plain string: what its literal becomes.
    var type: TextType?
    var isVariadic: Bool = false
    /// Its declaration, where it is a key by its type alone and other code looks it up.
    var holder: Node?
  }

  typealias Argument = (parameter: Parameter, value: Node)

  /// What must stand before the name.
  enum Form: Sendable {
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

  var name: Symbol
  var traits: [Trait] = []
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
  var output: Output = .text
  /// The library whose name a call has to start with.
  var module: Symbol?
  /// The function, variable, macro or type that it was learned from.
  var declaration: Node?
  /// Whether only the declaring file can call it.
  var isPrivate: Bool = false
  /// The expressions by which wrappers make the key of what they are given, outermost first, each with the parameter
  /// that it reads unless that is `self`.
  var derivation: [(key: Node, parameter: Node?)] = []

  /// The properties of its receiver from which a method takes its table and its bundle.
  var placeInReceiver: (table: Node?, bundle: Node?) = (nil, nil)

  /// The type that it is a member of, or makes.
  var owner: Symbol? { declaration?.kind == .structure ? declaration?.name : declaration?.declaringType?.name }

  /// What is equal in shapes that are called alike.
  var fingerprint: [UInt64] {
    [name.hash, origin == .wrapper ? 1 : 0, form == .tuple ? 1 : form == .prefix ? 2 : 0, parameters == nil ? 1 : 0]
      + (parameters ?? []).flatMap { [$0.label?.hash ?? 0, $0.role == .key ? 1 : 0] }
  }

  /// Whether a call of `.init` shows that it is this one. Any type's `.init("text")` looks alike, so that takes a label
  /// or a second argument.
  func isDistinct(_ bound: [Argument]) -> Bool {
    // Bundle's method has no default arguments, so `config.localizedString(forKey:)` is another type's.
    guard declaration != nil || receiver != .bundle else { return bound.count > 1 }
    return name != "init" || bound.count > 1 || bound.first?.parameter.label != nil
  }

  /// Whether a call passes anything that the text could be formatted with.
  func takesValues(at call: Node) -> Bool {
    let bound = bind(call) ?? []
    return bound.contains { $0.parameter.role == .other } || bound.count < call.arguments.count
  }

  /// Pairs a call's arguments with the parameters that play a part.
  /// - Returns: nil if the call is to something else of the same name.
  func bind(_ call: Node) -> [Argument]? {
    guard let parameters else { return call.arguments.isEmpty ? [] : nil }
    guard call.kind != .name, call.kind != .member else { return nil }
    var bound: [Argument] = []
    var (nextUnlabelled, isFirst, hasKey) = (0, true, receiver == .key)
    for argument in call.arguments where !argument.has(.trailing) {
      defer { isFirst = false }
      guard let value = argument.firstChild, case let label = argument.label else { continue }
      if label == nil, let previous = bound.last?.parameter, previous.isVariadic {
        bound.append((previous, value))
        continue
      }
      var match = label == nil ? nextUnlabelled : 0
      while match < parameters.count, parameters[match].label != label { match += 1 }
      guard match < parameters.count else {
        if isComplete, label != nil || nextUnlabelled == 0 { return nil }
        continue
      }
      if label == nil {
        // After a label, it continues a variadic parameter and cannot be the one that comes first.
        guard match > 0 || isFirst else { continue }
        nextUnlabelled = match + 1
      }
      if bound.isEmpty { bound.reserveCapacity(parameters.count) }
      bound.append((parameters[match], value))
      hasKey = hasKey || parameters[match].role == .key
    }
    return hasKey ? bound : nil
  }
}

extension CallShape {
  /// A shape for one of the project's own declarations, whose parameters are still to be given roles.
  init(declaredBy declaration: Node) {
    self.init(name: declaration.kind == .initializer ? declaration.declaringType?.name ?? .unnamed : declaration.name)
    let function = declaration.kind == .variable ? declaration.value ?? declaration : declaration
    // A property, a macro without parentheses and a message without a colon take no list of arguments.
    let takesList = function.kind == .macro ? function.has(.callable) : function.kind != .variable
    if takesList, !function.has(.message) || !function.parameters.isEmpty {
      parameters = function.parameters.map {
        Parameter(label: $0.label, role: .other, isVariadic: $0.has(.variadic) && $0.syntax.language == .swift)
      }
    }
    (isComplete, self.declaration, isPrivate) = (true, declaration, declaration.isPrivate)
    form = declaration.has(.prefix) ? .prefix : declaration.has(.postfix) ? .postfix : .function
  }
}
