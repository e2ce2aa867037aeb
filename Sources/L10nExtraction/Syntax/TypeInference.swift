/// Tells the type of a Swift expression from literals, conversions and declarations, as far as that goes without a
/// compiler.
struct TypeInference {
  private struct Answer {
    let type: Symbol
    var certainty: KeyUse.Certainty = .known
    /// A number literal takes the type of the other operand.
    var isLiteral: Bool = false

    func limited(to limit: KeyUse.Certainty) -> Answer { Answer(type: type, certainty: min(certainty, limit)) }
  }

  let declarations: Declarations
  /// How many more declarations may be followed.
  private var depth: Int = 5

  init(declarations: Declarations) {
    self.declarations = declarations
  }

  /// The specifier that the compiler writes for the interpolation whose parenthesis is at `group`.
  func specifier(at group: Int, in file: LexedSource) -> (text: String, certainty: KeyUse.Certainty) {
    let arguments = file.arguments(in: group)
    if let stated = arguments.first(where: { $0.label == "specifier" }) {
      return declarations.constant(stated.value, in: file).map { ($0, .known) } ?? ("%@", .guessed)
    }
    guard let first = arguments.first else { return ("%@", .guessed) }
    if first.label == "placeholder" {
      return (SwiftTypes.placeholders[file[first.value.upperBound - 1].symbol] ?? "%@", .known)
    }
    // Every form with a label or a second argument formats its value as text: `format:`, `formatter:`, `style:`.
    guard arguments.count == 1, first.label == nil else { return ("%@", .known) }
    guard let answer = type(of: first.value, in: file) else { return ("%@", .guessed) }
    // A name that is not known here may be an alias of a number.
    return SwiftTypes.specifiers[answer.type].map { ($0, answer.certainty) } ?? ("%@", min(answer.certainty, .inferred))
  }

  func typeName(of expression: Range<Int>, in file: LexedSource) -> Symbol? { type(of: expression, in: file)?.type }

  /// Whether `receiver.member` is Foundation's `error.localizedDescription`, and not a namesake of the project. An
  /// error's type is rarely stated, as after `catch`, so its name has to tell.
  func isError(_ receiver: Range<Int>, readAs member: Symbol, in file: LexedSource) -> Bool {
    guard member == "localizedDescription" else { return false }
    if let type = typeName(of: receiver, in: file) { return !SwiftTypes.strings.contains(type) }
    let name = receiver.last { file[$0].kind == .name }.map { file.spelling(at: $0).lowercased() } ?? ""
    return name.hasSuffix("error") || name == "err"
  }

  /// The declarations that the member at `index` may refer to: the one of its receiver's type, or all of its name.
  func members(at index: Int, in file: LexedSource) -> [Declaration] {
    let name = file[index].symbol
    guard let owner = deeper?.type(of: file.operand(before: index - 1), in: file) else {
      return declarations.members(named: name, near: file)
    }
    return declarations.members(named: name, of: owner.type, near: file)
  }

  private var deeper: TypeInference? {
    var inference = self
    inference.depth -= 1
    return depth > 0 ? inference : nil
  }

  private func type(of expression: Range<Int>, in file: LexedSource) -> Answer? {
    let isArithmetic = { (index: Int) in
      file[index].kind == .operation && file[index].followsSpace && SwiftTypes.arithmetic.contains(file[index].symbol)
    }
    let operands = file.alternatives(of: expression).flatMap { file.split($0, where: isArithmetic) }
    var literal: Answer?
    var hasUnknown = false
    for operand in operands.prefix(8) {
      let answer = type(ofOperand: operand, in: file)
      if let answer, !answer.isLiteral { return answer }
      hasUnknown = hasUnknown || answer == nil
      if literal?.type != "Double" { literal = answer ?? literal }
    }
    return hasUnknown ? literal?.limited(to: .inferred) : literal
  }

  private func type(ofOperand operand: Range<Int>, in file: LexedSource) -> Answer? {
    var (start, end) = (operand.lowerBound, operand.upperBound)
    while start < end, file[start].kind == .operation || ["try", "await"].contains(file.symbol(at: start)) {
      start += 1
    }
    while start < end, file[end - 1].kind == .operation { end -= 1 }
    guard start < end else { return nil }
    if let cast = file.first(in: start..<end, where: { file.symbol(at: $0) == "as" }) {
      return Self.name(ofType: cast + 1..<end, in: file).map { Answer(type: $0) }
    }
    guard file.operand(before: end) == start..<end else { return nil }
    // Modifiers leave these what they are, as far as a specifier goes.
    if ["Text", "Image"].contains(file.symbol(at: start)), file[start + 1].kind == .openParenthesis {
      return Answer(type: file[start].symbol)
    }
    let last = file.before(end)
    switch file[last].kind {
    case .string: return Answer(type: "String")
    case .number:
      return Answer(type: file.spelling(at: last).contains(byte: .period) ? "Double" : "Int", isLiteral: true)
    case .name: return type(ofNameAt: last, in: file)
    case .openParenthesis where last == start: return deeper?.type(of: file.contents(of: last), in: file)
    case .openParenthesis where SwiftTypes.typePreserving.contains(file[last - 1].symbol) && last == start + 1:
      return file.arguments(in: last).lazy.compactMap { deeper?.type(of: $0.value, in: file) }.first { !$0.isLiteral }
    case .openParenthesis where file[last - 1].kind == .name: return type(ofNameAt: last - 1, in: file)
    default: return nil
    }
  }

  private func type(ofNameAt index: Int, in file: LexedSource) -> Answer? {
    let name = file[index].symbol
    guard !file.source.bytes[file[index].start].isUppercase else {
      return Answer(type: name == "Self" ? file.enclosingType(of: index).map { file[$0].symbol } ?? name : name)
    }
    let isMember = file[index - 1].kind == .period
    if !isMember || file.symbol(at: index - 2) == "self" {
      if let declaration = declarations.inSight(name, at: index, in: file) { return type(of: declaration) }
      guard name != "self" else { return file.enclosingType(of: index).map { Answer(type: file[$0].symbol) } }
      if let member = declarations.memberOrGlobal(named: name, at: index, in: file) { return type(of: member) }
    } else if let receiver = deeper?.type(of: file.operand(before: index - 1), in: file) {
      if let member = declarations.members(named: name, of: receiver.type, near: file).first {
        return type(of: member)?.limited(to: receiver.certainty)
      }
      if SwiftTypes.typePreserving.contains(name) { return receiver }
    }
    if let type = SwiftTypes.members[name] { return Answer(type: type) }
    return commonType(of: declarations.members(named: name, near: file))
      ?? SwiftTypes.likelyMembers[name].map { Answer(type: $0, certainty: .inferred) }
  }

  /// The type of namesakes whose stated types all give one specifier.
  private func commonType(of namesakes: [Declaration]) -> Answer? {
    var shallow = self
    shallow.depth = min(depth, namesakes.count == 1 ? depth : 1)
    let answers = namesakes.compactMap(shallow.type(of:))
    guard let first = answers.first,
      answers.allSatisfy({ SwiftTypes.specifiers[$0.type] == SwiftTypes.specifiers[first.type] })
    else { return nil }
    return first.limited(to: .inferred)
  }

  private func type(of declaration: Declaration) -> Answer? {
    let file = declaration.file
    if let stated = declaration.type { return Self.name(ofType: stated, in: file).map { Answer(type: $0) } }
    if let sequence = declaration.sequence { return deeper?.elementType(of: sequence, in: file) }
    if let (caseName, place) = declaration.binding {
      let cases = declarations.members(named: caseName, near: file).filter { place < $0.payload.count }
      let values = cases.map { Declaration(file: $0.file, type: $0.payload[place]) }
      return values.count == 1 ? type(of: values[0]) : commonType(of: values)
    }
    return declaration.values.first.flatMap { deeper?.type(of: $0, in: file) }?.limited(to: .known)
  }

  private func elementType(of sequence: Range<Int>, in file: LexedSource) -> Answer? {
    let isRange = file.first(in: sequence) { file.symbol(at: $0) == "..<" || file.symbol(at: $0) == "..." } != nil
    if isRange || file.symbol(at: sequence.upperBound - 1) == "indices" { return Answer(type: "Int") }
    if file.symbol(at: sequence.upperBound - 1) == "allCases" { return type(of: sequence.dropLast(2), in: file) }
    if file[sequence.lowerBound].kind == .openBracket {
      return file.arguments(in: sequence.lowerBound).first.flatMap { type(of: $0.value, in: file) }?.limited(to: .known)
    }
    guard let declaration = declarations.declaration(of: sequence, in: file) else { return nil }
    guard let stated = declaration.type else {
      return declaration.values.first.flatMap { deeper?.elementType(of: $0, in: declaration.file) }
    }
    guard declaration.file[stated.lowerBound].kind == .openBracket else { return nil }
    return Self.name(ofType: declaration.file.contents(of: stated.lowerBound), in: declaration.file).map {
      Answer(type: $0)
    }
  }

  /// The last name of `Module.Name?`; nil for a collection, a function or a generic type.
  private static func name(ofType type: Range<Int>, in file: LexedSource) -> Symbol? {
    var index = type.lowerBound
    while index < type.upperBound, file[index].kind == .operation || file.symbol(at: index) == "inout" { index += 1 }
    while index + 2 < type.upperBound, file[index + 1].kind == .period { index += 2 }
    guard index < type.upperBound, file[index].kind == .name, file.symbol(at: index + 1) != "<",
      file[index + 1].kind != .colon
    else { return nil }
    return file[index].symbol
  }
}
