import L10nKit

/// Decides which bundles each source file belongs to.
extension Layout {
  /// Folders that hold the resources of the folder above them.
  static let resourceFolderNames: Set<String> = [
    "resources", "resource", "res", "supporting files", "supportingfiles", "support", "localization", "localizations",
    "localisation", "localized", "l10n", "i18n", "locales", "languages", "translations", "strings",
  ]

  mutating func assignSources(_ input: Input) {
    var built: [String: [Int]] = [:]
    for bundle in bundles {
      for path in bundle.target?.sources ?? [] { built[path, default: []].append(bundle.id) }
    }
    let declared = bundles.filter(\.isDeclared).map { bundle in
      (
        bundle.id,
        input.configuration.bundles.last { Path.isInside(bundle.primaryFolder, $0.folder) && $0.sources != nil }
      )
    }
    let xcodeFolders = Set(bundles.compactMap { $0.target?.xcodeFolder })
    var nearestByFolder: [String: [Int]] = [:]
    for path in input.sources where !definitions.manifests.contains(path) {
      var ids = declared.filter { $1?.sources?.match(path) == true }.map(\.0)
      var ownership = SourceOwnership.configured
      if ids.isEmpty { (ids, ownership) = (built[path] ?? [], .built) }
      if ids.isEmpty {
        let folder = Path.parent(path)
        let isInProject = xcodeFolders.contains { Path.isInside(folder, $0) }
        let isPackaged = isInProject && definitions.packagings.contains { $0.builds(source: path) }
        let doubtful = definitions.doubtfulFolder(around: folder)
        ids =
          nearestByFolder[folder] ?? doubtful.flatMap { nearestBundles(to: folder, inDoubtful: $0) }
          ?? nearestBundles(to: folder, onlyExcluded: isInProject && !isPackaged)
        // An app's own pod that has no tables reads the app's.
        if ids.isEmpty, isPackaged, exclusions[folder] == nil, let app = nearestTarget(to: folder, over: []),
          bundles[app].target?.kind == .app, !isExample(bundles[app])
        {
          ids = [app]
        }
        nearestByFolder[folder] = ids
        // A source beside a bundle that lists others as its own is not therefore the next bundle's.
        ids.removeAll { bundles[$0].isDeclared }
        ownership = ids.isEmpty ? (doubtful == nil ? .none : .unknown) : ids.count == 1 ? .nearest : .tie
        if input.overrides.paths.contains(path), exclusions[folder] == nil,
          ids.allSatisfy({ bundles[$0].exclusion == .unshipped }), let nearest = nearestTarget(to: folder, over: ids)
        {
          (ids, ownership) = ([nearest], .named)
        }
      }
      if ids.allSatisfy({ bundles[$0].exclusion == .unshipped }),
        exclusions[Path.parent(path)] != .tests
      {
        unbuiltSources.append(path)
      }
      sourceOwnership[path] = ownership
      if !ids.isEmpty { bundlesBySource[path] = ids }
      for id in ids { bundles[id].sources.append(path) }
    }
    addFirstBundle()
  }

  /// The bundles without a target that are closest to a folder and skipped for the same reason, if any: a test's
  /// source never feeds the app.
  func nearestBundles(to start: String, onlyExcluded: Bool = false, among ids: [Int]? = nil, withTargets: Bool = false)
    -> [Int]
  {
    let exclusion = exclusions[start] ?? (onlyExcluded ? .unshipped : nil)
    var candidates = (ids?.map { bundles[$0] } ?? bundles).filter { bundle in
      (bundle.target == nil || withTargets) && (bundle.exclusion == exclusion || bundle.exclusion == .configured)
        && !Path.name(bundle.primaryFolder).hasPrefix("Settings.") && !isInOthersResources(bundle, seenFrom: start)
    }
    // A folder with nothing but interfaces or images is part of something larger, if there is something larger.
    let standalone = candidates.filter {
      $0.tables.contains { tables[$0].kind == .code || tables[$0].kind == .infoPlist }
    }
    if !standalone.isEmpty { candidates = standalone }
    var folder = start
    while true {
      let below = candidates.filter { Path.isInside($0.primaryFolder, folder) }
      if !below.isEmpty { return Self.closest(below, to: folder).map(\.id) }
      guard folder != root, folder != "/" else { return [] }
      folder = Path.parent(folder)
    }
  }

  /// A `Picker.bundle` among an app's own tables is not the home of a pod's sources elsewhere in the repository.
  private func isInOthersResources(_ nested: ResourceBundle, seenFrom folder: String) -> Bool {
    nested.isNested
      && bundles.contains { bundle in
        guard bundle.target != nil, let home = bundle.tableFolder else { return false }
        return Path.isInside(nested.primaryFolder, home) && !Path.isInside(folder, home)
      }
  }

  /// A target that was not read may build a source and use the tables of any other, so all folders of tables compete.
  /// - Returns: Nil if the folder in doubt has none.
  private func nearestBundles(to start: String, inDoubtful top: String) -> [Int]? {
    let holders = bundles.filter { $0.tableFolder != nil && Path.isInside($0.primaryFolder, top) }
    let ids = holders.sorted { $0.target?.kind == .app && $1.target?.kind != .app }.uniqued(by: \.primaryFolder).map(
      \.id)
    return ids.isEmpty ? nil : nearestBundles(to: start, among: ids.sorted(), withTargets: true)
  }

  /// The target for a source that none builds and that the command line names: the one whose files are nearest, and
  /// of those an app. Nil if one of the `rivals` is nearer.
  private func nearestTarget(to folder: String, over rivals: [Int]) -> Int? {
    let names = Path.components(folder)
    func depth(_ path: String) -> Int { zip(names, Path.components(path)).prefix { $0 == $1 }.count }
    let ranks = bundles.compactMap { bundle -> (depth: Int, isApp: Int, id: Int)? in
      guard let target = bundle.target, bundle.exclusion == nil, let most = target.sources.map(depth).max() else {
        return nil
      }
      return (max(most, depth(bundle.primaryFolder)), target.kind == .app ? 1 : 0, bundle.id)
    }
    guard let best = ranks.max(by: { ($0.depth, $0.isApp) < ($1.depth, $1.isApp) }) else { return nil }
    return rivals.contains { depth(bundles[$0].primaryFolder) > best.depth } ? nil : best.id
  }

  static func holdsResources(_ bundle: ResourceBundle, of folder: String) -> Bool {
    Path.components(Path.relative(bundle.primaryFolder, to: folder)).allSatisfy {
      resourceFolderNames.contains($0.lowercased())
    }
  }

  private static func closest(_ candidates: [ResourceBundle], to folder: String) -> [ResourceBundle] {
    let here = candidates.filter { $0.primaryFolder == folder }
    let inResources = candidates.filter { holdsResources($0, of: folder) }
    return [here, inResources, candidates.filter { !$0.isNested }].first { !$0.isEmpty } ?? candidates
  }

  /// With nothing localized and no project file, the sources get a bundle beside them.
  private mutating func addFirstBundle() {
    let own = unbuiltSources.filter {
      bundlesBySource[$0] == nil && exclusions[Path.parent($0)] == nil
    }
    let hasBundle = bundles.contains { $0.exclusion == nil && (!$0.sources.isEmpty || $0.isDeclared) }
    guard !hasBundle, let common = Path.commonFolder(of: own) else { return }
    for path in own { (bundlesBySource[path], sourceOwnership[path]) = ([bundles.count], .firstBundle) }
    bundles.append(ResourceBundle(id: bundles.count, sourceFolder: common, sources: own))
  }
}
