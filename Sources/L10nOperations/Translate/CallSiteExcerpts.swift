import L10nKit
import L10nProject

/// Shows where code first looks a key up, which tells a translator a button from a heading.
struct CallSiteExcerpts: Sendable {
  private static let bytesBeforeKey: Int = 60
  private static let bytesFromKey: Int = 100

  private let project: Project
  private let excerpts: Cache<LocalizedTable.ID, [Key: String]> = Cache()

  init(in project: Project) {
    self.project = project
  }

  /// Such as `App/Pond.swift:12: Button("Feed") {`.
  func excerpt(of key: Key, in table: LocalizedTable) -> String? {
    excerpts.value(for: table.id) {
      // A generated accessor only repeats the key.
      let uses = project.usage.uses(of: table).filter { $0.origin != .generated }.uniqued(by: \.key)
      return Dictionary(uniqueKeysWithValues: uses.map { ($0.key, excerpt(at: $0.location)) })
    }[key]
  }

  private func excerpt(at location: Location) -> String {
    let path = Path.relative(location.path, to: project.root)
    guard let offset = location.offset else { return path }
    let line = location.source.lineRange(at: offset).clamped(
      to: offset - Self.bytesBeforeKey..<offset + Self.bytesFromKey)
    return "\(path):\(location.source.position(of: offset).line): \(location.source.bytes.string(in: line).trimmed)"
  }
}
