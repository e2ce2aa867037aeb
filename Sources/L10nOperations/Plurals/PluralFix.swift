import L10nKit
import L10nProject

/// What `check --fix` does for `missing-plural`: the base gets its two forms, and each translation the forms of its
/// language, which hold the text that it had and wait for review.
enum PluralFix {
  private struct Job {
    let contents: TableContents
    var plurals: [(key: Key, base: Message, translations: [LocaleName: Message])] = []
  }

  /// Nil if there is nothing to mend.
  static func outcome(for findings: [Finding], in request: Request) throws -> Outcome? {
    let jobs = jobs(for: findings, in: request)
    guard !jobs.isEmpty else { return nil }
    var editor = request.makeEditor()
    for job in jobs {
      let contents = job.contents
      editor.apply(job.plurals.map { .setMessage($0.key, $0.base) }, to: contents.table, locale: contents.baseLanguage)
      for translation in contents.translations {
        let edits = job.plurals.compactMap { plural in
          plural.translations[translation.locale].map { TableEdit.setMessage(plural.key, $0) }
        }
        guard !edits.isEmpty else { continue }
        editor.apply(
          edits + inheritedPlurals(of: translation, in: contents), to: contents.table, locale: translation.locale)
      }
    }
    return request.updatingBuildProjects(for: try editor.outcome())
  }

  static func count(among findings: [Finding], in request: Request) -> Int {
    jobs(for: findings, in: request).reduce(0) { $0 + $1.plurals.count }
  }

  private static func jobs(for findings: [Finding], in request: Request) -> [Job] {
    let byTable = Dictionary(grouping: findings.filter { $0.rule == .missingPlural }, by: \.table)
    guard !byTable.isEmpty, let scope = try? request.scope(followingSources: true) else { return [] }
    return scope.tables.compactMap { table -> Job? in
      // A project does not take a `.stringsdict` outside an `.lproj` by itself.
      guard let findings = byTable[table.name], !table.isUnlocalized,
        case let contents = request.tables.contents(of: table),
        !contents.files.isEmpty,
        contents.files.allSatisfy({ file in
          !request.writePolicy.protects(file) && !file.source.hasUnknownEncoding
            && !file.findings.contains(where: \.blocksRewriting)
        })
      else { return nil }
      // Code that fills the text in by itself would show the plural's raw variable.
      let keys = Set(findings.compactMap(\.key))
      let unformatted = request.usage.uses(of: table).lazy.filter { !$0.isFormatted }.map(\.key)
      let formatted = keys.intersection(request.project.formatCalls(of: table).keys).subtracting(unformatted)
      let sites = request.project.callSites(in: table, of: formatted)
      var job = Job(contents: contents)
      for finding in findings {
        guard let key = finding.key, formatted.contains(key), let base = contents.base[key],
          base.location?.path == finding.location?.path, let counted = CountedNoun(in: base, of: contents),
          let plural = counted.plural, !(sites[key] ?? []).contains(where: request.index.dependsOnSingular),
          let translations = translations(of: base, as: plural, counted: counted, in: contents)
        else { continue }
        job.plurals.append((key, plural, translations))
      }
      return job.plurals.isEmpty ? nil : job
    }
  }

  /// Nil if one of them would not work as a plural, as when it prints no number.
  private static func translations(of base: Entry, as plural: Message, counted: CountedNoun, in contents: TableContents)
    -> [LocaleName: Message]?
  {
    var (newBase, messages): (Entry, [LocaleName: Message]) = (base, [:])
    (newBase.message, newBase.isImplicit) = (plural, false)
    for translation in contents.translations {
      guard var entry = translation.table[base.key], let text = entry.message.plainText else { continue }
      let (rules, state) = (translation.locale.pluralRules, TextState(of: entry.message, base: base.message))
      let isBaseText = state == .missing || entry.message.hasSameText(as: base.message)
      guard let forms = isBaseText ? plural : counted.isPrinted(in: text) ? counted.uninflected(text) : nil else {
        return nil
      }
      entry.message = forms.stub(for: rules)
      if isBaseText, contents.isVariantOfBase(translation.locale) {
        entry.message = plural
      } else if !isBaseText {
        entry.message = entry.message.updatingForms { if $0.state == .new { $0.state = .needsReview } }
      }
      guard TranslationCheck.finding(for: entry, base: newBase, call: FormatCall(), locale: translation.locale) == nil
      else { return nil }
      messages[translation.locale] = entry.message
    }
    return messages
  }

  /// A device finds the plural file by itself, so a locale's first one hides all that it got from another language's.
  private static func inheritedPlurals(of translation: TableContents.Localization, in contents: TableContents)
    -> [TableEdit]
  {
    guard !translation.table.hasVariedEntry else { return [] }
    let parent = contents.parents(of: translation.locale).first(where: \.table.hasVariedEntry)
    let isOwnLanguage = parent != nil || contents.isVariantOfBase(translation.locale)
    return (parent ?? contents.written).table.entries(with: .varied).filter { $0.lifecycle != .stale }.compactMap {
      entry in
      // Its plain text was hidden so far, and is better than a stub.
      guard !translation.table.contains(entry.key) else { return nil }
      var entry = entry
      if !isOwnLanguage { entry.message = entry.message.stub(for: translation.locale.pluralRules) }
      return .add(entry, .sorted)
    }
  }
}
