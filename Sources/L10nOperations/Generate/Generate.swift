import L10nKit
import L10nProject

/// `l10n generate`: writes Swift accessors for the keys of the base language.
package struct Generate: ProjectOperation, Sendable {
  /// The one file that the command line asks for. With nil, the project's settings decide.
  package var output: GenerateSettings.Output?
  /// A SwiftGen configuration under any name.
  package var configuration: String?

  package init() {}

  /// Throws, so that nothing is written, if any of the files cannot be made.
  package func run(_ request: Request) throws -> Outcome {
    var outcome = Outcome()
    for job in try jobs(in: request) { outcome.append(try job.outcome(in: request.project)) }
    outcome.notices += Self.stepsToBuild(outcome.changes, in: request.project)
    return outcome
  }

  /// An Xcode project that lists its sources does not compile a new one by itself.
  private static func stepsToBuild(_ changes: ChangeSet, in project: Project) -> [Phrase] {
    lazy var targets = project.applying(changes).definitions.targets
    return changes.createdPaths.compactMap { path in
      guard let around = project.definitions.xcodeProjects.last(where: { Path.isInside(path, $0.folder) }),
        !targets.contains(where: { $0.sources.contains(path) || $0.folder.map { Path.isInside(path, $0) } == true })
      else { return nil }
      return Phrase("no target in %@ compiles %@ yet; add it there", .path(Path.parent(around.path)), .path(path))
    }
  }

  private func jobs(in request: Request) throws -> [GenerateJob] {
    if let output { return [try job(for: output, in: request)] }
    let project = request.project
    if let configuration {
      let jobs = try SwiftGenConfiguration(at: configuration, in: project).jobs()
      guard jobs.isEmpty else { return jobs }
      throw L10nError(Phrase("%@ is missing here", .quoted("strings")), at: Location(path: configuration))
    }
    let all = GeneratedFile.all(in: project)
    let folder = request.selection.workingFolder
    let near = all.filter { Path.isInside($0.origin, folder) || Path.isInside(folder, Path.parent($0.origin)) }
    var jobs = try (near.isEmpty ? all : near).map { try $0.job.get() }
    if request.selection.bundle != nil || request.selection.table != nil {
      let selected = Set(try request.scope().tables.flatMap(\.files).map(\.path))
      jobs.removeAll { !$0.inputs.contains { selected.contains($0.path) } }
    }
    guard jobs.isEmpty else { return jobs }
    throw L10nError(
      Phrase("nothing says what to generate; name a file with -o, or add \"generate\" to l10n.json"))
  }

  /// What the command line leaves open comes from the settings for that file, or else for that bundle, as when a
  /// plugin chooses the file.
  private func job(for given: GenerateSettings.Output, in request: Request) throws -> GenerateJob {
    let outputs = request.configuration.generate.outputs
    let hasOptions =
      given.name != nil || given.isPublic != nil || given.resourceBundle != nil || request.selection.bundle != nil
      || request.selection.table != nil
    let own = outputs.first { $0.path == given.path }
    if let own, !hasOptions { return try GenerateJob(configured: own, in: request.project) }
    var selection = request.selection
    if let own, let bundle = own.bundle, selection.bundle == nil {
      (selection.workingFolder, selection.bundle) = (request.root, bundle)
    }
    selection.table = selection.table ?? own?.table
    let request = Request(selection, in: request.project)
    let plain = try GenerateJob(given, in: request, settings: nil)
    let paths = plain.inputs.map(\.path)
    let model =
      own ?? outputs.first { (try? GenerateJob(configured: $0, in: request.project))?.inputs.map(\.path) == paths }
    guard let model else { return plain }
    var output = given
    output.name = given.name ?? model.name
    output.isPublic = given.isPublic ?? model.isPublic
    output.resourceBundle = given.resourceBundle ?? model.resourceBundle
    return try GenerateJob(output, in: request, settings: nil)
  }
}
