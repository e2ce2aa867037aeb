import L10nKit

/// Finds the literals with words that users see without a lookup.
///
/// It is a taint analysis. Each such literal is a source, whose edges lead through variables to sinks and to uses as
/// data. What it reaches, how it reads and where it stands are signals, whose weights decide.
package struct ShownTextFinder: Sendable {
  /// A file to read.
  package struct Source: Sendable {
    let file: Syntax
    let facts: SourceFacts
    /// The offsets of its SwiftUI literals that no table has or would take. They are shown as they are.
    let strayKeys: Set<Int>
    /// What its path says about whom it is for.
    let hint: DeveloperCode.Hint?

    package init(file: Syntax, facts: SourceFacts, strayKeys: Set<Int>, hint: DeveloperCode.Hint?) {
      self.file = file
      self.facts = facts
      self.strayKeys = strayKeys
      self.hint = hint
    }
  }

  /// What the rest of the project knows.
  package struct Context: Sendable {
    package var sinks: [Sink] = []
    /// The names that generated accessors start with.
    package var accessorRoots: [Symbol] = []
    /// Takes the product's name and the allowed words out of a text.
    package var withoutNames: @Sendable (String) -> String = { $0 }
    /// Whether the project's own texts show a word in lower case to be an ordinary one. Nil if they are too few.
    package var isOrdinary: @Sendable (String) -> Bool? = { _ in nil }
    /// Whether so many texts have a translation that no longer awaits review.
    package var hasTranslations: @Sendable (Int) -> Bool = { _ in false }
    /// Whether wrapping made most entries, so that nobody chose what stayed out of the tables.
    package var isMostlyWrapped: @Sendable () -> Bool = { false }
    /// Whether a table has a text as the key of another, or as a key that no lookup names.
    package var isPossibleKey: @Sendable (String) -> Bool = { _ in false }
    /// Whether a table has a key with the text's letters, as code may change case and spaces on the way to a lookup.
    package var isKey: @Sendable (String) -> Bool = { _ in false }
    /// Whether to follow every way that could keep a text from being wrapped, such as code that reads it back from a
    /// view, and not only those that tell whether it is shown.
    package var isForWrapping: Bool = false
    /// Whether the project has no app, so that others use what is public.
    package var isLibrary: Bool = false
    package var bindings: @Sendable () -> InterfaceBindings = { InterfaceBindings() }

    package init() {}
  }

  /// With fewer localized texts than this, what a project leaves out means nothing.
  private static let manyLookups: Int = 60
  /// Nor does it without translations, unless it has this many for each literal that is sure to be shown.
  private static let lookupsPerLeftover: Int = 20
  /// With this many localized errors for each that is not, a project means its errors for users.
  private static let lookupsPerError: Int = 2

  package private(set) var literals: [ShownLiteral] = []
  /// Whether the project localizes so much that what it leaves out was doubted.
  package private(set) var isLocalized: Bool = false
  let reader: EdgeReader
  let sources: [Source]
  /// The literals that code compares something with, directly or through a constant.
  private(set) var comparedLiterals: [Node] = []
  private(set) var needles: [(test: Node, text: String)] = []

  /// - Parameter sources: All that ship, as any may show what another hands it.
  package init(sources: [Source], resolver: NameResolver, context: Context) {
    self.sources = sources
    let keys = sources.flatMap { source in
      source.facts.keys.flatMap { source.file.nodes[$0].alternatives }.filter { !source.strayKeys.contains($0.start) }
    }
    let reader = EdgeReader(
      resolver: resolver, lookups: Set(sources.flatMap(\.facts.lookups)), keys: Set(keys),
      declaredSinks: Set(context.sinks.flatMap(\.patterns)), isForWrapping: context.isForWrapping,
      isLibrary: context.isLibrary, bindings: context.bindings)
    self.reader = reader
    let capitalized = sources.parallelMap { reader.enumerationsCapitalized(in: $0.file) }.joined().uniqued()
    let titled = Dictionary(grouping: capitalized, by: \.syntax.root)
    let candidates = sources.parallelMap {
      guard $0.hint != .strong, !$0.file.isGenerated else { return [Candidate]() }
      return Self.candidates(in: $0, reader: reader, context: context) + Self.caseNames(of: titled[$0.file.root] ?? [])
    }
    guard candidates.contains(where: { !$0.isEmpty }) else { return }
    let localized = sources.parallelMap { Self.localizedTexts(in: $0, roots: context.accessorRoots) }
    let localizedEdges = Array(localized.parallelMap { $0.flatMap(reader.edges(from:)) }.joined())
    // A mere namesake that is shown says little where a project localizes much, and leads through most of its code.
    let hasManyLookups = localized.joined().count >= Self.manyLookups && !context.isMostlyWrapped()
    // Previews hold more prose than the app does. Only a wrap has to know what becomes of it.
    let edges = candidates.parallelMap { candidates in
      candidates.filter { candidate in
        candidate.edges.contains { $0.variable != nil }
          && (context.isForWrapping || DeveloperCode.hint(around: candidate.node) != .strong)
      }.flatMap(\.edges)
    }
    // A file that is only named like a mock, as `FakeSection` is, may depend on a text too.
    let debugging = Set(sources.filter { $0.hint == .strong }.map(\.file.root))
    let (places, files) = (
      LocalizedPlaces(localizedEdges), sources.filter { context.isForWrapping || $0.hint != .strong }.map(\.file)
    )
    let isDoubtful: @Sendable (Variable) -> Bool = { $0.onlyObstructs || (hasManyLookups && $0.isGuess) }
    let graph = FlowGraph(
      from: Array(edges.joined()), reader: reader, files: files, localized: places, debugging: debugging,
      skipping: isDoubtful)
    let reached = candidates.parallelMap { $0.map { (candidate: $0, reach: graph.reach(of: $0.edges)) } }
    comparedLiterals = reached.joined().filter { $0.candidate.isNeedle && $0.reach.facts.contains(.compared) }.map(
      \.candidate.node)
    let shownCount = reached.parallelMap {
      $0.count {
        $0.reach.facts.intersection([.shown, .error]) == .shown && DeveloperCode.hint(around: $0.candidate.node) == nil
      }
    }.reduce(0, +)
    let isLocalized =
      hasManyLookups && localized.joined().count >= Self.lookupsPerLeftover * shownCount
      || !context.isMostlyWrapped() && context.hasTranslations(max(Self.manyLookups, shownCount))
    self.isLocalized = isLocalized
    let plainErrors = reached.joined().count { $0.reach.facts.contains(.error) }
    let localizesErrors = localizedEdges.count(where: \.isError) >= Self.lookupsPerError * max(plainErrors, 2)
    let found = Array(sources.indices).parallelMap { index in
      let source = sources[index]
      let texts = reached[index].isEmpty ? [] : localized[index] + source.facts.keys.map { source.file.nodes[$0] }
      var localizing = Set(texts.map(\.outermostMember))
      // What is wrapped is a lookup for the texts beside it, which would otherwise take another round.
      while true {
        let habits = isLocalized ? Habits(localizing: localizing, localizesErrors: localizesErrors) : nil
        let found = reached[index].compactMap {
          Self.shown($0.candidate, reach: $0.reach, habits: habits, hint: source.hint, context: context)
        }
        guard context.isForWrapping, isLocalized,
          case let more = Set(found.filter { $0.obstacle == nil }.map(\.node.outermostMember)),
          !more.isSubset(of: localizing)
        else { return found }
        localizing.formUnion(more)
      }
    }
    literals = found.flatMap { $0.sorted { $0.node.start < $1.node.start } }
    guard context.isForWrapping else { return }
    // Only what is shown has to be followed along every way that it may take.
    let whole = FlowGraph(
      from: literals.flatMap(\.edges), reader: reader, files: files, localized: places, debugging: debugging,
      doubting: isDoubtful)
    needles = whole.needles
    literals = literals.parallelMap { literal in
      var literal = literal
      literal.reach = whole.reach(of: literal.edges)
      return literal
    }
  }

  private static func candidates(in source: Source, reader: EdgeReader, context: Context) -> [Candidate] {
    let bytes = source.file.source.bytes
    // The operands of one sentence share its edges.
    var last: (root: Node, edges: [Edge])?
    return source.file.nodes(of: .string).compactMap { literal in
      guard source.file.language == .swift || bytes[literal.start] == .atSign, !reader.keys.contains(literal),
        Wording.mayHaveWords(literal.range, in: bytes) || literal.mayBeLoneWord
      else { return nil }
      let root =
        last.flatMap { $0.root.contains(literal) && literal.parent?.name == "+" ? $0.root : nil }
        ?? literal.outermostText
      let edges = last.flatMap { $0.root == root ? $0.edges : nil } ?? reader.edges(from: root)
      last = (root, edges)
      if case .log? = edges.first { return nil }
      guard !literal.isChosenByLanguage else { return nil }
      if case .lookup? = edges.first { return nil }
      // `"pond.\(isDeep ? "deep" : "flat")"` only chooses a key.
      if reader.keys.contains(root), case let key = root.pieces.joined(), !key.contains(" "),
        key.contains(where: "._".contains)
      {
        return nil
      }
      let isInKey = root != literal && literal.isChosenWord && reader.isLocalized(root)
      let text = literal.pieces.joined(separator: "%@")
      let words = context.withoutNames(text)
      let wording = Wording(of: words)
      guard wording != nil || (isInKey ? Wording.hasLetters(text) : literal.mayBeLoneWord && Wording.isPlainWord(words))
      else { return nil }
      return Candidate(
        node: literal, text: text, wording: wording, isWhole: root == literal,
        edges: isInKey ? edges + [.lookup(root)] : edges)
    }
  }

  /// The raw values in lower case that `Text(kind.rawValue.capitalized)` makes titles of.
  private static func caseNames(of enumerations: [Node]) -> [Candidate] {
    enumerations.flatMap(\.children).compactMap { member in
      guard member.kind == .enumCase, let text = member.value.map(\.text) ?? member.spelledName,
        Wording.isPlainWord(text), let wording = Wording(of: text.withInitialCapital),
        !text.contains(byte: .space)
      else { return nil }
      return Candidate(
        node: member.value ?? member, text: text, wording: wording, isWhole: true, edges: [.variable(.declared(member))]
      )
    }
  }

  private static func localizedTexts(in source: Source, roots: [Symbol]) -> [Node] {
    source.facts.lookups + roots.flatMap(source.file.textAccessors(startingWith:))
  }

  /// - Parameter habits: Nil unless the project is localized.
  private static func shown(
    _ candidate: Candidate, reach: Reach, habits: Habits?, hint: DeveloperCode.Hint?, context: Context
  ) -> ShownLiteral? {
    let (node, text) = (candidate.node, candidate.text)
    var isInsideLookup = false
    if case .lookup? = candidate.edges.last { isInsideLookup = true }
    if reach.facts.contains(.lookedUp), !isInsideLookup {
      // A sentence that is shown too, and that no table has, is English whichever way it takes.
      guard reach.facts.contains(.shown), candidate.wording?.shape == .sentence, !context.isKey(text) else {
        return nil
      }
    }
    if reach.facts.contains(.shownAsKey) {
      // Where a project localizes much, such a lookup is mostly the `default` of a `switch` that has keys for the rest.
      let isText = habits == nil ? candidate.wording != nil : candidate.wording?.shape == .sentence
      guard isText, !context.isKey(text) else { return nil }
    }
    guard !reach.facts.contains(.data) || candidate.edges.contains(where: { $0.variable != nil }) else { return nil }
    var signals = signals(of: reach, edges: candidate.edges)
    if let habits { signals += [.localizedProject] + (habits.localizing.isEmpty ? [.unlocalizedFile] : []) }
    if isInsideLookup {
      signals = [.shown, .sentence]
    } else if let wording = candidate.wording {
      signals += self.signals(of: wording, at: node)
      if wording.shape == .fragment, reach.facts.contains(.error) { signals.append(.technical) }
      let isInLongList =
        node.parent?.kind == .array && node.parent?.children.dropFirst(12).contains { _ in true } == true
      if isInLongList, wording.shape == .word, reach.facts.contains(.data) { signals.append(.lexicon) }
      // SQL and the names of constants are in capitals too.
      let isLabel = reach.facts.contains(.shown) && (!reach.facts.contains(.data) || signals.contains(.caseLabel))
      if wording.isInCapitals, !isLabel, !signals.contains(.command) { signals.append(.technical) }
    } else if reach.facts.contains(.shown) {
      signals.append(.fragment)
    } else {
      return nil
    }
    func passes() -> Bool { Set(signals).reduce(0) { $0 + $1.weight } >= Signal.cutOff }
    guard passes() else { return nil }
    let hint = [hint, DeveloperCode.hint(around: node)].compactMap(\.self).max()
    if hint == .weak { signals.append(.trialCode) }
    if let habits, !isInsideLookup {
      guard hint == nil else { return nil }
      // A list in a localized project holds names as a rule: contributors, fonts.
      signals.removeAll { $0 == .listed }
      signals += candidate.doubts(reach, habits: habits, isOrdinary: context.isOrdinary)
    }
    if !reach.facts.contains(.shown), context.isPossibleKey(text) { signals.append(.possibleKey) }
    guard hint != .strong, passes() else { return nil }
    return ShownLiteral(
      node: node, text: text, edges: candidate.edges, reach: reach, isInsideLookup: isInsideLookup)
  }

  private static func signals(of reach: Reach, edges: [Edge]) -> [Signal] {
    let facts = reach.facts
    let isShown = facts.contains(.shown)
    let isDataName = edges.contains { if case .named(let kinds) = $0 { kinds.contains(.data) } else { false } }
    let tests: KeyValuePairs<Signal, Bool> = [
      .shown: isShown,
      .amongLocalized: !isShown && facts.contains(.amongLocalized),
      .maybeShown: !isShown && facts.contains(.maybeShown),
      .captionName: facts.contains(.captionName) && facts.isDisjoint(with: [.shown, .amongLocalized]),
      .usedAsData: facts.contains(.data),
      .dataName: isDataName,
      .onlyLogged: facts.contains(.logged) && facts.isDisjoint(with: [.shown, .amongLocalized]),
      .error: facts.contains(.error),
    ]
    return tests.filter(\.value).map(\.key)
  }

  private static func signals(of wording: Wording, at node: Node) -> [Signal] {
    let isCapitalized = wording.shape == .word || wording.shape == .title
    let isCommand = wording.kinds.contains(.command)
    // In a script without spaces a term looks like a sentence, and a list of them is a lexicon: `["北魏", "东魏"]`.
    let isTerm = wording.shape == .sentence && wording.words.count == 1 && node.parent?.kind == .array
    let list = node.parent?.kind == .array ? node.parent?.parent : nil
    let tests: KeyValuePairs<Signal, Bool> = [
      .sentence: wording.shape == .sentence && !isTerm,
      .title: wording.shape == .title,
      .word: isTerm || (wording.shape == .word && !isCommand),
      .command: wording.shape == .word && isCommand,
      .fragment: wording.shape == .fragment,
      .punctuated: wording.isClosed,
      .caseLabel: isCapitalized && node.receivingCall == nil && node.scope?.parent?.kind == .case,
      .listed: wording.shape == .title && node.parent?.kind == .array,
      .technical: wording.isTechnical,
      // What fills a localized format in, as in `String(format: greeting, "Ada")`, is a name as a rule.
      .properName: wording.isName || isCapitalized && list?.nameKinds.last.contains(.people) == true
        || (isCapitalized && !isCommand && node.isFormatArgument && node.receivingCall?.format?.kind != .string),
    ]
    return tests.filter(\.value).map(\.key)
  }
}
