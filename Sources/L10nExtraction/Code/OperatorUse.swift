/// A prefix or postfix operator of the project that localizes its operand.
struct OperatorUse {
  let file: LexedSource
  let vocabulary: Vocabulary
  let declarations: Declarations

  /// Swift has these for other types, so an operand must be known to be a string.
  private static let standard: Set<Symbol> = ["!", "-", "+", "~", "...", "..<"]

  func site(at index: Int) -> LookupSite? {
    guard file.symbol(at: index - 1) != "func", file.symbol(at: index - 1) != "operator" else { return nil }
    let followsOperand = !file[index].followsSpace && file.endsOperand(at: index - 1)
    let next = file[index + 1]
    let precedesOperand = !next.followsSpace && [.string, .name, .openParenthesis].contains(next.kind)
    guard followsOperand != precedesOperand, case let form = followsOperand ? CallShape.Form.postfix : .prefix,
      let shape = vocabulary.candidates(for: file[index].symbol, in: file).first(where: { $0.form == form })
    else { return nil }
    var site = LookupSite(shape, start: index)
    site.key = followsOperand ? file.operand(before: index) : operand(after: index)
    site.type = shape.parameters?.first?.type
    site.takesStrings = site.type == nil
    guard Self.standard.contains(shape.name) else { return site }
    let type = TypeInference(declarations: declarations).typeName(of: site.key, in: file)
    return type.map(Wrapper.stringTypes.contains) == true ? site : nil
  }

  private func operand(after index: Int) -> Range<Int> {
    var end = file.after(index + 1)
    while !file[end].followsSpace, [.period, .name, .openParenthesis, .openBracket].contains(file[end].kind) {
      end = file.after(end)
    }
    return index + 1..<end
  }
}
