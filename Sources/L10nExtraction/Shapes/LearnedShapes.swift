/// The shapes that a project declares under one name, filed by their labels so that a call is tried against few.
/// Every type with an initializer that takes text adds one under `init`.
struct LearnedShapes: Sendable {
  /// How many differently labelled shapes one call is tried against.
  private static let mostCandidates: Int = 64

  /// Shapes that are called alike share a list, sorted by path, of which a call tries only the nearest.
  private var lists: [[CallShape]] = []
  private var listsByFingerprint: [[UInt64]: Int] = [:]
  private var listsByLabel: [Symbol: [Int]] = [:]
  /// The lists that a call without labels can fit.
  private var unlabelledLists: [Int] = []
  /// The shapes that only one file can call.
  private var privateShapes: [ObjectIdentifier: [CallShape]] = [:]

  mutating func add(_ shape: CallShape, declaredIn file: Syntax) {
    guard !shape.isPrivate else { return privateShapes[ObjectIdentifier(file), default: []].append(shape) }
    let fingerprint = shape.fingerprint + [shape.owner?.hash ?? 0]
    if let list = listsByFingerprint[fingerprint] {
      return lists[list].insert(shape, at: Self.place(of: file, in: lists[list]))
    }
    let (list, parameters) = (lists.count, shape.parameters ?? [])
    listsByFingerprint[fingerprint] = list
    lists.append([shape])
    for label in Set(parameters.compactMap(\.label)) { listsByLabel[label, default: []].append(list) }
    if shape.receiver == .key || parameters.contains(where: { $0.label == nil && $0.role == .key }) {
      unlabelledLists.append(list)
    }
  }

  /// The shapes that a call may have, nearest first.
  func candidates(for call: Node) -> [CallShape] {
    let file = call.syntax
    let own =
      privateShapes.isEmpty ? [] : Array(privateShapes[ObjectIdentifier(file)]?.prefix(Self.mostCandidates) ?? [])
    guard lists.count != 1 || lists[0].count > 1 else { return own.isEmpty ? lists[0] : own + lists[0] }
    var chosen = Array(lists.indices.prefix(Self.mostCandidates))
    if lists.count > Self.mostCandidates {
      let fitting = call.arguments.compactMap(\.label).map { listsByLabel[$0] ?? [] }.min { $0.count < $1.count }
      chosen = Array((fitting ?? unlabelledLists).prefix(Self.mostCandidates))
    }
    return own
      + chosen.compactMap { Self.nearest(in: lists[$0], to: file) }.sorted { $0.nearness > $1.nearness }.map(\.shape)
  }

  /// In a sorted list, the path that shares most with another is next to where that one would go.
  private static func nearest(in list: [CallShape], to file: Syntax) -> (shape: CallShape, nearness: Int)? {
    let place = list.count > 1 ? place(of: file, in: list) : 0
    return list[max(place - 1, 0)..<min(place + 1, list.count)].map {
      ($0, $0.declaration?.syntax.nearness(to: file) ?? 0)
    }
    .max { $0.1 < $1.1 }
  }

  private static func place(of file: Syntax, in list: [CallShape]) -> Int {
    list.partitionPoint { $0.declaration?.syntax.source.path ?? "" >= file.source.path }
  }
}
