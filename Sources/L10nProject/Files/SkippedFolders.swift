import L10nKit

/// Folders that hold build products, dependencies or version control data, and never a project's own text.
package enum SkippedFolders {
  private static let names: Set<String> = [
    ".git", ".hg", ".svn", ".build", ".swiftpm", "DerivedData", "Pods", "Carthage", "node_modules", "xcuserdata",
    "SourcePackages",
  ]
  private static let extensions: Set<String> = ["framework", "xcframework", "xcloc", "xcarchive", "dSYM", "xcassets"]

  package static func contains(_ name: String) -> Bool {
    names.contains(name) || extensions.contains(Path.fileExtension(name))
  }
}
