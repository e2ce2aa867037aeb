import L10nKit

/// A constant, variable, parameter, function, case or macro, with what its declaration says about it.
package struct Declaration {
  package let file: LexedSource
  /// The token of its name, for all but a parameter.
  var nameIndex: Int?
  /// The tokens of its stated type, or of a function's result.
  package var type: Range<Int>?
  /// Its initial value, or what it returns.
  package var values: [Range<Int>] = []
  /// Whether `values` are all that it can ever hold.
  var isConstant: Bool = false
  /// Whether it is a function, or holds a closure.
  var isFunction: Bool = false
  /// The sequence that it is an element of: for the variable of a loop or of `ForEach`.
  package var sequence: Range<Int>?
  /// The case that it is bound from, and its place among the values: for `name` in `case .user(let name)`.
  var binding: (caseName: Symbol, place: Int)?
  /// The types of an enumeration case's values.
  var payload: [Range<Int>] = []

  var isStatic: Bool { nameIndex.map { ["static", "class"].contains(file.symbol(at: $0 - 2)) } ?? false }
}

/// Finds what a name refers to, by scope within a file and by name across files. Indices are built when first needed.
package final class Declarations: Sendable {
  private struct ScopedName: Hashable {
    let name: Symbol
    /// The enclosing brace.
    let scope: UInt64

    // swift-format-ignore: NoLeadingUnderscores
    func _rawHashValue(seed: Int) -> Int { Bytes.bucketHash(name.hash &+ scope, seed: seed) }
  }

  /// How many declarations of one name are weighed.
  private static let mostCandidates: Int = 24
  /// The owner of what no type owns.
  private static let global: Symbol = Symbol(hash: 1)
  private static let introducers: Set<Symbol> = ["let", "var", "func", "case"]
  private static let filter: SymbolFilter = SymbolFilter(introducers)

  private static let typeKeywords: Set<Symbol> = ["enum", "struct", "class", "protocol"]
  private static let typeFilter: SymbolFilter = SymbolFilter(typeKeywords)

  private let files: [LexedSource]
  private let byScope: [ObjectIdentifier: Lazy<[ScopedName: [Int]]>]
  private let members: Lazy<MemberIndex> = Lazy()
  private let assignedNames: Lazy<Set<Symbol>> = Lazy()
  private let typeNames: Lazy<Set<Symbol>> = Lazy()
  private let generatedTypeNames: Lazy<Set<Symbol>> = Lazy()

  package init(_ files: [LexedSource]) {
    self.files = files
    byScope = Dictionary(files.map { (ObjectIdentifier($0), Lazy()) }) { first, _ in first }
  }

  /// The declaration that `name` means at token `index`, if the file has it in sight.
  func inSight(_ name: Symbol, at index: Int, in file: LexedSource) -> Declaration? {
    let scopes = byScope[ObjectIdentifier(file)]?.value { Self.namesByScope(in: file) } ?? [:]
    for group in file.ancestors(of: index) + [-1] {
      if let found = scopes[ScopedName(name: name, scope: UInt64(group + 1))] {
        // A name is not in sight within its own initial value: `let count = count + 1`.
        let earlier = found.suffix(Self.mostCandidates).last { file.end(ofDeclarationAt: $0) <= index }
        let isOrderless = group < 0 || file.typeName(ofBody: group) != nil
        if let place = earlier ?? (isOrderless ? found.first : nil) { return file.declaration(at: place) }
      }
      if let parameter = file.parameter(name, ofBody: group) { return parameter }
    }
    return nil
  }

  /// The members and globals called `name`: those of `owner` if given, and the nearest to `file` first.
  package func members(named name: Symbol, of owner: Symbol? = nil, near file: LexedSource) -> [Declaration] {
    let index = members.value { MemberIndex(files.parallelMap(Self.memberNames(in:)), in: files) }
    return index.places(of: name, owner: owner, limit: Self.mostCandidates)
      .map { (place: $0, nearness: files[$0.file].nearness(to: file)) }.sorted { $0.nearness > $1.nearness }
      .map { files[$0.place.file].declaration(at: $0.place.token) }
  }

  /// What a name means that is not in sight: a member from another part of the enclosing type, or a global.
  func memberOrGlobal(named name: Symbol, at index: Int, in file: LexedSource) -> Declaration? {
    file.enclosingType(of: index).flatMap { members(named: name, of: file[$0].symbol, near: file).first }
      ?? members(named: name, of: Self.global, near: file).first
  }

  /// Whether the sources declare a type of this name, and do not merely extend it.
  package func declaresType(_ name: Symbol) -> Bool {
    typeNames.value { Set(files.parallelMap(Self.typeNames(in:)).joined()) }.contains(name)
  }

  /// Whether a generated file declares a type of this name, as SwiftGen's does `L10n`.
  func generatesType(_ name: Symbol) -> Bool {
    generatedTypeNames.value { Set(files.filter(\.isGenerated).flatMap(Self.typeNames(in:))) }.contains(name)
  }

  /// Whether any source assigns something other than a literal to a variable of this name.
  func isAssignedComputedValue(_ name: Symbol) -> Bool {
    assignedNames.value { Set(files.parallelMap(Self.assignedNames(in:)).joined()) }.contains(name)
  }

  /// What an expression such as `name` or `Owner.name` refers to.
  func declaration(of expression: Range<Int>, in file: LexedSource) -> Declaration? {
    let last = expression.upperBound - 1
    guard !expression.isEmpty, file[last].kind == .name, file.operand(before: last + 1) == expression else {
      return nil
    }
    let name = file[last].symbol
    if file.bareName(expression) != nil || file.symbol(at: last - 2) == "Self" {
      return inSight(name, at: last, in: file) ?? memberOrGlobal(named: name, at: last, in: file)
    }
    guard expression.count > 2 else { return members(named: name, near: file).first }
    return file.symbol(at: last - 2).flatMap { members(named: name, of: $0, near: file).first }
  }

  /// The text of a literal, or of a constant that holds one.
  package func constant(_ expression: Range<Int>, in file: LexedSource, depth: Int = 0) -> String? {
    if let text = file.text(of: expression) { return text }
    let isRawValue = expression.count > 2 && file.symbol(at: expression.upperBound - 1) == "rawValue"
    let name = isRawValue ? expression.dropLast(2) : expression
    guard depth < 4, let declaration = declaration(of: name, in: file), declaration.isConstant else { return nil }
    if isRawValue, declaration.values.isEmpty { return file.spelling(at: name.upperBound - 1) }
    let values = declaration.values.flatMap(declaration.file.alternatives(of:))
    return values.count == 1 ? constant(values[0], in: declaration.file, depth: depth + 1) : nil
  }

  private static func declaredNames(in file: LexedSource) -> [Int] {
    guard file.language == .swift else {
      let variables = file.tokens.indices(of: .operation).filter { equals in
        file[equals].symbol == "=" && (file[equals - 2].kind == .name || file.symbol(at: equals - 2) == "*")
      }
      return (variables.map { $0 - 1 } + file.tokens.indices(of: .define).map { $0 + 1 }).filter {
        file[$0].kind == .name
      }.sorted()
    }
    var names: [Int] = []
    for index in file.tokens.names(passing: filter) where introducers.contains(file[index].symbol) {
      file.addNamesDeclared(byKeywordAt: index, to: &names)
    }
    return names
  }

  private static func assignedNames(in file: LexedSource) -> [Symbol] {
    file.tokens.indices(of: .operation).compactMap { equals in
      guard file[equals].symbol == "=", !["let", "var"].contains(file.symbol(at: equals - 2)),
        let value = file.assignedValue(at: equals), file.symbol(at: value.lowerBound) != "nil",
        file.literals(in: value) == nil
      else { return nil }
      return file.symbol(at: equals - 1)
    }
  }

  private static func typeNames(in file: LexedSource) -> [Symbol] {
    file.tokens.names(passing: typeFilter).compactMap { index in
      typeKeywords.contains(file[index].symbol) && file.symbol(at: index - 1) != "import"
        ? file.symbol(at: index + 1) : nil
    }
  }

  private static func namesByScope(in file: LexedSource) -> [ScopedName: [Int]] {
    var names: [ScopedName: [Int]] = [:]
    for index in declaredNames(in: file) where !file.isShorthandBinding(at: index) {
      let brace = file.ancestors(of: index).first { file[$0].kind == .openBrace } ?? -1
      names[ScopedName(name: file[index].symbol, scope: UInt64(brace + 1)), default: []].append(index)
    }
    return names
  }

  private static func memberNames(in file: LexedSource) -> [MemberIndex.Member] {
    // The groups around the latest name, outermost first.
    var owners: [(group: Int, owner: UInt64?)] = [(-1, global.hash)]
    return declaredNames(in: file).compactMap { index in
      let group = file[index].parent
      while let last = owners.last, last.group > group { owners.removeLast() }
      if owners.last?.group != group {
        owners.append(
          (group, file[group].kind == .define ? global.hash : file.typeName(ofBody: group).map { file[$0].payload }))
      }
      return owners.last?.owner.map { (index, $0) }
    }
  }
}
