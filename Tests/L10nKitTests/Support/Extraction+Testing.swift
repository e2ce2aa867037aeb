@testable import L10nKit

/// The index of sources in memory, which are named by their place: `0.swift`, `1.swift`.
struct Scan {
  let uses: [KeyUse]
  let lookups: [ComputedLookup]

  init(_ sources: String..., as type: String = "swift", routines: [String] = []) throws {
    let paths = sources.indices.map { "/p/\($0).\(type)" }
    let files = MemoryFiles(Dictionary(uniqueKeysWithValues: zip(paths, sources.map { Bytes($0) })))
    let index = SourceIndex(paths: paths, files: files, routines: try routines.map(Routine.init))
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

extension Project {
  func extracting(prune: Bool = false, carry: Bool = false, to folder: String? = nil) throws -> Outcome {
    var extract = Extract()
    (extract.prunes, extract.carries, extract.outputFolder) = (prune, carry, folder)
    return try extract.run(self)
  }

  /// The project after `extract`. Throws if a second run would change it again.
  func extracted(prune: Bool = false, carry: Bool = false) throws -> Project {
    let result = try applying(extracting(prune: prune, carry: carry).changes)
    let again = try result.extracting(prune: prune, carry: carry).paths
    guard again.isEmpty else { throw L10nError(Phrase("a second run changes %@", .text("\(again)"))) }
    return result
  }

  func renamed(_ old: Key, to new: Key) throws -> Project { try applying(Rename(old, to: new).run(self).changes) }

  func keys(_ name: String = english) throws -> [String] { try texts(name).keys.sorted().map(\.text) }

  /// The members of a catalog's `strings`, each as compact JSON.
  func catalogEntries(_ name: String = "Localizable.xcstrings") throws -> [String: String] {
    let json = try JSONValue(parsing: SourceText(path: name, bytes: Bytes(text(name))))
    return Dictionary(uniqueKeysWithValues: (json["strings"]?.members ?? []).map { ($0.name, $0.value.text(.compact)) })
  }
}

/// One `NSLocalizedString` for each key.
func lookups(_ keys: String...) -> String { keys.map { "NSLocalizedString(\"\($0)\", comment: \"\")\n" }.joined() }
