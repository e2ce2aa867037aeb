import L10nKit
import L10nProject

/// Works out the stubs that one locale of one table needs.
struct TableStubber {
  private let contents: TableContents
  private let comparison: Comparison
  private let pseudo: PseudoStyle?
  private let rules: PluralRules
  private let parents: [TableContents.Localization]
  private let changes: BaseChanges?
  private let expander: SettingExpander?
  private let isWanted: Bool

  /// - Parameter isNamed: Whether the user asked for this very locale, which then gets even a table that it could
  ///   leave to its parent.
  init(
    contents: TableContents, locale: LocaleName, isNamed: Bool, pseudo: PseudoStyle?, changes: BaseChanges?,
    request: Request
  ) {
    let identifier = locale.identifier
    self.contents = contents
    self.pseudo = pseudo
    self.changes = changes
    comparison = Comparison(contents, locale: locale, in: request.tables)
    rules = locale.pluralRules
    parents = contents.parents(of: locale)
    expander = SettingExpander(for: contents.table, in: request.layout)
    // Whatever writes all the other translations of a table would write this one too.
    let isManaged =
      !contents.translations.isEmpty
      && contents.translations.allSatisfy { $0.files.allSatisfy(request.writePolicy.protects) }
    isWanted =
      switch comparison.presence {
      case .present: isNamed || identifier?.isPseudo != true || pseudo != nil
      case .absent:
        (isNamed || (!isManaged && identifier?.isKnown == true))
          && !Self.isUnshippedInterface(contents.table, in: request)
      case .delegated: isNamed && request.tables.hasParent(of: locale, for: contents)
      case .unreadable: false
      }
  }

  /// Whether the table would be the first for a storyboard or xib that no target ships.
  private static func isUnshippedInterface(_ table: LocalizedTable, in request: Request) -> Bool {
    table.kind == .interface && table.files.isEmpty && request.layout.bundles(of: table).contains { $0.target != nil }
      && request.shipping.files.isDisjoint(with: table.originals)
  }

  /// - Returns: The edits, and a finding for each entry that needs a stub and cannot have one.
  func edits() -> (edits: [TableEdit], refusals: [Finding]) {
    guard isWanted else { return ([], []) }
    let own = comparison.translation.table
    let missing = Set(comparison.missing.map(\.key))
    let isWhole = comparison.presence == .delegated || pseudo != nil
    var (edits, refusals) = ([TableEdit](), [Finding]())
    // Plain and plural entries may live in different files, so each kind follows the last of its own.
    var anchors: [TableEdit.Placement] = [.first, .first]
    let overridden = Set(comparison.overridden.map(\.base.key))
    var pairs = comparison.pairs[...]
    for (baseIndex, base) in contents.base.entries.enumerated() {
      let ownIndex = pairs.first?.base == baseIndex ? pairs.popFirst()?.translation : nil
      guard changes?.contains(base.key) != false else {
        if let ownIndex { anchors[own.traits(at: ownIndex).contains(.varied) ? 1 : 0] = .after(base.key) }
        continue
      }
      let isLacking = ownIndex == nil && (isWhole ? base.needsTranslation : missing.contains(base.key))
      // Most entries are finished texts, which need no closer look.
      if let ownIndex, own.traits(at: ownIndex).isDisjoint(with: [.varied, .unfinished]), !overridden.contains(base.key)
      {
        anchors[0] = .after(base.key)
      } else if let refusal = refusal(toStub: base) {
        if isLacking || overridden.contains(base.key) { refusals.append(refusal) }
      } else if overridden.contains(base.key), let plain = own[base.key]?.message {
        // Where a locale has one place for a key, the base text must not push a translation out of it.
        let fresh = contents.table.sharesKeysAcrossLocales && !plain.isStub ? nil : stub(of: base)
        if let message = plural(of: base, startingFrom: plain) ?? fresh {
          edits.append(.add(Entry(key: base.key, message: message), anchors[1]))
        }
      } else if let index = ownIndex {
        let message = own.entry(at: index).message
        anchors[message.plainText == nil ? 1 : 0] = .after(base.key)
        if let renewed = renewed(message, of: base) {
          edits.append(.setMessage(base.key, renewed))
          // The old comment explained the old text, unless someone has since put a directive in it.
          if let comment = base.comment, let old = own.entry(at: index).comment, old != comment, message.isStub,
            !old.contains("l10n:")
          {
            edits.append(.setComment(base.key, comment))
          }
        }
      } else if isLacking {
        let entry = Entry(key: base.key, message: stub(of: base), comment: base.comment)
        edits.append(.add(entry, anchors[entry.message.plainText == nil ? 1 : 0]))
      }
    }
    return (edits, refusals)
  }

  /// Why the text that a stub would copy is not fit for that.
  private func refusal(toStub base: Entry) -> Finding? {
    let model = model(for: base)
    let copied = base.hasUnknownEncoding ? base : model
    if copied.hasUnknownEncoding, let location = copied.location {
      let message = Phrase(
        "texts with other letters than ASCII's get no stub: %@", .phrase(location.source.unknownEncoding))
      return Finding(.encoding, .warning, message, at: Location(location.source, offset: nil))
    }
    guard let expander, expander.expanding(stub: model.message) == nil else { return nil }
    let message = Phrase(
      "%@ gets no stub, as users would read %@ raw and the project gives it no one value; translate it with `l10n set`",
      .quoted(base.key.text), .text(model.message.buildSetting ?? ""))
    return Finding(.buildSetting, .warning, message, at: model.location, key: base.key)
  }

  /// The entry whose text a stub starts from: that of the nearest parent locale, or else the base's.
  private func model(for base: Entry) -> Entry {
    guard pseudo == nil, !parents.isEmpty else { return base }
    return parents.lazy.compactMap { $0.table[base.key] }.first { $0.message.plainText != "" } ?? base
  }

  private func stub(of base: Entry) -> Message {
    let message = model(for: base).message
    let stub = (expander?.expanding(stub: message) ?? message).stub(for: rules)
    guard let pseudo else { return stub }
    return stub.updatingForms { $0.text = pseudo.apply(to: $0.text) }
  }

  /// Every form gets the locale's plain text, if that reads the arguments as the forms would.
  private func plural(of base: Entry, startingFrom plain: Message) -> Message? {
    guard let text = plain.plainText, !text.isEmpty, !text.contains(byte: .numberSign), base.message.isBarePlural
    else { return nil }
    let isWhole = contents.table.sharesKeysAcrossLocales && rules.establishedCategories == [.other]
    let own = stub(of: base).updatingForms { form in
      guard !form.path.steps.isEmpty else { return }
      form.text = text
      if isWhole { form.state = plain.state }
    }
    return ArgumentCheck(base: base).verdict(on: own) == nil ? own : nil
  }

  /// The entry with its stubs in step with the base and the plural forms that it lacks, or nil if it is so already.
  private func renewed(_ message: Message, of base: Entry) -> Message? {
    guard base.needsTranslation else { return nil }
    let fresh = stub(of: base)
    var result = message.completing(rules.everydayCategories)
    if message.isStub, isReplaceable(message, of: base),
      (message.plainText == nil) == (fresh.plainText == nil) || message.plainText != nil
    {
      result = fresh
    }
    return result.hasSameText(as: message) ? nil : result
  }

  /// Whether a stub may be replaced. A mark proves that nobody has changed its text. A catalog's state does not, so
  /// there the text has to show it.
  private func isReplaceable(_ message: Message, of base: Entry) -> Bool {
    guard pseudo == nil else { return true }
    guard !contents.table.statesLapseOnEdit else { return !isSeeded(message, for: base.key) }
    let text = message.summary
    guard !text.hasSameBytes(as: base.message.summary) else {
      return (message.plainText == nil) != (base.message.plainText == nil)
    }
    if text.isEmpty || text.hasSameBytes(as: base.key.text) { return true }
    if let earlier = changes?.reworded[base.key], message.isCopy(of: earlier) { return true }
    // "Pause" is no translation of "Pause all", and two languages would hardly be given the very same one.
    let words = Self.words(of: text)
    if !words.isEmpty, words.isSubset(of: Self.words(of: base.message.summary)),
      !contents.isVariantOfBase(comparison.locale)
    {
      return true
    }
    return contents.translations.lazy.filter { other in
      other.table[base.key].map { $0.message.isStub && $0.message.summary.hasSameBytes(as: text) } == true
    }.dropFirst().contains { _ in true }
  }

  /// Whether a plural's stubs hold the locale's own plain translation, which serves users better than the base text.
  private func isSeeded(_ message: Message, for key: Key) -> Bool {
    !message.isPlain
      && comparison.translation.files.flatMap(\.tables.values).contains { table in
        guard let plain = table[key]?.message, !plain.isStub, let text = plain.plainText else { return false }
        return message.hasText { $0.hasSameBytes(as: text) }
      }
  }

  private static func words(of text: String) -> Set<String> {
    let format = FormatString(text)
    return Set(Prose.words(in: format).map(format.bytes.string(in:)))
  }
}
