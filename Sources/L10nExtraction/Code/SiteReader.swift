import L10nKit

/// What one source file looks up.
package struct SourceFacts: Sendable {
  package var uses: [KeyUse] = []
  package var computedLookups: [ComputedLookup] = []
  /// The periods of the implicit members that stand where a text is expected, as Xcode's symbols do: `Text(.title)`.
  package var symbols: [Int] = []
  /// Each whole expression that looks a text up, also by a computed key. A view that takes a key is none.
  package var lookups: [Node] = []
  /// The ids of the expressions that are keys.
  package var keys: Set<Int> = []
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
    // By the whole expression, as in `Text("k".localized)` two start at one token.
    var seen: Set<Range<Int>> = []
    for site in sites where !site.key.isEmpty && seen.insert(site.key).inserted {
      if site.type != nil, file[site.key.lowerBound].kind == .period { facts.symbols.append(site.key.lowerBound) }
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
    details.formatting = max(details.formatting, file.formatting(ofExpressionAt: site.start))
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
    if site.value == nil { use.fallback = details.fallback }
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
    use.isFormatted = details.formatting != .none || !key.specifiers.isEmpty || value?.specifiers.isEmpty == false
    use.isFormattedWithoutLocale = details.formatting == .withoutLocale
    use.isIgnored = !file.ignoredRules(at: file[literals.lowerBound].start).isEmpty
    if use.table == KeyUse.shortcutsTable, site.type != nil { readPhrases(around: literals.lowerBound, into: &use) }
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
    if let text = intentText(literal) { return (text, []) }
    let inference = TypeInference(declarations: declarations)
    let specifiers = file.interpolations(ofLiteral: literal).map { inference.specifier(at: $0, in: file) }
    let pieces = file.pieces(ofLiteral: literal, escapes: escapes).map { piece in
      piece.contains(byte: .percent)
        ? piece.split(separator: "%", omittingEmptySubsequences: false).joined(separator: "%%") : piece
    }
    return (zip(pieces, specifiers.map(\.text) + [""]).map(+).joined(), specifiers.map(\.certainty))
  }

  /// App Intents spells `"Add \(\.$url) in \(.applicationName)"` as `Add ${url} in ${applicationName}`.
  private func intentText(_ literal: Int) -> String? {
    var placeholders: [String] = []
    for group in file.interpolations(ofLiteral: literal) {
      let name = file.contents(of: group).upperBound - 1
      if file.spelling(at: group + 1) == "\\", file.source.bytes[file[name].start] == .dollar {
        placeholders.append("${\(file.spelling(at: name).dropFirst())}")
      } else if file[group + 1].kind == .period, file.symbol(at: name) == "applicationName" {
        placeholders.append("${applicationName}")
      } else {
        return nil
      }
    }
    return zip(file.pieces(ofLiteral: literal, escapes: escapes), placeholders + [""]).map(+).joined()
  }

  private func readPhrases(around literal: Int, into use: inout KeyUse) {
    let list = file[literal].parent
    guard file[list].kind == .openBracket, file.symbol(at: list - 2) == "phrases" else { return }
    use.isAlternativePhrase = literal > list + 1
    guard !use.isAlternativePhrase else { return }
    use.phrases = file.arguments(in: list).compactMap { format($0.value, interpolates: true)?.text }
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
    guard !expression.prefix(Self.longestBundle).contains(where: { file[$0].kind == .string }) else { return .unknown }
    let names = expression.prefix(Self.longestBundle).filter { file[$0].kind == .name }.map { file[$0].symbol }
    if names.contains(where: Self.moduleBundles.contains) { return .module }
    if names.contains(where: Self.ownBundles.contains) { return .own }
    return names.count <= 2 && names.last.map(Self.mainBundles.contains) == true ? .main : .unknown
  }

  /// How many tokens of a bundle's expression are read.
  private static let longestBundle: Int = 64
  private static let moduleBundles: Set<Symbol> = ["module", "#bundle", "SWIFTPM_MODULE_BUNDLE"]
  private static let ownBundles: Set<Symbol> = ["for", "forClass", "bundleForClass"]
  private static let mainBundles: Set<Symbol> = ["main", "mainBundle", "CFBundleGetMainBundle"]
}

extension KeyUse {
  /// A generator copies value and comment from the table, which stays their source.
  fileprivate var asGenerated: KeyUse {
    var use = self
    if hasExplicitValue { use.fallback = value }
    (use.origin, use.value, use.hasExplicitValue, use.comment) = (.generated, key.text, false, nil)
    return use
  }
}
