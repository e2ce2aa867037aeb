extension FormatString {
  /// A specifier with the argument that it reads, from 1.
  package struct NumberedSpecifier {
    package let specifier: Specifier
    package let position: Int
  }

  /// The specifiers that read an argument. `%arg` is left out, and so is the `% d` of "100% done".
  /// - Parameter first: The argument of the first unnumbered specifier: in a plural form, its variable's own.
  package func numbered(from first: Int = 1) -> [NumberedSpecifier] {
    var next = first
    return specifiers.compactMap { specifier in
      guard specifier.kind != .percent, specifier.kind != .ownArgument, !specifier.flags.contains(byte: .space) else {
        return nil
      }
      next += specifier.starPositions.count { $0 == nil }
      if specifier.position == nil { next += 1 }
      return NumberedSpecifier(specifier: specifier, position: specifier.position ?? next - 1)
    }
  }

  /// The text with the positions of its specifiers written out. `position` may overrule that of a variable.
  func numberingAll(from first: Int = 1, variables position: (String) -> Int? = { _ in nil }) -> String {
    let edits = numbered(from: first).filter { $0.specifier.position == nil }.map { item in
      let number = item.specifier.variableName.flatMap(position) ?? item.position
      return TextEdit(inserting: "\(number)$", at: item.specifier.range.lowerBound + 1)
    }
    return bytes.applying(edits).string
  }

  /// The text with each specifier for which `replacement` has one replaced.
  func replacingSpecifiers(_ replacement: (Specifier) -> String?) -> String {
    let edits = specifiers.compactMap { specifier in
      replacement(specifier).map { TextEdit(replacing: specifier.range, with: $0) }
    }
    return bytes.applying(edits).string
  }

  /// The text with `%(name)lld` as `%lld`.
  package var withoutLabels: String {
    bytes.applying(specifiers.compactMap(\.labelRange).map(TextEdit.init(removing:))).string
  }
}

extension FormatString {
  /// The names of the `%#@name@` variables, each with the argument that it reads.
  package func variables(from first: Int = 1) -> [(name: String, position: Int)] {
    numbered(from: first).compactMap { item in item.specifier.variableName.map { ($0, item.position) } }
  }
}
