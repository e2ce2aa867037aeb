import L10nKit

/// Where new files go, and which files must not be written.
extension Project {
  /// The `.lproj` folder for a locale of a table: one that exists under any spelling, else a new one.
  package func lproj(for locale: String, of table: LocalizedTable) -> String {
    let bundles = layout.bundles(of: table)
    return lproj(for: LocaleNames.isBase(locale) ? table.baseLanguage : locale, in: table.folder, of: bundles)
  }

  package func lproj(for locale: String, in folder: String, of bundles: [ResourceBundle]) -> String {
    let here = files.names(in: folder).filter { $0.hasSuffix(".lproj") }.map(Path.stem).sorted()
    let elsewhere = bundles.flatMap { $0.folderLocales + [$0.baseLanguage] }
    let standard = LocaleNames.identifier(locale)?.bcp47 ?? locale
    // Underscores are a matter of taste, but `pt-br` and `French` are not how Xcode names a folder.
    let typed = locale.replacing("_", with: "-") == standard ? locale : standard
    let name = LocaleNames.find(locale, among: here) ?? LocaleNames.find(locale, among: elsewhere) ?? typed
    return Path.join(folder, name + ".lproj")
  }

  /// UTF-8, unless the base table, or for a new table the bundle's `Localizable`, is UTF-16.
  func encodingOfNewFiles(in table: LocalizedTable) -> TextEncoding {
    let main = layout.bundles(of: table).compactMap { layout.table(named: LocalizedTable.defaultName, in: $0) }
    let baseFiles = ([table] + main).flatMap { table in
      table.files.filter {
        $0.format == .strings && ($0.locale.map { $0 == table.baseLanguage || LocaleNames.isBase($0) } ?? true)
      }
    }
    guard let encoding = baseFiles.first.map({ file($0).source.encoding }), encoding.isUTF16 else { return .utf8 }
    return TextEncoding(encoding.scheme, hasByteOrderMark: true)
  }

  /// Whether a file says that it is generated, and neither the command line nor `l10n.json` overrules that.
  package func isProtected(_ file: any TableFile) -> Bool {
    let path = file.source.path
    return file.isGenerated && !selection.paths.contains(path) && !configuration.editable.match(path)
      && (selection.bundle == nil || selection.table == nil)
  }
}

extension TableFile {
  package var isGenerated: Bool { header.map(FileNotice.forbidsEditing) ?? false }
}

extension Phrase {
  /// One line for all the generated files that a command left alone.
  package static func skippedGenerated(_ paths: [String]) -> [Phrase] {
    guard let first = paths.first else { return [] }
    guard paths.count > 1 else { return [Phrase("skipped %@, whose header says that it is generated", .path(first))] }
    return [
      Phrase(
        "skipped %lld files whose header says that they are generated, such as %@", .number(paths.count), .path(first))
    ]
  }
}
