import L10nExtraction
import L10nKit
import L10nProject

/// What asks one table for its keys. The code is read only once the gate has a question about it.
struct TableLookups: Sendable {
  private let table: LocalizedTable
  private let project: Project
  private let uses: Lazy<[Key: [KeyUse]]> = Lazy()
  private let originals: Lazy<Table> = Lazy()

  init(of table: LocalizedTable, in project: Project) {
    self.table = table
    self.project = project
  }

  /// Where the key is asked for. An accessor that nothing calls does not count.
  func location(of key: Key) -> Location? {
    uses(of: key).lazy.flatMap(project.usage.accessors.callSites(of:)).first ?? original(of: key)?.location
  }

  /// What users see if the table lacks the key: the key, a default value or the text in the interface file.
  /// Nil if that cannot be told from the source.
  func defaultText(of key: Key, renamedTo newKey: Key? = nil) -> String? {
    let uses = uses(of: key)
    guard table.kind == .code || !uses.isEmpty else {
      return original(of: key)?.message.plainText.flatMap { $0.contains(byte: .dollar) ? nil : $0 }
    }
    if uses.isEmpty || uses.contains(where: { !$0.hasExplicitValue && !$0.hasComputedValue && $0.fallback == nil }) {
      return (newKey ?? key).text
    }
    // With `value: ""`, Foundation gives the key.
    return uses.lazy.compactMap { $0.hasExplicitValue ? $0.value : $0.fallback }.first.map {
      $0.isEmpty ? (newKey ?? key).text : $0
    }
  }

  func formatCall(of key: Key) -> FormatCall? { project.formatCalls(of: table)[key] }

  /// Why the app would crash with this base text, if it would.
  func error(inBase entry: Entry) -> Finding? {
    let own = ArgumentCheck(base: entry, call: formatCall(of: entry.key)).verdictOnBase(trustsKey: false)
    let findings =
      [own?.finding(about: entry, comparedWith: entry.key.text)]
      + uses(of: entry.key).map { CallFindings.mismatch(of: entry.message, at: $0) }
    return findings.compactMap { $0.flatMap(project.configuration.applied) }.first { finding in
      finding.severity == .error && !entry.ignores(finding.rule)
    }
  }

  private func uses(of key: Key) -> [KeyUse] {
    uses.value { Dictionary(grouping: project.usage.uses(of: table) + project.usage.declined(by: table), by: \.key) }[
      key] ?? []
  }

  private func original(of key: Key) -> Entry? {
    guard table.kind != .code else { return nil }
    return originals.value { Table((try? project.tables.originalEntries(of: table)) ?? []) }[key]
  }
}
