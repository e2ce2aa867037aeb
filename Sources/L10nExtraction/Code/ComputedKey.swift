import L10nKit

/// Works out which keys an expression that is not a literal could come to.
struct ComputedKey {
  let file: LexedSource
  let declarations: Declarations

  static let anyKey: [String] = ["", ""]
  private static let accessorRoots: Set<Symbol> = ["L10n", "R"]
  private static let mostReaches: Int = 16
  private static let mostAlternatives: Int = 256
  /// How many constants deep a key is followed.
  private static let deepestConstant: Int = 4

  /// Empty if it is plainly no key.
  func reaches(of expression: Range<Int>, depth: Int = 0) -> [ComputedLookup.Reach] {
    let alternatives = file.alternatives(of: expression)
    guard depth < Self.deepestConstant, alternatives.count <= Self.mostAlternatives else {
      return [.pattern(Self.anyKey)]
    }
    var reaches: [ComputedLookup.Reach] = []
    for reach in alternatives.flatMap({ self.reaches(ofValue: $0, depth: depth) }) where !reaches.contains(reach) {
      reaches.append(reach)
      guard reaches.count <= Self.mostReaches else { return [.pattern(Self.anyKey)] }
    }
    return alternatives.isEmpty ? [.pattern(Self.anyKey)] : reaches
  }

  private func reaches(ofValue value: Range<Int>, depth: Int) -> [ComputedLookup.Reach] {
    if isLocalized(value) { return [] }
    if file.literals(in: value) != nil { return [.literals] }
    if file.symbol(at: value.upperBound - 1) == "rawValue", file.operand(before: value.upperBound) == value {
      return isForeign(value.dropLast(2)) ? [.pattern(Self.anyKey)] : [.names]
    }
    if isAccessorCall(value) { return [.literals] }
    let unwrapped = ["?", "!"].contains(file.symbol(at: value.upperBound - 1)) ? value.dropLast() : value
    if let property = InspectableProperty(readBy: unwrapped, in: file, declarations: declarations),
      !declarations.isAssignedComputedValue(property.name)
    {
      return [.literals]
    }
    if let declaration = declarations.declaration(of: value, in: file), declaration.isConstant {
      let inner = ComputedKey(file: declaration.file, declarations: declarations)
      let values = declaration.values.prefix(depth == 0 ? .max : Self.mostReaches)
      if !values.isEmpty, values.count == declaration.values.count {
        return values.flatMap { inner.reaches(of: $0, depth: depth + 1) }
      }
    }
    return [.pattern(pattern(of: value))]
  }

  /// Whether a value's type is declared outside the sources, which then do not show its raw values.
  /// - Parameter subject: Empty for an implicit `self`.
  private func isForeign(_ subject: Range<Int>) -> Bool {
    let owner = subject.upperBound - 3
    let type: Symbol?
    if subject.isEmpty {
      type = file.enclosingType(of: subject.lowerBound).map { file[$0].symbol }
    } else {
      let isCase = subject.contains(owner) && file.source.bytes[file[owner].start].isUppercase
      let stated =
        isCase && file[owner + 1].kind == .period && file[owner].symbol != "Self" ? file.symbol(at: owner) : nil
      type = TypeInference(declarations: declarations).typeName(of: subject, in: file) ?? stated
    }
    // A case is taken for a string or a number by the raw value that it states.
    return type.map { SwiftTypes.specifiers[$0] == nil && !declarations.declaresType($0) } ?? false
  }

  /// Code passes finished text as a key to have its Markdown rendered, and means no entry by it.
  private func isLocalized(_ value: Range<Int>) -> Bool {
    let start = value.lowerBound
    return file.after(start + 1) == value.upperBound
      && (file.symbol(at: start) == "NSLocalizedString" || file.symbol(at: start + 2) == "localized")
  }

  /// `LocalizedStringKey(L10n.Pond.title(name))` passes finished text too. If the generated member is a key instead,
  /// its literal keeps that key.
  private func isAccessorCall(_ value: Range<Int>) -> Bool {
    var end = value.lowerBound + 1
    while end < value.upperBound, file[end].kind == .period, file[end + 1].kind == .name { end += 2 }
    guard end > value.lowerBound + 1, let root = file.symbol(at: value.lowerBound), Self.accessorRoots.contains(root)
    else { return false }
    return (end == value.upperBound || (file[end].kind == .openParenthesis && file.after(end) == value.upperBound))
      && declarations.generatesType(root)
  }

  /// The fixed texts of a concatenation, an interpolation or a format, with a gap for all else.
  private func pattern(of expression: Range<Int>) -> [String] {
    var pattern = [""]
    for operand in file.split(expression, where: { file.symbol(at: $0) == "+" }) {
      let pieces = pieces(of: operand)
      pattern[pattern.count - 1] += pieces.first ?? ""
      pattern += pieces.dropFirst()
    }
    return pattern
  }

  private func pieces(of operand: Range<Int>) -> [String] {
    let start = operand.lowerBound
    if file[start].kind == .string, file.after(start) == operand.upperBound { return file.pieces(ofLiteral: start) }
    if let text = declarations.constant(operand, in: file) { return [text] }
    guard file.after(file[start].kind == .name ? start + 1 : start) == operand.upperBound else { return Self.anyKey }
    switch (file.symbol(at: start + 2), file.text(of: start + 4..<start + 5)) {
    case ("format", let format?), ("stringWithFormat", let format?):
      return FormatString(format).literals
    case ("stringByAppendingString", _), ("stringByAppendingFormat", _):
      return [declarations.constant(start + 1..<start + 2, in: file) ?? "", ""]
    default:
      return Self.anyKey
    }
  }
}
