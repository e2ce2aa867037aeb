/// Finds the places in one file where a key is expected, by the names of a vocabulary.
package struct SiteFinder {
  private let file: LexedSource
  private let vocabulary: Vocabulary
  private let declarations: Declarations
  private var sites: [LookupSite] = []
  /// The calls that were read as part of an outer one.
  private var nestedCalls: Set<Int> = []
  private var hasImports: Bool = false
  private var importsInterface: Bool = false
  private var previewEnd: Int = 0

  /// The names that tell how to read the others. A filter for `sites` must pass them.
  package static let contextNames: [Symbol] = ["import", "some", "#Preview", "PreviewProvider", "init"]
  private static let interfaceNames: Set<Symbol> = [
    "SwiftUI", "AppIntents", "WidgetKit", "TipKit", "Charts", "ActivityKit", "View", "Scene", "Commands",
    "ToolbarContent",
  ]
  private static let frameworks: Set<Symbol> = [
    "SwiftUI", "SwiftUICore", "Foundation", "Swift", "AppIntents", "Defaults", "KeyboardShortcuts", "LaunchAtLogin",
  ]
  /// How deep a key may lie in collections, closures and initializers.
  private static let deepestNesting: Int = 16
  /// In tokens.
  private static let longestLiteralCall: Int = 24

  /// - Parameter includesPreviews: genstrings reads them; Xcode does not.
  /// - Parameter skipsLiteralCalls: For a search for wrappers, which hand a parameter on.
  package static func sites(
    in file: LexedSource, passing filter: SymbolFilter, vocabulary: Vocabulary, declarations: Declarations,
    includesPreviews: Bool = false, skipsLiteralCalls: Bool = false
  ) -> [LookupSite] {
    var finder = SiteFinder(file: file, vocabulary: vocabulary, declarations: declarations)
    var indices = file.tokens.names(passing: filter)
    if !vocabulary.operators.isEmpty, file.language == .swift {
      indices += file.tokens.indices(of: .operation).filter { vocabulary.operators.contains(file[$0].symbol) }
      indices.sort()
    }
    for index in indices where includesPreviews || index >= finder.previewEnd {
      if !skipsLiteralCalls || !finder.isCalledWithLiteralsOnly(index) { finder.readName(at: index) }
    }
    return finder.sites
  }

  /// Whether a call has no receiver, starts with a literal and has no name but labels: `Text("a", comment: "b")`.
  private func isCalledWithLiteralsOnly(_ index: Int) -> Bool {
    file[index + 1].kind == .openParenthesis && file[index + 2].kind == .string && file[index - 1].kind != .period
      && file.contents(of: index + 1).prefix(Self.longestLiteralCall + 1).allSatisfy { token in
        token - index <= Self.longestLiteralCall && (file[token].kind != .name || file.isLabel(token))
      } && vocabulary.shapes[file[index].symbol] != nil
  }

  private mutating func readName(at index: Int) {
    let name = file[index].symbol
    if name == "import" || name == "some" {
      hasImports = hasImports || name == "import"
      let module = file[index + 2].startsLine || name == "some" ? index + 1 : index + 2
      importsInterface = importsInterface || Self.interfaceNames.contains(file[module].symbol)
    } else if name == "#Preview" || name == "PreviewProvider" {
      let end = file.endOfExpression(from: index, spansCommas: true)
      previewEnd = file.first(in: index..<end) { file[$0].kind == .openBrace }.map(file.after) ?? end
    } else if vocabulary.operators.contains(name) {
      OperatorUse(file: file, vocabulary: vocabulary, declarations: declarations).site(at: index).map { add($0) }
    } else if name == "init" || vocabulary.knows(name), !nestedCalls.contains(index), let call = file.call(at: index),
      readCallOrReference(call, at: index)
    {
      return
    } else if let type = vocabulary.types[name], file.language == .swift {
      guard let mention = TypeMention(at: index, in: file) else { return }
      for value in mention.values {
        var site = LookupSite(expecting: type, at: value)
        if case .rawValue = mention.subject { site.isCaseName = file[value.lowerBound].kind == .name }
        add(site)
      }
    } else if let type = vocabulary.properties[name], let value = file.assignedValue(at: index + 1),
      isProperty(at: index)
    {
      add(LookupSite(expecting: type, at: value))
    }
  }

  /// Without parentheses a name is first a property, as in `"k".localized`, and only then a method that is passed on.
  /// With them it may still be a reference: `tr(_:comment:)`.
  private mutating func readCallOrReference(_ call: Call, at index: Int) -> Bool {
    call.arguments == nil ? read(call) || readReference(at: index) : readReference(at: index) || read(call)
  }

  private mutating func readReference(at index: Int) -> Bool {
    let site = WrapperReference(file: file, declarations: declarations).site(at: index, in: vocabulary)
    if let site { sites.append(site) }
    return site != nil
  }

  /// Whether the name at `index` means a variable of a localizable type, and no other of that name.
  private func isProperty(at index: Int) -> Bool {
    guard file.language == .swift, file.symbol(at: index - 1) != "let", file.symbol(at: index - 1) != "var" else {
      return false
    }
    let name = file[index].symbol
    let isOwn = file.bareName(file.operand(before: index + 1)) != nil
    let candidates =
      isOwn
      ? declarations.inSight(name, at: index, in: file).map { [$0] } ?? []
      : TypeInference(declarations: declarations).members(at: index, in: file)
    return !candidates.isEmpty
      && candidates.allSatisfy { candidate in
        candidate.type?.contains { vocabulary.types[candidate.file[$0].symbol] != nil } == true
      }
  }

  /// - Returns: Whether it is a lookup.
  @discardableResult private mutating func read(_ call: Call, within outer: LookupSite? = nil, depth: Int = 0) -> Bool {
    // `.init(…)` where a localizable type is expected.
    let isImplicit = outer != nil && call.name == "init"
    let candidates =
      isImplicit
      ? BuiltInShapes.implicitInitializer + vocabulary.candidates(for: "LocalizationValue", in: file)
      : vocabulary.candidates(for: call.name, labels: call.arguments?.compactMap(\.label) ?? [], in: file)
    var isLookup = false
    for shape in candidates {
      guard let bound = shape.bind(call.arguments), isImplicit || (shape.isDistinct(bound) && isMeant(shape, by: call))
      else { continue }
      addSites(of: call, as: shape, bound: bound, within: outer, depth: depth)
      isLookup = true
      if !shape.traits.contains(.sharesCall) { break }
    }
    return isLookup
  }

  private mutating func addSites(
    of call: Call, as shape: CallShape, bound: [(parameter: CallShape.Parameter, value: Range<Int>)],
    within outer: LookupSite?, depth: Int
  ) {
    var site = outer ?? LookupSite(shape, start: file.start(of: call))
    var keys = bound.filter { $0.parameter.role == .key }
    if shape.receiver != .other, let receiver = file.receiver(of: call) {
      site.set(shape.receiver, to: receiver)
      if shape.receiver == .key { keys.append((.init(label: nil, role: .key), receiver)) }
    } else if shape.receiver == .key {
      site.isImplicitSelf = true
      keys.append((.init(label: nil, role: .key), call.nameIndex..<call.nameIndex + 1))
    }
    for (parameter, value) in bound { site.set(parameter.role, to: value) }
    let isExplicit = shape.traits.contains(.explicit) || site.value != nil || site.comment != nil
    if site.origin == .resource, isExplicit { site.origin = .code }
    // A wrapper that formats does nothing to its text unless it is given something to fill in.
    if !bound.contains(where: { $0.parameter.role == .other }) { site.defaults.formatting = .none }
    for (parameter, value) in keys where !shape.needsInterfaceImport || !isString(value) {
      (site.key, site.type) = (value, parameter.type)
      site.takesStrings = parameter.type == nil || (parameter.label == nil && shape.traits.contains(.convertsStrings))
      add(site, depth: depth + 1)
    }
  }

  private func isMeant(_ shape: CallShape, by call: Call) -> Bool {
    let isQualified = file[call.nameIndex - 1].kind == .period
    if shape.needsInterfaceImport, file.language != .swift || (hasImports && !importsInterface) { return false }
    guard call.isTuple == (shape.form == .tuple) else { return false }
    if shape.receiver == .key {
      return file.receiver(of: call).map { couldBeString($0, sentTo: shape, in: call) } ?? isSentToOwnString(call)
    }
    if shape.owner != nil, let expected = resultType(at: call), !vocabulary.owners.contains(expected) { return false }
    if let declaringFile = shape.declaringFile, declaringFile !== file, !isQualified, file.language == .swift,
      declarations.inSight(call.name, at: call.nameIndex, in: file) != nil
    {
      return false
    }
    switch shape.form {
    case .function, .tuple: return true
    case .prefix, .postfix: return false
    case .modifier:
      return isQualified || call.isMessage || file.enclosingType(of: call.nameIndex).map { file[$0].symbol } == "View"
    case .initializer:
      return file.language == .swift && (!isQualified || Self.frameworks.contains(file[call.nameIndex - 2].symbol))
    }
  }

  /// Other types have members of the same name as an extension of `String`.
  private func couldBeString(_ receiver: Range<Int>, sentTo shape: CallShape, in call: Call) -> Bool {
    guard file[receiver.lowerBound].kind != .string else { return true }
    guard file.symbol(at: call.nameIndex + 1) != "=" else { return false }
    guard file.language == .swift else { return shape.declaringFile?.language != .swift }
    let inference = TypeInference(declarations: declarations)
    guard !inference.isError(receiver, readAs: shape.name, in: file) else { return false }
    let type = inference.typeName(of: receiver, in: file)
    return type.map {
      Wrapper.stringTypes.contains($0) || declarations.members(named: shape.name, of: $0, near: file).isEmpty
    } ?? true
  }

  /// Whether the call has an implicit `self`, in an extension of `String`.
  private func isSentToOwnString(_ call: Call) -> Bool {
    let index = call.nameIndex
    guard file.language == .swift, file[index - 1].kind != .period, file[index + 1].kind != .colon,
      file.enclosingType(of: index).map({ Wrapper.stringTypes.contains(file[$0].symbol) }) == true
    else { return false }
    return declarations.inSight(call.name, at: index, in: file).map { $0.type != nil && !$0.values.isEmpty } ?? true
  }

  /// The stated result of the function or property that returns this `.init(…)`.
  private func resultType(at call: Call) -> Symbol? {
    guard let function = file.ancestors(of: call.nameIndex).lazy.compactMap(file.function(withBody:)).first,
      function.kind != .initializer, case let declaration = file.declaration(at: function.nameIndex),
      declaration.values.flatMap(file.alternatives(of:)).contains(call.nameIndex - 1..<file.after(call.nameIndex + 1)),
      let type = declaration.type, type.count == 1, let name = file.symbol(at: type.lowerBound), name != "Self"
    else { return nil }
    return vocabulary.types[name] == nil ? name : nil
  }

  /// Views take a `String` too, and show it as it is. One arm that is a string makes the literals of the others so.
  private func isString(_ expression: Range<Int>) -> Bool {
    let arms = file.alternatives(of: expression)
    return arms.count > 1
      && arms.contains { arm in
        let first = file[arm.lowerBound].kind
        if first == .period || (first == .string && file.after(arm.lowerBound) == arm.upperBound) { return false }
        return TypeInference(declarations: declarations).typeName(of: arm, in: file).flatMap { vocabulary.types[$0] }
          == nil
      }
  }

  /// Adds a site for each value that its key may take.
  private mutating func add(_ site: LookupSite, depth: Int = 0) {
    guard depth < Self.deepestNesting else { return }
    for key in file.alternatives(of: site.key) {
      var site = site
      site.key = key
      if site.type == nil || !readNested(in: site, depth: depth) { sites.append(site) }
    }
  }

  /// Reads the collection, closure or initializer that makes a value of a localizable type.
  private mutating func readNested(in site: LookupSite, depth: Int) -> Bool {
    let (start, last) = (site.key.lowerBound, file.before(site.key.upperBound))
    var values: [Range<Int>] = []
    if file[start].kind == .openBracket, last == start {
      values = file.split(file.contents(of: start)) { file[$0].kind == .comma }.map { element in
        let mark = file.first(in: element) { file[$0].kind == .colon || file.symbol(at: $0) == "?" }
        return mark.flatMap { file[$0].kind == .colon ? $0 + 1..<element.upperBound : nil } ?? element
      }
    } else if file[start].kind == .openBrace {
      values = file.results(ofBody: start)
    } else if file[last].kind == .openParenthesis, file.operand(before: site.key.upperBound) == site.key,
      let call = file.call(at: last - 1)
    {
      if call.name == "constant" || call.name == "some" {
        values = [file.contents(of: last)]
      } else if call.name == "init" || vocabulary.types[call.name] != nil, read(call, within: site, depth: depth) {
        nestedCalls.insert(last - 1)
        return true
      }
    }
    for value in values {
      var inner = site
      inner.key = value
      add(inner, depth: depth + 1)
    }
    return !values.isEmpty
  }
}
