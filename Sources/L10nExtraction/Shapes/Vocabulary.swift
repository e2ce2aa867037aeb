/// The names that localize text in a project: Apple's, those that the user declares, and those learned from its code.
package struct Vocabulary: Sendable {
  /// The shapes that hold everywhere: Apple's and the user's.
  private(set) var shapes: [Symbol: [CallShape]] = [:]
  /// Routines given by name alone. They apply where no declaration says better.
  private(set) var fallbacks: [Symbol: CallShape] = [:]
  /// The localizable types, with the project's aliases for them.
  var types: [Symbol: TextType] = [:]
  /// The names of the project's variables that have such a type.
  var properties: [Symbol: TextType] = [:]
  /// Where the `String.LocalizationValue` that a variable holds or a function gives is looked up.
  var takers: [Node: LookupDetails] = [:]

  private var learned: [Symbol: LearnedShapes] = [:]
  private var shapesByDeclaration: [Node: [CallShape]] = [:]
  /// The wrappers that make the key out of what they are given. Only a resolved call is taken for one.
  private var derivingNames: Set<Symbol> = []
  /// The names that may take a key as a property, or be passed on as a function.
  private var uncalledNames: Set<Symbol> = ["init"]

  package init(_ shapes: [CallShape]) {
    for shape in shapes { self.shapes[shape.name, default: []].append(shape) }
    uncalledNames.formUnion(shapes.filter { $0.origin == .wrapper }.map(\.name))
  }

  /// Apple's lookups and types, after the user's routines.
  static func standard(routines: [Routine]) -> Vocabulary {
    var vocabulary = Vocabulary(routines.filter { !$0.isFamily }.flatMap(\.shapes) + BuiltInShapes.all)
    vocabulary.types = TextType.builtIn
    for shape in routines.filter(\.isFamily).flatMap(\.shapes) { vocabulary.fallbacks[shape.name] = shape }
    vocabulary.uncalledNames.formUnion(vocabulary.fallbacks.keys)
    return vocabulary
  }

  var names: [Symbol] {
    [
      Array(shapes.keys), Array(learned.keys), Array(derivingNames), Array(fallbacks.keys), Array(types.keys),
      Array(properties.keys),
    ]
    .flatMap(\.self)
  }

  /// Passes the nodes that a search for lookups has to see.
  package var filter: SymbolFilter { SymbolFilter(names + SiteFinder.contextNames) }

  func knows(_ name: Symbol) -> Bool { shapes[name] != nil || learned[name] != nil || fallbacks[name] != nil }
  func hasLearned(_ name: Symbol) -> Bool { learned[name] != nil }
  func derivesKeys(_ name: Symbol) -> Bool { derivingNames.contains(name) }
  func mayTakeKey(withoutCalling name: Symbol) -> Bool { uncalledNames.contains(name) }

  /// The localizable type that a declaration states, also as a collection's element.
  func textType(of declaration: Node) -> TextType? { declaration.statedElementType.flatMap { types[$0.name] } }

  /// - Returns: False if it says nothing new about its declaration.
  mutating func learn(_ shape: CallShape) -> Bool {
    guard let declaration = shape.declaration else { return false }
    let known = shapes(declaredBy: declaration)
    if let index = known.firstIndex(where: { $0.fingerprint == shape.fingerprint }) {
      // A wrapper may fall back on another one, which was not known when its first lookup was read.
      guard shape.origin == .wrapper, case let first = known[index].defaults, !first.mayReadOtherTables,
        shape.defaults.mayReadOtherTables || shape.defaults.table != first.table
      else { return false }
      shapesByDeclaration[declaration]?[index].defaults.mayReadOtherTables = true
      learned[shape.name]?.allowOtherTables(in: declaration)
      return true
    }
    shapesByDeclaration[declaration, default: []].append(shape)
    if shape.origin == .wrapper { uncalledNames.insert(shape.name) }
    if shape.derivation.isEmpty {
      learned[shape.name, default: LearnedShapes()].add(shape, declaredIn: declaration.syntax)
    } else {
      derivingNames.insert(shape.name)
    }
    return true
  }

  func shapes(declaredBy declaration: Node) -> [CallShape] { shapesByDeclaration[declaration] ?? [] }

  /// The project's shapes of a name that `node` can reach, nearest first.
  func learnedShapes(named name: Symbol, for node: Node) -> [CallShape] { learned[name]?.candidates(for: node) ?? [] }
}
