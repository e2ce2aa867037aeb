import L10nKit

/// The signature of a function, initializer, computed property, enumeration case, Objective-C method or macro.
package struct FunctionDeclaration {
  package enum Kind {
    case function, initializer, property, macro
  }

  struct Parameter {
    /// What a caller writes before the argument.
    var label: Symbol?
    /// What the body calls it.
    var name: Symbol?
    /// The tokens of its type, in Swift.
    var type: Range<Int> = 0..<0
    var defaultValue: Range<Int>?
  }

  package let kind: Kind
  /// The token of the name that callers use. For an initializer it is the type's.
  let nameIndex: Int
  /// The token that tells this declaration from all others in its file.
  package let keyword: Int
  /// Nil for what is used without parentheses.
  let parameters: [Parameter]?
}

extension LexedSource {
  /// The groups around a token, innermost first.
  func ancestors(of index: Int) -> [Int] {
    var groups: [Int] = []
    var group = self[index].parent
    while group >= 0, groups.count < Limits.nesting {
      groups.append(group)
      group = self[group].parent
    }
    return groups
  }

  /// The token of the name of the innermost type or extension around `index`.
  func enclosingType(of index: Int) -> Int? {
    ancestors(of: index).lazy.compactMap(typeName(ofBody:)).first
  }

  /// The token of the name of the type or extension whose body starts at `brace`.
  package func typeName(ofBody brace: Int) -> Int? {
    guard let keyword = keyword(before: brace), Self.typeKeywords.contains(self[keyword].symbol) else { return nil }
    var name = keyword + 1
    while self[name + 1].kind == .period { name += 2 }
    return name
  }

  /// The function whose body is the group at `group`.
  package func function(withBody group: Int) -> FunctionDeclaration? {
    guard language == .swift else { return self[group].kind == .define ? macro(at: group) : cFunction(before: group) }
    guard self[group].kind == .openBrace, let keyword = keyword(before: group) else { return nil }
    guard self[keyword].symbol != "var" else {
      return FunctionDeclaration(kind: .property, nameIndex: keyword + 1, keyword: keyword, parameters: nil)
    }
    return first(in: keyword..<group) { self[$0].kind == .openParenthesis }.flatMap(function(withParameters:))
  }

  /// The Swift function, initializer or enumeration case whose parameters are the group at `group`.
  package func function(withParameters group: Int) -> FunctionDeclaration? {
    guard self[group].kind == .openParenthesis, let keyword = keyword(before: group) else { return nil }
    switch self[keyword].symbol {
    case "func" where self[keyword + 1].kind == .name || ["prefix", "postfix"].contains(symbol(at: keyword - 1)):
      return FunctionDeclaration(
        kind: .function, nameIndex: keyword + 1, keyword: keyword, parameters: parameters(in: group))
    case "init":
      return enclosingType(of: keyword).map {
        FunctionDeclaration(kind: .initializer, nameIndex: $0, keyword: keyword, parameters: parameters(in: group))
      }
    case "case" where typeName(ofBody: self[keyword].parent) != nil:
      return FunctionDeclaration(
        kind: .function, nameIndex: group - 1, keyword: group - 1, parameters: parameters(in: group))
    default:
      return nil
    }
  }

  /// Whether the declaration at `keyword` cannot be used from another file.
  package func isPrivate(declarationAt keyword: Int) -> Bool {
    guard self[self[keyword].parent].kind != .openBrace || typeName(ofBody: self[keyword].parent) != nil else {
      return true
    }
    return ([keyword] + ancestors(of: keyword).compactMap(keyword(before:))).contains { declaration in
      var index = declaration
      while !self[index].startsLine, self[index - 1].kind == .name, index > declaration - 4 {
        index -= 1
        if self[index].symbol == "private" || self[index].symbol == "fileprivate" { return true }
      }
      return false
    }
  }

  /// The keyword of the Swift declaration whose heading runs up to `group`.
  package func keyword(before group: Int) -> Int? {
    var index = group
    for _ in 0..<Self.longestHeading {
      index = before(index)
      let token = self[index]
      if token.kind == .name, self[index - 1].kind != .period {
        if Self.declarationKeywords.contains(token.symbol) { return index }
        if Self.statementKeywords.contains(token.symbol) { return nil }
        let continues = [.comma, .colon, .operation].contains(self[index - 1].kind)
        if token.startsLine, !continues, !Self.headingKeywords.contains(token.symbol) { return nil }
      } else if [.openBrace, .semicolon, .boundary].contains(token.kind) || symbol(at: index) == "="
        || index == self[group].parent
      {
        return nil
      }
    }
    return nil
  }

  private static let longestHeading: Int = 96
  private static let typeKeywords: Set<Symbol> = ["struct", "class", "enum", "actor", "extension", "protocol"]
  private static let declarationKeywords: Set<Symbol> = typeKeywords.union(["func", "init", "var", "case"])
  private static let statementKeywords: Set<Symbol> = ["if", "guard", "while", "for", "switch", "let", "return"]
  private static let headingKeywords: Set<Symbol> = ["where", "throws", "rethrows", "async"]

  private func parameters(in group: Int) -> [FunctionDeclaration.Parameter] {
    var angleDepth = 0
    let parts = split(contents(of: group)) { index in
      if self[index].kind == .operation, !self[index].followsSpace, self[index].symbol != "->" {
        for byte in spelling(at: index).utf8 { angleDepth += byte == .lessThan ? 1 : byte == .greaterThan ? -1 : 0 }
      }
      return self[index].kind == .comma && angleDepth <= 0
    }
    return parts.map { part in
      guard let colon = first(in: part, where: { self[$0].kind == .colon }) else { return .init(type: part) }
      let hasLabel = colon - 2 >= part.lowerBound && self[colon - 2].kind == .name && self[colon - 3].kind != .atSign
      let label = self[hasLabel ? colon - 2 : colon - 1].symbol
      let equals = first(in: colon..<part.upperBound) { symbol(at: $0) == "=" }
      return .init(
        label: label == "_" ? nil : label, name: self[colon - 1].symbol, type: colon + 1..<(equals ?? part.upperBound),
        defaultValue: equals.map { $0 + 1..<part.upperBound })
    }
  }

  // MARK: The C family

  private func macro(at define: Int) -> FunctionDeclaration {
    let hasParameters = self[define + 2].kind == .openParenthesis && !self[define + 2].followsSpace
    return FunctionDeclaration(
      kind: .macro, nameIndex: define + 1, keyword: define,
      parameters: hasParameters ? cParameters(in: define + 2) : nil)
  }

  private func cParameters(in group: Int) -> [FunctionDeclaration.Parameter] {
    arguments(in: group).map { .init(name: symbol(at: $0.value.upperBound - 1)) }
  }

  private func cFunction(before brace: Int) -> FunctionDeclaration? {
    guard self[brace].kind == .openBrace, self[brace].parent < 0 else { return nil }
    var index = before(brace)
    if self[index].kind == .openParenthesis, self[index - 1].kind == .name {
      return FunctionDeclaration(
        kind: .function, nameIndex: index - 1, keyword: index - 1, parameters: cParameters(in: index))
    }
    var parameters: [FunctionDeclaration.Parameter] = []
    while self[index].kind != .openBrace, self[index].kind != .boundary {
      if self[index].kind == .colon {
        parameters.append(.init(label: symbol(at: index - 1), name: symbol(at: after(index + 1))))
      } else if self[index].startsLine, symbol(at: index) == "-" || symbol(at: index) == "+" {
        if !parameters.isEmpty { parameters[parameters.count - 1].label = nil }
        return FunctionDeclaration(
          kind: .function, nameIndex: after(index + 1), keyword: index,
          parameters: parameters.isEmpty ? nil : parameters.reversed())
      }
      index = before(index)
    }
    return nil
  }
}
