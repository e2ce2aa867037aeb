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
  /// The project's shapes. Those that are called alike share a list, sorted by path, of which a call tries only one.
  private var learned: [Symbol: [[CallShape]]] = [:]
  private var lists: [[UInt64]: Int] = [:]
  private var privateShapes: [Symbol: [ObjectIdentifier: [CallShape]]] = [:]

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
    guard let home = shape.home else { return shapes[shape.name, default: []].append(shape) }
    guard !shape.isPrivate else {
      return privateShapes[shape.name, default: [:]][ObjectIdentifier(home), default: []].append(shape)
    }
    let fingerprint = shape.fingerprint
    guard let list = lists[fingerprint] else {
      lists[fingerprint] = learned[shape.name]?.count ?? 0
      return learned[shape.name, default: []].append([shape])
    }
    let place = Self.place(of: home, in: learned[shape.name]?[list] ?? [])
    learned[shape.name]?[list].insert(shape, at: place)
  }

  /// The shapes that a call of `name` in `file` may have, likeliest first: those that the file declares, those
  /// that hold everywhere, and those of other files by nearness.
  package func candidates(for name: Symbol, in file: LexedSource) -> [CallShape] {
    var candidates = shapes[name] ?? []
    if let lists = learned[name] {
      let nearest = lists.compactMap { Self.nearest(in: $0, to: file) }.sorted { $0.nearness > $1.nearness }
      let own = nearest.prefix { $0.nearness == .max }
      candidates = own.map(\.shape) + candidates + nearest.dropFirst(own.count).map(\.shape)
    }
    if let own = privateShapes[name]?[ObjectIdentifier(file)] { candidates = own + candidates }
    if let fallback = fallbacks[name] { candidates.append(fallback) }
    return candidates
  }

  /// In a sorted list, the path that shares most with another is next to where that one would go.
  private static func nearest(in list: [CallShape], to file: LexedSource) -> (shape: CallShape, nearness: Int)? {
    let place = list.count > 1 ? place(of: file, in: list) : 0
    return list[max(place - 1, 0)..<min(place + 1, list.count)].map { ($0, $0.home?.nearness(to: file) ?? 0) }
      .max { $0.1 < $1.1 }
  }

  private static func place(of file: LexedSource, in list: [CallShape]) -> Int {
    var (low, high) = (0, list.count)
    while low < high {
      let middle = (low + high) / 2
      if list[middle].home?.source.path ?? "" < file.source.path { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
