/// The shapes that a project declares under one name, filed by their labels so that a call is tried against few.
/// Every type with an initializer that takes text adds one under `init`.
struct LearnedShapes: Sendable {
  /// How many differently labelled shapes one call is tried against.
  private static let mostCandidates: Int = 64

  /// Shapes that are called alike share a list, sorted by path, of which a call tries only the nearest.
  private var lists: [[CallShape]] = []
  /// For each list, a bit for each of its labels.
  private var labelBits: [UInt64] = []
  private var listsByFingerprint: [[UInt64]: Int] = [:]
  private var listsByLabel: [Symbol: [Int]] = [:]
  /// The lists that a call without labels can fit.
  private var unlabelledLists: [Int] = []
  /// The shapes that only one file can call.
  private var privateShapes: [ObjectIdentifier: [CallShape]] = [:]

  mutating func add(_ shape: CallShape, declaredIn file: Syntax) {
    guard !shape.isPrivate else { return privateShapes[ObjectIdentifier(file), default: []].append(shape) }
    let fingerprint: [UInt64] = shape.fingerprint + [shape.owner?.hash ?? 0]
    if let list = listsByFingerprint[fingerprint] {
      return lists[list].insert(shape, at: Self.place(of: file, in: lists[list]))
    }
    let (list, parameters) = (lists.count, shape.parameters ?? [])
    listsByFingerprint[fingerprint] = list
    lists.append([shape])
    labelBits.append(Self.bits(of: parameters.compactMap(\.label)))
    for label in Set(parameters.compactMap(\.label)) { listsByLabel[label, default: []].append(list) }
    if shape.receiver == .key || parameters.contains(where: { $0.label == nil && $0.role == .key }) {
      unlabelledLists.append(list)
    }
  }

  mutating func allowOtherTables(in declaration: Node) {
    func updated(_ shapes: [CallShape]) -> [CallShape] {
      var shapes = shapes
      for index in shapes.indices where shapes[index].declaration == declaration {
        shapes[index].defaults.mayReadOtherTables = true
      }
      return shapes
    }
    (lists, privateShapes) = (lists.map(updated), privateShapes.mapValues(updated))
  }

  /// The shapes that a call may have, nearest first.
  func candidates(for call: Node) -> [CallShape] {
    let file = call.syntax
    let own =
      privateShapes.isEmpty ? [] : Array(privateShapes[ObjectIdentifier(file)]?.prefix(Self.mostCandidates) ?? [])
    guard lists.count != 1 || lists[0].count > 1 else { return own.isEmpty ? lists[0] : own + lists[0] }
    let labels = call.arguments.filter { !$0.has(.trailing) }.compactMap(\.label)
    var chosen = Array(lists.indices.prefix(Self.mostCandidates))
    if lists.count > Self.mostCandidates {
      let fitting = labels.map { listsByLabel[$0] ?? [] }.min { $0.count < $1.count }
      chosen = Array((fitting ?? unlabelledLists).prefix(Self.mostCandidates))
    }
    let needed = Self.bits(of: labels)
    let nearest = chosen.filter { labelBits[$0] & needed == needed }.map {
      (list: $0, match: Self.nearest(in: lists[$0], to: file))
    }
    return own + nearest.sorted { $0.match.nearness > $1.match.nearness }.map { lists[$0.list][$0.match.place] }
  }

  private static func bits(of labels: [Symbol]) -> UInt64 { labels.reduce(0) { $0 | 1 &<< $1.hash } }

  /// In a sorted list, the path that shares most with another is next to where that one would go.
  private static func nearest(in list: [CallShape], to file: Syntax) -> (place: Int, nearness: Int) {
    func match(_ place: Int) -> (place: Int, nearness: Int) {
      (place, list[place].declaration?.syntax.nearness(to: file) ?? 0)
    }
    guard list.count > 1 else { return match(0) }
    let place = min(max(place(of: file, in: list), 1), list.count - 1)
    let (before, after) = (match(place - 1), match(place))
    return after.nearness > before.nearness ? after : before
  }

  private static func place(of file: Syntax, in list: [CallShape]) -> Int {
    list.partitionPoint { $0.declaration?.syntax.source.path ?? "" >= file.source.path }
  }
}
