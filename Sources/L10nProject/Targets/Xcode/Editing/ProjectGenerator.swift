import L10nKit

/// A tool that writes the Xcode project from a description, and would undo any edit to it.
package enum ProjectGenerator: Sendable {
  case xcodeGen, tuist

  /// The generator whose description lies in `folder`.
  package init?(in folder: String, files: any FileSource) {
    func holds(_ name: String, _ mark: StaticString) -> Bool {
      (try? files.read(Path.join(folder, name)))?.offset(of: mark) != nil
    }
    if ["project.yml", "project.yaml"].contains(where: { holds($0, "name:") || holds($0, "targets:") }) {
      self = .xcodeGen
    } else if holds("Project.swift", "ProjectDescription") || holds("Project.swift", "let project = Project") {
      self = .tuist
    } else {
      return nil
    }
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
}
