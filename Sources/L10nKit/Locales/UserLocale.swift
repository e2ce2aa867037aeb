import Foundation

/// The locale and the preferred languages of whoever runs the program.
package struct UserLocale: Sendable {
  package enum Origin: Equatable, Sendable {
    case variable(String)
    case systemPreferences
    /// Nothing is set, so English applies.
    case unset
    /// The variable holds no valid identifier, so English applies.
    case invalid(variable: String, value: String)
  }

  /// The language list and region of System Settings.
  package struct SystemPreferences: Sendable {
    package let languages: [String]
    package let region: String?

    package init(languages: [String], region: String?) {
      self.languages = languages
      self.region = region
    }

    /// nil where the system has no such settings apart from the environment.
    package static var current: SystemPreferences? {
      #if os(macOS)
        SystemPreferences(languages: Locale.preferredLanguages, region: Locale.current.region?.identifier)
      #else
        nil
      #endif
    }
  }

  package private(set) var identifier: LocaleIdentifier = .english
  package private(set) var origin: Origin = .unset
  /// The languages to try, best first. Never empty.
  package private(set) var languages: [String]

  package static var current: UserLocale { UserLocale(environment: ProcessInfo.processInfo.environment) }

  /// LC_ALL, LC_MESSAGES or LANG gives the locale, and LANGUAGE the languages to try before it.
  package init(environment: [String: String], system: @autoclosure () -> SystemPreferences? = .current) {
    var listed = (environment["LANGUAGE"] ?? "").split(separator: ":").compactMap { Self.known(String($0)) }
    var preferred: [LocaleIdentifier] = []
    if let name = ["LC_ALL", "LC_MESSAGES", "LANG"].first(where: { environment[$0]?.isEmpty == false }) {
      let value = environment[name] ?? ""
      let locale = Self.known(value)
      // Scripts set this to get English whatever else is set, and gettext has taught them that it works.
      if name == "LC_ALL", value == "C" || value == "POSIX" { listed = [] }
      (identifier, origin) = (
        locale ?? .english, locale == nil ? .invalid(variable: name, value: value) : .variable(name)
      )
    } else if let first = listed.first {
      (identifier, origin) = (first, .variable("LANGUAGE"))
    } else if let system = system(), let first = system.languages.lazy.compactMap(Self.known).first {
      preferred = system.languages.compactMap(Self.known)
      (identifier, origin) = (first, .systemPreferences)
      identifier.region = system.region ?? first.region
    }
    languages = (listed + (preferred.isEmpty ? [identifier] : preferred)).uniqued().map(\.bcp47)
  }

  private static func known(_ spelling: String) -> LocaleIdentifier? {
    LocaleIdentifier(spelling).flatMap { $0.isKnown ? $0 : nil }
  }
}
