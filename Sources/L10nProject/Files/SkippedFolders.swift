import L10nKit

/// Folders that hold build products, dependencies or version control data, and never a project's own text.
package enum SkippedFolders {
  private static let names: Set<String> = [
    ".git", ".hg", ".svn", ".build", ".swiftpm", "DerivedData", "Pods", "Carthage", "node_modules", "xcuserdata",
    "SourcePackages",
  ]
  private static let extensions: Set<String> = ["framework", "xcframework", "xcloc", "xcarchive", "dSYM", "xcassets"]

  /// The same as patterns for git.
  static var patterns: [String] { names.map { $0 + "/" } + extensions.map { "*.\($0)/" } }

  package static func contains(_ name: String) -> Bool {
    names.contains(name) || extensions.contains(Path.fileExtension(name))
  }

  /// Whether a skipped folder lies between `folder` and the file.
  package static func hide(_ file: String, below folder: String) -> Bool {
    Path.components(Path.relative(file, to: folder)).dropLast().contains(where: contains)
  }

  /// Tells the same of the paths of a sorted list, judging each folder's name about once.
  struct Filter {
    private var last: Bytes = Bytes()
    /// The length of the part of `last` that leads to a skipped folder, or of all its folders if there is none.
    private var judged: Int = 0
    private var isHidden: Bool = false

    mutating func hides(relativePath path: Bytes) -> Bool {
      var start = 0
      while start < judged, path[start] == last[start] { start += 1 }
      if isHidden, start == judged { return true }
      while start > 0, path[start - 1] != .slash { start -= 1 }
      (last, isHidden) = (path, false)
      while !isHidden, let end = path.offset(of: .slash, from: start) {
        (isHidden, start) = (contains(path.string(in: start..<end)), end + 1)
      }
      judged = start
      return isHidden
    }
  }
}
