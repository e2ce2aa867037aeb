import Foundation

/// Looks up a bundle's text and resources for any list of languages, the way an Apple device does for its own.
///
///     let localizer = try Localizer(contentsOf: URL(fileURLWithPath: "Resources"))
///     try localizer.string("%lld ducks", arguments: [3], languages: ["de-AT", "en"])  // "3 Enten"
///
/// Make one and share it among threads. It lists its folder once, and reads each table when it is first needed.
public struct Localizer: Sendable {
  /// What happens when the user's table lacks a key.
  public enum Fallback: String, Sendable {
    /// The key itself is shown, as on a device: only a whole missing file falls back on another language.
    case file
    /// The key is sought in each parent language and then in the base language.
    case key
  }

  private let resolver: Resolver
  private let fallback: Fallback
  /// Lookups come in runs with one list. Keeping every list would let a server's clients fill its memory.
  private let lastChoice: Locked<(languages: [String], choice: Choice)?> = Locked(nil)
  private let lastSearch: Locked<(languages: [String], search: Search)?> = Locked(nil)

  /// Reads a folder of `.lproj` folders and String Catalogs, or a built `.app` or `.bundle`.
  /// - Parameter baseLanguage: By default the one that Info.plist or a catalog names, or else English.
  /// - Throws: `L10nError` if the folder, its Info.plist or a catalog cannot be read.
  public init(contentsOf directory: URL, baseLanguage: String? = nil, fallback: Fallback = .file) throws {
    resolver = Resolver(try BundleIndex(directory: directory.path, baseLanguage: baseLanguage))
    self.fallback = fallback
  }

  /// Reads tables that are held in memory.
  /// - Parameter tables: Each file's text by its path in a bundle, such as `de.lproj/Localizable.strings`.
  /// - Throws: `L10nError` if a catalog cannot be read.
  public init(tables: [String: String], baseLanguage: String? = nil, fallback: Fallback = .file) throws {
    resolver = Resolver(try BundleIndex(tables: tables, baseLanguage: baseLanguage))
    self.fallback = fallback
  }

  /// The best localization for the languages and then its parents, or the base language if none matches.
  /// - Parameter languages: Identifiers in order of preference, in any spelling. Malformed ones are skipped.
  public func localizations(for languages: [String]) -> [String] { choice(for: languages).localizations }

  /// The file that a user gets for a name such as `flag.png` or `Help/index.html`.
  public func url(forResource name: String, languages: [String]) -> URL? {
    let path = resolver.locate(resource: name, for: choice(for: languages)).winner?.path
    // Tables in memory have no place on disk.
    return path.flatMap { $0.hasPrefix("/") ? URL(fileURLWithPath: $0) : nil }
  }

  /// The text for a key, or the key itself if there is none.
  /// - Parameters:
  ///   - arguments: The values for the text's specifiers and plurals. With nil, plain text is returned as it is
  ///     written, so that a percent sign in it means nothing.
  ///   - device: Selects among device variants by a name such as `iphone` or `mac`. By default `other` applies.
  ///   - width: Selects among width variants. By default the widest applies.
  /// - Throws: `L10nError` if an argument is missing or of the wrong type, or if the table cannot be parsed.
  public func string(
    _ key: String, table: String = "Localizable", arguments: [any CustomStringConvertible]? = nil, languages: [String],
    device: String? = nil, width: Int? = nil
  ) throws -> String {
    let resolution = resolver.look(up: Key(key), by: search(in: table, for: languages), recordsMisses: false)
    guard resolution.faults.isEmpty else { throw L10nError(findings: resolution.faults) }
    if arguments == nil, let text = resolution.compiled?.plainText { return text }
    let formatter = MessageFormatter(
      arguments: (arguments ?? []).map(FormatArgument.init), device: device, width: width)
    let message = resolution.compiled ?? Message(text: key)
    if arguments == nil, let text = formatter.variant(of: message).plainText { return text }
    return try formatter.format(
      compiled: message, in: resolver.language(of: resolution), at: resolution.entry?.location)
  }

  private func search(in table: String, for languages: [String]) -> Search {
    if let last = lastSearch.withLock({ $0 }), last.languages == languages, last.search.table == table {
      return last.search
    }
    let search = resolver.search(in: table, for: choice(for: languages), fallback: fallback)
    lastSearch.withLock { $0 = (languages, search) }
    return search
  }

  private func choice(for languages: [String]) -> Choice {
    if let last = lastChoice.withLock({ $0 }), last.languages == languages { return last.choice }
    let choice = resolver.choose(for: languages, fallback: fallback)
    lastChoice.withLock { $0 = (languages, choice) }
    return choice
  }
}
