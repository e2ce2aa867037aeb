import Foundation

// Without this import a statically linked program leaves out ICU, and every name below is nil.
#if canImport(FoundationInternationalization)
  import FoundationInternationalization
#endif

extension LocaleIdentifier {
  /// The locale's name as a reader of `language` knows it, such as "français (France)".
  package func displayName(in language: LocaleIdentifier) -> String {
    let name = language.foundationLocale.localizedString(forIdentifier: underscored)
    return name.flatMap { $0.isEmpty ? nil : $0 } ?? bcp47
  }

  /// The ISO 4217 code of the region's currency.
  package var currency: String? { region == nil ? nil : foundationLocale.currency?.identifier }

  /// A day in UTC, written out in full.
  package func formatted(date: Date) -> String {
    let locale = foundationLocale
    return date.formatted(Date.FormatStyle(date: .complete, locale: locale, calendar: locale.calendar, timeZone: .gmt))
  }

  package func formatted(number: Double) -> String { number.formatted(.number.locale(foundationLocale)) }

  private var foundationLocale: Locale { Locale(identifier: underscored) }
}
