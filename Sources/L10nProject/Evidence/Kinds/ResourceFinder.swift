import L10nExtraction
import L10nKit

/// Finds the key as a text in an interface file or a property list, such as a runtime attribute or a quick action.
struct ResourceFinder: ReferenceFinder {
  let kind: Reference.Kind = .resource
  private let input: Evidence.Input
  private let texts: Lazy<(paths: [String], index: HashIndex)> = Lazy()

  init(_ input: Evidence.Input) {
    self.input = input
  }

  func location(of key: Key, in table: TableEvidence) -> Location? {
    let (paths, index) = texts.value {
      let paths = input.tree.files.filter(ResourceStrings.isResource)
      return (paths, HashIndex(paths.parallelMap(input.cache.resourceLiterals(at:))))
    }
    return index.file(with: key.byteHash).map { Location(path: paths[$0]) }
  }
}
