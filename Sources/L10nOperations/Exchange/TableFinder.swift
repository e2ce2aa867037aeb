import L10nKit
import L10nProject

/// Finds the table that a returned file's `original` means. The path is only compared, so it can lead nowhere else.
struct TableFinder: Sendable {
  private let selected: [LocalizedTable]
  private let selectedIDs: Set<LocalizedTable.ID>
  private let byID: [LocalizedTable.ID: LocalizedTable]
  /// By their names in lower case.
  private let byName: [String: [LocalizedTable]]
  /// What paths may be relative to: ours to the root, Xcode's to the folder of its project.
  private let origins: [String]
  private let root: String
  private let selection: Selection

  /// What Xcode's `original`s end in. Any other is a service's name for its own project, such as `global`.
  private static let tableExtensions: Set<String> = [
    "strings", "stringsdict", "xcstrings", "storyboard", "xib", "plist", "intentdefinition",
  ]

  init(scope: Scope, in project: Project) {
    let all = (scope.tables + project.layout.tables).uniqued(by: \.id)
    selected = scope.tables
    selectedIDs = Set(scope.tables.map(\.id))
    byID = Dictionary(uniqueKeysWithValues: all.map { ($0.id, $0) })
    byName = Dictionary(grouping: all, by: \.id.name)
    origins = [project.root] + project.layout.definitions.xcodeProjects.map { Path.parent(Path.parent($0.path)) }
    root = project.root
    selection = scope.selection
  }

  /// The selected tables that `original` could mean: several if it is too short to tell, and none if it means one
  /// that the command line leaves out.
  /// - Parameter isAlone: Whether no other table came in the same file, so that `--table` can only mean this one.
  /// - Returns: nil if the project has no such table.
  func tables(for original: String?, isAlone: Bool) -> [LocalizedTable]? {
    guard let path = original?.replacing("\\", with: "/") else { return selected }
    let name = Path.name(path).lowercased()
    if let found = tables(named: [name, Path.stem(name)], at: path) ?? infoTables(named: name, at: path) {
      return found.filter { selectedIDs.contains($0.id) }
    }
    // Services also name a download for its language: `de.strings`.
    let namesTable =
      Self.tableExtensions.contains(Path.fileExtension(name)) && LanguageLabels(base: "en", path: name).ofFile == nil
    return !namesTable || (isAlone && selection.table != nil) ? selected : nil
  }

  private func tables(named names: [String], at path: String) -> [LocalizedTable]? {
    let parts = Path.components(path).filter { $0 != "." }
    let folder = Array(parts.dropLast(parts.dropLast().last?.hasSuffix(".lproj") == true ? 2 : 1))
    let isAbsolute = path.utf8.first == .slash
    for origin in isAbsolute ? ["/"] : origins {
      let place = Path.resolve(folder.joined(separator: "/"), in: origin)
      let found = names.uniqued().compactMap { byID[LocalizedTable.ID(folder: place, name: $0)] }
      if !found.isEmpty { return found }
    }
    guard !folder.contains("..") else { return nil }
    let named = names.uniqued().flatMap { byName[$0] ?? [] }
    let shortened = named.filter { Path.components($0.folder).reversed().starts(with: folder.reversed()) }
    // Crowdin puts a branch in front: `/main/App/en.lproj/Localizable.strings`.
    let prefixed = named.filter { table in
      table.folder == root
        ? isAbsolute : folder.reversed().starts(with: Path.components(Path.relative(table.folder, to: root)).reversed())
    }.max { $0.folder.count < $1.folder.count }
    // `--bundle` places a file that was exported before its folder was moved.
    return [shortened, prefixed.map { [$0] } ?? [], selection.bundle != nil ? named : []].first { !$0.isEmpty }
  }

  /// Where a target has no `InfoPlist` table yet, Xcode calls it `TARGET-InfoPlist.xcstrings`, and once did `Info.plist`.
  private func infoTables(named name: String, at path: String) -> [LocalizedTable]? {
    let (stem, info) = (Path.stem(name), LocalizedTable.infoName.lowercased())
    guard stem.hasSuffix("-" + info) || name.hasSuffix("info.plist") else { return nil }
    let owned = (byName[info] ?? []).filter { $0.targetNames.contains { $0.lowercased() + "-" + info == stem } }
    return owned.isEmpty ? tables(named: [info], at: path) : owned
  }
}
