import L10nKit

/// Tells the files that hold keys in order to translate them, which shows no use: Android's tables, an export, or what
/// a service delivered.
enum TranslationFile {
  private static let types: Set<String> = ["po", "pot", "xliff", "xlf", "tmx", "arb", "resx", "resw", "ftl"]
  /// Formats that may hold translations, or anything else.
  private static let dataTypes: Set<String> = [
    "json", "yml", "yaml", "xml", "csv", "tsv", "txt", "properties", "toml", "ini", "html", "md",
  ]
  /// A menu may well name all keys of a tiny table.
  private static let fewestCopiedKeys: Int = 5
  private static let sampledTexts: Int = 12

  static func isOne(byName path: String) -> Bool {
    let type = Path.fileExtension(path)
    return types.contains(type) || TableFormat(rawValue: type) != nil
      || (type == "xml" && Path.name(Path.parent(path)).hasPrefix("values"))
      || (type == "json" && Path.name(path).hasPrefix("l10n"))
  }

  /// Whether it is a baseline or a saved report, which lists the very keys that are unused.
  static func isReport(_ text: Bytes, at path: String) -> Bool {
    path.hasSuffix(".sarif")
      || (path.hasSuffix(".json") && text.offset(of: "\"findings\"", before: 100) != nil
        && text.offset(of: "\"rule\"") != nil)
  }

  /// Whether a data file is named after one of the table's languages, or has most of its keys beside their texts.
  static func isCopy(_ path: String, of table: LocalizedTable, in input: Evidence.Input, has: (Key) -> Bool) -> Bool {
    guard dataTypes.contains(Path.fileExtension(path)) else { return false }
    let named = languages(namedBy: path)
    let own = table.files.compactMap(\.locale) + (table.catalog.map { input.cache.table($0).locales } ?? [])
    if !path.hasSuffix(".html"), named.contains(where: (own + [table.baseLanguage]).includes) { return true }
    let base = input.cache.baseCopies(of: table).first ?? Table()
    let held = base.indices.filter { has(base.key(at: $0)) }
    guard held.count >= fewestCopiedKeys, 2 * held.count > base.count else { return false }
    guard !named.contains(where: \.isKnown), let data = try? input.cache.files.read(path) else { return true }
    // Each format has its own escapes and placeholders, so only the words before the first of them are sought.
    let texts = held.map { base.text(at: $0).prefix { $0.isLetter || $0 == .space } }
      .filter { $0.count > 3 }.prefix(sampledTexts)
    return 2 * texts.count { data.offset(of: Bytes(Array($0))) != nil } > texts.count
  }

  /// As in `de.json`, `messages_de.properties`, `messages.de.yml`, `de/app.json` and `de.lproj/app.json`.
  private static func languages(namedBy path: String) -> [LocaleName] {
    let stem = Path.stem(path)
    let ending = stem.split(maxSplits: 1) { $0 == "_" || $0 == "." || $0 == "-" }.last.map(String.init) ?? stem
    return [stem, ending, Path.stem(Path.parent(path))].map { LocaleName($0) }
  }
}
