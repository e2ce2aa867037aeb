import L10nKit

/// What one source file looks up.
package struct SourceFacts: Sendable {
  package var uses: [KeyUse] = []
  package var computedLookups: [ComputedLookup] = []
}

/// Works out what a file's lookup sites say: key, table, value, comment and bundle.
package struct SiteReader {
  let file: LexedSource
  let declarations: Declarations
  let escapes: LexedSource.Escapes
  /// Whether a table may be named by a constant. genstrings takes all but a literal for the default table.
  let resolvesTables: Bool

  package init(
    file: LexedSource, declarations: Declarations, escapes: LexedSource.Escapes = .decoded, resolvesTables: Bool = true
  ) {
    self.file = file
    self.declarations = declarations
    self.escapes = escapes
    self.resolvesTables = resolvesTables
  }

  package func facts(of sites: [LookupSite]) -> SourceFacts {
    var facts = SourceFacts()
    var seen: Set<Int> = []
    for site in sites where !site.key.isEmpty && seen.insert(site.key.lowerBound).inserted {
      if let use = use(at: site) {
        facts.uses.append(use)
      } else if site.takesStrings, Wrapper(around: site, in: file, declarations: declarations) == nil {
        let details = details(of: site)
        let reaches =
          site.isReference
          ? [.pattern(ComputedKey.anyKey)] : ComputedKey(file: file, declarations: declarations).reaches(of: site.key)
        facts.computedLookups += reaches.map {
          ComputedLookup(
            reach: $0, table: details.mayReadOtherTables ? nil : details.table, bundle: details.bundle,
            bundleSource: details.bundleSource,
            location: file.location(at: site.key.lowerBound))
        }
      }
    }
    facts.uses.sort { $0.location.offset ?? 0 < $1.location.offset ?? 0 }
    if !facts.uses.isEmpty, escapes == .decoded, file.isGenerated { facts.uses = facts.uses.map(\.asGenerated) }
    return facts
  }

  package func details(of site: LookupSite) -> LookupDetails {
    var details = site.defaults
    if let table = site.table { details.table = tableName(table) }
    if let bundle = site.bundle { (details.bundle, details.bundleSource) = (bundleReference(bundle), nil) }
    details.isFormatted = details.isFormatted || isFormat(at: site.start)
    return details
  }

  private func use(at site: LookupSite) -> KeyUse? {
    guard
      let key = site.isCaseName
        ? (file.spelling(at: site.key.lowerBound), []) : format(site.key, interpolates: site.type != nil)
    else { return nil }
    let stated = site.value.flatMap { defaultValue($0, interpolates: site.type != nil) }
    let value = stated?.text.isEmpty == false ? stated : nil
    let comment = site.comment.flatMap { file.joinedText(of: $0, escapes: escapes) }?.trimmed
    let details = details(of: site)
    let literals = file.literals(in: site.key) ?? site.key
    var use = KeyUse(
      key: Key(key.text), table: details.table ?? KeyUse.defaultTable, value: value?.text,
      comment: comment?.isEmpty == false ? comment : nil, location: file.location(at: literals.lowerBound),
      origin: site.origin)
    if escapes == .decoded, use.value.contains(byte: .percent) { use.value = FormatString(use.value).withPositions }
    use.hasComputedValue = stated == nil && site.value.map { !$0.isEmpty && !isNil($0) } == true
    use.bundle = details.bundle
    use.bundleSource = details.bundleSource
    use.isTableKnown = details.table != nil && !details.mayReadOtherTables
    if let literal = site.comment, use.comment != nil, escapes == .decoded,
      file.source.bytes.offset(
        of: .backslash, from: file[literal.lowerBound].start, before: file[literal.upperBound - 1].end) != nil
    {
      use.spelledComment = file.joinedText(of: literal, escapes: .kept)?.trimmed
    }
    use.specifiers = key.specifiers
    use.isValueUncertain = value?.specifiers.contains { $0 != .known } ?? false
    use.isFormatted = details.isFormatted || !key.specifiers.isEmpty || value?.specifiers.isEmpty == false
    if file.literals(in: site.key) != nil {
      use.literalRange = file[literals.lowerBound].start..<file[file.before(literals.upperBound)].end
    }
    return use
  }

  private func defaultValue(_ expression: Range<Int>, interpolates: Bool) -> (
    text: String, specifiers: [KeyUse.Certainty]
  )? {
    if let text = file.joinedText(of: expression, escapes: escapes) { return (text, []) }
    return format(expression, interpolates: interpolates)
  }

  /// The text of a literal, with a specifier for each interpolation.
  private func format(_ expression: Range<Int>, interpolates: Bool) -> (text: String, specifiers: [KeyUse.Certainty])? {
    if let text = file.text(of: expression, escapes: escapes) { return (text, []) }
    let literal = expression.lowerBound
    guard interpolates, file[literal].kind == .string, file.after(literal) == expression.upperBound else { return nil }
    if let text = parameterSummary(literal) { return (text, []) }
    let inference = TypeInference(declarations: declarations)
    let specifiers = file.interpolations(ofLiteral: literal).map { inference.specifier(at: $0, in: file) }
    let pieces = file.pieces(ofLiteral: literal, escapes: escapes).map { piece in
      piece.contains(byte: .percent)
        ? piece.split(separator: "%", omittingEmptySubsequences: false).joined(separator: "%%") : piece
    }
    return (zip(pieces, specifiers.map(\.text) + [""]).map(+).joined(), specifiers.map(\.certainty))
  }

  /// App Intents spells `"Add \(\.$url)"` as `Add ${url}`.
  private func parameterSummary(_ literal: Int) -> String? {
    let groups = file.interpolations(ofLiteral: literal)
    guard groups.allSatisfy({ file.source.bytes.has("\\.$", at: file[$0 + 1].start) }) else { return nil }
    let names = groups.map { "${" + file.spelling(at: $0 + 3).dropFirst() + "}" }
    return zip(file.pieces(ofLiteral: literal, escapes: escapes), names + [""]).map(+).joined()
  }

  private func tableName(_ expression: Range<Int>) -> String? {
    guard !isNil(expression), resolvesTables || file.literals(in: expression) != nil else { return KeyUse.defaultTable }
    let alternatives = file.alternatives(of: expression)
    guard alternatives.count == 1, let name = declarations.constant(alternatives[0], in: file) else { return nil }
    return name.isEmpty ? KeyUse.defaultTable : name
  }

  private func isNil(_ expression: Range<Int>) -> Bool {
    expression.count == 1 && ["nil", "NULL", "nullptr"].contains(file.symbol(at: expression.lowerBound))
  }

  private func bundleReference(_ expression: Range<Int>) -> BundleReference {
    guard !isNil(expression) else { return .main }
    // A bundle that is found by a name or a path is none of those that it may start from.
    guard !expression.prefix(64).contains(where: { file[$0].kind == .string }) else { return .unknown }
    let names = expression.prefix(32).filter { file[$0].kind == .name }.map { file[$0].symbol }
    if names.contains(where: Self.moduleBundles.contains) { return .module }
    if names.contains(where: Self.ownBundles.contains) { return .own }
    return names.count <= 2 && names.last.map(Self.mainBundles.contains) == true ? .main : .unknown
  }

  private static let moduleBundles: Set<Symbol> = ["module", "#bundle", "SWIFTPM_MODULE_BUNDLE"]
  private static let ownBundles: Set<Symbol> = ["for", "forClass", "bundleForClass"]
  private static let mainBundles: Set<Symbol> = ["main", "mainBundle", "CFBundleGetMainBundle"]

  /// Whether the expression at `start` is passed or assigned to something that has "format" in its name.
  private func isFormat(at start: Int) -> Bool {
    let mark = file[start - 1]
    guard mark.kind == .colon || mark.kind == .openParenthesis || file.symbol(at: start - 1) == "=",
      case let name = file[start - 2], name.kind == .name
    else { return false }
    return file.source.bytes.has("ormat", at: name.end - 5) || name.symbol == "formatString"
  }
}

extension KeyUse {
  /// A generator copies value and comment from the table, which stays their source.
  fileprivate var asGenerated: KeyUse {
    var use = self
    (use.origin, use.value, use.hasExplicitValue, use.comment) = (.generated, key.text, false, nil)
    return use
  }
}
