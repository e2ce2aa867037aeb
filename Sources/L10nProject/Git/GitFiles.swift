import L10nKit

/// The files of git's index or of a revision.
///
/// Those that equal their copy on disk are read from there. The others come from one `git cat-file`, when the first
/// of them is asked for. Links lead where they do on disk, and submodules count as they are there.
package struct GitFiles: FileSource {
  private let repository: GitRepository
  private let tree: [String]
  /// The object id of each file that may differ from the disk.
  private let objectIDs: [String: String]
  private let objects: GitObjects

  /// - Parameter tree: Sorted.
  init(_ repository: GitRepository, tree: [String], objectIDs: [String: String], objects: GitObjects) {
    self.repository = repository
    self.tree = tree
    self.objectIDs = objectIDs
    self.objects = objects
  }

  package func tree(below folder: String) -> FileTree {
    // Files of one folder follow each other, so each folder is judged about once.
    var last = (folder: "", isHidden: false)
    let files = tree.paths(atOrBelow: folder).filter { path in
      if case let parent = Path.parent(path), parent != last.folder {
        let isInsideLast = last.isHidden && Path.isInside(parent, last.folder)
        last = (parent, isInsideLast || SkippedFolders.hide(path, below: folder))
      }
      return !last.isHidden && path != folder
    }
    return FileTree(files)
  }

  package func read(_ path: String) throws -> Bytes {
    guard exists(path) else { throw L10nError(Phrase("there is no such file"), at: Location(path: path)) }
    return try objectIDs[path].map { try objects.data(of: $0, at: path) } ?? Disk.read(path)
  }

  /// The search for a project's root ends at `.git`, so that is there too.
  package func exists(_ path: String) -> Bool {
    !tree.paths(atOrBelow: path).isEmpty || path == Path.join(repository.root, ".git")
  }
}

/// The contents of a set of git's objects, fetched together.
struct GitObjects: Sendable {
  private let repository: GitRepository
  private let ids: Set<String>
  private let contents: Lazy<Result<[String: Bytes], L10nError>> = Lazy()

  init(_ repository: GitRepository, files: [(key: String, value: String)]) {
    self.repository = repository
    // A changed video is not worth fetching.
    ids = Set(files.filter { EarlierFiles.contentsMatter(of: $0.key) }.map(\.value))
  }

  func data(of id: String, at path: String) throws -> Bytes {
    let fetched = ids.contains(id) ? contents.value { fetch(ids) } : fetch([id])
    guard let data = try fetched.get()[id] else {
      throw L10nError(Phrase("git does not have this version of the file"), at: Location(path: path))
    }
    guard data.count <= Limits.fileSize else { throw Disk.tooLarge(path) }
    return data
  }

  /// Each answer is a line `ID TYPE SIZE` and then the data and a newline, or a line `ID missing`.
  private func fetch(_ ids: Set<String>) -> Result<[String: Bytes], L10nError> {
    Result {
      let output = try repository.run(["cat-file", "--batch"], input: Bytes(ids.map { $0 + "\n" }.joined()))
      var contents: [String: Bytes] = [:]
      var position = 0
      while let end = output.offset(of: .newline, from: position) {
        let words = output.string(in: position..<end).split(separator: " ")
        position = end + 1
        guard words.count == 3, let size = Int(words[2]), (0...output.count).contains(size) else { continue }
        contents[String(words[0])] = output.slice(position..<position + size)
        position += size + 1
      }
      return contents
    }.mapError { L10nError($0) }
  }
}
