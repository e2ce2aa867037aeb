import L10nKit
import L10nProject

enum NotInProjectRule: Rule {
  static let name: RuleName = .notInProject
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("The Xcode project does not ship a localized file.") }
  static var explanation: Phrase {
    Phrase(
      """
      The file lies beside others that a target ships, but is in no target itself, so it never reaches a device. \
      `l10n check --fix` adds a forgotten translation to the project. Delete the file if it is no longer needed. \
      Where several whole languages are left out, or a service delivers them, each is reported once, and added only \
      if you name its folders.
      """)
  }

  static var passing: [RuleExample] { [example(children: "EN, DE")] }
  static var failing: [RuleExample] { [example(children: "EN")] }

  static func check(_ scope: Scope, in project: Project) -> [Finding] {
    let layout = project.layout
    guard layout.definitions.targets.contains(where: { $0.xcodeFolder != nil }) else { return [] }
    let shipped = project.shipping.files
    func isBuiltByXcode(_ bundle: ResourceBundle) -> Bool { bundle.target?.xcodeFolder != nil }
    var findings: [Finding] = []
    let tables = scope.tables + scope.skippedTables.filter { $0.exclusion == .unshipped }
    for table in tables where layout.bundles(of: table).contains(where: isBuiltByXcode) {
      findings += check(table, shipped: shipped, in: project)
    }
    var reported: Set<String> = []
    for bundle in scope.bundles where isBuiltByXcode(bundle) {
      // Only a resource that ships in another language is known to be meant for the app.
      let names = Set(bundle.resources.filter { shipped.contains($0.path) }.map(\.name))
      for resource in bundle.resources
      where !shipped.contains(resource.path) && names.contains(resource.name) && reported.insert(resource.path).inserted
      {
        findings.append(forgotten(resource.path, of: bundle.target, in: project).with(locale: resource.locale))
      }
    }
    guard !findings.isEmpty else { return [] }
    // With `zh_CN.lproj -> zh-Hans.lproj`, deleting the one file would delete the one that ships.
    let real = Set(shipped.filter { LocalizedPath($0) != nil }.map(project.files.realPath))
    findings.removeAll { $0.location.map { real.contains(project.files.realPath($0.path)) } == true }
    return summarizingWithheldLanguages(findings, scope.selection, in: project)
  }

  /// Whether to ship a language is the team's decision, so only files that the command line names are mended.
  private static func summarizingWithheldLanguages(_ findings: [Finding], _ selection: Selection, in project: Project)
    -> [Finding]
  {
    let withheld = project.shipping.withheldLanguages
    let byLanguage = Dictionary(grouping: findings) { finding -> LocaleName? in
      guard let locale = finding.locale, withheld.contains(locale), let path = finding.location?.path else {
        return nil
      }
      // `pt_BR` is no language to add where `pt-BR` ships.
      if case .unshipped(.replaced(let other)) = project.shipping.answer(for: path),
        LocalizedPath(other)?.locale.isSame(as: locale) == true
      {
        return nil
      }
      return selection.names(path) ? nil : locale
    }
    return byLanguage.flatMap { language, files -> [Finding] in
      guard let language, let first = representative(among: files, in: project) else { return files }
      let folders = files.compactMap { $0.location.flatMap { LocalizedPath($0.path)?.lproj } }.sortedWithoutRepeats
      return [
        finding(message(leftOut: language, folders: folders, selection, in: project), at: first.location).with(
          locale: language)
      ]
    }
  }

  /// The file that stands for a language: one that a translator has worked on, so that `stub` does not move the finding.
  private static func representative(among files: [Finding], in project: Project) -> Finding? {
    let translated = files.filter { finding in
      guard let path = finding.location?.path, let format = TableFormat(path: path) else { return false }
      let file = project.cache.table(TableReference(path: path, locale: finding.locale, format: format))
      return file.tables.values.contains { table in table.indices.contains { table.state(at: $0) != .new } }
    }
    let candidates = translated.isEmpty ? files : translated
    return candidates.first { $0.table == LocalizedTable.defaultName } ?? candidates.first
  }

  private static func message(
    leftOut language: LocaleName, folders: [String], _ selection: Selection, in project: Project
  ) -> Phrase {
    let projectFolders = project.layout.definitions.targets.compactMap(\.xcodeFolder)
    let nearest = projectFolders.filter { projectFolder in folders.contains { Path.isInside($0, projectFolder) } }.max {
      $0.count < $1.count
    }
    if let projectFolder = nearest ?? projectFolders.first,
      let generator = ProjectGenerator(in: projectFolder, files: project.files)
    {
      return Phrase(
        """
        the Xcode project ships no file in %@, so no user sees that language; include its folders in the \
        description that the project is generated from, and run `%@` in %@
        """, .locale(language), .text(generator.command), .path(projectFolder))
    }
    let operands = folders.map { Path.relative($0, to: selection.workingFolder).shellQuoted }
    return Phrase(
      "the Xcode project ships no file in %@, so no user sees that language; `l10n check --fix %@` adds it",
      .locale(language), .text(operands.joined(separator: " ")))
  }

  private static func check(_ table: LocalizedTable, shipped: Set<String>, in project: Project) -> [Finding] {
    let files = table.files.filter { ProjectItem($0.path).isLocalized && $0.locale != "qqq" }
    let missing = files.filter { !shipped.contains($0.path) && !project.definitions.isPackaged($0.path) }
    guard let first = missing.first else { return [] }
    let target = project.layout.bundles(of: table).compactMap(\.target).first
    var findings: [Finding]
    if missing.count < files.count || table.originals.contains(where: shipped.contains) {
      findings = missing.map { forgotten($0.path, of: target, in: project).with(locale: $0.locale) }
    } else {
      let base = missing.first { $0.locale == table.baseLanguage } ?? first
      let isUsed = !project.usage.uses(of: table).isEmpty
      let message = Phrase(
        "no target ships the table %@ in any language; add it to one, or delete it", .quoted(table.name))
      findings = [
        leftover(base.path, in: project)
          ?? finding(message, at: Location(path: base.path), fix: isUsed ? .addToProject : nil)
      ]
    }
    for index in findings.indices { findings[index].table = table.name }
    return findings
  }

  private static func leftover(_ path: String, in project: Project) -> Finding? {
    guard case .unshipped(.replaced(let successor)) = project.shipping.answer(for: path) else { return nil }
    return finding(
      Phrase("no user sees this file, as %@ has taken its place; delete it", .path(successor)), at: Location(path: path)
    )
  }

  private static func forgotten(_ path: String, of target: Target?, in project: Project) -> Finding {
    if let leftover = leftover(path, in: project) { return leftover }
    if let description = target.flatMap(project.definitions.generatedProject) {
      return finding(
        Phrase(
          "no target in %@ takes this file, so no user sees it; add it there, or delete it", .path(description.path)),
        at: Location(path: path))
    }
    return finding(
      Phrase("the Xcode project does not ship this file, so no user sees it; add it to the project, or delete it"),
      at: Location(path: path), fix: .addToProject)
  }

  private static func example(children: String) -> RuleExample {
    RuleExample.texts("Pond", "Teich").adding(
      "Pond.xcodeproj/project.pbxproj",
      """
      {objectVersion = 56; rootObject = PROJECT; objects = {
        PROJECT = {isa = PBXProject; mainGroup = GROUP; targets = (APP); };
        APP = {isa = PBXNativeTarget; name = Pond; buildPhases = (RESOURCES); };
        RESOURCES = {isa = PBXResourcesBuildPhase; files = (BUILD); };
        BUILD = {isa = PBXBuildFile; fileRef = TABLE; };
        GROUP = {isa = PBXGroup; children = (TABLE); };
        TABLE = {isa = PBXVariantGroup; name = Localizable.strings; children = (\(children)); };
      \(children.split(separator: ", ").map(reference).joined(separator: "\n"))
      }; }
      """)
  }

  private static func reference(_ id: Substring) -> String {
    "  \(id) = {isa = PBXFileReference; path = \(id.lowercased()).lproj/Localizable.strings; };"
  }
}
