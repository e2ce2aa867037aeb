/// The bundle that an expression comes to, through any constants.
struct BundleChoice: Sendable, Equatable {
  /// Nil for a framework of the system, whose texts are not the project's.
  var reference: BundleReference?
  /// The file whose target `reference` is relative to, where that is not the lookup's own.
  var source: String?
  /// Whether it is `Bundle(for:)`, and can be no other.
  var isOfClass: Bool = false

  /// How many constants deep a bundle is followed.
  private static let deepest: Int = 6
  private static let systemPrefixes: Set<Substring> = [
    "UI", "NS", "AV", "MK", "PH", "SK", "CL", "CN", "EK", "WK", "SF", "MF", "QL",
  ]

  init(_ reference: BundleReference?) {
    self.reference = reference
  }

  init(_ node: Node, resolver: NameResolver, depth: Int = 0) {
    self.init(.unknown)
    guard depth < Self.deepest else { return }
    let isOfBundle = node.has(.implicit) || node.receiver.map { $0.name == "Bundle" || $0.name == "NSBundle" } == true
    if node.isNil || node.name == "CFBundleGetMainBundle"
      || (isOfBundle && (node.name == "main" || node.name == "mainBundle"))
    {
      reference = .main
    } else if node.name == "#bundle" || node.name == "SWIFTPM_MODULE_BUNDLE" || (isOfBundle && node.name == "module") {
      reference = .module
    } else if node.isChoice {
      self.init(oneOf: node.alternatives, resolver: resolver, depth: depth)
    } else if node.kind == .call, isOfBundle || node.name == "Bundle" || node.name == "NSBundle",
      readInitializer(node, resolver: resolver)
    {
      return
    } else if node.name == "atURL", let url = node.argument(nil), url.name == "bundleURL", let bundle = url.receiver {
      self.init(bundle, resolver: resolver, depth: depth + 1)
    } else if case let resolution = resolver.resolve(node, implying: "Bundle"), resolution.isCertain,
      let first = resolution.nodes.first(where: { $0.value != nil || $0.body != nil }), first.kind != .parameter,
      first.has(.constant) || first.body != nil
        || (first.isInShortScope && resolver.references(to: first).allSatisfy { $0.role != .left })
    {
      let values = resolution.nodes.filter { $0.scope == first.scope }.flatMap {
        $0.body == nil ? Array($0.children(.value)) : $0.results
      }
      self.init(oneOf: values, resolver: resolver, depth: depth)
      if source == nil, reference == .module || reference == .own, !first.isInSameFile(as: node) {
        source = first.syntax.source.path
      }
    }
  }

  private init(oneOf values: [Node], resolver: NameResolver, depth: Int) {
    let choices = values.count > 4 ? [] : values.map { BundleChoice($0, resolver: resolver, depth: depth + 1) }
    self = choices.first ?? BundleChoice(.unknown)
    for other in choices.dropFirst() { merge(other) }
  }

  /// Takes in another bundle that may be meant. `#if SWIFT_PACKAGE` chooses between two names for the code's own.
  mutating func merge(_ other: BundleChoice) {
    isOfClass = isOfClass && other.isOfClass
    guard reference != other.reference else { return }
    reference = [reference, other.reference].allSatisfy { $0 == .module || $0 == .own } ? .own : .unknown
  }

  /// Reads `Bundle(for:)`, and `Bundle(identifier:)` for one of Apple's.
  private mutating func readInitializer(_ call: Node, resolver: NameResolver) -> Bool {
    let identifier = call.name == "bundleWithIdentifier" ? call.argument(nil) : call.argument("identifier")
    if identifier?.text?.hasPrefix("com.apple.") == true { reference = nil }
    guard
      let subject = call.name == "bundleForClass" || call.name == "forClass"
        ? call.argument(nil) : call.argument("for") ?? call.argument("forClass")
    else { return identifier != nil }
    // `Pond.self`, `[Pond class]`; else `Self.self`, `type(of: self)` and their like.
    guard let named = subject.receiver, named.isCapitalized, named.name != "Self" else {
      (reference, isOfClass) = (.own, true)
      return true
    }
    let declared = resolver.types(named: named.name).filter { $0.kind != .extension }
    if let nearest = declared.filter({ !$0.syntax.isHeader }).max(by: {
      $0.syntax.nearness(to: call.syntax) < $1.syntax.nearness(to: call.syntax)
    }) {
      // A class of the same file, as `BundleToken`, may be one of very many namesakes.
      let isOwn = resolver.local(named) != nil || nearest.isInSameFile(as: call) || declared.count > 1
      (reference, isOfClass, source) = (.own, true, isOwn ? nil : nearest.syntax.source.path)
    } else if declared.isEmpty, case let name = named.spelledName, Self.systemPrefixes.contains(name.prefix(2)),
      name.dropFirst(2).first?.isUppercase == true
    {
      reference = nil
    } else {
      reference = .own
    }
    return true
  }
}
