import L10nKit
import L10nProject

enum ShadowedResourceRule: Rule {
  static let name: RuleName = .shadowedResource
  static let severity: Severity = .error
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("An unlocalized copy hides the localized files.") }
  static var explanation: Phrase {
    Phrase(
      """
      A bundle looks outside its `.lproj` folders first, so every user gets that copy and no translation. Remove it, \
      or move it into the base language's folder.
      """)
  }

  static var passing: [RuleExample] { [.texts("Pond", "Teich")] }
  static var failing: [RuleExample] {
    [RuleExample.texts("Pond", "Teich").adding("Localizable.strings", #""key" = "Pond";"#)]
  }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    var reported: Set<String> = []
    return scope.bundles.flatMap { bundle in
      let tables = project.layout.tables(of: bundle)
      let all =
        bundle.resources + tables.flatMap(\.files).filter { $0.locale != nil }.compactMap { LocalizedPath($0.path) }
      // What a target that was not read may ship proves nothing, and an error must be true.
      func ships(_ path: String) -> Bool { bundle.target == nil || project.shipping.isListed(path, by: bundle) }
      let localized = all.filter { !$0.locale.isBaseFolder && ships($0.path) }
      let byName = Dictionary(grouping: localized, by: \.name)
      // A plain table ships in the bundle's root from whichever folder it is in.
      let plainTables = tables.filter(\.isUnlocalized).flatMap(\.files).map(\.path)
      return byName.sorted { $0.key < $1.key }.flatMap { name, files in
        let beside = Set(files.map(\.folder)).map { Path.join($0, name) }.filter {
          !project.tree.paths(atOrBelow: $0).isEmpty
        }
        return (beside.sorted() + plainTables.filter { Path.name($0) == name })
          .filter { ships($0) && !SourceIndex.isSource($0) && reported.insert($0).inserted }
          .map { path in
            let isCertain = (bundle.target != nil || isResource(name)) && !isUnread(name, of: bundle, in: project)
            return finding(shadowing: files, at: path, isCertain: isCertain)
          }
      }
    }
  }

  /// What reads a table that no lookup names may open the `.lproj` folder itself, as a swizzled `Bundle` does.
  private static func isUnread(_ name: String, of bundle: ResourceBundle, in project: Project) -> Bool {
    guard TableFormat(path: name) != nil, Path.stem(name) != LocalizedTable.defaultName, !bundle.sources.isEmpty
    else { return false }
    return project.layout.tables(named: Path.stem(name), in: bundle).allSatisfy {
      $0.kind == .code && project.usage.uses(of: $0).isEmpty
    }
  }

  /// Without a project file, a README or a script beside the folders is likely not shipped at all.
  private static func isResource(_ name: String) -> Bool {
    !["md", "txt", "sh", "py", "rb", ""].contains(Path.fileExtension(name))
  }

  private static func finding(shadowing files: [LocalizedPath], at path: String, isCertain: Bool) -> Finding {
    let message = Phrase(
      "every user gets this file, and never the localized ones such as %@; remove it", .path(files.first?.path ?? path))
    return finding(message, at: Location(path: path)).with(severity: isCertain ? .error : .warning)
  }
}
