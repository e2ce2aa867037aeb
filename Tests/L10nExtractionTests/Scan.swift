@testable import L10nExtraction
@testable import L10nKit
@testable import L10nProject

/// The index of sources in memory, which are named by their place: `0.swift`, `1.swift`.
struct Scan {
  let uses: [KeyUse]
  let lookups: [ComputedLookup]

  init(_ sources: String..., as type: String = "swift", routines: [String] = []) throws {
    let paths = sources.indices.map { "/p/\($0).\(type)" }
    let files = MemoryFiles(Dictionary(uniqueKeysWithValues: zip(paths, sources.map { Bytes($0) })))
    let index = SourceIndex(
      paths: paths, results: paths.map(FileCache(files).source(at:)), routines: try routines.map(Routine.init))
    uses = paths.flatMap(index.uses(in:))
    lookups = paths.flatMap(index.computedLookups(in:))
  }

  var keys: [String] { uses.map(\.key.text) }

  /// Each use as `Table: key = value // comment`, without the parts that are the defaults.
  var details: [String] {
    uses.map { use in
      (use.table == KeyUse.defaultTable ? "" : use.table + ": ") + use.key.text
        + (use.hasExplicitValue ? " = " + use.value : "") + (use.comment.map { " // " + $0 } ?? "")
    }
  }
}
