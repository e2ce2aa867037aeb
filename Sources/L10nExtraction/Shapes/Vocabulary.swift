/// The names that localize text in a project: Apple's, those that the user declares, and those learned from its code.
package struct Vocabulary: Sendable {
  /// The shapes that hold everywhere: Apple's and the user's.
  package private(set) var shapes: [Symbol: [CallShape]] = [:]
  /// The localizable types, with the project's aliases for them.
  var types: [Symbol: TextType] = [:]
  /// The names of the project's stored properties that have such a type.
  package var properties: [Symbol: TextType] = [:]
  /// The project's types whose initializers take text to localize.
  package private(set) var owners: Set<Symbol> = []
  /// The project's operators that localize their operand.
  private(set) var operators: Set<Symbol> = []

  /// Routines given by name alone. They apply where no declaration says better.
  private var fallbacks: [Symbol: CallShape] = [:]
  private var learned: [Symbol: LearnedShapes] = [:]
  /// The shapes that only one file can call, by name and file.
  private var privateShapes: [Symbol: [ObjectIdentifier: LearnedShapes]] = [:]

  package init(_ shapes: [CallShape]) {
    for shape in shapes { add(shape) }
  }

  /// Apple's lookups and types, after the user's routines.
  package static func standard(routines: [Routine]) -> Vocabulary {
    var vocabulary = Vocabulary(routines.filter { !$0.isFamily }.flatMap(\.shapes) + BuiltInShapes.all)
    vocabulary.types = TextType.builtIn
    for shape in routines.filter(\.isFamily).flatMap(\.shapes) { vocabulary.fallbacks[shape.name] = shape }
    return vocabulary
  }

  package var names: [Symbol] {
    [
      Array(shapes.keys), Array(learned.keys), Array(privateShapes.keys), Array(fallbacks.keys), Array(types.keys),
      Array(properties.keys),
    ].flatMap(\.self)
  }

  package func knows(_ name: Symbol) -> Bool {
    shapes[name] != nil || learned[name] != nil || privateShapes[name] != nil || fallbacks[name] != nil
  }

  package mutating func add(_ shape: CallShape) {
    if let owner = shape.owner { owners.insert(owner) }
    if shape.form == .prefix || shape.form == .postfix { operators.insert(shape.name) }
    guard let file = shape.declaringFile else { return shapes[shape.name, default: []].append(shape) }
    if shape.isPrivate {
      privateShapes[shape.name, default: [:]][ObjectIdentifier(file), default: LearnedShapes()]
        .add(shape, declaredIn: file)
    } else {
      learned[shape.name, default: LearnedShapes()].add(shape, declaredIn: file)
    }
  }

  /// The shapes that a call of `name` in `file` may have, likeliest first: those that the file declares, those
  /// that hold everywhere, and those of other files by nearness.
  /// - Parameter labels: Those of the call's arguments, which narrow the search where a name has very many shapes.
  package func candidates(for name: Symbol, labels: [Symbol]? = nil, in file: LexedSource) -> [CallShape] {
    var candidates = shapes[name] ?? []
    if let nearest = learned[name]?.candidates(labels: labels, in: file) {
      let own = nearest.prefix { $0.nearness == .max }
      candidates = own.map(\.shape) + candidates + nearest.dropFirst(own.count).map(\.shape)
    }
    if let own = privateShapes[name]?[ObjectIdentifier(file)] {
      candidates = own.candidates(labels: labels, in: file).map(\.shape) + candidates
    }
    if let fallback = fallbacks[name] { candidates.append(fallback) }
    return candidates
  }
}
