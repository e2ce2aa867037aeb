import L10nKit

extension XcodeProject {
  /// The change that takes locales off the project's known regions. A generated project is left to its generator.
  package func forgetting(_ locales: [LocaleName], files: any FileSource) throws -> Outcome {
    let regions = knownRegions.filter { locales.includes(LocaleName($0)) }
    guard !regions.isEmpty, ProjectGenerator(in: folder, files: files) == nil else { return Outcome() }
    var changes = PBXChanges(document)
    for region in regions { changes.remove(region, from: "knownRegions", of: document.root) }
    guard let edits = changes.edits else {
      return Outcome(
        notices: regions.map { Phrase("in Xcode, remove %@ under Localizations in the project's Info tab", .text($0)) })
    }
    var outcome = Outcome()
    outcome.changes.replace(path, old: document.data, new: try document.source.data(applying: edits))
    return outcome
  }
}
