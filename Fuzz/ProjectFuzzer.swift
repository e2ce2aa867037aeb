@testable import L10nExtraction
@testable import L10nKit
@testable import L10nProject

/// Feeds the lexers, and the readers of project files.
enum ProjectFuzzer {
  private static let tree: [String] = [
    "/p/App/App.swift", "/p/App/en.lproj/Localizable.strings", "/p/Sources/Pond/Pond.swift",
    "/p/Sources/Pond/en.lproj/Localizable.strings",
  ]

  /// Extracts from the data as Swift and as Objective-C.
  static func sourceCode(_ data: Bytes) {
    for path in ["/a.swift", "/a.m"] {
      let cache = FileCache(MemoryFiles([path: data]))
      let index = SourceIndex(paths: [path], cache: cache, routines: [])
      for use in index.uses(in: path) { _ = index.literalsOutsideLookups(equalTo: use.key, in: path).map(\.position) }
      let evidence = KeyEvidence(sources: [path], tree: FileTree(), index: index, cache: cache)
      _ = KeyReach(evidence: evidence, lookups: index.computedLookups(in: path)).mentions("pond.title %@")
    }
  }

  static func manifest(_ data: Bytes) {
    _ = try? SwiftPackage(path: "/p/Package.swift", files: MemoryFiles(["/p/Package.swift": data]), tree: tree)
  }

  static func xcodeProject(_ data: Bytes) {
    let path = "/p/App.xcodeproj/project.pbxproj"
    _ = try? XcodeProject(path: path, files: MemoryFiles([path: data]), tree: tree).referencedFiles
  }

  /// Each line is tried as a path too, so that the patterns meet names that nearly match.
  static func ignoreRules(_ data: Bytes) {
    var rules = IgnoreRules()
    let lines = data.string.split(separator: "\n").map(String.init)
    rules.add(lines, relativeTo: "/p")
    for path in tree + lines.prefix(4).map({ "/p/" + $0 }) { _ = rules.ignores(path, isFolder: true) }
  }
}
