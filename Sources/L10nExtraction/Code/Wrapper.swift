/// A function, closure, property or macro that hands its own argument, or `self`, to a lookup as the key, or makes the
/// key out of it.
struct Wrapper {
  /// The function, or the variable that holds the closure.
  let declaration: Node
  private(set) var shape: CallShape
  private let parameters: [Node]

  /// How many local constants deep an argument is followed.
  private static let longestCopy: Int = 4

  /// The function in whose body the site's key comes straight from a caller, with the parameter unless it is `self`.
  static func forwarding(_ site: LookupSite, resolver: NameResolver) -> (function: Node, parameter: Node?)? {
    guard site.form != .reference, !site.isDerived else { return nil }
    let key = site.form == .implicitSelf ? nil : original(of: site.key, resolver: resolver)
    if let key, !key.isSelf { return key.kind == .parameter ? key.callable.map { ($0, key) } : nil }
    // In Objective-C only a string can be passed as the key, so `self` is one.
    let isString =
      site.key.syntax.language == .c || site.key.enclosingType.map { SwiftTypes.strings.contains($0.name) } == true
    return isString ? site.key.enclosingMember.map { ($0, nil) } : nil
  }

  init?(around site: LookupSite, reader: SiteReader) {
    let resolver = reader.resolver
    let direct = Self.forwarding(site, resolver: resolver)
    guard let (function, key) = direct ?? (site.takesStrings ? Self.deriving(site, resolver: resolver) : nil) else {
      return nil
    }
    // A function that takes a localizable type is known by its signature, unless it chooses the table or the bundle.
    guard
      site.takesStrings || (site.choosesPlace && key?.statedElementType.flatMap { TextType.builtIn[$0.name] } != nil)
    else { return nil }
    declaration = function
    parameters = Array((function.value.flatMap { $0.kind == .closure ? $0 : nil } ?? function).parameters)
    shape = CallShape(declaredBy: function)
    shape.origin = site.takesStrings ? .wrapper : site.origin
    if direct == nil { shape.derivation = site.shape?.derivation ?? [] }
    if direct == nil, site.form == .expression { shape.derivation.insert((site.key, key), at: 0) }
    if let key { assign(.key, to: key, type: site.takesStrings ? nil : site.type) } else { shape.receiver = .key }
    var site = site
    for case (let role, let expression?) in [
      (CallShape.Role.table, site.table), (.value, site.value), (.comment, site.comment), (.bundle, site.bundle),
    ] {
      guard let parameter = expression.alternatives.first.map({ Self.original(of: $0, resolver: resolver) }),
        assign(role, to: parameter)
      else { continue }
      // A caller that leaves the argument out gets the parameter's default.
      if let defaultValue = parameter.value { site.set(role, to: defaultValue) }
    }
    shape.defaults = reader.details(of: site)
    func ofReceiver(_ expression: Node?) -> Node? {
      guard let expression, expression.isUnqualified, let property = resolver.declaration(of: expression),
        property.kind == .variable, !property.isLocal, property.declaringType != nil, !property.has(.static)
      else { return nil }
      return expression
    }
    let inherited = site.lookup.isUnqualified ? site.shape?.placeInReceiver : nil
    if shape.defaults.table == nil { shape.placeInReceiver.table = ofReceiver(site.table) ?? inherited?.table }
    if shape.defaults.bundle.reference == .unknown {
      shape.placeInReceiver.bundle = ofReceiver(site.bundle) ?? inherited?.bundle
    }
    if let value = site.value { shape.defaults.fallback = value.joinedText() }
    if site.bundle != nil, shape.defaults.bundle.source == nil,
      shape.parameters?.contains(where: { $0.role == .bundle }) != true
    {
      shape.defaults.bundle.source = function.syntax.source.path
    }
  }

  /// Works out what the wrapper gives. It reads the whole body, so only the first of its lookups is asked.
  mutating func readTreatment(of site: LookupSite, resolver: NameResolver) {
    shape.readTreatment(of: site, in: declaration, parameters: parameters, resolver: resolver)
  }

  /// Takes in another lookup of the same function, as in one that localizes a title and a message.
  mutating func addKeys(of other: Wrapper) {
    // One that tries several bundles may find the key in any.
    shape.defaults.bundle.merge(other.shape.defaults.bundle)
    if other.shape.defaults.table != shape.defaults.table,
      other.shape.parameters?.map(\.role) == shape.parameters?.map(\.role)
    {
      shape.defaults.mayReadOtherTables = true
    }
    for (index, parameter) in (other.shape.parameters ?? []).enumerated() where parameter.role == .key {
      if shape.parameters?[index].role != .key { shape.output = .unknown }
      shape.parameters?[index] = parameter
    }
  }

  @discardableResult private mutating func assign(_ role: CallShape.Role, to parameter: Node, type: TextType? = nil)
    -> Bool
  {
    guard let index = parameters.firstIndex(of: parameter), shape.parameters?[index].role == .other else {
      return false
    }
    shape.parameters?[index].role = role
    shape.parameters?[index].type = type
    return true
  }

  /// The parameter that an expression is a copy of, through `let k = key`, `String(key)`, `"\(key)"`, a cast or a macro's
  /// `@key`; or else the expression at which that trail ends.
  static func original(of expression: Node, resolver: NameResolver) -> Node {
    var current = expression
    for _ in 0..<2 * longestCopy {
      let inner: Node?
      switch current.kind {
      case .name: inner = resolver.local(current).flatMap { $0.isLocal ? $0 : nil }
      case .variable: inner = current.has(.constant) || current.value?.name == current.name ? current.value : nil
      case .cast, .prefix: inner = current.name == "@" || current.name == "as" ? current.value : nil
      case .string:
        inner = current.isInterpolated && current.pieces == ["", ""] ? current.firstChild?.argument(nil) : nil
      case .call: inner = current.name == "String" && current.arguments.count == 1 ? current.argument(nil) : nil
      default: inner = nil
      }
      guard let inner else { break }
      current = inner
    }
    return current
  }

  /// The function whose one parameter, or whose `self`, the key is made of: `key.rawValue`, `"state." + name`.
  private static func deriving(_ site: LookupSite, resolver: NameResolver) -> (function: Node, parameter: Node?)? {
    guard let function = site.key.enclosingMember,
      function.kind != .initializer || function.declaringType?.name == "String"
    else { return nil }
    guard site.form == .expression else {
      return site.form == .implicitSelf && site.isDerived && !function.has(.static) ? (function, nil) : nil
    }
    let key = original(of: site.key, resolver: resolver)
    let names =
      key.kind == .parameter
      ? [key] : key.subtree.suffix(32).filter { $0.kind == .name }.map { resolver.local($0) ?? $0 }
    let inputs = names.filter { $0.kind == .parameter }.uniqued()
    guard inputs.isEmpty else { return inputs.count == 1 && inputs[0].parent == function ? (function, inputs[0]) : nil }
    let readsSelf = names.contains {
      $0.isSelf || $0.name == "rawValue" || ($0.declaringType != nil && $0.kind == .variable && !$0.has(.static))
    }
    return readsSelf && function.kind != .initializer && !function.has(.static) && function.declaringType != nil
      ? (function, nil) : nil
  }
}

extension LookupSite {
  fileprivate var choosesPlace: Bool { table != nil || bundle != nil || (shape?.declaration != nil && holder == nil) }
}

extension Node {
  /// What callers name to give this parameter its value. They name no subscript, infix operator or bare closure.
  fileprivate var callable: Node? {
    guard let function = parent else { return nil }
    switch function.kind {
    case .closure: return function.role == .value && function.parent?.kind == .variable ? function.parent : nil
    case .function:
      let first = syntax.source.bytes[function.nameRange.lowerBound]
      let isWord = first.isLetter || first == .underscore || first >= 0x80
      return (isWord && function.name != "subscript") || function.has([.prefix, .postfix]) ? function : nil
    default: return function.kind == .initializer || function.kind == .macro ? function : nil
    }
  }

  /// The outermost function or computed property around the node, within its type.
  fileprivate var enclosingMember: Node? {
    sequence(first: self, next: \.enclosingFunction).dropFirst().first { !$0.isLocal && $0.name != "subscript" }
  }
}
