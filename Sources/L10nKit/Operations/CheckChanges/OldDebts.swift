/// The findings of a baseline, recognized again after lines and files have moved.
struct OldDebts {
  /// What stays the same about a finding for as long as nobody mends it.
  private struct Identity: Hashable {
    let rule: RuleName
    let severity: Severity
    /// A table in any format, or another file. Code that uses a key may move between files, and has none.
    let place: String?
    let locale: String?
    let key: Key?
    /// For a finding without a key, its wording and the line that it points at.
    let wording: String?
    let line: String?

    init(_ finding: Finding, movedTo newPath: String? = nil) {
      let old = ProjectItem(finding.location?.path ?? "")
      let file = newPath.map(ProjectItem.init) ?? old
      rule = finding.rule
      severity = finding.severity
      locale = finding.locale == old.region ? file.region : finding.locale
      key = finding.key
      if key != nil, SourceIndex.isSource(file.path) {
        place = nil
      } else {
        place = file.isTable ? Path.join(file.folder, file.stem) : file.path
      }
      wording = key == nil ? finding.message.key : nil
      line = key == nil ? finding.location?.lineText : nil
    }
  }

  private var counts: [Identity: Int] = [:]

  /// - Parameter renames: The new path of each file that moved, by its old one.
  init(_ findings: [Finding], renames: [String: String]) {
    // Some findings are about an `.lproj` folder, and git knows only of files.
    var moves = renames
    for (old, new) in renames.sorted(by: <) {
      if let from = LocalizedPath(old), let to = LocalizedPath(new) { moves[from.lproj] = to.lproj }
    }
    for finding in findings {
      counts[Identity(finding, movedTo: finding.location.flatMap { moves[$0.path] }), default: 0] += 1
    }
  }

  /// Each old finding excuses one of today's.
  func excluding(from findings: [Finding]) -> [Finding] {
    var left = counts
    return findings.filter { finding in
      guard let index = left.index(forKey: Identity(finding)), left.values[index] > 0 else { return true }
      left.values[index] -= 1
      return false
    }
  }
}

extension Location {
  fileprivate var lineText: String? {
    offset.map { source.bytes.string(in: source.lineRange(at: $0)).trimmed }
  }
}
