import L10nKit
import L10nProject

/// Finds the translations of one table that are well formed and still wrong. A text gets one finding at most.
package struct WrongTranslations: Sendable {
  /// The gravest first.
  private static let pairRules: [any TextPairRule.Type] = [
    GarbledTextRule.self, EarlierTextRule.self, WrongScriptRule.self, ChineseVarietyRule.self,
    PlaceholderMismatchRule.self, RawMarkdownRule.self, ChangedNumberRule.self,
  ]

  private static let fewestFolded: Int = 10

  /// What is wrong with one row of one locale.
  struct Fault: Sendable {
    let rule: any Rule.Type
    let reason: Phrase
    let base: Int
    let translation: Int
  }

  private let contents: TableContents
  private let project: Project
  private let isBaseEnglish: Bool
  private let screening: Screening
  private let contrasts: Contrasts
  private let writings: Cache<LocaleName, WritingSystem> = Cache()

  package init(in contents: TableContents, of project: Project) {
    self.contents = contents
    self.project = project
    isBaseEnglish = contents.baseLanguage.sharesLanguage(with: "en")
    screening = Screening(base: contents.base)
    contrasts = Contrasts(in: contents)
  }

  /// Judges a translation before it is written.
  /// - Parameter others: The translations that are about to be written with it.
  package func fault(in message: Message, of base: Entry, locale: LocaleName, beside others: [Key: Message] = [:])
    -> (rule: RuleName, reason: Phrase)?
  {
    guard !locale.isPseudo, !contents.isBaseLanguage(locale) else { return nil }
    let own = contents.translation(locale)?.table
    let faults: [(rule: any Rule.Type, reason: Phrase)?] = [
      copy(in: message, of: base, locale: locale), pairFault(in: message, of: base, locale: locale),
      contrasts.fault(in: message, for: base.key) {
        others[$0] ?? own?[$0].flatMap { $0.message.isStub ? nil : $0.message }
      }
      .map { (SharedTranslationRule.self, $0) },
    ]
    return faults.compactMap(\.self).map { (rule: $0.rule.name, reason: $0.reason) }.first { rule, reason in
      let finding = Finding(rule, .warning, reason, at: base.location).with(locale: locale)
      return !base.ignores(rule) && project.configuration.severity(of: finding) != nil
    }
  }

  /// Whether the entry is in the base language, as a copy is once its base text has changed.
  func isEarlierText(_ entry: Entry, in locale: LocaleName) -> Bool {
    contents.base[entry.key].flatMap { pairFault(in: entry.message, of: $0, locale: locale) }?.rule.name == .earlierText
  }

  static func findings(in contents: TableContents, locales: [LocaleName], of project: Project) -> [Finding] {
    let translations = locales.filter { !$0.isPseudo }.compactMap(contents.translation).filter { !$0.isBroken }
    guard !translations.isEmpty, !contents.isBaseBroken else { return [] }
    return WrongTranslations(in: contents, of: project).findings(in: translations)
  }

  private func findings(in translations: [TableContents.Localization]) -> [Finding] {
    let results = translations.parallelMap { examine($0) }
    let borrowed = BorrowedTexts(in: contents, translations: translations, hashes: results.map(\.hashes)).faults()
    var languages: [RuleName: [Int: Int]] = [:]
    for fault in results.lazy.flatMap(\.faults) {
      languages[fault.rule.name, default: [:]][fault.base, default: 0] += 1
    }
    return translations.indices.flatMap { index -> [Finding] in
      let translation = translations[index]
      let own = results[index].faults.filter { fault in
        let count = languages[fault.rule.name]?[fault.base] ?? 0
        return (fault.rule as? any TextPairRule.Type)?.isIntended(by: count, of: translations.count) != true
      }
      let faults = (own + (borrowed[index] ?? [])).uniqued(by: \.base)
      let shared = contrasts.faults(in: translation.table, besides: Set(faults.map(\.base)))
      let findings = (faults + shared).map { fault in
        let (entry, base) = (translation.table.entry(at: fault.translation), contents.base.entry(at: fault.base))
        return fault.rule.finding(fault.reason, about: entry, base: base).with(locale: translation.locale)
      }
      return Self.folding(findings, in: translation.table, writing: writing(of: translation.locale))
    }
  }

  private func examine(_ translation: TableContents.Localization) -> (faults: [Fault], hashes: [UInt32]) {
    let (own, locale) = (translation.table, translation.locale)
    let (suspects, hashes) = screening.suspects(
      among: contents.pairs(of: translation), in: own, writing: writing(of: locale))
    let faults = suspects.compactMap { baseRow, row, suspicion -> Fault? in
      let entry = own.entry(at: row)
      guard !entry.hasUnknownEncoding else { return nil }
      return pairFault(in: entry.message, of: contents.base.entry(at: baseRow), locale: locale, on: suspicion).map {
        Fault(rule: $0.rule, reason: $0.reason, base: baseRow, translation: row)
      }
    }
    return (faults, hashes)
  }

  private func pairFault(
    in message: Message, of base: Entry, locale: LocaleName, on suspicion: Screening.Suspicion = .all
  ) -> (
    rule: any Rule.Type, reason: Phrase
  )? {
    let (writing, sources) = (writing(of: locale), base.message.forms)
    let lexicon: (() -> Lexicon)? =
      locale.sharesLanguage(with: contents.baseLanguage) ? nil : { Lexicon.ofBase(contents) }
    let (summary, baseSummary) = (message.summary, base.message.summary)
    for form in message.forms where form.state != .new && !form.text.isBlank {
      guard !sources.contains(where: { $0.text.hasSameBytes(as: form.text) }) else { continue }
      // Other forms rightly spell a number out, or do without its placeholder.
      let isMain = form.text.hasSameBytes(as: summary)
      let source = isMain ? baseSummary : sources.first { $0.path == form.path }?.text ?? baseSummary
      let pair = TextPair(
        base: source, text: form.text, letters: Letters(form.text), writing: writing, isBaseEnglish: isBaseEnglish,
        baseLexicon: lexicon)
      for rule in Self.pairRules where suspicion.contains(rule.suspicion) {
        guard !rule.readsBase || (isMain && !base.hasOnlyName) else { continue }
        if let reason = rule.fault(in: pair) { return (rule, reason) }
      }
    }
    guard lexicon != nil else { return nil }
    return WrongLanguageRule.fault(inFormsOf: message, base: base.message, locale: locale).map {
      (WrongLanguageRule.self, $0)
    }
  }

  /// A short text may be a name, which its reviewer can tell.
  private func copy(in message: Message, of base: Entry, locale: LocaleName) -> (rule: any Rule.Type, reason: Phrase)? {
    guard !locale.sharesLanguage(with: contents.baseLanguage), message.holdsOnlyTexts(of: base.message) else {
      return nil
    }
    let text = base.message.summary
    let wording = BaseText(
      text, in: WritingSystem(of: contents.baseLanguage), glossary: project.configuration.glossary, locale: locale)
    return wording.isSentence ? (CopiedTextRule.self, Phrase("%@ came back untranslated", .quoted(text))) : nil
  }

  private func writing(of locale: LocaleName) -> WritingSystem {
    writings.value(for: locale) { WritingSystem(of: locale, in: contents) }
  }

  /// A file that is in the wrong script, language or encoding as a whole has one fault.
  private static func folding(_ findings: [Finding], in table: Table, writing: WritingSystem) -> [Finding] {
    guard findings.count > fewestFolded else { return findings }
    let counts = Dictionary(findings.map { ($0.rule, 1) }, uniquingKeysWith: +)
    // Kazakh may be written in Latin letters on purpose.
    let isRomanized =
      2 * table.indices.count { table.withText(at: $0, Letters.init).scripts.isSubset(of: .latin) }
      > table.count && !writing.isLatin
    var folded: Set<RuleName> = []
    return findings.compactMap { finding in
      guard let count = counts[finding.rule], count > fewestFolded,
        count > table.count / 4 || (isRomanized && finding.rule == .wrongScript)
      else { return finding }
      guard folded.insert(finding.rule).inserted else { return nil }
      var finding = finding
      finding.message = Phrase(
        "%@; %@", .phrase(finding.message), .phrase(Phrase("%lld texts of this table are like it", .number(count))))
      return finding
    }
  }
}
