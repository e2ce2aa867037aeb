import L10nKit

/// Finds the top of the project that the working folder is part of.
enum ProjectRoot {
  /// The nearest folder upward with `l10n.json`, else with an Xcode project or what generates one, else with
  /// `Package.swift`, else the working folder. The search ends at the top of the repository. A Tuist project is part
  /// of its workspace.
  static func find(from workingFolder: String, in files: any FileSource) throws -> (String, Configuration) {
    let start = LocalizedPath(workingFolder + "/")?.folder ?? workingFolder
    var folders = [start]
    while let last = folders.last, last != "/", !files.exists(Path.join(last, ".git")) {
      folders.append(Path.parent(last))
    }
    if let index = folders.firstIndex(where: { files.exists(Path.join($0, Configuration.fileName)) }) {
      let path = Path.join(folders[index], Configuration.fileName)
      let configuration = try Configuration(path: path, data: files.read(path), files: files)
      guard index > 0, configuration.exclude.match(start) else { return (folders[index], configuration) }
      // A folder that the project leaves out, such as an example, is a project of its own.
      folders.removeSubrange(index...)
    }
    let project = folders.first {
      files.names(in: $0).contains { $0.hasSuffix(".xcodeproj") } || ProjectGenerator(in: $0, files: files) != nil
    }
    let root =
      project.map { ProjectGenerator(in: $0, files: files)?.root(ofProjectIn: $0, files: files) ?? $0 }
      ?? folders.first { files.exists(Path.join($0, "Package.swift")) }
    return (root ?? start, Configuration())
  }
}
