import L10nKit

extension Path {
  /// A path and the folders above it, from the inside out.
  package static func ancestors(of path: String) -> some Sequence<String> {
    sequence(first: path) { $0.utf8.count > 1 ? parent($0) : nil }
  }

  /// The deepest folder that holds all of `files`.
  package static func commonFolder(of files: [String]) -> String? {
    guard var folder = files.first.map(parent) else { return nil }
    for file in files {
      while !isInside(file, folder), folder.utf8.count > 1 { folder = parent(folder) }
    }
    return folder
  }
}
