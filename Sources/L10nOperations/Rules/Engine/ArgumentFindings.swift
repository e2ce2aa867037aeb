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
    let formatted = suspects.isEmpty ? [] : project.usage.formattedKeys(of: contents.table)
    return suspects.compactMap { entry in
      func check(_ message: Message) -> ArgumentCheck {
        var entry = entry
        entry.message = message
        return ArgumentCheck(base: entry, isFormatted: formatted.contains(entry.key))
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

extension Usage {
  /// The keys whose text code is seen to hand to a formatter.
  func formattedKeys(of table: LocalizedTable) -> Set<Key> {
    let uses = uses(of: table)
    let formatted = uses.filter(\.isFormatted)
    // SwiftGen gives "100% sure" an accessor with an argument, so apps look such a key up in another way.
    let bypassed =
      formatted.contains { $0.origin == .generated }
      ? Set(uses.lazy.filter { $0.origin != .generated && !$0.isFormatted }.map(\.key)) : []
    return Set(formatted.lazy.filter { $0.origin != .generated || !bypassed.contains($0.key) }.map(\.key))
  }
}
