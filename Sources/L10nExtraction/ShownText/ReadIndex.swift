import L10nKit

/// Finds where the text in a variable goes next, by its reads.
///
/// Only the names that some text reaches are ever resolved, and each of them once.
struct ReadIndex: Sendable {
  private let reader: EdgeReader
  private let files: [Syntax]
  /// Whether nobody will ask for a variable's edges.
  private let isSkipped: @Sendable (Variable) -> Bool
  private var indexed: Set<Symbol> = []
  private var reads: [Variable: [Node]] = [:]
  /// The project's variables, functions and cases of each name.
  private var declarations: [Symbol: [Node]] = [:]
  /// Members and owners that override or implement one of a supertype, by that one.
  private var overrides: [Variable: [Node]] = [:]
  private var hashed: HashedTypes?

  /// Stands among the names to be indexed for the uses of whole values, which have none.
  private static let wholeValues: Symbol = "(whole values)"

  private var resolver: NameResolver { reader.resolver }

  init(reader: EdgeReader, files: [Syntax], skipping isSkipped: @escaping @Sendable (Variable) -> Bool) {
    self.reader = reader
    self.files = files
    self.isSkipped = isSkipped
  }

  /// Reads the sources once for all names that `edges(from:)` needs for these variables.
  mutating func prepare(for variables: [Variable]) {
    let names = Set(variables.flatMap(self.names(for:))).subtracting(indexed)
    guard !names.isEmpty else { return }
    indexed.formUnion(names)
    if names.contains(Self.wholeValues) { hashed = HashedTypes(in: files, resolver: resolver) }
    let filter = SymbolFilter(Array(names))
    let found = files.parallelMap { [self] in mentions(of: names, passing: filter, in: $0) }
    for file in found {
      for (variable, read) in file.reads { reads[variable, default: []].append(read) }
      for (node, owners) in file.members {
        declarations[node.name, default: []].append(node)
        for owner in owners { overrides[.member(node.name, owner: owner), default: []].append(node) }
      }
    }
  }

  /// - Returns: Each variable that the file reads by one of the names, and each member that it declares by one.
  private func mentions(of names: Set<Symbol>, passing filter: SymbolFilter, in file: Syntax) -> (
    reads: [(Variable, read: Node)], members: [(Node, owners: [Symbol])]
  ) {
    var (reads, members) = ([(Variable, read: Node)](), [(Node, owners: [Symbol])]())
    if names.contains(Self.wholeValues) { reads = reader.wholeValueUses(in: file).map { (.whole($0.type), $0.use) } }
    for node in file.nodes(passing: filter) {
      if node.kind.isReference, names.contains(node.name) {
        // A case's values go to every pattern that may match it.
        let isPattern = node.kind == .call && node.isInPattern
        for variable in variables(readBy: node) where isPattern || !isSkipped(variable) {
          reads.append((variable, node))
        }
      } else if node.kind == .variable || node.kind == .function, !node.isLocal, names.contains(node.name) {
        members.append((node, [node.ownerName] + resolver.supertypes(of: node.ownerName)))
      }
    }
    return (reads, members)
  }

  func isPrepared(_ variable: Variable) -> Bool { names(for: variable).allSatisfy(indexed.contains) }

  /// Those without a read, and then those of each read, which are worked out only if they are asked for.
  func edges(from variable: Variable) -> some Sequence<[Edge]> {
    var (holder, field) = (variable, TupleField?.none)
    if case .field(let given, let tuple) = variable {
      (holder, field) = (tuple, given.labelled(by: tuple.declaration?.type))
    }
    let position = field.flatMap { holder.declaration.flatMap($0.position(boundTo:)) }
    let first: [Edge] =
      position == nil
      ? links(from: holder).map { $0.carrying(field) } : position == field?.position ? [.variable(holder)] : []
    let reads = position == nil ? reads(of: holder) : []
    return (-1..<reads.count).lazy.map { [field] in $0 < 0 ? first : reader.edges(after: .widen(reads[$0]), in: field) }
  }

  private func reads(of variable: Variable) -> [Node] {
    guard case .declared(let node) = variable else { return reads[variable]?.filter { !$0.isTitleSearch } ?? [] }
    return node.isLocal || node.kind == .parameter && node.parent?.kind != .enumCase
      ? resolver.references(to: node) : []
  }

  /// Where its text goes without a read.
  private func links(from variable: Variable) -> [Edge] {
    switch variable {
    case .declared(let node): edges(fromDeclaration: node)
    case .assigned(let node) where node.isLocal || node.kind == .parameter:
      [.variable(.declared(node))]
        + (node.syntax.language == .swift && node.type?.has(.pointer) == true ? [.unknown(node)] : [])
    case .assigned(let node):
      (overrides[.member(node.name, owner: node.ownerName)] ?? [node]).flatMap { property -> [Edge] in
        let setters: [Node] = reader.setterParameters(of: property)
        return ([property] + setters).map { Edge.variable(.declared($0)) } + reader.edges(throughBinding: property)
      }
    case .anyProperty(let name):
      (declarations[name] ?? []).filter { $0.kind == .variable }.map { .variable(.assigned($0)) }
    case .titles, .anyControl:
      (reads[variable] ?? []).filter(\.isTitleSearch).flatMap {
        reader.edges(comparing: $0, with: $0.arguments.compactMap(\.value), at: $0)
      }
    case .receiver(let function): reader.edges(fromReceiverOf: function)
    case .whole(let type): hashed?.uses[type].map { [.data($0, .key)] } ?? []
    case .member, .namesakes, .content, .field: []
    }
  }

  private func names(for variable: Variable) -> [Symbol] {
    switch variable {
    case .declared(let node) where node.kind == .parameter:
      node.parent.map { $0.kind == .enumCase || mayBeOverridden($0) ? [$0.name] : [] } ?? []
    case .declared(let node), .assigned(let node): node.isLocal || node.kind == .enumCase ? [] : [node.name]
    case .anyProperty(let name), .member(let name, _), .namesakes(let name, _): [name]
    case .content(let name, _, _), .anyControl(_, let name): Control.names(reading: name)
    case .whole: [Self.wholeValues]
    case .receiver: []
    case .field(_, let tuple): names(for: tuple)
    case .titles: Control.names(reading: "title")
    }
  }

  private func mayBeOverridden(_ function: Node) -> Bool {
    function.kind == .function && resolver.members(named: function.name, near: function.syntax).count > 1
  }

  private func variables(readBy read: Node) -> [Variable] {
    guard read.role != .left || read.parent?.kind != .assignment || read.parent?.name != "=" else { return [] }
    if isModifier(read) { return [] }
    if let declaration = resolver.declaration(of: read) {
      return declaration.isLocal || declaration.kind == .parameter
        ? [] : [.member(read.name, owner: declaration.ownerName)]
    }
    let file = read.syntax.root
    var variables = reader.contents(readBy: read)
    if read.isTitleSearch || Control.titleReads[read.name] != nil { return variables }
    let namesakes: [Variable] = [.namesakes(read.name, file: nil), .namesakes(read.name, file: file)]
    if read.has(.implicit), read.startOfKeyPath == nil {
      // Only a constant of `String` itself can be named so, or a case.
      return read.kind == .call ? namesakes : [.member(read.name, owner: "String")]
    }
    guard read.has(.implicit) || read.receiver?.isSelf == false else {
      let owner = read.enclosingType?.name ?? .unnamed
      if read.enclosingType?.extendsContainer == true { return namesakes }
      return [.member(read.name, owner: owner), .namesakes(read.name, file: file)] + variables
    }
    // The `Pond` of `Pond.title` may be the module of a global.
    if let module = read.receiver, module.kind == .name, module.isCapitalized, !resolver.declaresType(module.name) {
      variables.append(.member(read.name, owner: .unnamed))
    }
    if let type = read.receiver.flatMap(resolver.type(of:)), type.certainty == .known,
      resolver.declaresType(type.name) || read.syntax.language == .c && type.name != "id"
    {
      let forwards = resolver.types(named: type.name).contains { $0.attribute("dynamicMemberLookup") != nil }
      return variables + (forwards ? namesakes : [.member(read.name, owner: type.name)])
    }
    guard let owners = PossibleOwners.of(read, resolver: resolver) else { return variables + namesakes }
    // A generic parameter has the members of the protocols that constrain it, which the syntax does not keep.
    let isOpen = owners.isEmpty || owners.contains { !resolver.declaresType($0) }
    let requirements =
      isOpen ? resolver.members(named: read.name, near: read.syntax).filter { $0.declaringType?.kind == .protocol } : []
    let all = owners.union(owners.flatMap(resolver.supertypes(of:)).filter(resolver.declaresType)).union(
      requirements.map(\.ownerName))
    return variables + all.sorted { $0.hash < $1.hash }.map { .member(read.name, owner: $0) }
  }

  /// The call in `.help(row.help)` is SwiftUI's, and reads no property of that name.
  private func isModifier(_ read: Node) -> Bool {
    guard read.kind == .call, read.receiver != nil, read.syntax.language == .swift, !read.isInPattern,
      let first = read.arguments.first, first.label == nil, read.syntax.imports.contains("SwiftUI"),
      reader.sinkKind(of: Sink.Pattern(first, of: read)) == .swiftUI
    else { return false }
    return resolver.members(named: read.name, near: read.syntax).allSatisfy { member in
      member.kind == .function ? member.bind(read) == nil : member.type?.name == "String"
    }
  }

  private func edges(fromDeclaration node: Node) -> [Edge] {
    if node.kind == .enumCase { return [.data(node, .stored), .variable(.member("rawValue", owner: node.ownerName))] }
    if node.kind == .parameter, let function = node.parent, function.kind == .enumCase {
      return edges(fromPayload: node, of: function)
    }
    guard node.kind != .parameter, !node.isLocal else { return overriding(node) }
    // An enumeration's raw type is no supertype.
    var owners = [node.ownerName] + resolver.supertypes(of: node.ownerName).filter { $0 != "String" && $0 != "Int" }
    // What reads the `text` of any other label does not get that of a subclass which overrides it.
    let isOfView = node.has(.override) && node.body == nil && reader.sinkKind(of: .property(node.name)) != nil
    if isOfView { owners = owners.filter(resolver.declaresType) }
    var variables = owners.map { Variable.member(node.name, owner: $0) }
    // No other file holds a SwiftUI view to read its properties.
    let isHidden = node.isPrivate || isOfView || node.declaringType?.kind == .structure && owners.contains("View")
    variables.append(.namesakes(node.name, file: isHidden ? node.syntax.root : nil))
    // `$title` binds a property, and `_title` is its storage in Objective-C.
    if node.kind == .variable, node.firstChild?.role == .attribute || node.syntax.language == .c {
      let other = Symbol((node.syntax.language == .c ? "_" : "$") + node.spelledName)
      variables += [.member(other, owner: node.ownerName), .namesakes(other, file: node.syntax.root)]
    }
    if node.kind == .variable, node.body == nil, !node.has(.static) { variables += owners.map(Variable.whole) }
    return variables.map(Edge.variable) + reader.implicitUses(of: node)
  }

  /// The same parameter of the methods that implement or override a parameter's.
  private func overriding(_ parameter: Node) -> [Edge] {
    guard parameter.kind == .parameter, let function = parameter.parent, function.kind == .function, !function.isLocal,
      let position = Array(function.parameters).firstIndex(of: parameter)
    else { return [] }
    let labels = function.parameters.map(\.label)
    let namesakes: [Node] = overrides[.member(function.name, owner: function.ownerName)] ?? []
    let others = namesakes.filter { other in
      let isOverload = other.ownerName == function.ownerName && function.body != nil
      return other != function && !isOverload && other.parameters.map(\.label) == labels
    }
    guard !others.isEmpty || function.body != nil else { return [.unknown(parameter)] }
    return others.map { .variable(.declared(Array($0.parameters)[position])) }
  }

  private func edges(fromPayload payload: Node, of enumCase: Node) -> [Edge] {
    let position = enumCase.parameters.prefix { $0 != payload }.count
    let patterns = [Variable.member(enumCase.name, owner: enumCase.ownerName), .namesakes(enumCase.name, file: nil)]
      .flatMap { reads[$0] ?? [] }.filter { $0.kind == .call && $0.isInPattern && $0.mayMatch(enumCase) }
    // `case .fed(let both)` binds all values as one tuple.
    let values: [Node] = patterns.compactMap {
      $0.arguments.dropFirst(position).first { _ in true }?.value ?? $0.soleValue
    }
    let bound = values.filter { !isError($0) }.flatMap { value -> [Edge] in
      value.kind == .variable || value.name == "_" ? reader.variables(boundBy: value) : [.data(value, .compared)]
    }
    return bound + [.variable(.whole(enumCase.ownerName))]
      + (reader.isStored(in: enumCase) ? [.data(enumCase, .stored)] : [])
  }

  /// Whether a pattern binds what is no text, and so matches a namesake: the `.failure(let error)` of a `Result`.
  private func isError(_ bound: Node) -> Bool {
    bound.kind == .variable && !resolver.supertypes(of: "String").contains { $0 == "Error" || $0 == "LocalizedError" }
      && resolver.references(to: bound).contains { use in
        use.nextInChain?.name == "localizedDescription" || use.parent?.kind == .throw
          || use.parent?.kind == .cast && use.parent?.type?.nameKinds.last.contains(.error) == true
      }
  }
}

extension Node {
  /// The name of the type that declares it.
  var ownerName: Symbol { declaringType?.name ?? .unnamed }

  /// Whether this pattern may mean a case, and not a namesake: a `switch` has to cover the whole enumeration.
  fileprivate func mayMatch(_ enumCase: Node) -> Bool {
    guard role == .pattern, let choice = parent?.parent, choice.kind == .switch, let type = enumCase.declaringType
    else { return true }
    let branches = choice.children(.branch).map { Array($0.children(.pattern)) }
    guard branches.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.has(.implicit) } }) else { return true }
    let named = Set(branches.joined().map(\.name))
    return type.children.allSatisfy { $0.kind != .enumCase || named.contains($0.name) || !$0.conditions.isEmpty }
  }

  fileprivate var startOfKeyPath: Node? {
    sequence(first: self, next: \.nextInChain).first { $0.parent?.kind == .keyPath }
  }
}
