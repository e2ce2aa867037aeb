import L10nExtraction
import L10nKit

/// What a tree's project files and package manifests say.
package struct BuildDefinitions: Sendable {
  package private(set) var targets: [Target] = []
  package private(set) var xcodeProjects: [XcodeProject] = []
  /// Swift files that describe a build and are no part of it.
  package private(set) var manifests: Set<String> = []
  /// The lookups that build settings name.
  package private(set) var routines: [Routine] = []
  /// Project files that could not be read.
  package private(set) var findings: [Finding] = []

  init(tree: FileTree, files: any FileSource) {
    let projects = tree.files.filter { $0.hasSuffix(".xcodeproj/project.pbxproj") }
    let packages = tree.files.filter { SwiftPackage.isManifest($0, in: files) }
    manifests = Set(packages)
    let results = (projects + packages).parallelMap { path in
      Result { () -> (XcodeProject?, [Target]) in
        guard path.hasSuffix(".pbxproj") else {
          return (nil, try SwiftPackage(path: path, files: files, tree: tree.files).targets)
        }
        let xcode = try XcodeProject(path: path, files: files, tree: tree.files)
        return (xcode, xcode.targets)
      }
    }
    for result in results {
      switch result {
      case .success(let (xcode, found)):
        if let xcode { xcodeProjects.append(xcode) }
        targets += found
      case .failure(let error):
        findings += L10nError(error).causes.prefix(1).map { cause in
          let message = Phrase(
            "%@; bundles are found by folder instead, and this file is left alone", .phrase(cause.message))
          return Finding(.unreadableProject, .warning, message, at: cause.location)
        }
      }
    }
  }

  /// The development language of the innermost Xcode project around a folder.
  func developmentRegion(around folder: String) -> String? {
    xcodeProjects.last { Path.isInside(folder, Path.parent(Path.parent($0.path))) }?.developmentRegion
  }

  /// Whether a change to this file's contents alone cannot change what the definitions say.
  func isIndifferent(to path: String) -> Bool {
    TableFormat(path: path) != nil || (LexedSource.Language(path: path) != nil && !manifests.contains(path))
  }
}

extension Target {
  /// The folder that holds the `.xcodeproj`, or nil for a package's target.
  package var xcodeFolder: String? {
    definitionPath.hasSuffix(".pbxproj") ? Path.parent(Path.parent(definitionPath)) : nil
  }
}
