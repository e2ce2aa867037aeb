/// Finds the places in one file where a key is expected, by the names of a vocabulary.
struct SiteFinder {
  enum Purpose {
    case lookups
    /// genstrings reads previews; Xcode does not.
    case lookupsAndPreviews
    /// Only the sites whose key is handed on from elsewhere.
    case wrappers
  }

  private let vocabulary: Vocabulary
  private let resolver: NameResolver
  private let purpose: Purpose
  private var matcher: ShapeMatcher
  private var sites: [LookupSite] = []
  /// The calls that were read as part of an outer one.
  private var nestedCalls: Set<Node> = []

  /// The names that tell how to read the others. A filter for `sites` must pass them.
  static let contextNames: [Symbol] = ["#Preview", "PreviewProvider", "init"]
  /// How deep a key may lie in collections, closures and initializers.
  private static let deepestNesting: Int = 16

  /// - Parameter nodes: Those of one file that have a name of the vocabulary.
  static func sites(among nodes: [Node], for purpose: Purpose, vocabulary: Vocabulary, resolver: NameResolver)
    -> [LookupSite]
  {
    guard let file = nodes.first?.syntax else { return [] }
    var finder = SiteFinder(
      vocabulary: vocabulary, resolver: resolver, purpose: purpose,
      matcher: ShapeMatcher(file: file, vocabulary: vocabulary, resolver: resolver))
    var previews = purpose == .lookupsAndPreviews ? [] : nodes.compactMap(preview(at:))
    // Backwards, an outer call comes before those within it.
    for node in nodes.reversed() {
      while let last = previews.last, last.start >= node.end { previews.removeLast() }
      if previews.last?.contains(node) != true { finder.read(node) }
    }
    return finder.sites.reversed()
  }

  private static func preview(at node: Node) -> Node? {
    node.name == "#Preview" ? node : node.role == .inherited && node.name == "PreviewProvider" ? node.parent : nil
  }

  private mutating func read(_ node: Node) {
    switch node.kind {
    case .call, .attribute:
      guard purpose != .wrappers || !takesOnlyLiterals(node), nestedCalls.isEmpty || !nestedCalls.contains(node) else {
        return
      }
      readCall(node)
    case .name, .member:
      if node.role == .left, node.parent?.kind == .assignment { return readAssignment(to: node) }
      guard vocabulary.mayTakeKey(withoutCalling: node.name), !readCall(node) else { return }
      if let site = matcher.site(passingOn: node) { sites.append(site) }
    case .prefix, .postfix:
      guard let shape = matcher.shape(ofOperator: node), let operand = node.value else { return }
      var site = LookupSite(shape, at: node)
      (site.key, site.type) = (operand, shape.parameters?.first?.type)
      site.takesStrings = site.type == nil
      add(site)
    case .argument:
      if let tuple = node.parent, tuple.kind == .tuple, tuple.firstChild == node { readCall(tuple) }
    case .namedType:
      guard let type = vocabulary.types[node.name], let subject = node.typedNode else { return }
      for value in subject.typedValues.reversed() { add(LookupSite(expecting: type, at: value, heldBy: subject)) }
    default: break
    }
  }

  /// `Text("a", comment: "b")` and `"a".localized()` hand nothing on. A bare `localized()` may hand on `self`.
  private func takesOnlyLiterals(_ call: Node) -> Bool {
    call.children.allSatisfy { child in
      let value = child.kind == .argument ? child.firstChild ?? child : child
      return (value.kind == .string && value.firstChild == nil) || value.isNil || value.kind == .closure
        || (child.role == .receiver && child.kind == .name && child.isCapitalized)
    } && (call.receiver != nil || vocabulary.shapes[call.name] != nil)
  }

  private mutating func readAssignment(to variable: Node) {
    guard purpose != .wrappers, let type = vocabulary.properties[variable.name], let assignment = variable.parent,
      assignment.name == "=", let value = assignment[.right], case let candidates = resolver.candidates(for: variable),
      let holder = candidates.first, candidates.allSatisfy({ vocabulary.textType(of: $0) != nil })
    else { return }
    add(LookupSite(expecting: vocabulary.textType(of: holder) ?? type, at: value, heldBy: holder))
  }

  /// - Returns: Whether it is a lookup.
  @discardableResult private mutating func readCall(_ call: Node, within outer: LookupSite? = nil, depth: Int = 0)
    -> Bool
  {
    // `.init(…)` where a localizable type is expected.
    let isImplicit = outer != nil && call.name == "init" && call.has(.implicit)
    let candidates =
      isImplicit
      ? BuiltInShapes.implicitInitializer + (vocabulary.shapes["LocalizationValue"] ?? [])
      : matcher.candidates(for: call, takesParameters: purpose == .wrappers)
    var isLookup = false
    for shape in candidates {
      guard let bound = shape.bind(call), isImplicit || (shape.isDistinct(bound) && matcher.isMeant(shape, by: call))
      else { continue }
      addSites(of: call, as: shape, bound: bound, within: outer, depth: depth)
      isLookup = true
      if !shape.traits.contains(.sharesCall) { break }
    }
    return isLookup
  }

  private mutating func addSites(
    of call: Node, as shape: CallShape, bound: [CallShape.Argument], within outer: LookupSite?, depth: Int
  ) {
    var site = outer ?? LookupSite(shape, at: call)
    if let receiver = call.receiver { site.set(shape.receiver, to: receiver) }
    for (parameter, value) in bound { site.set(parameter.role, to: value) }
    let isExplicit = shape.traits.contains(.explicit) || site.value != nil || site.comment != nil
    if site.origin == .resource, isExplicit { site.origin = .code }
    if shape.receiver == .key {
      var own = site
      (own.key, own.form) = (call.receiver ?? call, call.receiver == nil ? .implicitSelf : .expression)
      add(own, depth: depth + 1)
    }
    for (parameter, value) in bound.reversed()
    where parameter.role == .key && !(shape.needsInterfaceImport && isString(value)) {
      (site.key, site.type) = (value, parameter.type)
      site.takesStrings = parameter.type == nil || (parameter.label == nil && shape.traits.contains(.convertsStrings))
      if outer == nil { site.holder = parameter.holder ?? (shape.name == "LocalizationValue" ? call.parent : nil) }
      add(site, depth: depth + 1)
    }
  }

  /// Views take a `String` too, and show it as it is. One arm that is a string makes the literals of the others so.
  private func isString(_ expression: Node) -> Bool {
    expression.isChoice
      && expression.alternatives.contains { arm in
        arm.kind != .string && !arm.startOfChain.has(.implicit)
          && resolver.type(of: arm).flatMap { vocabulary.types[$0.name] } == nil
      }
  }

  /// Adds a site for each value that its key may take.
  private mutating func add(_ site: LookupSite, depth: Int = 0) {
    guard depth < Self.deepestNesting else { return }
    guard !site.key.isChoice || site.form != .expression else {
      return add(site, withKeys: site.key.alternatives, depth: depth)
    }
    guard purpose != .wrappers || site.key.kind != .string || site.key.isInterpolated else { return }
    if site.type == nil || !readNested(in: site, depth: depth) { sites.append(site) }
  }

  private mutating func add(_ site: LookupSite, withKeys keys: [Node], depth: Int) {
    var site = site
    for key in keys.reversed() {
      site.key = key
      add(site, depth: depth + 1)
    }
  }

  /// Reads the collection, closure or initializer that makes a value of a localizable type.
  private mutating func readNested(in site: LookupSite, depth: Int) -> Bool {
    let key = site.key
    var values: [Node] = []
    switch key.kind {
    case .array: values = Array(key.children)
    case .dictionary: values = key.children.compactMap(\.value)
    case .closure: values = key.results
    case .call where key.name == "constant" || key.name == "some": values = key.arguments.compactMap(\.value)
    case .call where key.name == "init" || vocabulary.types[key.name] != nil:
      return readCall(key, within: site, depth: depth) && nestedCalls.insert(key).memberAfterInsert == key
    default: break
    }
    add(site, withKeys: values, depth: depth)
    return !values.isEmpty
  }
}
