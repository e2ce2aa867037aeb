import L10nKit
import L10nProject

/// Says where a text shows, which tells a translator a button from a heading. It gives only names, since a line of code
/// may hold anything, and this goes to services and to reviewers.
struct TextPlaces: Sendable {
  private let project: Project
  private let sites: Cache<LocalizedTable.ID, [Key: [Location]]> = Cache()

  init(in project: Project) {
    self.project = project
  }

  /// The first place, such as `App/Pond.swift: PondView.body: Button`.
  func place(of key: Key, in table: LocalizedTable) -> String? {
    guard let location = sites.value(for: table.id, { project.callSites(in: table) })[key]?.first else { return nil }
    let context = project.index.context(at: location)
    let scope = [context?.typeName, context?.functionName].compactMap(\.self).joined(separator: ".")
    return [Path.relative(location.path, to: project.root), scope, context?.shownBy ?? ""].filter { !$0.isEmpty }
      .joined(separator: ": ")
  }
}
