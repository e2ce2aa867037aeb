import L10nExtraction
import L10nKit

/// The constants and functions that a Tuist manifest can call: those at a file's top level, and the static ones.
struct ManifestDeclarations: Sendable {
  struct Parameter: Sendable {
    let label: String?
    let name: String
    let defaultValue: Range<Int>?
  }

  enum Definition: Sendable {
    case expression(Range<Int>)
    case statements(Range<Int>)
    /// A stored variable, which any code may change.
    case unknown
  }

  struct Declaration: Sendable {
    let file: LexedSource
    let keyword: Int
    /// The type that it is a member of.
    let owner: String?
    /// Nil for a property.
    let parameters: [Parameter]?
    /// Its type or the type that it returns, where that is a plain name.
    let type: String?
    let definition: Definition
  }

  private var byName: [String: [Declaration]] = [:]

  subscript(name: String) -> [Declaration] { byName[name] ?? [] }

  mutating func add(_ file: LexedSource) {
    for keyword in ["let", "var", "func", "init"].flatMap(file.names) where file[keyword - 1].kind != .period {
      let isInitializer = file.symbol(at: keyword) == "init"
      let parent = file[keyword].parent
      let owner = file[parent].kind == .openBrace ? file.typeName(ofBody: parent).map(file.spelling) : nil
      let isStatic = (1...2).contains { file.symbol(at: keyword - $0) == "static" }
      guard parent < 0 || (owner != nil && (isStatic || isInitializer)) else { continue }
      let name = isInitializer ? keyword : keyword + 1
      byName[file.spelling(at: name), default: []].append(Self.declaration(at: keyword, name: name, owner, in: file))
    }
  }

  private static func declaration(at keyword: Int, name: Int, _ owner: String?, in file: LexedSource) -> Declaration {
    let isFunction = file[name + 1].kind == .openParenthesis
    let start = isFunction ? file.after(name + 1) : name + 1
    let end = max(start, file.endOfExpression(from: name))
    let mark = file.first(in: start..<end) { file.symbol(at: $0) == "=" || file[$0].kind == .openBrace }
    var definition = Definition.unknown
    if let mark, file[mark].kind == .openBrace {
      definition = .statements(file.contents(of: mark))
    } else if let mark, file.symbol(at: keyword) == "let" {
      definition = .expression(mark + 1..<end)
    }
    let type = mark == start + 2 ? file.spelling(at: start + 1) : nil
    return Declaration(
      file: file, keyword: keyword, owner: owner, parameters: isFunction ? parameters(at: name + 1, in: file) : nil,
      type: type == "Self" ? owner : type, definition: definition)
  }

  private static func parameters(at group: Int, in file: LexedSource) -> [Parameter] {
    file.split(file.contents(of: group)) { file[$0].kind == .comma }.map { part in
      let label = file.spelling(at: part.lowerBound)
      let name = file[part.lowerBound + 1].kind == .name ? file.spelling(at: part.lowerBound + 1) : label
      let equals = file.first(in: part) { file.symbol(at: $0) == "=" }
      return Parameter(
        label: label == "_" ? nil : label, name: name, defaultValue: equals.map { $0 + 1..<part.upperBound })
    }
  }
}

extension ManifestDeclarations.Declaration {
  /// Each parameter's argument, which is nil where the default stands in. Nil if the call is not one of this.
  func match(_ arguments: [ManifestValue.Argument]?) -> [ManifestValue?]? {
    guard let parameters, var rest = arguments?[...] else { return parameters == nil && arguments == nil ? [] : nil }
    var values: [ManifestValue?] = []
    for parameter in parameters {
      let isGiven = rest.first.map { $0.label == parameter.label } ?? false
      guard isGiven || parameter.defaultValue != nil else { return nil }
      values.append(isGiven ? rest.removeFirst().value : nil)
    }
    return rest.isEmpty ? values : nil
  }
}
