import L10nKit
import L10nProject

/// The findings of a baseline, recognized again after lines, keys and files have moved.
struct OldDebts {
  /// What tells a finding from others of its rule in the same place.
  private enum Mark: Hashable {
    case key(Key)
    case texts(base: String?, own: String?)
    case line(wording: String?, String?)
  }

  /// What stays the same about a finding for as long as nobody mends it.
  private struct Identity: Hashable {
    let rule: RuleName
    let severity: Severity
    /// A table in any format, or another file. Code that uses a key may move between files, and has none.
    let place: String?
    let locale: LocaleName?
    let mark: Mark
  }

  /// The ways to match, from the strictest on. Each works on what the ones before it left over on both sides.
  private enum Pass: CaseIterable {
    case exact
    /// The file may have moved without git's knowing, and the value on a faulty line may have changed.
    case movedOrEdited
    /// The key may have a new name, if the texts are the same.
    case renamed
  }

  private let debts: [Finding]
  private let project: Project
  private let baseline: EarlierFiles
  /// The new path of each file and `.lproj` folder that moved, by its old one.
  private var moves: [String: String]

  init(_ findings: [Finding], of baseline: EarlierFiles, in project: Project) {
    debts = findings
    self.project = project
    self.baseline = baseline
    // Some findings are about an `.lproj` folder, and git knows only of files.
    moves = baseline.renames
    for (old, new) in baseline.renames.sorted(by: <) {
      if let from = LocalizedPath(old), let to = LocalizedPath(new) { moves[from.lproj] = to.lproj }
    }
  }

  /// Each old finding excuses one of today's.
  func excluding(from findings: [Finding]) -> [Finding] {
    var (old, new) = (debts, findings)
    for pass in Pass.allCases where !old.isEmpty && !new.isEmpty {
      let gone = Set(old.map(\.path)).filter { pass != .exact && !project.files.exists($0) }
      let added = Set(new.map(\.path)).filter { pass != .exact && !baseline.files.exists($0) }
      var left = Dictionary(grouping: old) {
        identity(of: $0, at: moves[$0.path] ?? $0.path, isAdrift: gone.contains($0.path), in: pass)
      }
      new.removeAll { finding in
        guard let identity = identity(of: finding, at: finding.path, isAdrift: added.contains(finding.path), in: pass),
          let index = left[identity]?.lastIndex(where: { pass != .renamed || !isStillThere($0.key, beside: finding) })
        else { return false }
        left[identity]?.remove(at: index)
        return true
      }
      old = left.values.joined().sorted { ($0.path, $0.location?.offset ?? 0) < ($1.path, $1.location?.offset ?? 0) }
    }
    return new
  }

  /// - Parameter isAdrift: Whether only one of the two versions has the file, so that its folder says nothing.
  private func identity(of finding: Finding, at path: String, isAdrift: Bool, in pass: Pass) -> Identity? {
    guard let mark = mark(of: finding, in: pass) else { return nil }
    let file = ProjectItem(path)
    let name = file.isTable ? file.stem : file.name
    let place = isAdrift ? name : file.isTable ? Path.join(file.folder, name) : path
    return Identity(
      rule: finding.rule, severity: finding.severity,
      place: finding.key != nil && SourceIndex.isSource(path) ? nil : place,
      locale: finding.locale == LocalizedPath(finding.path)?.locale ? LocalizedPath(path)?.locale : finding.locale,
      mark: mark)
  }

  private func mark(of finding: Finding, in pass: Pass) -> Mark? {
    guard pass != .renamed else {
      let hasTexts = finding.key != nil && (finding.baseText ?? finding.text) != nil
      return hasTexts ? .texts(base: finding.baseText, own: finding.text) : nil
    }
    if let key = finding.key { return .key(key) }
    guard pass != .exact else { return .line(wording: finding.message.key, finding.location?.lineText) }
    // The wording for an ignored tail depends on how much follows it.
    return .line(wording: finding.rule == .ignoredTail ? nil : finding.message.key, finding.location?.lineName)
  }

  private func isStillThere(_ key: Key?, beside finding: Finding) -> Bool {
    guard let key, let table = project.layout.tables.first(where: { $0.files.contains { $0.path == finding.path } })
    else { return false }
    return project.tables.file(holding: key, in: table) != nil
  }
}

extension Finding {
  fileprivate var path: String { location?.path ?? "" }
}

extension Location {
  fileprivate var lineText: String? {
    offset.map { source.bytes.string(in: source.lineRange(at: $0)).trimmed }
  }

  /// What names a line whatever its value is: the key before its `=`, or else its number.
  fileprivate var lineName: String? {
    guard let text = lineText, let sign = text.firstIndex(of: "=") else { return position.map { String($0.line) } }
    return String(text[..<sign]).trimmed
  }
}
