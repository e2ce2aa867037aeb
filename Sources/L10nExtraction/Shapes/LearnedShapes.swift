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
  /// The lists whose shapes accept labels that they do not name.
  private var incompleteLists: [Int] = []

  mutating func add(_ shape: CallShape, declaredIn file: LexedSource) {
    let fingerprint = shape.fingerprint
    if let list = listsByFingerprint[fingerprint] {
      lists[list].insert(shape, at: Self.place(of: file, in: lists[list]))
      return
    }
    let (list, parameters) = (lists.count, shape.parameters ?? [])
    listsByFingerprint[fingerprint] = list
    lists.append([shape])
    guard shape.isComplete else { return incompleteLists.append(list) }
    for label in Set(parameters.compactMap(\.label)) { listsByLabel[label, default: []].append(list) }
    if shape.receiver == .key || parameters.contains(where: { $0.label == nil && $0.role == .key }) {
      unlabelledLists.append(list)
    }
  }

  /// The shapes that a call in `file` may have, nearest first.
  /// - Parameter labels: Those of the call's arguments, or nil for any call.
  func candidates(labels: [Symbol]?, in file: LexedSource) -> [(shape: CallShape, nearness: Int)] {
    var chosen = Array(lists.indices.prefix(Self.mostCandidates))
    if let labels, lists.count > Self.mostCandidates {
      let fitting = labels.map { listsByLabel[$0] ?? [] }.min { $0.count < $1.count } ?? unlabelledLists
      chosen = Array(fitting.prefix(Self.mostCandidates) + incompleteLists.prefix(Self.mostCandidates))
    }
    return chosen.compactMap { Self.nearest(in: lists[$0], to: file) }.sorted { $0.nearness > $1.nearness }
  }

  /// In a sorted list, the path that shares most with another is next to where that one would go.
  private static func nearest(in list: [CallShape], to file: LexedSource) -> (shape: CallShape, nearness: Int)? {
    let place = list.count > 1 ? place(of: file, in: list) : 0
    return list[max(place - 1, 0)..<min(place + 1, list.count)].map { ($0, $0.declaringFile?.nearness(to: file) ?? 0) }
      .max { $0.1 < $1.1 }
  }

  private static func place(of file: LexedSource, in list: [CallShape]) -> Int {
    var (low, high) = (0, list.count)
    while low < high {
      let middle = (low + high) / 2
      if list[middle].declaringFile?.source.path ?? "" < file.source.path { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
