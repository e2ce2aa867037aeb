import L10nKit

/// A project's files as they were, and how today's differ from them.
package struct EarlierFiles: Sendable {
  package let files: any FileSource
  /// The files that were added, removed or changed. Files that git does not track need not be among them.
  package var changedPaths: Set<String>
  /// The new path of each file that moved, by its old one.
  package let renames: [String: String]
  /// What was committed since, if the files are those of a revision.
  package internal(set) var laterCommits: LaterCommits?

  package init(files: any FileSource, changedPaths: Set<String>, renames: [String: String] = [:]) {
    self.files = files
    self.changedPaths = changedPaths
    self.renames = renames
  }

  private static let readTypes: Set<String> = [
    "strings", "stringsdict", "xcstrings", "plist", "storyboard", "xib", "intentdefinition", "pbxproj", "xcconfig",
    "xcproj", "json", "yml", "yaml", "gitmodules",
  ]

  /// Whether a check may read the file, and not only see that it is there.
  package static func contentsMatter(of path: String) -> Bool {
    readTypes.contains(Path.fileExtension(path)) || SourceIndex.isSource(path)
  }

  /// Where a folder was, if its files moved together.
  package func formerPlace(ofFolder folder: String) -> String {
    guard !files.exists(folder) else { return folder }
    let places = renames.compactMap { old, new -> String? in
      guard Path.isInside(new, folder), case let rest = new.dropFirst(folder.count), old.hasSuffix(rest) else {
        return nil
      }
      return String(old.dropLast(rest.count))
    }
    return places.min() ?? folder
  }
}
