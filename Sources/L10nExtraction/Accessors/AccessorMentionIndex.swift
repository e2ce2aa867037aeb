import L10nKit

/// The `AccessorMentions` of many sources, by their hashes.
package struct AccessorMentionIndex: Sendable {
  package let openTypes: Set<Symbol>
  private let files: [AccessorMentions]
  /// How many runs the files up to each one have.
  private let ends: [Int]
  private let chains: HashChains

  package init(_ files: [AccessorMentions]) {
    var count = 0
    let ends = files.map { file in
      count += file.runs.count
      return count
    }
    // Backwards, so that the first mention is found first.
    var (file, start, runs) = (files.count, count, [AccessorMentions.Run]())
    chains = HashChains(count: count) { place in
      let number = count - 1 - place
      while number < start {
        file -= 1
        runs = files[file].runs
        start -= runs.count
      }
      return (number, runs[number - start].hash.hash)
    }
    (self.files, self.ends, openTypes) = (files, ends, Set(files.flatMap(\.openTypes)))
  }

  /// The last member of the first run that has one of the hashes.
  /// - Parameter isWanted: Is given that member, and the type that the chain starts at, or nil if that is implicit.
  package func first(among hashes: [Symbol], where isWanted: (Node, Symbol?) -> Bool) -> Node? {
    for hash in hashes {
      for number in chains[hash.hash] {
        let place = ends.partitionPoint { $0 > number }
        let mentions = files[place]
        let run = mentions.runs[number - ends[place] + mentions.runs.count]
        let member = mentions.file.node(Int(run.end))
        if isWanted(member, run.root < 0 ? nil : mentions.file.node(Int(run.root)).name) { return member }
      }
    }
    return nil
  }
}
