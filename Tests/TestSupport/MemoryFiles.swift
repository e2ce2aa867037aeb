import L10nKit
import L10nProject

/// Files held in memory. The fuzzer is built with this file too.
package struct MemoryFiles: FileSource {
  private let contents: [String: Bytes]

  package init(_ contents: [String: Bytes]) {
    self.contents = contents
  }

  package func tree(below folder: String) -> FileTree {
    FileTree(contents.keys.filter { Path.isInside($0, folder) && !SkippedFolders.hide($0, below: folder) }.sorted())
  }

  package func realPath(_ path: String) -> String { path }

  package func read(_ path: String) throws -> Bytes {
    guard let data = contents[path] else { throw L10nError(Phrase("there is no such file"), at: Location(path: path)) }
    return data
  }

  package func exists(_ path: String) -> Bool {
    contents[path] != nil || contents.keys.contains { Path.isInside($0, path) }
  }
}
