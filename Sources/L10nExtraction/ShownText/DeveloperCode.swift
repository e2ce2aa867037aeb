import L10nKit

/// Recognizes code that only its developers see: debug screens, previews, samples and mocks.
package enum DeveloperCode {
  /// How plainly a name says so.
  package enum Hint: Comparable, Sendable {
    /// Features have such names too: a link's preview, a blood sample.
    case weak
    case strong

    package init?(_ kinds: WordTable.Kinds) {
      guard !kinds.isDisjoint(with: [.debugging, .trial]) else { return nil }
      self = kinds.contains(.debugging) ? .strong : .weak
    }
  }

  /// What the `#if`s, the declarations and the conditions around a node say.
  static func hint(around node: Node) -> Hint? {
    guard !node.isInPreview, !node.conditions.contains(where: isFalseInRelease) else { return .strong }
    return node.ancestors.compactMap(hint(of:)).max()
  }

  /// Whether a sink belongs to such code, or to a viewer of logs.
  static func isDiagnostic(_ sink: Node) -> Bool {
    hint(around: sink) != nil || sink.enclosingType?.nameKinds.all.contains(.log) == true
  }

  private static func hint(of ancestor: Node) -> Hint? {
    if ancestor.role == .body, let statement = ancestor.parent, statement.kind == .if {
      let flag = statement[.condition].flatMap { $0.kind.isReference ? $0 : nil }
      return flag?.nameKinds.all.contains(.debugging) == true ? .strong : nil
    }
    guard ancestor.kind.isDeclaration, case let kinds = ancestor.nameKinds else { return nil }
    let isCommandLine =
      ancestor.kind == .structure
      && ancestor.children(.inherited).contains { $0.spelledName.hasSuffix("ParsableCommand") }
    // The system blurs the text of a widget's placeholder.
    if isCommandLine || ancestor.name == "placeholder" && ancestor.parameters.first?.label == "in" { return .strong }
    // `static let preview = Pond(name: "Deep lake")` is a fixture.
    let isFixture = ancestor.has(.static) && kinds.first.contains(.standIn) && ancestor.value?.kind != .string
    return isFixture ? .strong : Hint(kinds.all)
  }

  /// `DEBUG || FEATURE` is for debugging too: such a flag is nearly always that of an internal build.
  private static func isFalseInRelease(_ condition: String) -> Bool {
    let isElse = condition.hasPrefix("!(")
    return condition.dropFirst(isElse ? 2 : 0).split { $0 == "&" || $0 == "|" }.contains { term in
      let name = String(term).trimmed
      let isRelease = WordTable.words(inName: name).contains { ["release", "ndebug", "production"].contains($0) }
      let isDebug = name == "0" || name == "false" || Hint(WordTable.kinds(inName: name)) != nil
      return name.hasPrefix("!") != isElse ? isRelease : isDebug
    }
  }
}
