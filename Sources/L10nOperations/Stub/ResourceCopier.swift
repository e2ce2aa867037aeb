import L10nKit
import L10nProject

/// `stub --resource`: copies an image, nib or document into locales, to be replaced by a localized one.
struct ResourceCopier {
  let project: Project
  let scope: Scope

  func copy(_ names: [String], to locales: [LocaleName]) throws -> ChangeSet {
    var changes = ChangeSet()
    for name in names {
      let localized = scope.bundles.filter { $0.resources.contains { matches($0, name) } }
      for bundle in localized { try copyLocalized(name, of: bundle, to: locales, into: &changes) }
      if localized.isEmpty { try localizePlain(name, for: locales, into: &changes) }
    }
    return changes
  }

  /// A name matches a file, a package such as a nib, or the path of either.
  private func matches(_ resource: LocalizedPath, _ name: String) -> Bool {
    Path.isInside(resource.name, name)
      || Path.isInside(resource.path, Path.resolve(name, in: scope.selection.workingFolder))
  }

  private func copyLocalized(
    _ name: String, of bundle: ResourceBundle, to locales: [LocaleName], into changes: inout ChangeSet
  ) throws {
    let copies = bundle.resources.filter { matches($0, name) }
    let names = copies.map(\.locale)
    for locale in locales {
      let origin = (locale.parents(in: names) + [bundle.baseLanguage, .base]).first(
        where: names.contains)
      for resource in copies where resource.locale == origin ?? names.first {
        let path = Path.join(project.placement.lproj(for: locale, in: resource.folder, of: [bundle]), resource.name)
        if !project.files.exists(path) { changes.replace(path, old: nil, new: try project.files.read(resource.path)) }
      }
    }
  }

  /// A file outside the `.lproj` folders would hide the copies, so it becomes the base language's.
  private func localizePlain(_ name: String, for locales: [LocaleName], into changes: inout ChangeSet) throws {
    let path = try plainFile(named: name)
    let bundles = scope.bundles.filter { $0.target?.resources.contains(path) ?? Path.isInside(path, $0.primaryFolder) }
    let nearest = bundles.max { $0.primaryFolder.utf8.count < $1.primaryFolder.utf8.count } ?? scope.bundles.first
    let folder =
      nearest?.target == nil && !bundles.isEmpty ? nearest?.primaryFolder ?? Path.parent(path) : Path.parent(path)
    let data = try project.files.read(path)
    try changes.move(
      path, into: project.placement.lproj(for: nearest?.baseLanguage ?? "en", in: folder, of: bundles),
      in: project.files)
    for locale in locales {
      let copy = Path.join(project.placement.lproj(for: locale, in: folder, of: bundles), Path.name(path))
      if !project.files.exists(copy) { changes.replace(copy, old: nil, new: data) }
    }
  }

  private func plainFile(named name: String) throws -> String {
    let given = Path.resolve(name, in: scope.selection.workingFolder)
    let plain = project.tree.files.filter { scope.selection.contains($0) && LocalizedPath($0) == nil }
    let found = plain.contains(given) ? [given] : plain.filter { $0.hasSuffix("/" + name) }
    guard let path = found.first else {
      let known = scope.bundles.flatMap(\.resources).map(\.name) + plain.map(Path.name)
      throw L10nError(Phrase("there is no resource %@", .quoted(name)).suggesting(for: name, among: known))
    }
    guard found.count == 1 else {
      throw L10nError(Phrase("both %@ and %@ have that name; give the path of one", .path(path), .path(found[1])))
    }
    return path
  }
}

extension ChangeSet {
  mutating func move(_ path: String, into folder: String, in files: any FileSource) throws {
    let target = Path.join(folder, Path.name(path))
    guard !files.exists(target) else {
      throw L10nError(Phrase("this file cannot move to %@, which exists", .path(target)), at: Location(path: path))
    }
    let data = try files.read(path)
    replace(target, old: nil, new: data)
    replace(path, old: data, new: nil)
  }
}
