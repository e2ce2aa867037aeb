extension FormatString {
  /// A specifier with the argument that it reads, from 1.
  package struct NumberedSpecifier {
    package let specifier: Specifier
    package let position: Int
  }

  /// The specifiers that read an argument. `%arg` is left out, and so is the `% d` of "100% done".
  /// - Parameter first: The argument of the first unnumbered specifier: in a plural form, its variable's own.
  package func numbered(from first: Int = 1) -> some Sequence<NumberedSpecifier> {
    sequence(state: (rest: specifiers, next: first)) { state -> NumberedSpecifier? in
      while let specifier = state.rest.next() {
        guard specifier.kind != .percent, specifier.kind != .ownArgument, !specifier.flags.contains(byte: .space)
        else { continue }
        state.next += specifier.starPositions.count { $0 == nil } + (specifier.position == nil ? 1 : 0)
        return NumberedSpecifier(specifier: specifier, position: specifier.position ?? state.next - 1)
      }
      return nil
    }
  }

  /// The names of the `%#@name@` variables, each with the argument that it first reads.
  package func variables(from first: Int = 1) -> [(name: String, position: Int)] {
    var seen: Set<String> = []
    return numbered(from: first).compactMap { item in
      item.specifier.variableName.flatMap { seen.insert($0).inserted ? ($0, item.position) : nil }
    }
  }

  /// The text with its specifiers numbered, as genstrings and Xcode write a value that has two or more.
  package var withPositions: String {
    let arguments = specifiers.lazy.filter { $0.kind != .percent && !$0.flags.contains(byte: .space) }
    guard (2...ArgumentReads.lastPosition).contains(arguments.count { _ in true }),
      arguments.allSatisfy({ $0.position == nil && $0.starPositions.isEmpty })
    else { return bytes.string }
    return rewriting(arguments.enumerated()) { TextEdit(inserting: "\($0 + 1)$", at: $1.range.lowerBound + 1) }
  }

  /// The text with `%(name)lld` as `%lld`.
  package var withoutLabels: String { rewriting(specifiers) { $0.labelRange.map(TextEdit.init(removing:)) } }

  /// The text with the positions of its specifiers written out. `position` may overrule that of a variable.
  func numberingAll(from first: Int = 1, variables position: (String) -> Int? = { _ in nil }) -> String {
    rewriting(numbered(from: first)) { item in
      guard item.specifier.position == nil, item.position <= ArgumentReads.lastPosition else { return nil }
      let number = item.specifier.variableName.flatMap(position) ?? item.position
      return TextEdit(inserting: "\(number)$", at: item.specifier.range.lowerBound + 1)
    }
  }

  /// The text with each specifier for which `replacement` has one replaced.
  func replacingSpecifiers(_ replacement: (Specifier) -> String?) -> String {
    rewriting(specifiers) { specifier in replacement(specifier).map { TextEdit(replacing: specifier.range, with: $0) } }
  }

  /// Applies edits that come in the order of the text. None is kept, as a text may hold millions of specifiers.
  func rewriting<Item>(_ items: some Sequence<Item>, _ edit: (Item) -> TextEdit?) -> String {
    var (output, copied) = ([UInt8](), 0)
    for item in items {
      guard let edit = edit(item) else { continue }
      bytes.append(copied..<edit.range.lowerBound, to: &output)
      output += edit.replacement.utf8
      copied = edit.range.upperBound
    }
    guard copied > 0 else { return bytes.string }
    bytes.append(copied..<bytes.count, to: &output)
    return String(decoding: output, as: UTF8.self)
  }
}
