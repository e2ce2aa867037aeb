/// A function, closure, property or macro that hands its own argument, or `self`, to a lookup as the key.
struct Wrapper {
  let function: FunctionDeclaration
  private(set) var shape: CallShape

  static let stringTypes: Set<Symbol> = ["String", "NSString", "StringProtocol", "Substring", "StaticString"]

  /// The wrapper whose body holds `site`, if the site's key comes straight from a caller.
  init?(around site: LookupSite, in file: LexedSource, declarations: Declarations) {
    let original = site.isImplicitSelf ? site.key : Self.original(of: site.key, in: file, declarations: declarations)
    guard !site.isReference, let key = site.isImplicitSelf ? "self" : Self.forwardedName(original, in: file),
      let function = Self.function(taking: key, at: (key == "self" ? site.key : original).lowerBound, in: file),
      site.takesStrings || Self.choosesPlace(site)
    else { return nil }
    self.function = function
    shape = CallShape(declaredBy: function, in: file)
    guard key == "self" || isUnchanged(key, at: original.lowerBound, in: file, declarations: declarations),
      site.takesStrings || isLocalizable(key, in: file)
    else { return nil }
    shape.origin = site.takesStrings ? .wrapper : site.origin
    if key == "self" { shape.receiver = .key } else { assign(.key, to: key, type: site.takesStrings ? nil : site.type) }
    let forwarded: [(CallShape.Role, Range<Int>?)] = [
      (.table, site.table), (.value, site.value), (.comment, site.comment), (.bundle, site.bundle),
    ]
    var site = site
    for case (let role, let expression?) in forwarded {
      let name = file.alternatives(of: expression).first.flatMap {
        Self.forwardedName(Self.original(of: $0, in: file, declarations: declarations), in: file)
      }
      guard let name, let parameter = assign(role, to: name) else { continue }
      // A caller that leaves the argument out gets the parameter's default.
      if let defaultValue = parameter.defaultValue { site.set(role, to: defaultValue) }
    }
    shape.defaults = SiteReader(file: file, declarations: declarations).details(of: site)
    if let value = site.value { shape.defaults.fallback = file.joinedText(of: value, escapes: .decoded) }
    if site.bundle != nil, shape.parameters?.contains(where: { $0.role == .bundle }) != true {
      shape.defaults.bundleSource = file.source.path
    }
  }

  /// Takes in another lookup of the same function, as in one that localizes a title and a message.
  mutating func addKeys(of other: Wrapper) {
    // One that tries several bundles may find the key in any.
    if other.shape.defaults.bundle != shape.defaults.bundle { shape.defaults.bundle = .unknown }
    if other.shape.defaults.table != shape.defaults.table,
      other.shape.parameters?.map(\.role) == shape.parameters?.map(\.role)
    {
      shape.defaults.mayReadOtherTables = true
    }
    for (index, parameter) in (other.shape.parameters ?? []).enumerated() where parameter.role == .key {
      shape.parameters?[index] = parameter
    }
  }

  @discardableResult private mutating func assign(
    _ role: CallShape.Role, to name: Symbol, type: TextType? = nil
  ) -> FunctionDeclaration.Parameter? {
    guard let index = function.parameters?.firstIndex(where: { $0.name == name }),
      shape.parameters?[index].role == .other
    else { return nil }
    shape.parameters?[index].role = role
    shape.parameters?[index].type = type
    return function.parameters?[index]
  }

  /// A function that takes a localizable type is known by its signature, unless it chooses the table or the bundle.
  private static func choosesPlace(_ site: LookupSite) -> Bool { site.table != nil || site.bundle != nil }

  private func isLocalizable(_ name: Symbol, in file: LexedSource) -> Bool {
    function.parameters?.first { $0.name == name }?.type.contains { TextType.builtIn[file[$0].symbol] != nil } == true
  }

  /// Whether no local variable hides the parameter.
  private func isUnchanged(_ name: Symbol, at index: Int, in file: LexedSource, declarations: Declarations) -> Bool {
    guard let declaration = declarations.inSight(name, at: index, in: file) else { return true }
    return declaration.sequence == nil && declaration.values.allSatisfy { file.bareName($0) == name }
  }

  /// The expression that a constant is a copy of: `key` for `k` after `let k = key`.
  private static func original(of expression: Range<Int>, in file: LexedSource, declarations: Declarations) -> Range<
    Int
  > {
    var current = expression
    for _ in 0..<4 {
      guard let name = forwardedName(current, in: file),
        let copy = declarations.inSight(name, at: current.lowerBound, in: file), copy.isConstant,
        copy.values.count == 1, !copy.values[0].isEmpty, forwardedName(copy.values[0], in: file) != nil
      else { break }
      current = copy.values[0]
    }
    return current
  }

  /// The name in `key`, `String(key)`, `"\(key)"` or a macro's `@key`.
  private static func forwardedName(_ expression: Range<Int>, in file: LexedSource) -> Symbol? {
    let start = expression.lowerBound
    switch file[start].kind {
    case .string:
      guard expression.count == 5, file.pieces(ofLiteral: start) == ["", ""] else { return nil }
      return file.bareName(file.contents(of: start + 1))
    case .atSign:
      return file.alternatives(of: expression.dropFirst()).first.flatMap(file.bareName)
    case .name where expression.count == 4 && (file[start].symbol == "String" || file[start].symbol == "CFSTR"):
      return file.bareName(file.contents(of: start + 1))
    default:
      return expression.count > 1 && file.symbol(at: start) == "self" && file[start + 1].kind == .period
        ? nil : file.bareName(expression)
    }
  }

  private static func function(taking name: Symbol, at index: Int, in file: LexedSource) -> FunctionDeclaration? {
    let groups = file.ancestors(of: index)
    guard name == "self" else {
      // `$0` belongs to the innermost closure, whether or not that has a name.
      let isImplicit = ["$0", "$1", "$2", "$3"].contains(name)
      let bodies = isImplicit ? Array(groups.filter { file[$0].kind == .openBrace }.prefix(1)) : groups
      return bodies.lazy.compactMap { file.function(withBody: $0) ?? file.namedClosure(withBody: $0) }
        .first { $0.parameters?.contains { $0.name == name } == true }
    }
    // In Objective-C only a string can be passed as the key, so `self` is one.
    let isString =
      file.language == .c || file.enclosingType(of: index).map { stringTypes.contains(file[$0].symbol) } == true
    return isString ? groups.compactMap(file.function(withBody:)).last : nil
  }
}
