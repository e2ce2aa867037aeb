@testable import L10nKit
@testable import L10nOperations

extension Merge {
  static func run(_ base: Bytes, _ ours: Bytes, _ theirs: Bytes) throws -> (data: Bytes, conflicts: [Key]) {
    try run(
      base: Version(path: "/base", data: base), ours: Version(path: "/ours", data: ours),
      theirs: Version(path: "/theirs", data: theirs))
  }

  static func text(_ base: String, _ ours: String, _ theirs: String) throws -> String {
    try run(Bytes(base), Bytes(ours), Bytes(theirs)).data.string
  }
}

func conflict(_ ours: String, _ theirs: String) -> String { "<<<<<<< ours\n\(ours)=======\n\(theirs)>>>>>>> theirs\n" }

extension String {
  /// The text with each conflict settled for one side, as a person would.
  func resolvingConflicts(for side: MergeSide) -> String {
    var current: MergeSide?
    return split(separator: "\n", omittingEmptySubsequences: false).filter { line in
      let markers: [Substring: MergeSide?] = ["<<<<<<< ours": .ours, "=======": .theirs, ">>>>>>> theirs": nil]
      guard let next = markers[line] else { return current == nil || current == side }
      current = next
      return false
    }.joined(separator: "\n")
  }
}
