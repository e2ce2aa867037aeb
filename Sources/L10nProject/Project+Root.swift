extension Project {
  /// The root that a project containing `folder` has, found without reading the project.
  package static func root(containing folder: String, in files: any FileSource) throws -> String {
    try ProjectRoot.find(from: folder, in: files).0
  }
}
