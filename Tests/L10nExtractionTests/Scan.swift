@testable import L10nExtraction
@testable import L10nKit
@testable import L10nProject

/// The index of sources in memory, which are named by their place: `0.swift`, `1.swift`.
struct Scan {
  let index: SourceIndex
  let uses: [KeyUse]
  let lookups: [ComputedLookup]

  init(_ sources: String..., as type: String = "swift", routines: [String] = []) throws {
    let names = sources.indices.map { "\($0).\(type)" }
    try self.init(files: Dictionary(uniqueKeysWithValues: zip(names, sources)), routines: routines)
  }

  init(files sources: [String: String], routines: [String] = []) throws {
    let paths = sources.keys.sorted().map { "/p/" + $0 }
    let files = MemoryFiles(Dictionary(uniqueKeysWithValues: sources.map { ("/p/" + $0, Bytes($1)) }))
    index = SourceIndex(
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
