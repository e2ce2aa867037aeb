import L10nKit
import L10nProject

extension Scope {
  /// The languages that the team keeps out of the app on purpose, but for those whose files the command line names.
  /// No user meets their faults.
  func withheldLanguages(in project: Project) -> Set<LocaleName> {
    let withheld = project.shipping.withheldLanguages
    guard !withheld.isEmpty else { return [] }
    return withheld.subtracting(selection.paths.compactMap { LocalizedPath($0 + "/")?.locale })
  }
}
