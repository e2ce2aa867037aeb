import L10nKit

extension XcodeProject {
  /// The folder that holds the .xcodeproj.
  package var folder: String { document.folder }

  /// The change to the project file that makes it follow the localized files which `changes` creates and removes.
  /// Where editing is not safe, the outcome has no change, and its notices give the steps to take in Xcode.
  /// - Parameters:
  ///   - existing: Files on disk that should join the project too.
  ///   - owners: The names of the targets for a file that the project has in no other language or form.
  package func edits(
    for changes: ChangeSet, adding existing: [String] = [], files: any FileSource,
    owners: (ProjectItem) -> [String] = { _ in [] }
  ) -> Outcome {
    let added = items(for: changes.createdPaths + existing)
    let removed = changes.removedPaths
    var editor = ProjectEditor(self, adding: added, removing: removed, owners: owners)
    let shipped = Set(targets.flatMap(\.resources) + editor.joined.map(\.path))
    let regions =
      editor.joined.compactMap(\.region)
      + changes.changes.filter { shipped.contains($0.path) }.flatMap(newCatalogLocales)
    // Xcode does not count the folder of interface catalogs as a region.
    editor.addKnownRegions(regions.filter { $0 != "mul" })
    guard !editor.changes.isEmpty else { return Outcome() }
    if let generator = ProjectGenerator(in: folder, files: files) {
      return Outcome(notices: [generator.step(in: generator.root(ofProjectIn: folder, files: files))])
    }
    guard let change = checkedChange(by: editor, after: changes, files: files) else {
      return Outcome(notices: manualSteps(adding: editor.joined, removing: removed, regions: regions))
    }
    return Outcome(changes: change)
  }

  /// Whether `edits(for:adding:)` has a change for these files. It skips reading the result back, which takes longest.
  func canAdd(_ existing: [String], files: any FileSource, owners: (ProjectItem) -> [String]) -> Bool {
    guard ProjectGenerator(in: folder, files: files) == nil else { return false }
    let changes = ProjectEditor(self, adding: items(for: existing), removing: [], owners: owners).changes
    return !changes.isEmpty && changes.edits != nil
  }

  /// A project lists a nib or another folder in an `.lproj` as one item, unless it lists the files in it.
  private func items(for paths: [String]) -> [ProjectItem] {
    let items = paths.map(ProjectItem.init).filter(\.isLocalized)
    let hasNested = items.contains { $0.outermost.path != $0.path }
    let listed = Set(hasNested ? groups.nodes.compactMap(groups.path).map { ProjectItem($0).name } : [])
    return items.map { listed.contains($0.name) ? $0.path : $0.outermost.path }.sortedWithoutRepeats.map(
      ProjectItem.init)
  }

  private func newCatalogLocales(in change: ChangeSet.Change) -> [String] {
    func locales(_ data: Bytes?) -> Set<String> {
      Set(data.map { Array(CatalogFile(path: change.path, data: $0, locale: "en").tables.keys) } ?? [])
    }
    guard Path.fileExtension(change.path) == "xcstrings" else { return [] }
    let unknown = locales(change.new).subtracting(knownRegions)
    return unknown.isEmpty ? [] : unknown.subtracting(locales(change.old)).sorted()
  }

  /// Reads the edited project back: it must ship the new files and mention no object that is gone.
  private func checkedChange(by editor: ProjectEditor, after changes: ChangeSet, files: any FileSource) -> ChangeSet? {
    guard let edits = editor.changes.edits, let data = try? document.source.data(applying: edits)
    else { return nil }
    var newTree = tree
    newTree.files = Set(tree.files + editor.joined.map(\.path)).subtracting(changes.removedPaths).sorted()
    var change = ChangeSet()
    change.replace(path, old: document.data, new: data)
    guard let edited = try? XcodeProject(path: path, files: OverlayFiles(files, applying: change), tree: newTree),
      Set(edited.targets.flatMap(\.resources)).isSuperset(of: editor.joined.map(\.path))
    else { return nil }
    // In JSON no object is named apart from where it stands, and ids are made up anew at each reading.
    guard document.format == .openStep else { return change }
    let gone = Set(document.objects.filter(editor.changes.removes).map(\.id))
    let isDangling = edited.document.objects.contains { object in
      !gone.isEmpty
        && (object.member.value.members ?? []).contains { field in
          gone.contains(field.value.string ?? "") || field.value.strings.contains(where: gone.contains)
        }
    }
    return isDangling ? nil : change
  }

  private func manualSteps(adding added: [ProjectItem], removing removed: [String], regions: [String]) -> [Phrase] {
    let referenced = referencedFiles
    let newRegions = Set(regions).subtracting(knownRegions + ["mul"]).sorted()
    return [Phrase("%@ cannot be edited safely, so it was left alone", .path(Path.parent(path)))]
      + added.map { Phrase("in Xcode, add %@ with File > Add Files and tick its targets", .path($0.path)) }
      + removed.filter(referenced.contains).map { Phrase("in Xcode, delete the reference to %@", .path($0)) }
      + newRegions.map { Phrase("in Xcode, add %@ under Localizations in the project's Info tab", .text($0)) }
  }
}
