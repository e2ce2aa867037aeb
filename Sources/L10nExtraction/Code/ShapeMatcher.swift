/// Tells which shapes the calls of one file have: a name alone does not say whose member it is.
struct ShapeMatcher {
  private let file: Syntax
  private let vocabulary: Vocabulary
  private let resolver: NameResolver
  /// Whether the names of SwiftUI and its like can mean those.
  private lazy var seesInterface: Bool = Self.seesInterface(file)
  /// The shapes of the latest call of a type's function. Generated code makes thousands of one kind.
  private var latest: (call: Node, shapes: [CallShape])?

  private static let interfaceNames: Set<Symbol> = [
    "SwiftUI", "AppIntents", "WidgetKit", "TipKit", "Charts", "ActivityKit", "View", "Scene", "Commands",
    "ToolbarContent",
  ]
  private static let frameworks: Set<Symbol> = ["SwiftUI", "SwiftUICore", "Foundation", "Swift", "AppIntents"]
  /// Swift has these for other types, so an operand must be known to be a string.
  private static let standardOperators: Set<Symbol> = ["!", "-", "+", "~", "...", "..<"]

  init(file: Syntax, vocabulary: Vocabulary, resolver: NameResolver) {
    (self.file, self.vocabulary, self.resolver) = (file, vocabulary, resolver)
  }

  /// The shapes that a call, a property or a tuple may have, likeliest first: those that the file declares, those that
  /// hold everywhere, those of other files by nearness, and last the routines that are given by name alone.
  /// - Parameter takesParameters: Whether a key may be derived from a variable, as within a wrapper.
  mutating func candidates(for call: Node, takesParameters: Bool = false) -> [CallShape] {
    let name = call.kind == .tuple ? call.firstChild?.name ?? .unnamed : call.calledName
    let general = vocabulary.shapes[name] ?? []
    var learned = vocabulary.hasLearned(name) ? learnedShapes(of: call, named: name) : []
    if vocabulary.derivesKeys(name), takesParameters || hasConstantInput(call),
      let callee = resolver.declaration(of: call)
        ?? resolver.members(named: "init", of: name, near: file).first(where: { $0.bind(call) != nil })
    {
      learned += vocabulary.shapes(declaredBy: callee).filter { !$0.derivation.isEmpty }
    }
    if let fallback = vocabulary.fallbacks[name] { learned.append(fallback) }
    guard !learned.isEmpty, !general.isEmpty else { return learned.isEmpty ? general : learned }
    // A module's own `String(localized:)` hides Foundation's.
    let own = learned.prefix { $0.declaration?.isInSameFile(as: call) == true || name == "String" }
    return own + general + learned.dropFirst(own.count)
  }

  /// A property such as `title` is read all over a project, and only `Tab.home.title` says a key.
  private func hasConstantInput(_ call: Node) -> Bool {
    !call.arguments.isEmpty || call.receiver.map { $0.has(.implicit) || $0.startOfChain.isCapitalized } == true
  }

  private mutating func learnedShapes(of call: Node, named name: Symbol) -> [CallShape] {
    if let latest, call.isCalled(like: latest.call) { return latest.shapes }
    let shapes = resolveShapes(of: call, named: name)
    if call.kind == .call, call.receiver.map({ $0.kind == .string || ($0.kind == .name && $0.isCapitalized) }) == true {
      latest = (call, shapes)
    }
    return shapes
  }

  private func resolveShapes(of call: Node, named name: Symbol) -> [CallShape] {
    func named() -> [CallShape] { vocabulary.learnedShapes(named: name, for: call) }
    let isPlain = call.kind == .call && call.receiver == nil && !call.has(.implicit) && resolver.isUnique(name)
    guard !isPlain, call.kind.isReference, call.receiver?.kind != .string else { return named() }
    let resolution = resolver.resolve(call, depth: 0)
    guard resolution.isCertain else { return call.readsStoredValue ? [] : named() }
    let declared = resolution.nodes.flatMap(vocabulary.shapes(declaredBy:)).filter { $0.derivation.isEmpty }
    // A protocol or a header only announces what is implemented elsewhere, and an Objective-C class has no `init`.
    let isImplemented = resolution.nodes.contains {
      $0.declaringType?.kind != .protocol && ($0.kind != .function || $0.body != nil)
        && !($0.kind.hasMembers && $0.syntax.language == .c)
    }
    guard declared.isEmpty, !isImplemented else { return declared }
    guard
      let type = call.receiver.map(resolver.type(of:)) ?? (call.has(.implicit) ? resolver.expectedType(of: call) : nil),
      resolution.nodes.isEmpty || file.language == .c
    else { return named() }
    let lineage = [type.name] + resolver.supertypes(of: type.name)
    return named().filter { shape in
      guard let owner = shape.owner, type.name != "id" else { return true }
      // What a type from outside the sources inherits is not known.
      return lineage.contains(owner) || (call.name != "init" && !resolver.declaresType(owner))
        || resolver.supertypes(of: owner).contains(type.name)
    }
  }

  mutating func isMeant(_ shape: CallShape, by call: Node) -> Bool {
    guard (call.kind == .tuple) == (shape.form == .tuple), !shape.needsInterfaceImport || seesInterface else {
      return false
    }
    if shape.receiver == .key, shape.derivation.isEmpty {
      return call.receiver.map { couldBeString($0, sentTo: shape) } ?? isSentToOwnString(call)
    }
    let callee = call.calledName == call.name ? call : call.receiver ?? call
    let isQualified = callee.receiver != nil || callee.has(.implicit)
    switch shape.form {
    case .function, .tuple: return true
    case .prefix, .postfix: return false
    case .modifier: return isQualified || call.enclosingType?.name == "View"
    case .initializer:
      let module = callee.receiver?.name
      return file.language == .swift
        && shape.module.map { $0 == module } ?? (!isQualified || module.map(Self.frameworks.contains) == true)
    }
  }

  /// Other types have members of the same name as an extension of `String`.
  private func couldBeString(_ receiver: Node, sentTo shape: CallShape) -> Bool {
    guard receiver.kind != .string else { return true }
    guard file.language == .swift else { return shape.declaration?.syntax.language != .swift }
    let type = resolver.type(of: receiver)
    if let type, SwiftTypes.strings.contains(type.name) { return true }
    // Every error has a `localizedDescription`, and its type is rarely stated.
    guard SwiftTypes.members[shape.name] == nil else { return false }
    return type.map { resolver.members(named: shape.name, of: $0.name, near: file).isEmpty } ?? true
  }

  /// Whether the call has an implicit `self`, in an extension of `String`.
  private func isSentToOwnString(_ call: Node) -> Bool {
    !call.has(.implicit) && call.enclosingType.map { SwiftTypes.strings.contains($0.name) } == true
      && file.language == .swift && resolver.local(call)?.isLocal != true
  }

  func shape(ofOperator node: Node) -> CallShape? {
    let form: CallShape.Form = node.kind == .prefix ? .prefix : .postfix
    guard let shape = vocabulary.learnedShapes(named: node.name, for: node).first(where: { $0.form == form }) else {
      return nil
    }
    return !Self.standardOperators.contains(node.name)
      || node.value.flatMap(resolver.type(of:)).map { SwiftTypes.strings.contains($0.name) } == true ? shape : nil
  }

  /// A wrapper that is passed on instead of called may be given any key: `keys.map(tr)`, `.map(\.localized)`,
  /// `.map(LocalizedStringKey.init)`.
  mutating func site(passingOn node: Node) -> LookupSite? {
    let isInKeyPath =
      node.has(.implicit) && sequence(first: node, next: \.nextInChain).contains { $0.parent?.kind == .keyPath }
    guard file.language == .swift, isInKeyPath || (node.role != .receiver && !node.has(.implicit)) else { return nil }
    let name = node.calledName
    let shape = candidates(for: node).first { shape in
      guard shape.derivation.isEmpty, shape.origin == .wrapper || (node.name == "init" && vocabulary.types[name] != nil)
      else { return false }
      guard let parameters = shape.parameters else { return isInKeyPath }
      return (shape.receiver == .key || parameters.contains { $0.role == .key && $0.type == nil })
        && (node.name == "init" || namesFunction(node, shape))
    }
    guard var shape else { return nil }
    if let type = vocabulary.types[name] { shape.defaults = LookupDetails(handing: type) }
    if shape.parameters?.contains(where: { $0.role == .table }) == true { shape.defaults.table = nil }
    if shape.parameters?.contains(where: { $0.role == .bundle }) == true {
      shape.defaults.bundle = BundleChoice(.unknown)
    }
    var site = LookupSite(shape, at: node)
    site.form = .reference
    return site
  }

  /// Variables, cases and types may have the wrapper's name too.
  private func namesFunction(_ node: Node, _ shape: CallShape) -> Bool {
    let resolution = resolver.resolve(node, depth: 0)
    // What has no declaration in sight may be inherited, or a routine from outside the sources.
    guard !resolution.nodes.isEmpty else {
      return shape.declaration == nil || (node.receiver == nil && !node.isCapitalized)
    }
    // `error.localizedDescription` and `UIPasteboard.general.string` are the system's.
    let start = node.startOfChain
    let isForeign =
      SwiftTypes.members[node.name] != nil || (start.isCapitalized && resolver.candidates(for: start).isEmpty)
    guard resolution.isCertain || !isForeign else { return false }
    // A static function is reached through a type, and never through a value.
    let mayBeType = node.receiver.map { $0.isCapitalized || $0.isSelf || $0.kind == .call } ?? true
    return resolution.nodes.contains {
      ($0.kind == .function || $0.value?.kind == .closure) && (mayBeType || !$0.has(.static))
    }
  }

  private static func seesInterface(_ file: Syntax) -> Bool {
    guard file.language == .swift else { return false }
    let imports = file.root.children.filter { $0.kind == .import }
    return imports.isEmpty || imports.contains { interfaceNames.contains($0.name) }
      || file.nodes(of: .namedType).contains { $0.role == .type && interfaceNames.contains($0.name) }
  }
}

extension Node {
  /// Whether `UserDefaults` and its like have a method of this name, so that only a known receiver makes it a wrapper.
  fileprivate var readsStoredValue: Bool {
    guard !has(.message) else { return ["stringForKey", "objectForKey", "valueForKey"].contains(name) }
    return ["string", "object", "value"].contains(name) && arguments.first?.label == "forKey"
  }

  /// Whether both are calls of one name with the same labels, on literals or on one type, and in one type.
  fileprivate func isCalled(like other: Node) -> Bool {
    kind == .call && name == other.name && receiver?.kind == other.receiver?.kind
      && receiver?.name == other.receiver?.name
      && arguments.elementsEqual(other.arguments) { $0.name == $1.name } && enclosingType == other.enclosingType
  }
}
