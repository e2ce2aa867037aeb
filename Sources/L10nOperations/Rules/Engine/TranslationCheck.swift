import L10nKit

/// Judges one translation before it is written, as `check` would afterwards.
enum TranslationCheck {
  /// The `plural-structure`, `format-mismatch` or `format-syntax` finding for an entry, if it has one. An error means
  /// a crash, wrong text or a failed build.
  /// - Parameter locale: The entry's language, in which a plural may do without `other`.
  static func finding(for entry: Entry, base: Entry, isFormatted: Bool = false, locale: LocaleName? = nil) -> Finding? {
    if let fault = PluralStructureRule.fault(in: entry.message, base: base.message, rules: locale?.pluralRules) {
      return PluralStructureRule.finding(fault, about: entry, base: base)
    }
    if base.isInCatalog, let cause = CatalogValidator.buildError(in: entry.message, source: base.message) {
      return CatalogValidator.finding(cause, about: entry)
    }
    guard TranslationReview.Pair(base: base, translation: entry).showsArguments else { return nil }
    let finding = ArgumentFindings.finding(
      for: entry, base: base, by: ArgumentCheck(base: base, isFormatted: isFormatted))
    return finding?.rule == .formatUnused ? nil : finding
  }
}
