import L10nKit
import L10nProject

/// Finds the table that a returned file's `original` means. The path is only compared, so it can lead nowhere else.
struct TableFinder {
  private let selected: [LocalizedTable]
  private let all: [LocalizedTable]
  /// What paths may be relative to: ours to the root, Xcode's to the folder of its project.
  private let origins: [String]
  private let isBundleNamed: Bool

  init(scope: Scope, in project: Project) {
    let ids = Set(scope.tables.map(\.id))
    selected = scope.tables
    all = scope.tables + project.layout.tables.filter { !ids.contains($0.id) }
    origins = [project.root] + project.layout.definitions.xcodeProjects.map { Path.parent(Path.parent($0.path)) }
    isBundleNamed = scope.selection.bundle != nil
  }

  /// The selected tables that `original` could mean: several if it is too short to tell, and none if it means one
  /// that the command line leaves out.
  /// - Returns: nil if the project has no such table.
  func tables(for original: String?) -> [LocalizedTable]? {
    guard let path = original?.replacing("\\", with: "/") else { return selected }
    let names = Path.components(path).filter { $0 != "." }
    let tableNames = names.suffix(1).flatMap { [$0.lowercased(), Path.stem($0).lowercased()] }
    let named = all.filter { tableNames.contains($0.id.name) }
    let folder = Array(names.dropLast(names.dropLast().last?.hasSuffix(".lproj") == true ? 2 : 1))
    let isAbsolute = path.utf8.first == .slash
    let places = (isAbsolute ? ["/"] : origins).map { Path.resolve(folder.joined(separator: "/"), in: $0) }
    var found = places.lazy.map { place in named.filter { $0.folder == place } }.first { !$0.isEmpty } ?? []
    if found.isEmpty, !isAbsolute, !folder.contains("..") {
      found = named.filter { Path.components($0.folder).reversed().starts(with: folder.reversed()) }
      // `--bundle` places a file that was exported before its folder was moved.
      if found.isEmpty, isBundleNamed { found = named }
    }
    return found.isEmpty ? nil : found.filter { table in selected.contains { $0.id == table.id } }
  }
}
