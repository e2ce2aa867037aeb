import L10nKit

/// A tool that writes the Xcode project from a description, and would undo any edit to it.
package enum ProjectGenerator: Sendable {
  case xcodeGen, tuist

  /// The generator whose description lies in `folder`.
  package init?(in folder: String, files: any FileSource) {
    let paths = ["project.yml", "project.yaml", "Project.swift"].map { Path.join(folder, $0) }
    guard let generator = paths.lazy.compactMap({ Self(of: $0, files: files) }).first else { return nil }
    self = generator
  }

  /// The generator that a file is the description for. Other tools have a project.yml too, and apps a Project.swift.
  init?(of path: String, files: any FileSource) {
    let isSpec = path.hasSuffix("/project.yml") || path.hasSuffix("/project.yaml")
    guard isSpec || path.hasSuffix("/Project.swift"), let data = try? files.read(path),
      let text = try? SourceText(path: path, decoding: data).bytes
    else { return nil }
    let marks: [StaticString] =
      isSpec ? ["name:", "targets:", "include:"] : ["import ProjectDescription", "\nlet project = Project"]
    guard marks.contains(where: { text.offset(of: $0) != nil }) || text.has("let project = Project") else { return nil }
    self = isSpec ? .xcodeGen : .tuist
  }

  /// The command that writes the project anew.
  package var command: String { self == .xcodeGen ? "xcodegen generate" : "tuist generate" }

  package func step(in folder: String) -> Phrase {
    switch self {
    case .xcodeGen:
      Phrase(
        "XcodeGen generates the Xcode project, so it was left alone; run `xcodegen generate` in %@ to update it",
        .path(folder))
    case .tuist:
      Phrase(
        "Tuist generates the Xcode project, so it was left alone; run `tuist generate` in %@ to update it",
        .path(folder))
    }
  }

  /// The folder that the command runs in. For Tuist it is the top of a workspace, whose projects share helpers.
  package func root(ofProjectIn folder: String, files: any FileSource) -> String {
    let marks = ["Tuist.swift", "Tuist", "Workspace.swift", ".git"]
    guard self == .tuist else { return folder }
    return Path.ancestors(of: folder).first { top in marks.contains { files.exists(Path.join(top, $0)) } } ?? folder
  }
}
