import L10nExtraction
import L10nKit

/// Decides whether the code is a `.strings` table's base, as in an app whose keys are its English text and that keeps
/// no English table, or a nearly empty one.
struct CodeAsBase {
  /// A base is nearly empty if the code or a translation has more than this many keys for each of its entries.
  private static let keysPerEntry: Int = 4
  /// One long translation may be a leftover. This many show that the base is short.
  private static let fewestFullerTranslations: Int = 2

  let base: Table
  let translations: [Table]
  let uses: [KeyUse]
  let hasFiles: Bool
  /// Whether another table of the same bundles has base text.
  let siblingsHaveBaseText: () -> Bool

  var guess: Guess<Bool> {
    if uses.isEmpty { return guessWithoutCode }
    guard hasFiles else {
      return siblingsHaveBaseText()
        ? Guess(false, .likely, because: Phrase("the tables beside it have base text"))
        : Guess(true, .likely, because: Phrase("no table beside it has base text"))
    }
    let absent = Set(uses.map(\.key).filter { !base.contains($0) })
    let plain = base.indices.count { !base.traits(at: $0).contains(.varied) }
    if plain == 0 { return Guess(true, .sure, because: Phrase("the base language has no plain entry")) }
    if absent.count(where: { !$0.isIdentifier }) > Self.keysPerEntry * plain {
      return Guess(true, .likely, because: Phrase("most keys in the code are text that the base table lacks"))
    }
    if absent.count(where: { key in translations.contains { $0.contains(key) } }) > plain {
      return Guess(true, .likely, because: Phrase("the base table lacks most keys that are translated"))
    }
    return Guess(false, absent.isEmpty ? .sure : .likely, because: Phrase("the base table has the code's keys"))
  }

  private var guessWithoutCode: Guess<Bool> {
    let fuller = translations.count { $0.count > Self.keysPerEntry * base.count }
    guard fuller >= Self.fewestFullerTranslations || (fuller == 1 && base.isEmpty && !siblingsHaveBaseText()) else {
      return Guess(false, .sure, because: Phrase("no code here looks the table up"))
    }
    return Guess(true, .doubtful, because: Phrase("the translations have far more entries than the base"))
  }
}
