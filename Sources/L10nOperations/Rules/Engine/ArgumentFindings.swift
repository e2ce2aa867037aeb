import L10nKit
import L10nProject

/// The findings of `format-mismatch` and `format-syntax` in a base, which share one look at each text.
struct ArgumentFindings: Sendable {
  private let all: [Finding]

  /// The faults that the base's texts have in themselves.
  static func findings(inBaseOf contents: TableContents, in project: Project) -> [Finding] {
    guard contents.table.kind == .code else { return [] }
    return contents.memo(ArgumentFindings.self) { ArgumentFindings(all: faults(inBaseOf: contents, in: project)) }.all
  }

  private static func faults(inBaseOf contents: TableContents, in project: Project) -> [Finding] {
    let (base, trustsKey) = (contents.base, contents.table.isSyncedByXcode)
    func hasTellingKey(at row: Int) -> Bool {
      trustsKey && !base.traits(at: row).contains(.implicit) && base.withKey(at: row) { $0.contains(.percent) }
    }
    let suspects = base.indices.compactMap { row -> Entry? in
      let (traits, isTelling) = (base.traits(at: row), hasTellingKey(at: row))
      guard !traits.contains(.stale), isTelling || !traits.isDisjoint(with: [.percent, .varied]) else { return nil }
      let entry = base.entry(at: row)
      return isTelling || entry.message.mayHaveFormatDefect ? entry : nil
    }
    let calls = suspects.isEmpty ? [:] : project.formatCalls(of: contents.table)
    return suspects.compactMap { entry in
      func check(_ message: Message) -> ArgumentCheck {
        var entry = entry
        entry.message = message
        return ArgumentCheck(base: entry, call: calls[entry.key])
      }
      let own = check(entry.message)
      guard let verdict = own.verdictOnBase(trustsKey: trustsKey) else { return nil }
      var finding = verdict.finding(about: entry, comparedWith: entry.key.text).with(locale: contents.baseLanguage)
      if !entry.isImplicit, contents.written.table.contains(entry.key), case let repaired = own.repairedBase,
        check(repaired).verdictOnBase(trustsKey: trustsKey) == nil
      {
        finding.fix = .edit(.setMessage(entry.key, repaired))
      }
      return finding
    }
  }
}
