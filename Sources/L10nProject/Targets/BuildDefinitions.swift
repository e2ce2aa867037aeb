import L10nExtraction
import L10nKit

/// What a tree's project files, generators' descriptions and package manifests say.
package struct BuildDefinitions: Sendable {
  package private(set) var targets: [Target] = []
  package private(set) var xcodeProjects: [XcodeProject] = []
  package private(set) var generatedProjects: [GeneratedProject] = []
  package private(set) var packages: [SwiftPackage] = []
  package private(set) var packagings: [Packaging] = []
  /// Swift files that describe a build and are no part of it.
  package private(set) var manifests: Set<String> = []
  /// The targets of packages that do not count, as an app beside them compiles most of their sources itself. If that
  /// app is only a demo, others build them.
  package private(set) var droppedTargets: [Target] = []
  /// What is not known about the targets.
  package private(set) var unreadParts: [UnreadPart] = []
  /// Project files that could not be read.
  package private(set) var findings: [Finding] = []
  private var doubtfulFolders: Set<String> = []
  private var copyScripts: [CopyScript] = []

  init(tree: FileTree, files: any FileSource) {
    xcodeProjects = read(XcodeProject.paths(in: tree.files)) {
      try XcodeProject(path: $0, files: files, tree: tree)
    }
    targets = xcodeProjects.flatMap(\.targets)
    addGeneratedProjects(in: tree, files: files)
    addPackages(in: tree, files: files)
    packagings = tree.files.filter(Packaging.isDefinition).parallelMap { path in
      (try? SourceText(path: path, decoding: files.read(path))).map { Packaging($0, tree: tree) }
    }.compactMap(\.self)
    copyScripts =
      xcodeProjects.flatMap { $0.copyScripts(files: files) }
      + generatedProjects.compactMap { $0.copyScript(tree: tree, files: files) }
    doubtfulFolders = Set(unreadParts.map(\.folder))
    // A test may copy the tables of an app that was not read, which must not make them the test's.
    for index in targets.indices where targets[index].kind == .test && !doubtfulFolders.isEmpty {
      targets[index].resources = targets[index].resources.filter { doubtfulFolder(around: $0) == nil }
    }
  }

  package var packagesBuiltByApps: [String] { droppedTargets.map(\.definitionPath).uniqued() }

  /// The lookups that build settings name.
  package var routines: [Routine] {
    targets.flatMap(\.lookupMacros).sortedWithoutRepeats.compactMap { try? Routine($0) }
  }

  /// The outermost folder around a path whose files a target may hold that was not read.
  package func doubtfulFolder(around path: String) -> String? {
    doubtfulFolders.isEmpty ? nil : Path.ancestors(of: path).filter(doubtfulFolders.contains).last
  }

  /// The script of the build that may copy a localized file into the product.
  package func script(copying path: String) -> UnreadPart? {
    copyScripts.lazy.compactMap { $0.doubt(about: path) }.first
  }

  /// What is not known about whether a target takes a file.
  func unreadPart(around path: String) -> UnreadPart? {
    doubtfulFolder(around: path).flatMap { folder in unreadParts.first { $0.folder == folder } }
      ?? script(copying: path)
  }

  /// Whether a file that no target lists may ship all the same.
  func mayShip(unlisted path: String) -> Bool { unreadPart(around: path) != nil || isPackaged(path) }

  /// Whether a podspec or a Bazel package ships the file.
  package func isPackaged(_ path: String) -> Bool { packagings.contains { $0.ships(path) } }

  /// The description that a target's project is generated from.
  package func generatedProject(of target: Target) -> GeneratedProject? {
    generatedProjects.first { $0.folder == target.xcodeFolder }
  }

  /// The development language of the innermost Xcode project around a folder.
  func developmentRegion(around folder: String) -> String? {
    let regions =
      generatedProjects.map { ($0.folder, $0.developmentRegion) }
      + xcodeProjects.map { ($0.folder, $0.developmentRegion) }
    return regions.filter { Path.isInside(folder, $0.0) && $0.1 != nil }.max { $0.0.utf8.count < $1.0.utf8.count }?.1
  }

  /// Whether a change to this file's contents alone cannot change what the definitions say.
  func isIndifferent(to path: String) -> Bool {
    TableFormat(path: path) != nil || (Syntax.Language(path: path) != nil && !manifests.contains(path))
  }

  private mutating func addGeneratedProjects(in tree: FileTree, files: any FileSource) {
    let paths = tree.files.filter { ProjectGenerator(of: $0, files: files) != nil }
    let roots = Dictionary(
      uniqueKeysWithValues: paths.filter { $0.hasSuffix(".swift") }.map {
        ($0, ProjectGenerator.tuist.root(ofProjectIn: Path.parent($0), files: files))
      })
    let workspaces = Set(roots.values).map { TuistWorkspace(root: $0, files: files, tree: tree) }
    manifests.formUnion(roots.keys + workspaces.flatMap(\.manifests))
    let all = read(paths) { path in
      try workspaces.first { $0.root == roots[path] }.map {
        try TuistReader.project(at: path, in: $0, files: files, tree: tree)
      } ?? XcodeGenReader.project(at: path, files: files, tree: tree)
    }
    let included = Set(all.flatMap(\.includedFiles))
    for var project in all where !included.contains(project.path) {
      guard !project.targets.isEmpty || !project.unreadParts.isEmpty else { continue }
      project.listTablesLostToCatalogs(in: tree)
      add(project)
    }
  }

  /// A generated project that is checked in may be older than its description, or the description may have been given
  /// up. So a target holds what either says, and the project answers for what the description computes.
  private mutating func add(_ project: GeneratedProject) {
    generatedProjects.append(project)
    let output = xcodeProjects.first { $0.folder == project.folder && $0.name == project.name ?? $0.name }
    if output == nil { unreadParts += project.unreadParts }
    for target in project.targets {
      if let output,
        let index = targets.firstIndex(where: { $0.definitionPath == output.path && $0.name == target.name })
      {
        targets[index].formUnion(target)
      } else {
        targets.append(target)
      }
    }
  }

  private mutating func addPackages(in tree: FileTree, files: any FileSource) {
    let paths = tree.files.filter { SwiftPackage.isManifest($0, in: files) }
    manifests.formUnion(paths)
    packages = read(paths) { try SwiftPackage(path: $0, files: files, tree: tree) }
    let apps = Dictionary(grouping: targets.filter { $0.kind == .app }, by: \.xcodeFolder)
    for index in packages.indices {
      droppedTargets += packages[index].dropTargets(builtBy: apps[Path.parent(packages[index].path)] ?? [])
      targets += packages[index].targets
      unreadParts += packages[index].unreadParts
    }
  }

  private mutating func read<Project: Sendable>(_ paths: [String], with reader: @Sendable (String) throws -> Project)
    -> [Project]
  {
    zip(paths, paths.parallelMap { path in Result { try reader(path) } }).compactMap { path, result in
      if case .failure(let error) = result, let cause = L10nError(error).causes.first { note(cause, in: path) }
      return try? result.get()
    }
  }

  private mutating func note(_ cause: L10nError.Cause, in path: String) {
    let isXcode = Path.fileExtension(Path.parent(path)) == "xcodeproj"
    let folder = Path.parent(isXcode ? Path.parent(path) : path)
    // The generated project stands in for a spec.
    guard !Path.fileExtension(path).hasPrefix("y") || !xcodeProjects.contains(where: { $0.folder == folder }) else {
      return
    }
    let message = Phrase("%@; bundles are found by folder instead, and this file is left alone", .phrase(cause.message))
    findings.append(Finding(.unreadableProject, .warning, message, at: cause.location))
    unreadParts.append(
      UnreadPart(folder: folder, location: cause.location ?? Location(path: path), reason: cause.message))
  }
}
