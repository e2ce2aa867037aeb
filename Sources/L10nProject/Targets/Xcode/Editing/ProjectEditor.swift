import L10nKit

/// Works out what Xcode would change in a project when localized files come and go.
struct ProjectEditor {
  private let project: XcodeProject
  private let index: ReferenceIndex
  private(set) var changes: PBXChanges
  /// The files that a target ships once the edits are made, if all went well.
  private(set) var joined: [ProjectItem] = []
  /// The variant groups that gain a child, and so stay even if they lose all others.
  private var grown: Set<Int> = []
  private var newResourcesPhases: [Int: [PBXText.Link]] = [:]

  private var document: PBXDocument { project.document }

  /// - Parameter owners: The names of the targets for a file that the project has in no other language or form.
  init(
    _ project: XcodeProject, adding added: [ProjectItem], removing removed: [String],
    owners: (ProjectItem) -> [String]
  ) {
    self.project = project
    index = ReferenceIndex(project)
    changes = PBXChanges(project.document)
    let units = Dictionary(grouping: added.filter { !joinExisting($0) }) {
      [$0.folder, $0.name, "\($0.region == nil)"]
    }
    for files in units.values.sorted(by: { $0[0].path < $1[0].path }) { addUnit(files, owners: owners(files[0])) }
    addResourcesPhases()
    for folder in project.synchronizedFolders { moveExceptions(in: folder, adding: added, removing: removed) }
    for reference in removed.flatMap(index.references) { remove(reference) }
  }

  mutating func addKnownRegions(_ regions: [String]) {
    var known = Set(project.knownRegions)
    let first = known.isEmpty && !regions.isEmpty ? [project.developmentRegion].compactMap(\.self) : []
    for region in first + regions where known.insert(region).inserted {
      changes.insert(.text(region), into: "knownRegions", of: document.root)
    }
  }

  /// - Returns: false if the file needs a variant group or a reference of its own.
  private mutating func joinExisting(_ file: ProjectItem) -> Bool {
    if index.copiedFolder(holding: file.path) != nil { return true }
    var units = index.references(to: file.path).map(index.unit)
    if units.isEmpty {
      units = index.variantGroups(for: file)
      for group in units {
        let child = addReference(to: file, from: project.groups.path(of: group), seed: group.id)
        changes.insert(.link(child), into: "children", of: group)
        if grown.insert(group.index).inserted { shipInPlaceOfChildren(group) }
      }
    }
    let folders = project.synchronizedFolders.filter { Path.isInside(file.path, $0.path) }
    let isMember = folders.contains { folder in project.targetObjects.contains { folder.holds(file.path, for: $0) } }
    let nodes = units + units.filter { grown.contains($0.index) }.flatMap { document.objects("children", of: $0) }
    if isMember || nodes.contains(where: { !index.memberships(of: $0).isEmpty }) { joined.append(file) }
    return !units.isEmpty || !folders.isEmpty
  }

  /// Some projects list "Base in Resources", one child of a variant group, which would leave a new language out.
  private mutating func shipInPlaceOfChildren(_ group: PBXObject) {
    guard index.memberships(of: group).isEmpty else { return }
    let children = document.objects("children", of: group)
    let memberships = children.flatMap(index.memberships).filter { $0.phase.kind != .sourcesPhase }
    for target in memberships.map(\.target).uniqued(by: \.index) {
      ship(PBXText.Link(id: group.id, name: group.string("name") ?? ""), in: target, like: children)
    }
    for membership in memberships { remove(membership) }
  }

  /// Adds a variant group for the languages of one new resource, or a plain reference for a catalog.
  private mutating func addUnit(_ files: [ProjectItem], owners: [String]) {
    let (file, relatives) = (files[0], index.relatives(of: files[0]))
    let targets = project.targetObjects.filter { target in
      guard relatives.isEmpty else { return relatives.flatMap(index.memberships).contains { $0.target === target } }
      return owners.contains(target.string("name") ?? "")
    }
    guard !targets.isEmpty, let parent = relatives.first.flatMap(project.groups.parent) ?? index.group(for: file.folder)
    else { return }
    let folder = project.groups.path(of: parent)
    let unit: PBXText.Link
    if file.region == nil {
      unit = addReference(to: file, from: folder, seed: "")
    } else {
      let ordered = files.filter { isBase($0) } + files.filter { !isBase($0) }
      let children = ordered.map { addReference(to: $0, from: folder, seed: "") }
      unit = changes.add(
        .variantGroup, named: file.name, seed: Path.relative(Path.join(file.folder, file.name), to: document.folder),
        ["children": .list(children), "name": .text(file.name), "sourceTree": .text("<group>")])
    }
    changes.insert(.link(unit), into: "children", of: parent, before: relatives.first?.id)
    for target in targets { ship(unit, in: target, like: relatives) }
    joined += files
  }

  private func isBase(_ file: ProjectItem) -> Bool { file.region == "Base" || file.region == project.developmentRegion }

  /// - Parameter folder: What the reference's group stands for, or nil if that is no folder of the project.
  private mutating func addReference(to file: ProjectItem, from folder: String?, seed: String) -> PBXText.Link {
    let path = Path.relative(file.path, to: folder ?? document.sourceRoot)
    let name = file.region ?? file.name
    var fields: [String: PBXText.Value] = [
      "lastKnownFileType": .text(PBXText.fileType(forExtension: file.type)), "path": .text(path),
      "sourceTree": .text(folder == nil ? "SOURCE_ROOT" : "<group>"),
    ]
    if name != path { fields["name"] = .text(name) }
    return changes.add(.fileReference, named: name, seed: seed + Path.relative(file.path, to: document.folder), fields)
  }

  private mutating func ship(_ unit: PBXText.Link, in target: PBXObject, like relatives: [PBXObject]) {
    let model = relatives.flatMap(index.memberships).first { $0.target === target && $0.phase.kind != .sourcesPhase }
    let phase = model?.phase ?? document.objects("buildPhases", of: target).first { $0.kind == .resourcesPhase }
    let phaseName = phase?.string("name") ?? (phase?.kind == .copyPhase ? "CopyFiles" : "Resources")
    let buildFile = changes.add(
      .buildFile, named: "\(unit.name) in \(phaseName)", seed: unit.id + target.id, ["fileRef": .link(unit)])
    guard let phase else { return newResourcesPhases[target.index, default: []].append(buildFile) }
    changes.insert(.link(buildFile), into: "files", of: phase, before: model?.buildFile.id)
  }

  private mutating func addResourcesPhases() {
    for target in project.targetObjects {
      guard let files = newResourcesPhases[target.index] else { continue }
      let phase = changes.add(
        .resourcesPhase, named: "Resources", seed: target.id,
        [
          "buildActionMask": .text("2147483647"), "files": .list(files),
          "runOnlyForDeploymentPostprocessing": .text("0"),
        ])
      changes.insert(.link(phase), into: "buildPhases", of: target)
    }
  }

  /// Where a file's membership is an exception, the file that takes its place needs the same one.
  private mutating func moveExceptions(in folder: SynchronizedFolder, adding added: [ProjectItem], removing: [String]) {
    let gone = Set(removing)
    let kept = project.tree.paths(atOrBelow: folder.path).filter { !gone.contains($0) } + added.map(\.path)
    for exceptions in folder.exceptions {
      var names = exceptions.names
      for old in removing.map(ProjectItem.init) where Path.isInside(old.path, folder.path) {
        guard let name = folder.exceptionNames(for: old.path).first, exceptions.names.contains(name) else { continue }
        for new in added where new.folder == old.folder && new.stem == old.stem && new.isTable == old.isTable {
          let spellings = folder.exceptionNames(for: new.path)
          guard let own = spellings.first, !spellings.contains(where: names.contains) else { continue }
          names.insert(own)
          let next = exceptions.object["membershipExceptions"]?.strings.first { $0.lowercased() > own.lowercased() }
          changes.insert(.text(own), into: "membershipExceptions", of: exceptions.object, before: next)
        }
        if !kept.contains(where: { $0.hasSuffix(old.name) && folder.exceptionNames(for: $0).contains(name) }) {
          changes.remove(name, from: "membershipExceptions", of: exceptions.object)
        }
      }
    }
  }

  private mutating func remove(_ reference: PBXObject) {
    detach(reference)
    let group = index.unit(of: reference)
    if group !== reference, !grown.contains(group.index),
      document.objects("children", of: group).allSatisfy(changes.removes)
    {
      detach(group)
    }
  }

  private mutating func detach(_ node: PBXObject) {
    changes.remove(node)
    if let parent = project.groups.parent(of: node) { changes.remove(node.id, from: "children", of: parent) }
    for membership in index.memberships(of: node) { remove(membership) }
  }

  private mutating func remove(_ membership: ReferenceIndex.Membership) {
    changes.remove(membership.buildFile)
    changes.remove(membership.buildFile.id, from: "files", of: membership.phase)
  }
}
