import L10nKit

/// Judges one translation before it is written, as `check` would afterwards.
enum TranslationCheck {
  /// The `plural-structure`, `format-mismatch` or `format-syntax` finding for an entry, if it has one. An error means
  /// a crash, wrong text or a failed build.
  /// - Parameter locale: The entry's language, in which a plural may do without `other`.
  static func finding(for entry: Entry, base: Entry, call: FormatCall? = nil, locale: LocaleName? = nil) -> Finding? {
    let finding = entry.fault(base: base, call: call, locale: locale)
    return finding?.rule == .formatUnused ? nil : finding
  }
}
