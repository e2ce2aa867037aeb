import L10nExtraction
import L10nKit
import L10nProject

/// `l10n extract --list`: the keys that the selected sources and resources use, whether or not a table has them.
package struct KeyListing: ProjectOperation {
  package struct Output: Sendable {
    /// Sorted by table, then as genstrings sorts keys.
    package let strings: [ExtractedString]
    package let findings: [Finding]
  }

  package init() {}

  package func run(_ request: Request) throws -> Output {
    let (code, resources) = Parallel.both(
      { Result { try Self.codeUses(in: request) } }, { Result { try Self.resourceUses(in: request) } })
    let (uses, (resourceUses, faults)) = (try code.get(), try resources.get())
    let (strings, findings) = Parallel.both(
      {
        Dictionary(grouping: uses + resourceUses, by: \.table).sorted { $0.key < $1.key }.map(\.value)
          .parallelMap(ExtractedString.merging).flatMap(\.self)
      },
      {
        // Bundles may each have a table of one name, and a key of its own in it.
        let bundles = request.layout.bundlesBySource
        let byBundle = Dictionary(grouping: uses) {
          [$0.table] + (bundles[$0.location.path] ?? []).prefix(1).map(String.init)
        }
        return ExtractionFindings(request).about(Array(byBundle.values))
      })
    return Output(strings: strings, findings: (findings + faults).sortedForReport())
  }

  static func codeUses(in request: Request) throws -> [KeyUse] {
    let selection = request.selection
    try request.requireNamedPaths()
    guard selection.bundle == nil else {
      return try request.scope().tables.flatMap(request.usage.uses(of:)).filter {
        selection.paths.isEmpty || selection.names($0.location.path)
      }
    }
    let uses = request.usage.all
    let sources = Set(
      request.sources.filter { !request.index.uses(in: $0).isEmpty && isListed(source: $0, in: request) })
    return uses.filter {
      sources.contains($0.location.path) && !$0.isIgnored && (selection.table ?? $0.table) == $0.table
    }
  }

  /// Tests ship no text, so their sources count only if the command line points at them.
  private static func isListed(source path: String, in request: Request) -> Bool {
    let selection = request.selection
    let start = selection.paths.first { Path.isInside(path, $0) } ?? selection.workingFolder
    return selection.contains(path) && (start == path || Exclusion(path: Path.parent(path), root: start) != .tests)
  }

  private static func resourceUses(in request: Request) throws -> (uses: [KeyUse], faults: [Finding]) {
    let (selection, layout) = (request.selection, request.layout)
    let tables = selection.bundle == nil ? layout.tables : try request.scope().tables
    var paths = Set(tables.flatMap(\.originals))
    if selection.bundle == nil {
      paths.formUnion(layout.bundles.compactMap(\.infoPlist) + request.tree.files.filter { isListed($0, in: request) })
    }
    let results = paths.filter(selection.contains).sorted().parallelMap { path in
      Result { try request.cache.resourceStrings(at: path) }
    }
    var uses = tables.flatMap(\.infoSettings).compactMap { entry in
      entry.location.flatMap { location in
        guard selection.contains(location.path) else { return nil }
        return KeyUse(
          key: entry.key, table: LocalizedTable.infoName, value: entry.message.summary, location: location,
          origin: .infoPlist)
      } as KeyUse?
    }
    var faults: [Finding] = []
    for result in results {
      switch result {
      case .success(let found): uses += found
      case .failure(let error): faults += L10nError(error).findings(.syntax, .warning)
      }
    }
    return (uses.filter { (selection.table ?? $0.table) == $0.table }, faults)
  }

  /// An interface file outside `Base.lproj` counts if it is named, is the base language's, or nothing is localized yet.
  private static func isListed(_ path: String, in request: Request) -> Bool {
    guard ResourceStrings.isResource(path) else { return false }
    if request.selection.paths.contains(path) { return true }
    guard ResourceStrings.isInterface(path) else {
      return path.hasSuffix("/Info.plist") || path.hasSuffix("-Info.plist")
    }
    let bundles = request.layout.bundles
    guard let localized = LocalizedPath(path) else { return bundles.allSatisfy(\.folders.isEmpty) }
    return bundles.contains {
      $0.folders.contains(localized.folder) && localized.locale.isSame(as: $0.baseLanguage)
    }
  }
}
