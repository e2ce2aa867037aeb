import L10nKit

/// Learns from a project's declarations which of its own functions, types and macros localize what they are given.
package struct VocabularyLearner {
  /// What one round finds in one file.
  private struct Discoveries: Sendable {
    var shapes: [CallShape] = []
    var aliases: [Symbol: TextType] = [:]
    var properties: [Symbol: TextType] = [:]
  }

  /// How many wrappers deep a lookup may lie.
  private static let rounds: Int = 5

  private let file: LexedSource
  private let vocabulary: Vocabulary
  private let declarations: Declarations
  private var discoveries: Discoveries = Discoveries()

  /// Each round reads only the names that the one before has learned.
  package static func learn(from files: [LexedSource], routines: [Routine], declarations: Declarations) -> Vocabulary {
    var vocabulary = Vocabulary.standard(routines: routines)
    var names = vocabulary.names.filter { vocabulary.shapes[$0]?.first?.needsInterfaceImport != true || $0 == "Text" }
    var properties: [Symbol: TextType] = [:]
    var learned: Set<[UInt64]> = []
    for _ in 0..<rounds where !names.isEmpty {
      let (filter, known) = (SymbolFilter(names + SiteFinder.contextNames), vocabulary)
      let round = files.parallelMap { file in
        var learner = VocabularyLearner(file: file, vocabulary: known, declarations: declarations)
        // A function's body says more than its signature, and the first shape found for it is kept.
        learner.readWrappers(passing: filter)
        learner.readTypeMentions(passing: filter)
        return learner.discoveries
      }
      names = []
      for (number, discoveries) in round.enumerated() {
        for shape in discoveries.shapes where learned.insert([UInt64(number)] + shape.fingerprint).inserted {
          vocabulary.add(shape)
          if shape.origin == .wrapper { names.append(shape.name) }
        }
        for (alias, type) in discoveries.aliases where vocabulary.types.updateValue(type, forKey: alias) == nil {
          names.append(alias)
        }
        properties.merge(discoveries.properties) { first, _ in first }
      }
    }
    vocabulary.properties = properties
    return vocabulary
  }

  private mutating func readWrappers(passing filter: SymbolFilter) {
    let sites = SiteFinder.sites(
      in: file, passing: filter, vocabulary: vocabulary, declarations: declarations, skipsLiteralCalls: true)
    var wrappers: [Wrapper] = []
    for site in sites {
      guard let wrapper = Wrapper(around: site, in: file, declarations: declarations) else { continue }
      if wrappers.last?.function.keyword == wrapper.function.keyword {
        wrappers[wrappers.count - 1].addKeys(of: wrapper)
      } else {
        wrappers.append(wrapper)
      }
    }
    discoveries.shapes += wrappers.map(\.shape)
  }

  private mutating func readTypeMentions(passing filter: SymbolFilter) {
    var groups: Set<Int> = []
    for index in file.tokens.names(passing: filter) {
      guard file.language == .swift else {
        readMacroAlias(at: index)
        continue
      }
      guard let type = vocabulary.types[file[index].symbol] else { continue }
      switch TypeMention(at: index, in: file)?.subject {
      case .alias(let name):
        discoveries.aliases[file[name].symbol] = type
      case .parameter(let group) where groups.insert(group).inserted:
        if let function = file.function(withParameters: group) { learn(function) } else { learnTuple(at: group) }
      case .variable(let name):
        discoveries.properties[file[name].symbol] = type
        let body = file[name].parent
        if groups.insert(body).inserted, let initializer = memberwiseInitializer(ofBody: body) { learn(initializer) }
      default:
        break
      }
    }
  }

  /// `#define L NSLocalizedString`.
  private mutating func readMacroAlias(at index: Int) {
    guard file[index - 2].kind == .define, file[index + 1].kind == .close else { return }
    for var shape in vocabulary.candidates(for: file[index].symbol, in: file) {
      (shape.name, shape.origin, shape.declaringFile) = (file[index - 1].symbol, .wrapper, file)
      discoveries.shapes.append(shape)
    }
  }

  private mutating func learn(_ function: FunctionDeclaration) {
    var shape = CallShape(declaredBy: function, in: file)
    shape.parameters = function.parameters?.map { parameter in
      let type = textType(of: parameter.type)
      return CallShape.Parameter(
        label: parameter.label, role: type == nil ? .other : .key, type: type,
        isVariadic: file.symbol(at: parameter.type.upperBound - 1) == "...")
    }
    guard let type = shape.parameters?.lazy.compactMap(\.type).first else { return }
    shape.origin = type.origin
    shape.defaults = LookupDetails(handing: type)
    discoveries.shapes.append(shape)
    guard function.kind == .initializer else { return }
    (shape.owner, shape.name) = (shape.name, "init")
    discoveries.shapes.append(shape)
  }

  /// `(on: LocalizedStringKey, off: LocalizedStringKey)`, whose values are told by their labels.
  private mutating func learnTuple(at group: Int) {
    let elements = file.arguments(in: group)
    guard elements.count > 1, let name = elements[0].label, elements.allSatisfy({ $0.label != nil }) else { return }
    var shape = CallShape(name: name, form: .tuple)
    shape.parameters = elements.map { element in
      let type = textType(of: element.value)
      return CallShape.Parameter(label: element.label, role: type == nil ? .other : .key, type: type)
    }
    guard let type = shape.parameters?.lazy.compactMap(\.type).first else { return }
    (shape.isComplete, shape.origin, shape.defaults) = (true, type.origin, LookupDetails(handing: type))
    discoveries.shapes.append(shape)
  }

  private func textType(of type: Range<Int>) -> TextType? {
    for index in type {
      guard let found = vocabulary.types[file[index].symbol] else { continue }
      switch TypeMention(at: index, in: file)?.subject {
      case .variable: return found
      case .parameter(let group) where group < type.lowerBound: return found
      default: continue
      }
    }
    return nil
  }

  /// The initializer that the compiler gives the structure with this body, unless it declares its own.
  private func memberwiseInitializer(ofBody body: Int) -> FunctionDeclaration? {
    guard let name = file.typeName(ofBody: body), file.symbol(at: name - 1) == "struct" else { return nil }
    var parameters: [FunctionDeclaration.Parameter] = []
    let ownInitializer = file.first(in: file.contents(of: body)) { index in
      guard file[index].kind == .name, file[index - 1].kind != .period else { return false }
      if file[index].symbol == "var" || file[index].symbol == "let" {
        parameters.append(.init(label: file[index + 1].symbol, type: file.declaration(at: index + 1).type ?? 0..<0))
      }
      return file[index].symbol == "init"
    }
    guard ownInitializer == nil else { return nil }
    return FunctionDeclaration(kind: .initializer, nameIndex: name, keyword: name - 1, parameters: parameters)
  }
}

extension CallShape {
  /// A shape for one of the project's own declarations, whose parameters are still to be given roles.
  init(declaredBy function: FunctionDeclaration, in file: LexedSource) {
    self.init(name: file[function.nameIndex].symbol)
    parameters = function.parameters?.map { Parameter(label: $0.label, role: .other) }
    isComplete = true
    declaringFile = file
    if file.symbol(at: function.keyword - 1) == "prefix" { form = .prefix }
    if file.symbol(at: function.keyword - 1) == "postfix" { form = .postfix }
    isPrivate =
      file.language == .swift
      ? file.isPrivate(declarationAt: function.keyword)
      : function.kind == .macro && !["h", "hh", "hpp", "pch"].contains(Path.fileExtension(file.source.path))
  }

  /// What is equal in shapes that are called alike.
  var fingerprint: [UInt64] {
    [name.hash, origin == .wrapper ? 1 : 0, form == .tuple ? 1 : form == .prefix ? 2 : 0, parameters == nil ? 1 : 0]
      + (parameters ?? []).flatMap { [$0.label?.hash ?? 0, $0.role == .key ? 1 : 0] }
  }
}
