extension Node {
  /// Whether it lies in a branch, or after an early exit, that compares a number with 1. The app then chooses the
  /// singular by itself, and a plural's form for 1 would never show.
  package var dependsOnSingular: Bool {
    for node in [self] + ancestors {
      guard let parent = node.parent, !parent.kind.hasMembers, parent.kind != .file else { return false }
      if [.branch, .body, .otherwise].contains(node.role), parent.testsForSingular { return true }
      let earlier = node.role == .statement ? parent.children.prefix { $0 != node } : []
      if earlier.contains(where: { $0.testsForSingular && $0.subtree.contains { $0.kind == .return } }) { return true }
    }
    return false
  }

  private var testsForSingular: Bool {
    guard kind != .switch else {
      return children(.branch).contains { $0.children(.pattern).contains { $0.isNumber("1") } || $0.testsForSingular }
    }
    return children(.condition).contains { $0.subtree.contains { $0.singularTest != nil } }
  }

  /// What a comparison tells the singular of from its plural.
  var singularTest: (counted: Node, holdsForOne: Bool, takesZeroAsOne: Bool)? {
    guard kind == .binary, let left = self[.left], let right = self[.right] else { return nil }
    let mirrored: [Symbol: Symbol] = ["<": ">", ">": "<", "<=": ">=", ">=": "<="]
    let (counted, relation, limit) = left.kind == .number ? (right, mirrored[name] ?? name, left) : (left, name, right)
    guard limit.kind == .number else { return nil }
    switch (relation, limit.spelling) {
    case ("==", "1"): return (counted, true, false)
    case ("!=", "1"): return (counted, false, false)
    case (">", "1"), (">=", "2"): return (counted, false, true)
    case ("<=", "1"), ("<", "2"): return (counted, true, true)
    default: return nil
    }
  }

  private func isNumber(_ digits: String) -> Bool { kind == .number && spelling == digits }
}
