/// The names that localize text in a project: Apple's, those that the user declares, and those learned from its code.
struct Vocabulary: Sendable {
  private(set) var shapes: [Symbol: [CallShape]] = [:]
  /// The localizable types, with the project's aliases for them.
  var types: [Symbol: TextType] = [:]
  /// The names of the project's stored properties that have such a type.
  var properties: [Symbol: TextType] = [:]

  init(_ shapes: [CallShape]) {
    for shape in shapes { add(shape) }
  }

  /// Apple's lookups and types, after the user's routines.
  static func standard(routines: [Routine]) -> Vocabulary {
    var vocabulary = Vocabulary(routines.filter { !$0.isFamily }.flatMap(\.shapes) + BuiltInShapes.all)
    vocabulary.types = TextType.builtIn
    for shape in routines.filter(\.isFamily).flatMap(\.shapes) { vocabulary.fallbacks[shape.name] = shape }
    return vocabulary
  }

  /// Routines given by name alone. They apply where no declaration says better.
  private var fallbacks: [Symbol: CallShape] = [:]

  var names: [Symbol] { Array(shapes.keys) + fallbacks.keys + types.keys + properties.keys }

  func knows(_ name: Symbol) -> Bool { shapes[name] != nil || fallbacks[name] != nil }

  mutating func add(_ shape: CallShape) {
    shapes[shape.name, default: []].append(shape)
  }

  /// The shapes that a call of `name` in `file` may have, likeliest first: those that the file declares, those
  /// that hold everywhere, and those of other files by nearness.
  func candidates(for name: Symbol, in file: LexedSource) -> [CallShape] {
    var candidates = shapes[name] ?? []
    if candidates.contains(where: { $0.home != nil }) {
      candidates = candidates.filter { !$0.isPrivate || $0.home === file }
        .map { (shape: $0, rank: $0.home?.nearness(to: file) ?? .max - 1) }.sorted { $0.rank > $1.rank }.map(\.shape)
    }
    if let fallback = fallbacks[name] { candidates.append(fallback) }
    return candidates
  }
}
