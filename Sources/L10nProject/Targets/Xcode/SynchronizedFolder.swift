import L10nKit

/// A folder whose files are members of its targets without being listed, as of Xcode 16.
struct SynchronizedFolder: Sendable {
  /// Files that leave a target which owns the folder, or join one that does not.
  struct Exceptions: Sendable {
    let object: PBXObject
    let names: Set<String>
  }

  let group: PBXObject
  let path: String
  let exceptions: [Exceptions]
  private let files: [String]
  /// Folders inside that build as packages instead.
  private let packages: [String]

  init(_ group: PBXObject, path: String, in document: PBXDocument, files source: any FileSource, tree: FileTree) {
    self.group = group
    self.path = path
    exceptions = document.objects("exceptions", of: group).map {
      Exceptions(object: $0, names: Set($0["membershipExceptions"]?.strings ?? []))
    }
    files = Array(tree.paths(atOrBelow: path))
    packages = files.filter { SwiftPackage.isManifest($0, in: source) }.map(Path.parent)
  }

  func isOwned(by target: PBXObject) -> Bool {
    target["fileSystemSynchronizedGroups"]?.strings.contains(group.id) == true
  }

  func members(of target: PBXObject) -> [String] { members(among: files, of: target) }

  /// Whether a file in the folder is a member of the target, or would be if it existed.
  func holds(_ file: String, for target: PBXObject) -> Bool { !members(among: [file], of: target).isEmpty }

  private func members(among candidates: [String], of target: PBXObject) -> [String] {
    let phases = target["buildPhases"]?.strings ?? []
    let flipped = Set(exceptions.filter { $0.object.string("target") == target.id }.flatMap(\.names))
    let copied = Set(exceptions.filter { phases.contains($0.object.string("buildPhase") ?? "") }.flatMap(\.names))
    let isOwner = isOwned(by: target)
    guard isOwner || !flipped.isEmpty || !copied.isEmpty else { return [] }
    return candidates.filter { file in
      guard !packages.contains(where: { Path.isInside(file, $0) }) else { return false }
      let names = flipped.isEmpty && copied.isEmpty ? [] : exceptionNames(for: file)
      return names.contains(where: flipped.contains) != isOwner || names.contains(where: copied.contains)
    }
  }

  /// The spellings under which an exception covers a file, its own first. All variants of a localized file go by one.
  func exceptionNames(for file: String) -> [String] {
    let relative = Path.relative(file, to: path)
    let places = sequence(first: relative, next: Path.parent).prefix { !$0.isEmpty }
    guard case let localized = ProjectItem(relative), localized.region != nil else { return Array(places) }
    return localized.groupNames.map { "/Localized/" + Path.join(localized.folder, $0) } + places
  }
}
