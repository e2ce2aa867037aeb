import L10nKit

/// The ways back from a file to the objects of a project that mention it.
struct ReferenceIndex {
  /// A reference's or variant group's place in a target.
  struct Membership {
    let buildFile: PBXObject
    let phase: PBXObject
    let target: PBXObject
  }

  private let project: XcodeProject
  private var referencesByPath: [String: [PBXObject]] = [:]
  /// By the folder that holds the file or its `.lproj`.
  private var referencesByFolder: [String: [(file: ProjectItem, reference: PBXObject)]] = [:]
  private var membershipsByNode: [String: [Membership]] = [:]

  init(_ project: XcodeProject) {
    self.project = project
    for node in project.groups.nodes where node.kind == .fileReference {
      guard let file = project.groups.path(of: node).map(ProjectItem.init) else { continue }
      referencesByPath[file.path, default: []].append(node)
      referencesByFolder[file.folder, default: []].append((file, node))
    }
    for target in project.targetObjects {
      for phase in project.document.objects("buildPhases", of: target) {
        for buildFile in project.document.objects("files", of: phase) {
          guard let id = buildFile.string("fileRef") else { continue }
          membershipsByNode[id, default: []].append(Membership(buildFile: buildFile, phase: phase, target: target))
        }
      }
    }
  }

  func references(to path: String) -> [PBXObject] { referencesByPath[path] ?? [] }

  func memberships(of node: PBXObject) -> [Membership] { membershipsByNode[node.id] ?? [] }

  /// What a build phase lists for a reference: its variant group, or the reference itself.
  func unit(of reference: PBXObject) -> PBXObject {
    project.groups.parent(of: reference).flatMap { $0.kind == .variantGroup ? $0 : nil } ?? reference
  }

  /// The reference to a folder that a target copies whole with the file in it.
  func copiedFolder(holding path: String) -> PBXObject? {
    sequence(first: Path.parent(path)) { $0.utf8.count > 1 ? Path.parent($0) : nil }
      .flatMap(references).first { !memberships(of: unit(of: $0)).isEmpty }
  }

  /// The variant groups that hold the file in other languages, one for each target. Where each language has a group of
  /// its own, a file in all of them would be copied several times, which fails the build.
  func variantGroups(for file: ProjectItem) -> [PBXObject] {
    guard file.region != nil else { return [] }
    let names = file.groupNames
    let groups = units(in: file.folder) { $0.region != nil && names.contains($0.name) }
      .filter { $0.kind == .variantGroup }
    var served: Set<Int> = []
    let needed = groups.sorted { memberships(of: $0).count > memberships(of: $1).count }.filter { group in
      let targets = Set(memberships(of: group).map(\.target.index))
      guard !targets.isEmpty, targets.isDisjoint(with: served) else { return false }
      served.formUnion(targets)
      return true
    }
    return needed.isEmpty ? Array(groups.prefix(1)) : needed
  }

  /// The references and variant groups of the same resource or table in another form, which a new one takes after.
  func relatives(of file: ProjectItem) -> [PBXObject] {
    let same = units(in: file.folder) { file.isTable ? $0.isTable && $0.stem == file.stem : $0.name == file.name }
    return same.isEmpty ? units(in: file.folder) { $0.type == "lproj" } : same
  }

  /// The group for a new file in `folder`: that of its neighbours, else the deepest that stands for a folder above.
  func group(for folder: String) -> PBXObject? {
    let neighbours = units(in: folder) { $0.isTable }
    if let parent = neighbours.lazy.compactMap(project.groups.parent).first { return parent }
    let above = project.groups.nodes.filter { node in
      node.kind == .group && project.groups.path(of: node).map { Path.isInside(folder, $0) } == true
    }
    let depth = above.map { project.groups.path(of: $0)?.utf8.count }.compactMap(\.self).max()
    return above.first { project.groups.path(of: $0)?.utf8.count == depth }
      ?? project.document.object("mainGroup", of: project.document.root)
  }

  private func units(in folder: String, where isWanted: (ProjectItem) -> Bool) -> [PBXObject] {
    (referencesByFolder[folder] ?? []).filter { isWanted($0.file) }.map { unit(of: $0.reference) }
      .uniqued(by: \.index)
  }
}
