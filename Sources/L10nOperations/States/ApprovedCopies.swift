import L10nKit
import L10nProject

/// The base texts that a language keeps on purpose, as `l10n-approved.json` lists them.
///
/// A mark in the table would not do: a catalog has no field for one, and a translation service replaces its files.
struct ApprovedCopies: Sendable {
  private struct Approval: Hashable {
    let locale: LocaleName
    let text: Key
  }

  static let fileName: String = "l10n-approved.json"
  private static let version: Int = 1

  let path: String
  private var approvals: Set<Approval> = []

  /// The nearest file from the project's root up to the top of the repository, or else a new one at the root.
  fileprivate init(root: String, files: any FileSource) throws {
    guard let found = files.nearestFile(named: Self.fileName, from: root) else {
      path = Path.join(root, Self.fileName)
      return
    }
    path = found
    let source = try SourceText(path: path, decoding: files.read(path))
    let file = try JSONValue(parsing: source)
    func fault(_ cause: Phrase, at value: JSONValue?) -> L10nError {
      L10nError(cause, at: Location(source, offset: value?.range?.lowerBound))
    }
    guard file["version"]?.integer ?? 0 <= Self.version else {
      throw fault(Phrase("a later release of l10n wrote this file; update l10n"), at: file["version"])
    }
    let shape = Phrase("this file needs a version, and a list of copies that each have a locale and a text")
    guard file["version"]?.integer == Self.version, let copies = file["copies"]?.elements else {
      throw fault(shape, at: file)
    }
    for copy in copies {
      guard let locale = copy["locale"]?.string, let text = copy["text"]?.string else { throw fault(shape, at: copy) }
      add(text, in: LocaleName(locale))
    }
  }

  var isEmpty: Bool { approvals.isEmpty }

  /// - Parameter locale: In its standard spelling.
  func contains(_ text: String, in locale: LocaleName) -> Bool {
    approvals.contains(Approval(locale: locale, text: Key(text)))
  }

  /// - Returns: Whether it is new.
  @discardableResult mutating func add(_ text: String, in locale: LocaleName) -> Bool {
    approvals.insert(Approval(locale: locale.standard, text: Key(text))).inserted
  }

  /// Each has a line of its own and the lines are sorted, so that git merges two branches' changes.
  var data: Bytes {
    let lines = approvals.sorted { ($0.locale, $0.text) < ($1.locale, $1.text) }.map { approval in
      let json: JSONValue = ["locale": JSONValue(approval.locale.spelling), "text": JSONValue(approval.text.text)]
      return "\n    " + json.text(.compact)
    }
    return Bytes("{\n  \"version\": \(Self.version),\n  \"copies\": [\(lines.joined(separator: ","))\n  ]\n}\n")
  }
}

extension Request {
  /// The change to `l10n-approved.json` that accepts those of these entries that are copies of the base, if any is.
  package func acceptingCopies(among entries: [(table: LocalizedTable, locale: LocaleName, key: Key)]) throws
    -> ChangeSet
  {
    var (approved, isChanged) = (try project.tables.approvedCopies.get(), false)
    for (table, locale, key) in entries {
      let contents = project.tables.contents(of: table)
      guard let own = contents.translation(locale)?.locale, let row = contents.base.index(of: key),
        case let copies = Copies.of(contents, in: project.tables)[own],
        case let index = copies.partitionPoint(where: { $0.base >= row }),
        index < copies.count, copies[index].base == row
      else { continue }
      if approved.add(contents.base.text(at: row).string, in: own) { isChanged = true }
    }
    var changes = ChangeSet()
    if isChanged { try changes.write(approved.data, to: approved.path, over: project.files) }
    return changes
  }
}

extension Tables {
  var approvedCopies: Result<ApprovedCopies, any Error> {
    memo(Result<ApprovedCopies, any Error>.self) {
      Result { try ApprovedCopies(root: layout.root, files: cache.files) }
    }
  }

  /// Why the approvals cannot be read, if they cannot.
  var approvalFaults: [Finding] {
    guard case .failure(let error) = approvedCopies else { return [] }
    return L10nError(error).findings(.copiedText, .warning)
  }
}

extension FileSource {
  /// The file of this name in `folder` or the nearest above it, up to the top of the repository.
  func nearestFile(named name: String, from folder: String) -> String? {
    var folder = folder
    while !exists(Path.join(folder, name)) {
      guard folder != "/", !exists(Path.join(folder, ".git")) else { return nil }
      folder = Path.parent(folder)
    }
    return Path.join(folder, name)
  }
}
