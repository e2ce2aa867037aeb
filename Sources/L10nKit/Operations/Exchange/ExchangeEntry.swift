/// One key in one locale, as translators see it: the forms to fill in, each with the base text that it translates.
struct ExchangeEntry {
  let base: Entry
  /// What the locale has now, even if that is only a stub.
  let current: Message?
  /// Every form that the language needs. Those with no translation yet are `new`.
  let template: Message
  private let baseForms: [Message.Form]

  /// - Parameter usesBaseShape: Starts from the base's forms even though the translation has others.
  init(base: Entry, current: Message?, rules: PluralRules, usesBaseShape: Bool = false) {
    self.base = base
    self.current = current
    baseForms = base.message.forms
    let translated = usesBaseShape || current?.isStub != false ? nil : current
    template = translated?.completing(rules.everydayCategories) ?? base.message.stub(for: rules.categories)
  }

  /// The base text for a form. One that the base lacks, such as Polish `few`, translates the base's `other`.
  func source(at path: FormPath) -> String {
    (template.plainText == nil ? Self.text(at: path, in: baseForms) : nil) ?? base.message.summary
  }

  /// Every way in which Xcode or an earlier export may have spelled the source of a form.
  func sourceSpellings(at path: FormPath) -> [String] {
    let text = source(at: path)
    let others = [
      Self.text(at: path.withOtherPlural, in: baseForms), Self.text(at: path, in: base.message.compiled.forms),
    ]
    return [text, FormatString(text).withPositions] + others.compactMap(\.self)
  }

  /// Whether `path` is a form of the template, or one more category of one of its plurals.
  func hasRoom(at path: FormPath) -> Bool {
    let paths = template.forms.map(\.path)
    guard case .variant(.plural, let name) = path.steps.last else { return paths.contains(path) }
    return PluralCategory(rawValue: name) != nil && paths.contains { $0.withOtherPlural == path.withOtherPlural }
  }

  private static func text(at path: FormPath, in forms: [Message.Form]) -> String? {
    (forms.first { $0.path == path } ?? forms.first { $0.path == path.withOtherPlural })?.text
  }
}

extension FormPath {
  /// The path with `other` for each plural category.
  var withOtherPlural: FormPath {
    FormPath(steps.map { if case .variant(.plural, _) = $0 { .variant(.plural, "other") } else { $0 } })
  }
}

extension LocalizedTable {
  /// The format of the file in which this table keeps such a message, which decides the ids of its units.
  func format(holding message: Message) -> TableFormat {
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

  /// Throws unless the base and the locale were read whole, as what seems to be missing otherwise may not be.
  func requireWhole(in locale: String) throws {
    let faults = (written.files + (translation(locale)?.files ?? [])).flatMap(\.findings) + originalFindings
    if faults.contains(where: \.blocksRewriting) { throw L10nError(findings: faults.filter(\.blocksRewriting)) }
  }
}
