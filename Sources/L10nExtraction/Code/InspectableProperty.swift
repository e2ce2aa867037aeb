/// An `@IBInspectable` property, whose values are typed into storyboards and xibs.
struct InspectableProperty {
  let name: Symbol

  /// How many modifiers may stand between the attribute and `var`: `@IBInspectable public dynamic var`.
  private static let mostModifiers: Int = 4

  /// The property that `expression` reads: by its name, or as the new value within its setter.
  init?(readBy expression: Range<Int>, in file: LexedSource, declarations: Declarations) {
    guard file.language == .swift else { return nil }
    if let declaration = declarations.declaration(of: expression, in: file), let index = declaration.nameIndex,
      Self.isInspectable(keyword: index - 1, in: declaration.file)
    {
      name = declaration.file[index].symbol
      return
    }
    guard expression.count == 1, case let value = file[expression.lowerBound].symbol,
      let setter = file.ancestors(of: expression.lowerBound).first(where: { Self.isSetter($0, of: value, in: file) }),
      let keyword = file.keyword(before: file[setter].parent), Self.isInspectable(keyword: keyword, in: file)
    else { return nil }
    name = file[keyword + 1].symbol
  }

  /// Whether the group is the body of `set { … }` or `set(value) { … }`, and `value` is its new value.
  private static func isSetter(_ group: Int, of value: Symbol, in file: LexedSource) -> Bool {
    let previous = file.before(group)
    let isNamed = file[previous].kind == .openParenthesis
    return file[group].kind == .openBrace && file.symbol(at: isNamed ? previous - 1 : previous) == "set"
      && value == (isNamed ? file[previous + 1].symbol : "newValue")
  }

  private static func isInspectable(keyword: Int, in file: LexedSource) -> Bool {
    guard file.symbol(at: keyword) == "var" else { return false }
    for index in (keyword - mostModifiers - 1..<keyword).reversed() {
      if file.symbol(at: index) == "IBInspectable" { return true }
      if file[index].kind != .name || file[index - 1].kind == .colon { return false }
    }
    return false
  }
}
