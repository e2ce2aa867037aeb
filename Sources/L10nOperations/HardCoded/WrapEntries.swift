import L10nExtraction
import L10nKit
import L10nProject

/// The table edits that go with a plan's new lookups.
///
/// A table that starts here also gets the keys that code looked up before, and any table those of SwiftUI's literals,
/// so that nothing is left to extract before translating.
struct WrapEntries {
  let plan: WrapPlan
  /// The project with its sources changed.
  let request: Request
  /// The sources that are being localized.
  let paths: Set<String>

  func outcome() throws -> Outcome {
    var editor = request.makeEditor()
    let everywhere = Request(Selection(workingFolder: request.root), in: request.project)
    var jobs = ExtractionJob.all(in: try request.scope(followingSources: true), of: request).jobs
    // A static library's text goes into the table of its app, which may not be selected.
    let selected = Set(jobs.map(\.table.id))
    jobs += ExtractionJob.all(in: try everywhere.scope(followingSources: true), of: everywhere).jobs.filter {
      !selected.contains($0.table.id)
    }
    for var job in jobs where job.table.kind == .code {
      let contents = job.isNew ? nil : request.tables.contents(of: job.table)
      var entries: [Key: NewEntry] = [:]
      job.uses = (job.uses + plan.accessorUses(of: job.table)).compactMap { use in
        var use = use
        if let entry = plan.entry(for: use) {
          if entries[use.key]?.message.isPlain != false { entries[use.key] = entry }
          use.comment = use.comment ?? entry.comment
          return use
        }
        let path = use.location.path
        guard use.origin.isImplied || contents?.base.isEmpty != false, paths.contains(path),
          request.selection.contains(path)
        else { return nil }
        use.comment = use.comment ?? place(of: use)
        return use
      }
      let edits = baseEdits(for: job, entries: entries, base: contents?.written.table)
      guard !edits.isEmpty else { continue }
      if job.isNew { editor.createFiles(of: job.table) }
      editor.apply(edits, to: job.table, locale: .base)
      for translation in contents?.translations ?? [] {
        let changed = edits.compactMap { entries[$0.key] }.uniqued(by: \.key)
        editor.apply(changed.compactMap { edit(for: $0, in: translation) }, to: job.table, locale: translation.locale)
      }
    }
    return try editor.outcome()
  }

  private func place(of use: KeyUse) -> String? {
    guard use.hasLetters, let offset = use.location.offset else { return nil }
    return request.index.sources[use.location.path]?.file.node(at: offset)?.placeDescription()
  }

  private func baseEdits(for job: ExtractionJob, entries: [Key: NewEntry], base: Table?) -> [TableEdit] {
    let additions = TableSync(job, in: request.project).editsForUses().compactMap { edit -> TableEdit? in
      guard case .add(var entry, let placement) = edit else { return nil }
      if let message = entries[entry.key]?.message, !message.isPlain || entry.message.plainText == entry.key.text {
        entry.message = message
      }
      // Xcode would take the key for the text of an entry that it had extracted itself.
      if job.table.isSyncedByXcode, entry.lifecycle == .extracted, entry.message.isPlain, !entry.isOwnText {
        entry.lifecycle = .manual
      }
      entry.comment = entry.comment.map(Self.shortened)
      return .add(entry, placement)
    }
    let plurals = entries.values.filter { !$0.message.isPlain && base?[$0.key]?.message.isPlain == true }
    return additions + plurals.sorted { $0.key < $1.key }.map { .setMessage($0.key, $0.message) }
  }

  /// "Cancel" shows in dozens of places, of which a few tell enough.
  private static func shortened(_ comment: String) -> String {
    let lines = comment.split(separator: "\n", omittingEmptySubsequences: false)
    return lines.count > mostPlaces && Node.isPlaceDescription(comment)
      ? lines.prefix(mostPlaces).joined(separator: "\n") : comment
  }

  private static let mostPlaces: Int = 3

  /// A device falls back by file, so a language without the entry would show the key where it showed English before.
  private func edit(for entry: NewEntry, in translation: TableContents.Localization) -> TableEdit? {
    let (rules, own) = (translation.locale.pluralRules, translation.table[entry.key]?.message)
    if let carried = entry.translations[translation.locale], own?.isPlain != false {
      guard own == nil else { return carried.isPlain ? nil : .setMessage(entry.key, carried) }
      return .add(Entry(key: entry.key, message: carried), .sorted)
    }
    guard own == nil, !Entry(key: entry.key, message: entry.message).isOwnText else { return nil }
    return .add(Entry(key: entry.key, message: entry.message.stub(for: rules)), .sorted)
  }
}
