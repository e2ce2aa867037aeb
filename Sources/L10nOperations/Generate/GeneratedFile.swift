import L10nKit
import L10nProject

/// A file of accessors that the project asks for, with its job or the reason why there is none.
struct GeneratedFile {
  /// Nil if the settings cannot be read that far.
  let path: String?
  /// The file that asks for it: its settings, or itself.
  let origin: String
  let job: Result<GenerateJob, any Error>

  /// Those that `l10n.json` and the SwiftGen configurations name.
  static func configured(in project: Project) -> [GeneratedFile] {
    let settings = Path.join(project.root, Configuration.fileName)
    let own = project.configuration.generate.outputs.map { output in
      GeneratedFile(
        path: output.path, origin: settings, job: Result { try GenerateJob(configured: output, in: project) })
    }
    return distinct(own + SwiftGenConfiguration.paths(in: project).flatMap { files(ofSwiftGen: $0, in: project) })
  }

  /// Those, and the files whose header says how to make them again.
  static func all(in project: Project) -> [GeneratedFile] {
    let configured = configured(in: project)
    let known = Set(configured.compactMap(\.path))
    let sources = project.sources.filter { !known.contains($0) && Path.fileExtension($0) == "swift" }
      .parallelMap(project.cache.source(at:)).compactMap { try? $0.get().source }
    return configured + sources.compactMap { recorded(in: $0, of: project) }
  }

  static func files(ofSwiftGen path: String, in project: Project) -> [GeneratedFile] {
    do {
      let configuration = try SwiftGenConfiguration(at: path, in: project)
      return configuration.sections.flatMap { section in
        section.outputs.map { output in
          GeneratedFile(
            path: try? configuration.outputPath(of: output), origin: path,
            job: Result { try configuration.job(for: output, of: section) })
        }
      }
    } catch {
      return [GeneratedFile(path: nil, origin: path, job: .failure(error))]
    }
  }

  private static func recorded(in source: SourceText, of project: Project) -> GeneratedFile? {
    let path = source.path
    guard GenerationRecord.isIn(source.bytes), project.layout.exclusion(ofFolder: Path.parent(path)) == nil
    else { return nil }
    do {
      switch try GenerationRecord(in: source) {
      case .options(let output, let folders):
        return GeneratedFile(
          path: path, origin: path, job: .success(try GenerateJob(recorded: output, folders: folders, in: project)))
      case .settings(let settings) where Path.name(settings) != Configuration.fileName:
        return files(ofSwiftGen: settings, in: project).first { $0.path == path }
      default:
        return nil
      }
    } catch {
      return GeneratedFile(path: path, origin: path, job: .failure(error))
    }
  }

  /// `l10n.json` comes first, and so takes an output over from SwiftGen.
  private static func distinct(_ files: [GeneratedFile]) -> [GeneratedFile] {
    var seen: Set<String> = []
    return files.filter { $0.path.map { seen.insert($0).inserted } ?? true }
  }
}
