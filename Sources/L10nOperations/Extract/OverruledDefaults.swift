import L10nExtraction
import L10nKit
import L10nProject

/// The default values in code that a `.strings` table was edited away from. Users see the table's text, and some teams
/// correct only that.
struct OverruledDefaults {
  /// Fewer are taken for an extraction that was forgotten.
  private static let fewestForAHabit: Int = 5

  private var uses: [(table: LocalizedTable, use: KeyUse)] = []
  private var keys: [LocalizedTable.ID: Set<Key>] = [:]

  /// Finds those that code had already when their table was last committed with its other text.
  init(among changes: [(job: ExtractionJob, edits: [TableEdit])]) {
    let stated = changes.filter { !$0.job.table.isSyncedByXcode }.map { job, edits in
      let reworded = Set(edits.compactMap(\.rewordedKey))
      return (job.table, reworded.isEmpty ? [] : job.uses.filter { $0.hasExplicitValue && reworded.contains($0.key) })
    }.filter { !$1.isEmpty }
    guard stated.reduce(0, { $0 + $1.1.count }) >= Self.fewestForAHabit else { return }
    let old = stated.flatMap { table, uses in
      let earlier = GitRepository.files(whenLastCommitting: table.basePath)
      let texts = Set(
        uses.map(\.location.path).uniqued().flatMap { path in
          (try? earlier?.files.read(path)).map { Self.texts(in: $0, at: path) } ?? []
        })
      return uses.filter { texts.contains(FormatString($0.value).withPositions) }.uniqued(by: \.key).map { (table, $0) }
    }
    guard old.count >= Self.fewestForAHabit else { return }
    uses = old
    for (table, use) in old { keys[table.id, default: []].insert(use.key) }
  }

  func overrules(_ edit: TableEdit, of table: LocalizedTable) -> Bool {
    edit.rewordedKey.flatMap { keys[table.id]?.contains($0) } == true
  }

  var notice: Phrase? {
    uses.first.map { table, use in
      Phrase(
        "kept the texts (%lld) that were committed in place of a default value, as that of %@ in %@; `l10n set` changes one",
        .number(uses.count), .quoted(use.key.text), .path(table.basePath))
    }
  }

  private static func texts(in data: Bytes, at path: String) -> [String] {
    guard let file = try? Syntax.read(path, data: data) else { return [] }
    return withExtendedLifetime(file) { file.literals.compactMap { $0.text.map { FormatString($0).withPositions } } }
  }
}

extension TableEdit {
  var rewordedKey: Key? { if case .setMessage(let key, _) = self { key } else { nil } }
}
