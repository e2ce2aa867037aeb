import L10nKit
import L10nProject

/// What stays the same about a finding until someone mends it: no line number, no wording, no file format.
struct Fingerprint: Sendable {
  /// A rule's name. A baseline from a later release may hold names that this one does not know.
  var rule: String
  /// Whether the rule itself calls it an error. A setting that makes a rule stricter does not make a finding new.
  var isError: Bool = false
  /// A table's folder and name, or the path of another file. Nil for a key in code, which may move between files.
  var place: String?
  var locale: LocaleName?
  var key: Key?
  /// For a finding without a key: the text that it is about, or else that of its line.
  var text: String?
  /// A hash of the base text and the translation, by which a renamed key is recognized.
  var textsHash: String?
  /// For a missing table, the keys that the locale lacks with it.
  var missingKeys: [Key] = []

  /// - Parameter renames: The new path of each file that moved since, by its old one.
  static func all(of findings: [Finding], in project: Project, renames: [String: String] = [:]) -> [Fingerprint] {
    var maker = FingerprintMaker(project: project, renames: renames)
    return findings.map { maker.fingerprint(of: $0) }
  }
}

private struct FingerprintMaker {
  /// What all findings in one file share.
  private struct File {
    let place: String
    let isTable: Bool
    let isSource: Bool
    /// The locale of the file's `.lproj`, and that of the one to which it moved.
    let oldLocale: LocaleName?
    let newLocale: LocaleName?
  }

  /// How many bytes on each side of a finding stand for its line. A minified file is one line with all its findings.
  private static let lineReach: Int = 80

  private let project: Project
  private var moves: [String: String]
  private var files: [String: File] = [:]
  private var standardNames: [LocaleName: LocaleName] = [:]
  /// By a table's name, and then by each file that holds the table or its base text.
  private var tables: [String: [String: TableContents]] = [:]
  private lazy var namesakes: [String: [LocalizedTable]] = Dictionary(
    grouping: project.layout.tables + project.usage.unwrittenTables, by: \.name)

  init(project: Project, renames: [String: String]) {
    self.project = project
    // Some findings are about an `.lproj` folder, and git knows only of files.
    moves = renames
    for (old, new) in renames.sorted(by: <) {
      if let from = LocalizedPath(old), let to = LocalizedPath(new) { moves[from.lproj] = to.lproj }
    }
  }

  mutating func fingerprint(of finding: Finding) -> Fingerprint {
    let file = file(at: finding.location?.path ?? project.root)
    var result = Fingerprint(rule: finding.rule.rawValue, place: file.place, key: finding.key)
    result.isError =
      finding.severity == .error && project.configuration.severity(of: finding.with(severity: .note)) != .error
    let locale = finding.locale == file.oldLocale ? file.newLocale : finding.locale
    result.locale = locale.map { standardName(of: $0) }
    if finding.key == nil {
      result.text = finding.text ?? finding.location.flatMap(Self.lineText)
    } else {
      if file.isSource { result.place = nil }
      if finding.baseText != nil || finding.text != nil { result.textsHash = Self.hash(finding.baseText, finding.text) }
    }
    // A gap points at code or an interface file where that holds the base text, but its stub will be in the table.
    if finding.rule == .missingTable || (finding.rule == .missingKey && !file.isTable),
      let contents = table(of: finding), let locale = finding.locale
    {
      let table = contents.table
      result.place = table.files.first.map { self.file(at: $0.path).place } ?? Path.join(table.folder, table.name)
      if finding.rule == .missingTable {
        result.missingKeys = Comparison(contents, locale: locale, in: project.tables).missing.map(\.key)
      }
    }
    return result
  }

  /// A catalog spells `pt_BR.lproj` as `pt-BR`.
  private mutating func standardName(of locale: LocaleName) -> LocaleName {
    let name = standardNames[locale] ?? locale.standard
    standardNames[locale] = name
    return name
  }

  private mutating func file(at path: String) -> File {
    if let known = files[path] { return known }
    let moved = moves[path] ?? path
    let item = ProjectItem(moved)
    let file = File(
      place: item.isTable ? Path.join(item.folder, item.stem) : moved, isTable: item.isTable,
      isSource: SourceIndex.isSource(moved), oldLocale: LocalizedPath(path)?.locale,
      newLocale: LocalizedPath(moved)?.locale)
    files[path] = file
    return file
  }

  /// The table of the finding's name that has the finding's file, or takes base text from it.
  private mutating func table(of finding: Finding) -> TableContents? {
    guard let path = finding.location?.path, let name = finding.table else { return nil }
    if tables[name] == nil {
      let all = project.tables.contents(of: namesakes[name] ?? [])
      let files = all.flatMap { contents in contents.table.files.map { ($0.path, contents) } }
      let bases = all.flatMap { contents in
        contents.base.entries.compactMap { $0.location?.path }.uniqued().map { ($0, contents) }
      }
      tables[name] = Dictionary(files + bases) { first, _ in first }
    }
    return tables[name]?[path]
  }

  private static func lineText(at location: Location) -> String? {
    guard let offset = location.offset else { return nil }
    let bytes = location.source.bytes
    func isInLine(_ index: Int) -> Bool {
      index >= 0 && index < bytes.count && bytes[index] != .newline && bytes[index] != .carriageReturn
    }
    var (start, end) = (offset, offset)
    while offset - start < lineReach, isInLine(start - 1) { start -= 1 }
    while end - offset < lineReach, isInLine(end) { end += 1 }
    return bytes.string(in: start..<end).trimmed
  }

  /// The 32-bit FNV-1a hash of both texts with a zero byte between them. Baselines store it, so it must not change.
  private static func hash(_ base: String?, _ translation: String?) -> String {
    String(hex: StableHash.of32Bits((base ?? "") + "\0" + (translation ?? "")), digits: 8)
  }
}
