import L10nKit

/// What a project.pbxproj or project.xcproj says about its targets and their files.
///
/// A target lists the files that the project names, so some may be absent from the disk or ignored by git.
package struct XcodeProject: Sendable {
  package let path: String
  package private(set) var targets: [Target] = []

  package let document: PBXDocument
  package let groups: GroupTree
  let synchronizedFolders: [SynchronizedFolder]
  /// The object behind each of `targets`.
  let targetObjects: [PBXObject]
  package let tree: FileTree

  /// - Parameter tree: For the folders whose contents the project does not list.
  /// - Throws: if the file cannot be parsed or is of an unknown version.
  package init(path: String, files: any FileSource, tree: FileTree) throws {
    let document = try PBXDocument(path: path, data: files.read(path))
    let groups = GroupTree(document, tree: tree)
    (self.path, self.document, self.groups, self.tree) = (path, document, groups, tree)
    synchronizedFolders = groups.nodes.filter { $0.kind == .synchronizedGroup }.compactMap { group in
      groups.path(of: group).map { SynchronizedFolder(group, path: $0, in: document, files: files, tree: tree) }
    }
    targetObjects = document.objects("targets", of: document.root).filter { $0.kind == .nativeTarget }
    var settings = BuildSettings(sourceRoot: document.sourceRoot, projectName: name)
    settings.add(from: document.root, in: document, groups: groups, files: files)
    targets = targetObjects.map { readTarget($0, inheriting: settings, files: files) }
    assignHeaders()
    for index in targets.indices { targets[index].tidy() }
  }

  /// The project files among a tree's. Xcode's conversion to JSON may leave the older one behind.
  static func paths(in tree: [String]) -> [String] {
    let json = tree.filter { $0.hasSuffix(".xcodeproj/project.xcproj") }
    let converted = Set(json.map(Path.parent))
    return (json + tree.filter { $0.hasSuffix(".xcodeproj/project.pbxproj") && !converted.contains(Path.parent($0)) })
      .sorted()
  }

  var name: String { Path.stem(Path.parent(path)) }

  package var developmentRegion: String? { document.root.string("developmentRegion") }

  package var knownRegions: [String] { document.root["knownRegions"]?.strings ?? [] }

  /// Every file that the navigator shows, whether or not a target has it.
  package var referencedFiles: Set<String> {
    Set(groups.nodes.filter { $0.kind == .fileReference || $0.kind == .synchronizedGroup }.flatMap(files(of:)))
  }

  /// The files that a reference or a variant group stands for. A reference to a folder stands for all it holds.
  package func files(of node: PBXObject) -> [String] {
    let references = node.kind == .variantGroup ? document.objects("children", of: node) : [node]
    return references.compactMap(groups.path).flatMap { path in
      let contents = tree.paths(atOrBelow: path)
      return contents.isEmpty ? [path] : Array(contents)
    }
  }

  private func readTarget(_ object: PBXObject, inheriting inherited: BuildSettings, files: any FileSource) -> Target {
    var target = Target(
      name: object.string("name") ?? object.id, kind: Target.Kind(productType: object.string("productType")),
      definitionPath: path)
    var settings = inherited.forTarget(named: target.name)
    settings.add(from: object, in: document, groups: groups, files: files)
    settings.apply(to: &target)
    target.infoPlist = target.infoPlist.map(tree.spelling)
    target.xcodeFolder = folder
    target.baseLanguage = developmentRegion
    target.dependencies =
      document.objects("dependencies", of: object).compactMap(dependencyName)
      + document.objects("packageProductDependencies", of: object).compactMap { $0.string("productName") }
    for phase in document.objects("buildPhases", of: object) {
      for buildFile in document.objects("files", of: phase) { add(buildFile, in: phase, to: &target) }
    }
    for folder in synchronizedFolders { target.add(folder.members(of: object).filter { $0 != target.infoPlist }) }
    let owned = synchronizedFolders.filter { $0.isOwned(by: object) }.map(\.path)
    target.folder = owned.first { Path.isInside(target.infoPlist ?? "", $0) } ?? owned.first
    if settings.buildsOnlyKnownLocalizations, !knownRegions.isEmpty {
      target.builtLanguages = Set(knownRegions + ["Base", "mul", developmentRegion ?? "en"])
      target.resources = target.resources.filter { path in
        guard let file = LocalizedPath(path), !ResourceBundle.isWrapper(file.folder) else { return true }
        return target.builds(language: file.locale.spelling) || target.copiedFolder(hiding: path) != nil
      }
    }
    return target
  }

  private func add(_ buildFile: PBXObject, in phase: PBXObject, to target: inout Target) {
    guard let node = document.object("fileRef", of: buildFile) else {
      if let name = document.object("productRef", of: buildFile)?.string("productName") {
        target.dependencies.append(name)
      }
      return
    }
    guard let path = groups.path(of: node) else {
      if node.string("sourceTree") == "BUILT_PRODUCTS_DIR" { target.dependencies.append(producerName(of: node)) }
      return
    }
    switch phase.kind {
    case .sourcesPhase, .headersPhase:
      // An intent definition is compiled, and its tables ship.
      if node.kind == .variantGroup {
        target.add(files(of: node))
      } else if BuildRole(of: path) == .source || BuildRole(of: path) == .header {
        target.sources.append(path)
      }
    case .resourcesPhase, .copyPhase:
      let contents = files(of: node)
      target.resources += contents
      if node.kind == .fileReference, contents != [path] { target.copiedFolders.append(path) }
    default: break
    }
  }

  private func dependencyName(_ dependency: PBXObject) -> String? {
    document.object("target", of: dependency)?.string("name")
      ?? document.object("productRef", of: dependency)?.string("productName") ?? dependency.string("name")
  }

  /// The target that builds a product. For one of another project, the product's name has to do.
  private func producerName(of product: PBXObject) -> String {
    if let name = targetObjects.first(where: { $0.string("productReference") == product.id })?.string("name") {
      return name
    }
    let file = Path.name(product.string("path") ?? "")
    return String(Path.stem(file).dropFirst(file.hasPrefix("lib") && file.hasSuffix(".a") ? 3 : 0))
  }

  /// An app lists no headers. Each goes with the source of its name, or else with the nearest folder of sources.
  private mutating func assignHeaders() {
    let headers = groups.nodes.compactMap(groups.path).filter { BuildRole(of: $0) == .header }
    guard !headers.isEmpty else { return }
    var (byStem, byFolder): ([String: Set<Int>], [String: Set<Int>]) = ([:], [:])
    func stem(_ path: String) -> String { Path.join(Path.parent(path), Path.stem(path)) }
    for (index, target) in targets.enumerated() {
      for source in target.sources {
        byFolder[Path.parent(source), default: []].insert(index)
        if !source.hasSuffix(".swift") { byStem[stem(source), default: []].insert(index) }
      }
    }
    for header in headers {
      let folders = Path.ancestors(of: Path.parent(header))
      let owners = byStem[stem(header)] ?? folders.first { byFolder[$0] != nil }.flatMap { byFolder[$0] }
      for index in owners ?? [] { targets[index].sources.append(header) }
    }
  }
}
