import L10nKit
import L10nProject

/// Lookups that several bundles without a project file have an equal claim to, and the settings that settle it.
struct AmbiguousLookups {
  let location: Location
  /// Ends with a whole `bundles` setting, which is right as it stands: every rival keeps its own sources.
  let message: Phrase
  private let key: Key

  init?(_ ambiguities: [Usage.Ambiguity], in project: Project) {
    guard let first = ambiguities.first else { return nil }
    let rivals = Set(ambiguities.flatMap(\.candidates)).sorted().map { project.layout.bundles[$0] }
    let ambiguous = Set(ambiguities.map(\.use.location.path))
    let entries = Self.sources(byFolderAmong: rivals, ambiguous: ambiguous, in: project).sorted { $0.key < $1.key }.map
    {
      folder, sources -> JSONValue in
      [
        "path": JSONValue(Path.relative(folder, to: project.root)),
        "sources": JSONValue(project.patterns(covering: sources)),
      ]
    }
    (location, key) = (first.use.location, first.use.key)
    message = Phrase(
      """
      the keys of some sources were left out, as they could belong to any of %@; these lines in %@ give each source \
      a bundle, and a folder that fits none a new one:
      %@
      """, .text(rivals.map { Path.relative($0.primaryFolder, to: project.root) }.joined(separator: ", ")),
      .path(Path.join(project.root, Configuration.fileName)),
      .text((["bundles": JSONValue(entries)] as JSONValue).text()))
  }

  var finding: Finding {
    UndefinedKeyRule.finding(
      Phrase("%@ is left out, as it is not clear which bundle this source belongs to", .quoted(key.text)), at: location,
      key: key)
  }

  /// A tied source goes to the bundles that hold its other keys, else to the one bundle that holds its neighbours'.
  private static func sources(byFolderAmong rivals: [ResourceBundle], ambiguous: Set<String>, in project: Project)
    -> [String: [String]]
  {
    let layout = project.layout
    var (result, holders) = ([String: [String]](), [String: Set<String>]())
    for bundle in rivals {
      result[bundle.primaryFolder] = bundle.sources.filter { layout.sourceOwnership[$0] != .tie }
      for use in layout.tables(of: bundle).flatMap(project.usage.uses(of:)) {
        holders[use.location.path, default: []].insert(bundle.primaryFolder)
      }
    }
    let tied = rivals.flatMap(\.sources).filter { layout.sourceOwnership[$0] == .tie }.sortedWithoutRepeats
    for top in project.patterns(covering: tied).map({ Path.resolve($0, in: project.root) }) {
      let sources = tied.paths(atOrBelow: top)
      let neighbours = Set(sources.flatMap { holders[$0] ?? [] })
      let ownFolder = Path.commonFolder(of: Array(sources)) ?? top
      let fallback = neighbours.count == 1 ? neighbours : sources.contains(where: ambiguous.contains) ? [ownFolder] : []
      for source in sources {
        for folder in holders[source] ?? fallback { result[folder, default: []].append(source) }
      }
    }
    return result
  }
}
