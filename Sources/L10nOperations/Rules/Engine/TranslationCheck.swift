import L10nKit

/// Judges one translation before it is written, as `check` would afterwards.
enum TranslationCheck {
  /// The `plural-structure` or `format-mismatch` finding for an entry, if it has one. An error means a crash or
  /// wrong text.
  static func finding(for entry: Entry, base: Entry, isFormatted: Bool = false) -> Finding? {
    if let fault = PluralStructureRule.fault(in: entry.message, base: base.message) {
      return PluralStructureRule.finding(fault, about: entry, base: base)
    }
    let check = ArgumentCheck(base: base, isFormatted: isFormatted)
    let pair = TranslationReview.Pair(base: base, translation: entry)
    guard pair.showsArguments else { return nil }
    return check.verdict(on: entry.message).flatMap { FormatMismatchRule.finding(for: $0, on: pair, by: check) }
  }
}
