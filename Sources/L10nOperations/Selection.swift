import L10nKit

/// The part of a project that a command line asks for.
package struct Selection: Sendable {
  package internal(set) var workingFolder: String
  /// Files and folders named on the command line, as absolute paths.
  package var paths: [String] = []
  /// A folder relative to the working folder, or a target's name.
  package var bundle: String?
  /// The folder that `bundle` would be, once a request has resolved it.
  package internal(set) var bundleFolder: String?
  package var table: String?
  package var base: LocaleName?
  /// Whether files that are created or removed may join or leave the Xcode project.
  package var editsProject: Bool = true
  /// Whether example apps count only if they are named.
  var skipsExamples: Bool = false

  package init(workingFolder: String) {
    self.workingFolder = workingFolder
  }

  /// Whether the command acts on a file: one below the named paths, or else below the working folder.
  package func contains(_ path: String) -> Bool {
    paths.isEmpty ? Path.isInside(path, workingFolder) : names(path)
  }

  package func names(_ path: String) -> Bool { paths.contains { Path.isInside(path, $0) } }
}
