import L10nKit

/// The code of a lookup with its key taken out, for writing further lookups like it.
package struct LookupTemplate: Hashable, Sendable {
  private enum Part: Hashable {
    case code(String)
    case key, value
  }

  private var parts: [Part] = []
  /// The source that declares the project's own function or macro that it calls.
  package private(set) var wrapperPath: String?
  /// Whether it names something that only the model's file can use.
  package private(set) var isPrivate: Bool = false
  /// Whether its wrapper may take every text for a format, so that a percent sign is not safe.
  package private(set) var formats: Bool = false

  /// Whether its key may interpolate, as that of `String(localized:)` may.
  package var interpolates: Bool { parts.first == .code("String(localized: ") && !parts.contains(.value) }

  /// Foundation's own lookup, for a target that has no other.
  package init(language: LexedSource.Language, table: String, isInCatalog: Bool, isInPackage: Bool) {
    let name = table == KeyUse.defaultTable ? nil : language.literal(table)
    let details = name.map { ", \(isInCatalog ? "table" : "tableName"): \($0)" } ?? ""
    let bundle = isInPackage ? ", bundle: .module" : ""
    let (head, tail) =
      switch (language, isInCatalog) {
      case (.swift, true): ("String(localized: ", "\(details)\(bundle))")
      case (.swift, false): ("NSLocalizedString(", "\(details)\(bundle), comment: \"\")")
      case (.c, _) where isInPackage:
        ("NSLocalizedStringFromTableInBundle(", ", \(name.map { "@" + $0 } ?? "nil"), SWIFTPM_MODULE_BUNDLE, nil)")
      case (.c, _): name.map { ("NSLocalizedStringFromTable(", ", @\($0), nil)") } ?? ("NSLocalizedString(", ", nil)")
      }
    parts = [.code(head), .key, .code(tail)]
  }

  /// Nil unless the lookup gives a plain string, and would mean the same anywhere else in its file.
  package init?(_ use: KeyUse, in file: LexedSource, declarations: Declarations) {
    guard use.origin == .code || use.origin == .wrapper, let range = use.literalRange else { return nil }
    let key = file.lastToken(before: range.lowerBound + 1)
    let tokens = file.lookup(withKeyAt: key)
    guard file[key].end == range.upperBound, tokens.count > 1, tokens.count < Self.longestLookup,
      readCallee(of: tokens, key: key, in: file, declarations: declarations)
    else { return nil }
    for index in tokens {
      let opensGroup = file[index - 1].isGroup
      if index > tokens.lowerBound, file[index].followsSpace, !opensGroup, file[index].kind != .close { add(" ") }
      if index == key {
        parts.append(.key)
      } else if file[index].kind == .string {
        guard
          readLiteral(at: index, of: use, isArgument: file[index].parent <= max(key + 3, file[key].parent), in: file)
        else { return nil }
      } else {
        guard file[index].kind != .number, file[index].kind != .name || readName(at: index, of: tokens, in: file)
        else { return nil }
        add(file.spelling(at: index))
      }
    }
  }

  /// - Parameters:
  ///   - key: A literal.
  ///   - value: A literal, for a lookup that states its default value.
  package func code(key: String, value: String) -> String {
    parts.map { part in
      switch part {
      case .code(let code): code
      case .key: key
      case .value: value
      }
    }.joined()
  }

  private static let longestLookup: Int = 64
  private static let stringLookups: Set<Symbol> = [
    "NSLocalizedString", "NSLocalizedStringFromTable", "NSLocalizedStringFromTableInBundle",
    "NSLocalizedStringWithDefaultValue", "String", "localizedString", "localizedStringForKey",
  ]

  private mutating func add(_ code: String) {
    guard case .code(let earlier)? = parts.last else { return parts.append(.code(code)) }
    parts[parts.count - 1] = .code(earlier + code)
  }

  /// A function that shows its text, or makes a view of it, looks keys up too.
  private mutating func readCallee(of tokens: Range<Int>, key: Int, in file: LexedSource, declarations: Declarations)
    -> Bool
  {
    let group = file[key].parent
    let callee =
      key == tokens.lowerBound
      ? key + 2 : file[group].kind == .openBracket ? file.selector(ofMessage: group) : group - 1
    guard let callee, file[callee].kind == .name else { return false }
    let isFree = callee == tokens.lowerBound
    let candidates = declarations.members(named: file[callee].symbol, of: isFree ? Outline.global : nil, near: file)
    guard file.language == .swift else {
      wrapperPath = candidates.first?.file.source.path
      return Self.stringLookups.contains(file[callee].symbol) || !candidates.isEmpty || file.speaksOfLocalizing(callee)
    }
    let wrapper = candidates.first { candidate in
      candidate.type.map { $0.count == 1 && candidate.file.symbol(at: $0.lowerBound) == "String" } == true
    }
    guard let wrapper, let name = wrapper.nameIndex else {
      // A wrapper from a dependency has no declaration here.
      let isForeign = declarations.members(named: file[callee].symbol, near: file).isEmpty
      return Self.stringLookups.contains(file[callee].symbol)
        || (isForeign && !file.isTypeName(callee) && file.speaksOfLocalizing(callee))
    }
    wrapperPath = wrapper.file.source.path
    isPrivate = wrapper.file.isPrivate(declarationAt: name - 1)
    formats = (name..<wrapper.file.end(ofDeclarationAt: name)).contains { index in
      ["format", "localizedStringWithFormat"].contains(wrapper.file.symbol(at: index))
    }
    return true
  }

  private mutating func readLiteral(at index: Int, of use: KeyUse, isArgument: Bool, in file: LexedSource) -> Bool {
    guard let text = file.text(of: index..<index + 1) else { return false }
    let isComment = file[index - 1].kind == .colon && file.symbol(at: index - 2) == "comment"
    if !isComment, use.hasExplicitValue, text == use.value, !parts.contains(.value) {
      parts.append(.value)
    } else if isComment || text.isEmpty || text.trimmed == use.comment {
      add(file.language == .c ? "@\"\"" : "\"\"")
    } else if text == use.table || !isArgument {
      add(file.spelling(at: index))
    } else {
      return false
    }
    return true
  }

  /// Whether a name means the same in other code: a label, a member, or a type or function that is not nested.
  private mutating func readName(at index: Int, of tokens: Range<Int>, in file: LexedSource) -> Bool {
    let name = file[index].symbol
    let isSelector = file.language == .c && file[file[index].parent].kind == .openBracket && !file[index - 1].isGroup
    if file[index - 1].kind == .period || file[index + 1].kind == .colon
      || isSelector && file.endsOperand(at: index - 1)
    {
      return true
    }
    if ["nil", "NULL", "#bundle"].contains(name) { return true }
    let isCallee = index == tokens.lowerBound && file[index + 1].kind == .openParenthesis
    guard name != Word.ownType, isCallee || file.isTypeName(index) else { return false }
    for keyword in file.tokens.indices(of: name, in: 0..<file.tokens.count).map({ $0 - 1 }) {
      guard file.language == .swift else {
        isPrivate = isPrivate || file[keyword].kind == .define || file.symbol(at: keyword) == Word.const
        continue
      }
      guard ["let", "var", "enum", "struct", "class"].contains(file.symbol(at: keyword)) else { continue }
      if file[keyword].parent >= 0 { return false }
      isPrivate = isPrivate || file.isPrivate(declarationAt: keyword)
    }
    return true
  }
}
