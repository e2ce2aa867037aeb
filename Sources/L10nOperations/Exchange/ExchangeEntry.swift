import L10nKit
import L10nProject

/// One key in one locale, as translators see it: the forms to fill in, each with the base text that it translates.
struct ExchangeEntry {
  let base: Entry
  /// What the locale has now, even if that is only a stub.
  let current: Message?
  /// Every form that the language needs. Those with no translation yet are `new`.
  private(set) var template: Message
  private let baseForms: [Message.Form]
  private let categories: [PluralCategory]

  init(base: Entry, current: Message?, rules: PluralRules) {
    self.base = base
    self.current = current
    baseForms = base.message.forms
    categories = rules.categories
    let translated = current?.isStub == false ? current : nil
    template = translated?.completing(rules.everydayCategories) ?? base.message.stub(for: rules.categories)
  }

  /// Takes on the shape of returned forms, as a language may vary where the base does not, or the reverse. A
  /// translation that already varies keeps its own shape.
  mutating func makeRoom(for paths: [FormPath]) {
    guard !paths.allSatisfy(hasRoom), template.isStub || template.plainText != nil else { return }
    let original = template
    template = base.message.stub(for: categories)
    guard !paths.allSatisfy(hasRoom) else { return }
    // A unit does not say which argument a variable of its own would count.
    let isSelfContained = paths.allSatisfy {
      $0.steps.allSatisfy { if case .variant = $0 { $0.isValid } else { false } }
    }
    if isSelfContained {
      template = paths.reduce(Message(text: "")) { $0.setting(text: source(at: $1), state: .new, at: $1) }
    } else if !paths.contains(where: { !$0.steps.isEmpty && hasRoom(at: $0) }) {
      template = original
    }
  }

  /// The base text for a form. One that the base lacks, such as Polish `few`, translates the base's `other`.
  func source(at path: FormPath) -> String {
    (template.plainText == nil ? Self.text(at: counterpart(of: path), in: baseForms) : nil) ?? base.message.summary
  }

  /// The source as Xcode exports it, with the arguments of substitutions spelled out.
  func exportedSource(at path: FormPath) -> String {
    guard !base.message.substitutions.isEmpty else { return source(at: path) }
    let spelled = base.message.spelledForExchange
    return (template.plainText == nil ? Self.text(at: counterpart(of: path), in: spelled.forms) : nil)
      ?? spelled.summary
  }

  /// Every way in which Xcode or an earlier export may have spelled the source of a form.
  func sourceSpellings(at path: FormPath) -> [String] {
    if let text = base.message.plainText {
      return text.contains(byte: .percent) ? [text, FormatString(text).withPositions] : [text]
    }
    let (text, counterpart) = (source(at: path), self.counterpart(of: path))
    let others = [
      Self.text(at: counterpart.withOtherPlural, in: baseForms),
      Self.text(at: counterpart.withOtherPlural, in: base.message.spelledForExchange.forms),
      Self.text(at: counterpart, in: base.message.compiled.forms),
    ]
    return [exportedSource(at: path), text, FormatString(text).withPositions] + others.compactMap(\.self)
  }

  /// Whether `path` is a form of the template, one more category of one of its plurals, or one more phrase.
  func hasRoom(at path: FormPath) -> Bool {
    let paths = template.forms.map(\.path)
    switch path.steps.last {
    case .variant(.plural, let name):
      return PluralCategory(rawValue: name) != nil && paths.contains { $0.withOtherPlural == path.withOtherPlural }
    case .alternative: return paths.contains(FormPath(path.steps.dropLast() + [.alternative(0)]))
    default: return paths.contains(path)
    }
  }

  /// The base's path for a form whose variable the translation names differently, or has where the base has none.
  private func counterpart(of path: FormPath) -> FormPath {
    guard case .substitution(let name) = path.steps.first, base.message.part(at: .substitution(name)) == nil else {
      return path
    }
    let position = template.substitutionPositions[name]
    let match = base.message.substitutionPositions.filter { $0.value == position }.keys.min()
    return FormPath((match.map { [.substitution($0)] } ?? []) + path.steps.dropFirst())
  }

  private static func text(at path: FormPath, in forms: [Message.Form]) -> String? {
    (forms.first { $0.path == path } ?? forms.first { $0.path == path.withOtherPlural })?.text
  }
}

extension FormPath {
  /// Beside a `.stringsdict`, the text for other devices is the key's entry in the `.strings` file.
  static let otherDevices: FormPath = FormPath([.variant(.device, "other")])

  /// The specifiers of the text at this path that read an argument.
  /// - Parameter variablePositions: The argument that each variable of the message reads.
  func arguments(in format: FormatString, variablePositions: [String: Int])
    -> [(specifier: FormatString.Specifier, position: Int)]
  {
    var first = 1
    // A plural form's first unnumbered specifier is its variable's own, unless `%arg` is.
    if case .substitution(let name) = steps.first {
      first = (variablePositions[name] ?? 1) + (format.specifiers.contains { $0.kind == .ownArgument } ? 1 : 0)
    }
    return format.numbered(from: first).filter { !format.looksLikeProse($0.specifier) }.map { item in
      let ofVariable = item.specifier.variableName.flatMap { variablePositions[$0] }
      return (item.specifier, item.specifier.position ?? ofVariable ?? item.position)
    }
  }

  /// Some numbers for which the plural form at this path is shown.
  package func sampleCounts(by rules: PluralRules, atMost limit: Int = 3) -> [Int] {
    guard case .variant(.plural, let name) = steps.last, let category = PluralCategory(rawValue: name) else {
      return []
    }
    // The device takes a `zero` form for 0 in every language.
    guard rules.categories.contains(category) else { return category == .zero ? [0] : [] }
    var counts: [Int] = []
    while counts.count < limit, let next = rules.smallestCount(in: category, besides: counts) { counts.append(next) }
    return counts
  }

  /// The path with `other` for each plural category.
  var withOtherPlural: FormPath {
    FormPath(steps.map { if case .variant(.plural, _) = $0 { .variant(.plural, "other") } else { $0 } })
  }
}

extension LocalizedTable {
  /// The format of the file in which this table keeps such a message, which decides the ids of its units.
  package func format(holding message: Message) -> TableFormat {
    catalog != nil ? .catalog : message.plainText == nil ? .stringsDict : .strings
  }
}

extension TableContents {
  /// The entries that translators work from. Where the code is the base and is not in the tree, keys are the text.
  var exchangeBase: Table {
    guard origin == .unknown, table.kind == .code else { return base }
    var known = base
    for entry in translations.flatMap(\.table.entries) where !known.contains(entry.key) {
      known.put(Entry(key: entry.key, message: Message(text: entry.key.text), comment: entry.comment))
    }
    return known
  }

  /// The locale's files that cannot be parsed and do not ship, for which a command on all languages leaves it out.
  func filesPassedOver(in locale: LocaleName, by policy: WritePolicy) -> [any TableFile] {
    (translation(locale)?.files ?? []).filter(policy.passesOver)
  }

  /// Throws unless the base and the locale were read whole, as what seems to be missing otherwise may not be.
  func requireWhole(in locale: LocaleName) throws {
    let faults = (written.files + (translation(locale)?.files ?? [])).flatMap(\.findings) + originalFindings
    if faults.contains(where: \.blocksRewriting) { throw L10nError(findings: faults.filter(\.blocksRewriting)) }
  }
}
