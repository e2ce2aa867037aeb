import L10nKit

/// Learns from a project's declarations which of its own functions, types and macros localize what they are given.
package struct VocabularyLearner {
  /// What one round finds in one file.
  private struct Discoveries: Sendable {
    var shapes: [CallShape] = []
    var aliases: [(name: Symbol, type: TextType)] = []
    var properties: [(name: Symbol, type: TextType)] = []
    var takers: [(holder: Node, details: LookupDetails)] = []
  }

  /// How many wrappers deep a lookup may lie.
  private static let rounds: Int = 5

  private let vocabulary: Vocabulary
  private let resolver: NameResolver
  private var discoveries: Discoveries = Discoveries()

  /// Each round reads only the names that the one before has learned.
  package static func learn(with resolver: NameResolver, routines: [Routine]) -> Vocabulary {
    var vocabulary = Vocabulary.standard(routines: routines + libraryRoutines(in: resolver))
    var names = vocabulary.names.filter { vocabulary.shapes[$0]?.first?.needsInterfaceImport != true || $0 == "Text" }
    var properties: [Symbol: TextType] = [:]
    for _ in 0..<rounds where !names.isEmpty {
      let (filter, fresh, known) = (SymbolFilter(names + SiteFinder.contextNames), Set(names), vocabulary)
      let round = resolver.files.parallelMap { file in
        let nodes = file.nodes(passing: filter).filter {
          $0.name != "init" || ($0.kind.isReference && fresh.contains($0.calledName))
        }
        guard !nodes.isEmpty else { return Discoveries() }
        var learner = VocabularyLearner(vocabulary: known, resolver: resolver)
        // A function's body says more than its signature, and the first shape found for it is kept.
        learner.readWrappers(among: nodes, in: file)
        learner.readTypeMentions(among: nodes)
        return learner.discoveries
      }
      names = []
      for discoveries in round {
        for shape in discoveries.shapes where vocabulary.learn(shape) {
          if shape.origin == .wrapper || shape.parameters?.allSatisfy({ $0.holder == nil }) == true {
            names.append(shape.name)
          }
        }
        for (alias, type) in discoveries.aliases where vocabulary.types.updateValue(type, forKey: alias) == nil {
          names.append(alias)
        }
        for (holder, details) in discoveries.takers { vocabulary.takers[holder, default: details].merge(details) }
        properties.merge(discoveries.properties.map { ($0, $1) }) { first, _ in first }
      }
    }
    vocabulary.properties = properties
    return vocabulary
  }

  /// Those of the libraries that some source imports, unless the project has a member of the name itself.
  private static func libraryRoutines(in resolver: NameResolver) -> [Routine] {
    BuiltInShapes.ofLibraries.filter { module, _ in resolver.files.contains { $0.imports.contains(module) } }
      .flatMap(\.value).compactMap { try? Routine($0) }.filter { routine in
        resolver.types(named: "String").allSatisfy { type in
          routine.shapes.allSatisfy { type.declarations(named: $0.name).isEmpty }
        }
      }
  }

  private mutating func readWrappers(among nodes: [Node], in file: Syntax) {
    let sites = SiteFinder.sites(among: nodes, for: .wrappers, vocabulary: vocabulary, resolver: resolver)
    guard !sites.isEmpty else { return }
    let reader = SiteReader(file: file, vocabulary: vocabulary, resolver: resolver)
    var wrappers: [Wrapper] = []
    for site in sites {
      if site.type == .resource || site.type == .value, site.holder == nil, site.key.kind.isReference {
        let holders = resolver.candidates(for: site.key).filter { [.value, nil].contains(vocabulary.textType(of: $0)) }
        if !holders.isEmpty, case let details = reader.details(of: site) {
          discoveries.takers += holders.map { ($0, details) }
        }
      }
      guard var wrapper = Wrapper(around: site, reader: reader) else { continue }
      if let last = wrappers.last, last.declaration == wrapper.declaration,
        (last.shape.derivation + wrapper.shape.derivation).isEmpty
      {
        wrappers[wrappers.count - 1].addKeys(of: wrapper)
      } else {
        wrapper.readTreatment(of: site, resolver: resolver)
        wrappers.append(wrapper)
      }
    }
    discoveries.shapes += wrappers.flatMap { [$0.shape] + $0.shape.bridged(resolver: resolver) }
  }

  private mutating func readTypeMentions(among nodes: [Node]) {
    var read: Set<Node> = []
    for node in nodes where node.kind == .namedType || node.role == .value {
      guard node.kind == .namedType else {
        if node.kind == .name, let macro = node.parent, macro.kind == .macro, !macro.has(.callable) {
          learn(macro, aliasing: node)
        }
        continue
      }
      guard let type = vocabulary.types[node.name], let subject = node.typedNode else { continue }
      if subject.kind == .typeAlias { discoveries.aliases.append((subject.name, type)) }
      if subject.kind == .variable { discoveries.properties.append((subject.name, type)) }
      if subject.kind == .variable || subject.kind == .parameter, let owner = subject.parent,
        read.insert(owner).inserted
      {
        learn(signatureOf: owner)
      }
    }
  }

  /// `#define L NSLocalizedString`.
  private mutating func learn(_ macro: Node, aliasing name: Node) {
    for var shape in (vocabulary.shapes[name.name] ?? []) + vocabulary.learnedShapes(named: name.name, for: name) {
      (shape.name, shape.origin, shape.declaration) = (macro.name, .wrapper, macro)
      discoveries.shapes.append(shape)
    }
  }

  /// A function or a case that takes a localizable type, the initializer that the compiler gives a structure, or a tuple
  /// whose values are told by their labels: `(on: LocalizedStringKey, off: LocalizedStringKey)`.
  private mutating func learn(signatureOf owner: Node) {
    var (shape, parameters) = (CallShape(declaredBy: owner), Array(owner.parameters))
    switch owner.kind {
    case .function, .initializer, .enumCase: break
    case .structure where owner.declarations(named: "init").isEmpty:
      parameters = owner.children.filter { $0.kind == .variable }
    case .tupleType where parameters.count > 1 && parameters.allSatisfy { $0.label != nil }:
      (shape.name, shape.form, shape.isPrivate) = (parameters[0].name, .tuple, false)
    default: return
    }
    shape.parameters = parameters.map { parameter in
      let type = vocabulary.textType(of: parameter)
      return CallShape.Parameter(
        label: parameter.label, role: type == nil ? .other : .key, type: type, isVariadic: parameter.has(.variadic),
        holder: parameter)
    }
    guard let type = shape.parameters?.lazy.compactMap(\.type).first else { return }
    (shape.origin, shape.defaults) = (type.origin, LookupDetails(handing: type))
    discoveries.shapes.append(shape)
    guard owner.kind == .initializer || owner.kind == .structure else { return }
    shape.name = "init"
    discoveries.shapes.append(shape)
  }
}
