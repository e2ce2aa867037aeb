import L10nKit
import L10nProject

/// Tells the copies that a translation service exports for each gap from the texts that a language rightly shares with
/// the base: names, addresses, loanwords and the glossary's terms.
struct Copies: Sendable {
  struct Copy: Sendable {
    let base: Int
    let translation: Int
    /// Whether it waits for review, and may be someone's choice: a short text in a language that copies little.
    let isProposal: Bool
  }

  /// With fewer sentences, a table says little about a language, and the bundle's main table is asked too.
  private static let fewestSentences: Int = 20
  /// A text of an interface file that this many languages all keep is a sample, which code replaces.
  private static let fewestForSample: Int = 3
  private static let appNames: Set<Key> = ["CFBundleDisplayName", "CFBundleName", "CFBundleSpokenName"]

  /// By the locale as the table spells it, with those that were approved.
  private var byLocale: [LocaleName: [Copy]] = [:]

  static func of(_ contents: TableContents, in tables: Tables) -> Copies {
    contents.memo(Copies.self) { Copies(contents, in: tables) }
  }

  subscript(locale: LocaleName) -> [Copy] { byLocale[locale] ?? [] }

  private init(_ contents: TableContents, in tables: Tables) {
    let (base, languages) = (contents.base, EqualTexts.of(contents).languages)
    guard languages.contains(where: { !$0.equal.isEmpty }) else { return }
    let isSmall = languages.contains { $0.sentences.total < Self.fewestSentences }
    let main = (isSmall ? Self.mainTable(beside: contents.table, in: tables.layout) : nil).map {
      EqualTexts.of(tables.contents(of: $0))
    }
    let copiesMuch = languages.map { Self.copiesMuch($0, beside: main) }
    let (glossary, baseWriting) = (tables.configuration.glossary, WritingSystem(of: contents.baseLanguage))
    let hasOtherScript = languages.map {
      WritingSystem(of: $0.translation.locale, in: contents).differs(from: baseWriting)
    }
    var votes = [BaseText.Votes](repeating: BaseText.Votes(), count: base.count)
    // Languages that copy much say nothing about what is a name.
    for (index, language) in languages.enumerated() where !copiesMuch[index] {
      for rows in language.equal { votes[rows.base].kept += 1 }
      for row in hasOtherScript[index] ? [] : language.different { votes[row].translated += 1 }
    }
    var texts = [BaseText?](repeating: nil, count: base.count)
    for (index, language) in languages.enumerated() where !language.equal.isEmpty {
      let (locale, own) = (language.translation.locale, language.translation.table)
      let (isCopying, countsShortTexts) = (copiesMuch[index], copiesMuch[index] || hasOtherScript[index])
      byLocale[locale] = language.equal.compactMap { baseRow, row in
        // Most equal texts of a finished language are single words.
        guard countsShortTexts || !base.traits(at: baseRow).isDisjoint(with: [.space, .nonASCII]) else { return nil }
        let text =
          (glossary.isEmpty ? texts[baseRow] : nil)
          ?? BaseText(base.text(at: baseRow).string, in: baseWriting, glossary: glossary, locale: locale)
        texts[baseRow] = text
        var others = votes[baseRow]
        if !isCopying { others.kept -= 1 }
        let isSample =
          contents.table.kind == .interface && others.translated == 0 && others.kept >= Self.fewestForSample
        let isCopy =
          text.isSentence
          || (countsShortTexts && text.isTranslatable(votes: others, isLikely: isCopying) { Lexicon.ofBase(contents) })
        guard isCopy, !isSample, contents.table.kind != .infoPlist || !Self.appNames.contains(base.key(at: baseRow)),
          !base.ignores(.copiedText, at: baseRow), !own.ignores(.copiedText, at: row)
        else { return nil }
        let isProposal = own.traits(at: row).contains(.unfinished) && !text.isSentence && !isCopying
        return Copy(base: baseRow, translation: row, isProposal: isProposal)
      }
    }
  }

  private static func copiesMuch(_ language: EqualTexts.Language, beside main: EqualTexts?) -> Bool {
    var share = language.sentences
    if share.total < fewestSentences, let more = main?.language(language.translation.locale)?.sentences {
      (share.equal, share.total) = (share.equal + more.equal, share.total + more.total)
    }
    return share.equal > 0 && (share.equal < 3 ? 2 : 5) * share.equal >= share.total
  }

  private static func mainTable(beside table: LocalizedTable, in layout: Layout) -> LocalizedTable? {
    guard table.name != LocalizedTable.defaultName else { return nil }
    return table.bundles.lazy.flatMap { layout.tables(named: LocalizedTable.defaultName, in: layout.bundles[$0]) }
      .first { $0.name == LocalizedTable.defaultName }
  }
}

extension Tables {
  /// The texts whose state is `copy`, in the base's order.
  /// - Parameter locale: As the table spells it.
  func copies(in contents: TableContents, locale: LocaleName) -> [Copies.Copy] {
    let copies = Copies.of(contents, in: self)[locale].filter { !$0.isProposal }
    guard !copies.isEmpty, let approved = try? approvedCopies.get(), !approved.isEmpty else { return copies }
    let language = locale.standard
    return copies.filter { !approved.contains(contents.base.text(at: $0.base).string, in: language) }
  }
}

extension Table {
  /// Whether the row's comment says `l10n:ignore` with the rule's name.
  func ignores(_ rule: RuleName, at row: Int) -> Bool {
    comment(at: row, contains: "l10n:ignore") && entry(at: row).ignores(rule)
  }
}
