import L10nExtraction
import L10nKit

extension ManifestEvaluator {
  /// Follows statements in their order, and leaves their variables in `scope`.
  /// - Returns: What they return, or nil if that is not known.
  func run(_ body: Range<Int>, in scope: inout Scope) -> ManifestValue? {
    let file = scope.file
    var (rest, variables, conditions) = (body, Set<String>(), 0)
    guard spend(body.count) else { return nil }
    while let start = rest.first {
      let returns = file.symbol(at: start) == "return"
      let end = min(
        max(file.endOfExpression(from: returns ? start + 1 : start, spansCommas: true), start + 1), rest.upperBound)
      let statement = start..<end
      rest = end..<rest.upperBound
      if file.symbol(at: start) == "#if" { conditions += 1 }
      if file.symbol(at: start) == "#endif" { conditions -= 1 }
      if conditions == 0, returns { return value(of: statement.dropFirst(), in: scope) }
      if declare(statement, in: &scope, variables: &variables, isConditional: conditions > 0) { continue }
      if statement == body { return value(of: statement, in: scope) }
      if conditions == 0, assign(statement, in: &scope) { continue }
      // A branch, a loop or a call may change every variable that it mentions, or return.
      for index in statement where file[index].kind == .name {
        if file.symbol(at: index) == "return", file[start].parent >= 0 { return nil }
        guard case let name = file.spelling(at: index), variables.contains(name) else { continue }
        scope.variables[name] = ManifestValue(.computed, at: file.location(at: index))
      }
    }
    return nil
  }

  /// Reads a `let` or a `var`.
  private func declare(
    _ statement: Range<Int>, in scope: inout Scope, variables: inout Set<String>, isConditional: Bool
  )
    -> Bool
  {
    let file = scope.file
    guard let keyword = statement.prefix(2).first(where: { ["let", "var"].contains(file.symbol(at: $0)) }),
      keyword == statement.lowerBound || !["if", "guard", "while"].contains(file.symbol(at: statement.lowerBound))
    else { return false }
    let name = file.spelling(at: keyword + 1)
    let equals = isConditional ? nil : file.first(in: statement) { file.symbol(at: $0) == "=" }
    scope.variables[name] =
      equals.map { value(of: $0 + 1..<statement.upperBound, in: scope) }
      ?? ManifestValue(.computed, at: file.location(at: keyword))
    if file.symbol(at: keyword) == "var" { variables.insert(name) }
    return true
  }

  /// Reads `=`, `+=` and `append` on a variable.
  private func assign(_ statement: Range<Int>, in scope: inout Scope) -> Bool {
    let (file, start) = (scope.file, statement.lowerBound)
    guard case let name = file.spelling(at: start), let old = scope.variables[name] else { return false }
    if let sign = file.symbol(at: start + 1), sign == "=" || sign == "+=" {
      let new = value(of: statement.dropFirst(2), in: scope)
      scope.variables[name] = sign == "=" ? new : sum(old, new)
      return true
    }
    guard file.symbol(at: start + 2) == "append", file.after(start + 3) == statement.upperBound, old.elements != nil,
      let argument = file.arguments(in: start + 3).first
    else { return false }
    let new = value(of: argument.value, in: scope)
    scope.variables[name] = sum(old, argument.label == nil ? ManifestValue(.list([new]), at: new.location) : new)
    return true
  }
}
