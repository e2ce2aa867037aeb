import L10nKit

/// Works out what a file's lookup sites say: key, table, value, comment and bundle.
struct SiteReader {
  private typealias Format = (text: String, specifiers: [KeyUse.Certainty])

  /// Each call of a wrapper works its key out anew, and that may take a `switch` over thousands of cases.
  private static let derivationBudget: Int = 256

  let file: Syntax
  let resolver: NameResolver
  private let vocabulary: Vocabulary
  /// genstrings keeps them. It also follows no constant, and takes a table that is no literal for the default one.
  private let escapes: Syntax.Escapes
  private let computedKey: ComputedKey

  init(file: Syntax, vocabulary: Vocabulary, resolver: NameResolver, escapes: Syntax.Escapes = .decoded) {
    (self.file, self.vocabulary, self.resolver, self.escapes) = (file, vocabulary, resolver, escapes)
    computedKey = ComputedKey(resolver: resolver, vocabulary: vocabulary)
  }

  func facts(of sites: [LookupSite]) -> SourceFacts {
    var facts = SourceFacts()
    facts.uses.reserveCapacity(sites.count)
    facts.keys.reserveCapacity(sites.count)
    let isGenerated = escapes == .decoded && file.isGenerated
    var shownStrings: [Int] = []
    for site in sites where site.key.end > site.key.start && facts.keys.insert(site.key.id).inserted {
      if site.type != nil, case let start = site.key.startOfChain, start.has(.implicit) { facts.symbols.insert(start) }
      if let shape = site.shape, !shape.needsInterfaceImport, site.holder == nil, facts.lookups.last != site.lookup {
        facts.lookups.append(site.lookup)
      }
      let literal = site.isDerived ? nil : format(ofKeyAt: site)
      if literal == nil, !site.takesStrings { shownStrings.append(site.key.id) }
      guard literal != nil || (site.takesStrings && !isLeftToCallers(site)),
        case let details = details(of: site), details.bundle.reference != nil
      else { continue }
      if let literal {
        facts.uses.append(use(of: literal, at: site, details: details, isGenerated: isGenerated))
      } else {
        readComputedKey(at: site, details: details, isGenerated: isGenerated, into: &facts)
      }
    }
    // `Text(name)` looks nothing up.
    facts.keys.subtract(shownStrings)
    facts.uses.sort { $0.location.offset ?? 0 < $1.location.offset ?? 0 }
    return facts
  }

  /// Whether the site lies in a wrapper whose calls are read. genstrings reads none, and says nothing of wrappers.
  private func isLeftToCallers(_ site: LookupSite) -> Bool {
    guard let function = Wrapper.forwarding(site, resolver: resolver)?.function else { return false }
    return escapes == .kept || !vocabulary.shapes(declaredBy: function).isEmpty
  }

  func details(of site: LookupSite) -> LookupDetails {
    var details = site.shape?.defaults ?? site.type.map(LookupDetails.init(handing:)) ?? LookupDetails()
    if let holder = site.holder, site.type == .value || site.shape?.name == "LocalizationValue" {
      // An initializer's parameter is kept in the property of its name.
      let property = holder.enclosingType?.declarations(named: holder.name).first
      details =
        vocabulary.takers[holder] ?? property.flatMap { vocabulary.takers[$0] } ?? LookupDetails(handing: .value)
      (details.formatting, details.result) = (.none, .unknown)
    }
    readPlaceInReceiver(of: site, into: &details)
    if let table = site.table { details.table = tableName(table) }
    if let bundle = site.bundle { details.bundle = BundleChoice(bundle, resolver: resolver) }
    // A wrapper that formats does nothing to its text unless it is given something to fill in.
    if details.formatting != .none, site.shape?.takesValues(at: site.lookup) != true { details.formatting = .none }
    let fate = TextFate(of: site.lookup, resolver: resolver)
    details.formatting = max(details.formatting, fate.formatting)
    if fate.isParsed { details.result = .unknown }
    details.treatment = site.shape?.treatment(at: site.lookup, fate: fate, resolver: resolver) ?? .unknown
    return details
  }

  /// `Texts(table: "Pond", bundle: .main).localized("key")`, or a constant that holds such a value.
  private func readPlaceInReceiver(of site: LookupSite, into details: inout LookupDetails) {
    guard let (table, bundle) = site.shape?.placeInReceiver, table ?? bundle != nil, let receiver = site.lookup.receiver
    else { return }
    let evaluator = computedKey.evaluator
    // The chain `.pond.localized("key")` starts at the type of its result.
    let instance = evaluator.resolve(evaluator.value(of: receiver), as: ["String"])
    func values(of property: Node) -> [Value] {
      instance.choices.map { evaluator.value(of: property, given: [:], receiver: $0, budget: Self.derivationBudget) }
    }
    if let table, case let name = Value(oneOf: values(of: table), at: table) { details.table = Self.tableName(name) }
    if let bundle, case let origins = values(of: bundle).map(\.origin), origins.count == 1 {
      details.bundle = BundleChoice(origins[0], resolver: resolver)
      if details.bundle.source == nil { details.bundle.source = origins[0].syntax.source.path }
    }
  }

  private func readComputedKey(
    at site: LookupSite, details: LookupDetails, isGenerated: Bool, into facts: inout SourceFacts
  ) {
    // Where a wrapper derives the key, the lookup within it says what it can ask for.
    var reaches: [ComputedKey.Reach] = site.isDerived ? [] : [(ComputedKey.anyKey, nil)]
    if site.form == .expression {
      var value = computedKey.evaluator.value(of: site.key)
      if !site.isDerived { value = computedKey.evaluator.resolve(value, as: ["String"]) }
      for (key, parameter) in site.shape?.derivation ?? [] {
        if let type = parameter?.type?.name { value = computedKey.evaluator.resolve(value, as: [type]) }
        value = computedKey.evaluator.value(
          of: key, given: parameter.map { [$0: value] } ?? [:], receiver: parameter == nil ? value : nil,
          budget: Self.derivationBudget)
      }
      guard !namesKeys(value, at: site) else {
        for constant in value.choices {
          var use = use(of: (constant.text ?? "", []), at: site, details: details, isGenerated: isGenerated)
          // Xcode's compiler follows no constant.
          if !isGenerated { use.origin = .wrapper }
          (use.definition, use.literalRange) = (KeyDefinition(constant.origin), nil)
          facts.uses.append(use)
        }
        return
      }
      if !site.isDerived { reaches = computedKey.reaches(of: value) }
    }
    let key = Wrapper.original(of: site.key, resolver: resolver)
    let isInterpolated =
      key.isInterpolated || key.name == "+" || key.argument("format") != nil || key.name == "stringWithFormat"
    facts.computedLookups += reaches.map { reach, definition in
      ComputedLookup(
        reach: reach, table: details.mayReadOtherTables ? nil : details.table,
        bundle: details.bundle.reference ?? .unknown,
        bundleSource: details.bundle.source, location: site.key.location, isInterpolated: isInterpolated,
        definition: escapes == .decoded ? definition : nil)
    }
  }

  /// Whether the site certainly asks for each of the value's texts: there is one, or a local constant chooses.
  private func namesKeys(_ value: Value, at site: LookupSite) -> Bool {
    let choices = value.choices
    guard escapes == .decoded, site.origin != .swiftUI, !choices.isEmpty,
      choices.allSatisfy({ if case .text(let text) = $0.content { !text.isEmpty } else { false } })
    else { return false }
    guard choices.count > 1 else { return true }
    guard !site.isDerived, let variable = resolver.local(site.key), variable.isLocal, variable.has(.constant) else {
      return false
    }
    return choices.allSatisfy {
      variable.scope?.contains($0.origin) == true && $0.origin.kind == .string && !$0.origin.isInterpolated
    }
  }

  private func use(of key: Format, at site: LookupSite, details: LookupDetails, isGenerated: Bool) -> KeyUse {
    let stated = site.value.flatMap { format($0, interpolates: site.type != nil) }
    let value = stated?.text.isEmpty == false ? stated : nil
    // A generator copies value and comment from the table, which stays their source.
    let comment = isGenerated ? nil : site.comment?.joinedText(escapes: escapes)?.trimmed
    var use = KeyUse(
      key: Key(key.text), table: details.table ?? KeyUse.defaultTable, value: value?.text,
      comment: comment?.isEmpty == false ? comment : nil,
      location: site.key.kind == .enumCase ? site.key.nameLocation : site.key.location,
      origin: site.origin)
    if escapes == .decoded, use.value.contains(byte: .percent) { use.value = FormatString(use.value).withPositions }
    use.hasComputedValue = stated == nil && site.value.map { $0.end > $0.start && !$0.isNil } == true
    if site.value == nil { use.fallback = details.fallback }
    if isGenerated {
      if use.hasExplicitValue { use.fallback = use.value }
      (use.origin, use.value, use.hasExplicitValue) = (.generated, key.text, false)
    }
    (use.bundle, use.bundleSource) = (details.bundle.reference ?? .unknown, details.bundle.source)
    use.namesClassBundle = details.bundle.isOfClass
    use.isTableKnown = details.table != nil && !details.mayReadOtherTables
    use.hasComputedTable = details.table == nil && !details.mayReadOtherTables && site.origin != .swiftUI
    if let literal = site.comment, use.comment != nil, escapes == .decoded,
      file.source.bytes.offset(of: .backslash, from: literal.start, before: literal.end) != nil
    {
      use.spelledComment = literal.joinedText(escapes: .kept)?.trimmed
    }
    use.specifiers = key.specifiers
    use.isValueUncertain = value?.specifiers.contains { $0 != .known } ?? false
    let interpolates = !key.specifiers.isEmpty || value?.specifiers.isEmpty == false
    use.isFormatted = details.formatting != .none || interpolates
    use.isFormattedWithoutLocale = details.formatting == .withoutLocale
    use.call = CallFacts(treatment: interpolates ? .unknown : details.treatment, result: details.result)
    use.isIgnored = !file.ignoredRules(at: site.key.start).isEmpty
    if site.type != nil, use.table == KeyUse.shortcutsTable { readPhrases(around: site.key, into: &use) }
    // The range of `("a") + "b"` would hold only one of the parentheses.
    let isPlainSum = site.key.kind == .binary && !site.key.subtree.contains { $0 != site.key && $0.has(.parenthesized) }
    if isPlainSum || (site.key.kind == .string && !site.key.isInterpolated) { use.literalRange = site.key.range }
    return use
  }

  private func format(ofKeyAt site: LookupSite) -> Format? {
    guard site.key.kind != .enumCase else { return (site.key.spelledName, []) }
    // A sum of literals is a string, which a view shows as it is.
    guard site.form == .expression, site.key.kind == .string || (site.takesStrings && escapes == .decoded) else {
      return nil
    }
    return format(site.key, interpolates: site.type != nil)
  }

  /// The text of a literal, with a specifier for each interpolation, or of literals that `+` joins.
  private func format(_ literal: Node, interpolates: Bool) -> Format? {
    guard literal.isInterpolated else { return literal.joinedText(escapes: escapes).map { ($0, []) } }
    guard interpolates else { return nil }
    if let text = intentText(literal) { return (text, []) }
    let specifiers = literal.children.map(resolver.specifier(of:))
    let pieces = literal.pieces(escapes: escapes).map {
      $0.contains(byte: .percent) ? $0.replacing("%", with: "%%") : $0
    }
    return (zip(pieces, specifiers.map(\.text) + [""]).map(+).joined(), specifiers.map(\.certainty))
  }

  /// App Intents spells `"Add \(\.$url) in \(.applicationName)"` as `Add ${url} in ${applicationName}`.
  private func intentText(_ literal: Node) -> String? {
    var placeholders: [String] = []
    for interpolation in literal.children {
      guard let value = interpolation.argument(nil) else { return nil }
      if value.kind == .keyPath, let name = value.value?.spelledName, name.hasPrefix("$") {
        placeholders.append("${\(name.dropFirst())}")
      } else if value.has(.implicit), value.name == "applicationName" {
        placeholders.append("${applicationName}")
      } else {
        return nil
      }
    }
    return zip(literal.pieces(escapes: escapes), placeholders + [""]).map(+).joined()
  }

  private func readPhrases(around literal: Node, into use: inout KeyUse) {
    guard let list = literal.parent, list.kind == .array, list.parent?.name == "phrases" else { return }
    use.isAlternativePhrase = literal != list.firstChild
    if !use.isAlternativePhrase { use.phrases = list.children.compactMap { format($0, interpolates: true)?.text } }
  }

  private func tableName(_ expression: Node) -> String? {
    guard !expression.isNil, escapes == .decoded || expression.kind == .string else { return KeyUse.defaultTable }
    if let name = expression.text, !name.isEmpty { return name }
    return Self.tableName(computedKey.evaluator.value(of: expression))
  }

  private static func tableName(_ value: Value) -> String? {
    value.isNil || value.text == "" ? KeyUse.defaultTable : value.text
  }
}
