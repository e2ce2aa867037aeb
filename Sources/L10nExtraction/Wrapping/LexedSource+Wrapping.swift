// What `extract --wrap` has to know of the rest of a file.
extension LexedSource {
  /// The `byteHash` of each literal that code compares with, or finds an item by.
  package var comparedLiterals: [UInt64] {
    tokens.indices(of: .string).filter { index in
      let neighbours = [symbol(at: index - 1), symbol(at: after(index))]
      return !self[index].isGroup
        && (neighbours.contains("==") || neighbours.contains("!=") || neighbours[0] == Word.case
          || Self.comparisons.contains(self[index - 2].symbol)
          || (symbol(at: index - 2) == "withTitle" && Self.comparisons.contains(self[index - 4].symbol)))
    }.map(hash(ofLiteral:))
  }

  private static let comparisons: Set<Symbol> = [
    "isEqual", "isEqualToString", "hasPrefix", "hasSuffix", "contains", "itemWithTitle", "indexOfItemWithTitle",
    "selectItemWithTitle", "item", "indexOfItem", "selectItem",
  ]

  /// The modules that a Swift file imports.
  package var importedModules: Set<String> {
    Set(names("import").filter { self[$0].parent < 0 }.map { spelling(at: $0 + 1) })
  }

  /// How many runs of members start with `root`, which may be a run itself: `L10n`, `R.string`.
  package func countOfChains(startingWith root: String) -> Int {
    let names = root.split(separator: ".").map { Symbol(String($0)) }
    return tokens.indices(of: names.first ?? "", in: 0..<tokens.count).count { start in
      names.indices.allSatisfy { symbol(at: start + 2 * $0) == names[$0] && self[start + 2 * $0 + 1].kind == .period }
    }
  }
}
