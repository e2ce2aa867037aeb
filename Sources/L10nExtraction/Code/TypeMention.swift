/// A localizable type's name where it states the type of something, also as an optional or a collection's element.
struct TypeMention {
  enum Subject {
    /// The token of its name.
    case variable(Int)
    /// The group of its function's parameters.
    case parameter(Int)
    case result
    /// The token of the new name.
    case alias(Int)
    case cast, rawValue
  }

  let subject: Subject
  /// The expressions that have the type because of this mention.
  private(set) var values: [Range<Int>] = []

  init?(at index: Int, in file: LexedSource) {
    guard let type = Self.wholeType(around: index, in: file) else { return nil }
    let (mark, group) = (type.lowerBound - 1, file[type.lowerBound].parent)
    let next = file.symbol(at: type.upperBound) == "..." ? type.upperBound + 1 : type.upperBound
    if file.symbol(at: mark) == "as" {
      subject = .cast
      values = [file.operand(before: mark)]
    } else if file.symbol(at: mark) == "=", file.symbol(at: mark - 2) == "typealias" {
      subject = .alias(mark - 1)
    } else if file.symbol(at: mark) == "->" {
      subject = .result
      let heading = next..<(file.symbol(at: next) == "where" ? file.endOfExpression(from: next) : next + 1)
      values = file.first(in: heading) { file[$0].kind == .openBrace }.map(file.results(ofBody:)) ?? []
    } else if file[mark].kind == .colon, file.symbol(at: mark - 2) == "var" || file.symbol(at: mark - 2) == "let" {
      subject = .variable(mark - 1)
      values = file[next].kind == .openBrace ? file.results(ofBody: next) : Self.initialValue(at: next, in: file)
    } else if file[mark].kind == .colon, file.symbol(at: mark - 2) == "enum" {
      subject = .rawValue
      let heading = next..<file.endOfExpression(from: next, spansCommas: true)
      values =
        file.first(in: heading) { file[$0].kind == .openBrace }.map { Self.rawValues(ofBody: $0, in: file) } ?? []
    } else if file[group].kind == .openParenthesis, [.colon, .comma, .openParenthesis].contains(file[mark].kind) {
      subject = .parameter(group)
      values = Self.initialValue(at: next, in: file)
    } else {
      return nil
    }
  }

  private static func initialValue(at index: Int, in file: LexedSource) -> [Range<Int>] {
    guard let value = file.assignedValue(at: index) else { return [] }
    // Observers may follow: `= "text" { didSet { … } }`.
    let end = file.first(in: value.dropFirst()) { file[$0].kind == .openBrace }
    let hasObservers = end.map { file.symbol(at: $0 + 1) == "didSet" || file.symbol(at: $0 + 1) == "willSet" } ?? false
    return [value.lowerBound..<(hasObservers ? end ?? value.upperBound : value.upperBound)]
  }

  private static func rawValues(ofBody body: Int, in file: LexedSource) -> [Range<Int>] {
    var names: [Int] = []
    for keyword in file.contents(of: body) where file[keyword].parent == body && file.symbol(at: keyword) == "case" {
      file.addNamesDeclared(byKeywordAt: keyword, to: &names)
    }
    return names.map { file.assignedValue(at: $0 + 1) ?? $0..<$0 + 1 }
  }

  /// The tokens of `Module.Name?`, `[Name]` or `[Key: Name]` for the name at `index`.
  private static func wholeType(around index: Int, in file: LexedSource) -> Range<Int>? {
    guard file[index + 1].kind != .period || file[index + 1].startsLine,
      file[index + 1].kind != .openParenthesis || file[index + 1].startsLine
    else { return nil }
    var type = file.operand(before: index + 1)
    for _ in 0..<4 {
      let next = file.symbol(at: type.upperBound)
      if next == "?" || next == "!" { type = type.lowerBound..<type.upperBound + 1 }
      let group = file[type.lowerBound].parent
      guard file[group].kind == .openBracket, file[type.upperBound].kind == .close else { break }
      type = group..<file.after(group)
    }
    return type
  }
}
