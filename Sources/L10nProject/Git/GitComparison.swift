import L10nKit

/// Two states of a repository's files and what differs between them, from a fixed number of git processes.
package struct GitComparison: Sendable {
  package private(set) var old: EarlierFiles
  package let new: any FileSource

  /// HEAD, and the index: what is about to be committed. Before the first commit, HEAD has no files.
  package static func staged(in folder: String) throws -> GitComparison {
    let repository = try GitRepository(requiredFor: folder)
    let answers = repository.listings(of: [
      ["diff-files", "-z", "--ignore-submodules"], ["ls-files", "-z", "-s", "-v"],
      ["diff-index", "-z", "--cached", "-M", "--ignore-submodules", "HEAD", "--"],
    ])
    let (unstaged, index) = (try answers[0].get().differences, try answers[1].get())
    // `git add --intent-to-add` makes an entry that no commit will hold.
    let intended = Set(unstaged.filter { $0.oldPath == nil }.compactMap(\.newPath))
    let entries = index.entries.filter { intended.isEmpty || !intended.contains($0.path) }
    let staged: [GitListing.Difference]
    do {
      staged = try answers[2].get().differences
    } catch {
      guard !repository.hasCommit("HEAD") else { throw error }
      staged = entries.map { GitListing.Difference(oldPath: nil, newPath: $0.path, oldID: nil) }
    }
    let unwatched = entries.filter { $0.isUnwatched && $0.isFile }.map { ($0.path, index.id(of: $0)) }
    let links = index.originals(behindLinksIn: entries)
    let newIDs = oldIDs(in: unstaged, links: links).merging(unwatched) { $1 }
    let oldIDs = newIDs.merging(oldIDs(in: staged, links: links)) { $1 }
    let objects = GitObjects(repository, files: Array(newIDs) + Array(oldIDs))
    let (tree, folders) = (GitListing.tree(of: entries), index.linkedFolders(in: entries))
    return GitComparison(
      old: GitFiles(repository, tree: undoing(staged, in: tree), links: folders, objectIDs: oldIDs, objects: objects),
      new: GitFiles(repository, tree: tree, links: folders, objectIDs: newIDs, objects: objects), differences: staged,
      links: links)
  }

  /// A revision, and the working tree. If the revision has moved on since this branch left it, the commit at which
  /// they parted stands for it: the work of others would otherwise look as if this branch had undone it.
  package static func since(_ named: String, in folder: String) throws -> GitComparison {
    let repository = try GitRepository(requiredFor: folder)
    guard let revision = repository.mergeBase(of: named, and: "HEAD") ?? (repository.hasCommit(named) ? named : nil)
    else {
      throw L10nError(
        Phrase("git knows no revision %@; in a shallow clone, fetch it first", .quoted(named)))
    }
    let answers = repository.listings(of: [
      ["diff-index", "-z", "-M", "--ignore-submodules", revision, "--"], ["ls-tree", "-z", "-r", revision],
    ])
    let differences = try answers[0].get().differences
    let listing = try answers[1].get()
    let entries = listing.entries
    let links = listing.originals(behindLinksIn: entries)
    let ids = oldIDs(in: differences, links: links)
    let old = GitFiles(
      repository, tree: GitListing.tree(of: entries), links: listing.linkedFolders(in: entries), objectIDs: ids,
      objects: GitObjects(repository, files: Array(ids)))
    var comparison = GitComparison(old: old, new: DiskFiles(), differences: differences, links: links)
    comparison.old.laterCommits = LaterCommits(repository: repository, revision: revision)
    return comparison
  }

  private init(old: GitFiles, new: any FileSource, differences: [GitListing.Difference], links: [String: String]) {
    let changed = old.addingAliases(to: Set(differences.compactMap(\.oldPath) + differences.compactMap(\.newPath)))
    let renames: [String: String] = differences.reduce(into: [:]) { renames, difference in
      if let path = difference.oldPath, path != difference.newPath { renames[path] = difference.newPath }
    }
    self.old = EarlierFiles(
      files: old, changedPaths: changed.union(links.filter { changed.contains($1) }.keys), renames: renames)
    self.new = new
  }

  private static func oldIDs(in differences: [GitListing.Difference], links: [String: String]) -> [String: String] {
    let ids: [String: String] = differences.reduce(into: [:]) { ids, difference in
      if let path = difference.oldPath { ids[path] = difference.oldID }
    }
    return ids.merging(links.compactMapValues { ids[$0] }) { own, _ in own }
  }

  private static func undoing(_ differences: [GitListing.Difference], in tree: [String]) -> [String] {
    let moved = differences.filter { $0.oldPath != $0.newPath }
    guard !moved.isEmpty else { return tree }
    let added = Set(moved.compactMap(\.newPath).flatMap(tree.paths(atOrBelow:)))
    return (tree.filter { !added.contains($0) } + moved.filter { $0.oldID != nil }.compactMap(\.oldPath)).sorted()
  }
}
