import L10nKit

/// Which files reach a device, and by what.
package struct Shipping: Sendable {
  /// A target, a podspec or a Bazel package. It is the same in every snapshot of a project.
  package struct Shipper: Hashable, Sendable {
    package let definitionPath: String
    package let name: String
  }

  package enum Answer: Sendable {
    case shipped(by: [Shipper])
    case unshipped(Reason)
    /// No project file speaks of the file's folder, or the part that may was not read.
    case unknown(UnreadPart?)
  }

  /// Why a file that lies in a project does not ship.
  package enum Reason: Sendable, Equatable {
    /// A file that ships does its job, so adding it would break the build or hide that one.
    case replaced(by: String)
    case withheldLanguage
    case unlisted
  }

  /// One language that is missing from the Xcode project is an oversight. This many are a decision.
  private static let fewestWithheld: Int = 3

  /// Every file that a target ships, and the localized ones that a script or a target which was not read may ship.
  package let files: Set<String>
  /// The languages that have folders, and of which the Xcode project ships nothing.
  package let leftOut: Set<LocaleName>
  /// Those of them that no podspec ships either.
  package let unshippedLanguages: Set<LocaleName>
  /// Those that it leaves out on purpose. Nil if it leaves none out.
  ///
  /// Teams keep unfinished translations in the repository, above all where a service delivers them. Adding a single
  /// file of one would offer the whole app in that language.
  package let withheld: Guess<Set<LocaleName>>?
  private let layout: Layout
  /// The bundles whose targets list each file.
  private let listers: [String: [Int]]
  private let scripts: @Sendable () -> PackagingScripts

  init(layout: Layout, tree: FileTree, cache: FileCache) {
    let scripts = Lazy<PackagingScripts>()
    self.scripts = { scripts.value { PackagingScripts(among: tree.files, in: cache.files) } }
    var listers: [String: [Int]] = [:]
    for bundle in layout.bundles {
      for path in bundle.target?.resources ?? [] { listers[path, default: []].append(bundle.id) }
    }
    let localized = layout.tables.flatMap(\.files).map(\.path) + layout.bundles.flatMap(\.resources).map(\.path)
    (self.layout, self.listers) = (layout, listers)
    files = Set(listers.keys).union(localized.filter { layout.definitions.unreadPart(around: $0) != nil })
    (leftOut, unshippedLanguages, withheld) = Self.languagesLeftOut(of: files, layout: layout, cache: cache)
  }

  package var withheldLanguages: Set<LocaleName> { withheld?.value ?? [] }

  package func answer(for path: String) -> Answer {
    let targets = (listers[path] ?? []).compactMap { layout.bundles[$0].target }
    let shippers =
      targets.map { Shipper(definitionPath: $0.definitionPath, name: $0.name) }
      + layout.definitions.packagings.filter { $0.ships(path) }.map {
        Shipper(definitionPath: $0.path, name: Path.name($0.path))
      }
    guard shippers.isEmpty else { return .shipped(by: shippers) }
    if let part = layout.definitions.unreadPart(around: path) { return .unknown(part) }
    let isInProject = layout.bundles.contains { bundle in
      (bundle.target?.xcodeFolder ?? bundle.target?.folder).map { Path.isInside(path, $0) } == true
    }
    guard isInProject, LocalizedPath(path) == nil || script(packing: path) == nil else { return .unknown(nil) }
    return .unshipped(reason(forLeavingOut: path))
  }

  /// A makefile or a shell script that may copy the file into an app which it puts together itself.
  package func script(packing path: String) -> String? { scripts().script(copying: path) }

  func isReplaced(_ path: String) -> Bool { if case .unshipped(.replaced) = answer(for: path) { true } else { false } }

  package func isUnlisted(_ path: String) -> Bool {
    if case .unshipped(.unlisted) = answer(for: path) { true } else { false }
  }

  /// Whether the file is in this bundle once it is built, or may be.
  package func mayShip(_ path: String, in bundle: ResourceBundle) -> Bool {
    bundle.target == nil || isListed(path, by: bundle)
      || (listers[path] == nil && layout.definitions.unreadPart(around: path) != nil)
  }

  /// Whether the bundle's target is known to ship the file.
  package func isListed(_ path: String, by bundle: ResourceBundle) -> Bool {
    listers[path]?.contains(bundle.id) == true
  }

  private func reason(forLeavingOut path: String) -> Reason {
    if let successor = successor(of: path) { return .replaced(by: successor) }
    return LocalizedPath(path).map { withheldLanguages.contains($0.locale) } == true ? .withheldLanguage : .unlisted
  }

  /// A shipped file that a built bundle could not hold beside this one, or that this one would hide: the catalog for a
  /// `.strings` file, `pt-BR`'s file for `pt_BR`'s, or the storyboard in `Base.lproj` for an old copy in `de.lproj`.
  private func successor(of path: String) -> String? {
    let item = ProjectItem(path)
    let bundles = layout.bundles.filter { $0.target != nil && $0.folders.contains(item.folder) }
    let id = LocalizedTable.ID(folder: item.folder, name: item.stem)
    let namesakes = bundles.flatMap { layout.tables(named: item.stem, in: $0) }.filter { table in
      table.folder == item.folder || !layout.tables.contains { $0.id == id && !$0.isLeftOut }
    }
    let originals = namesakes.flatMap(\.originals).filter {
      listers[$0] != nil && ProjectItem($0).region == LocaleName.base.spelling
    }
    guard let format = TableFormat(path: path) else { return originals.first { ProjectItem($0).name == item.name } }
    let locale = item.region.map { LocaleName($0) }
    // English texts from before the storyboard was last edited would override it.
    if namesakes.contains(where: { $0.kind == .interface && $0.baseLanguage == locale }), let original = originals.first
    {
      return original
    }
    return namesakes.flatMap(\.files).first { other in
      let isSameLocale = other.locale == locale || other.locale.flatMap { locale?.isSame(as: $0) } == true
      return (format == .catalog || other.format == .catalog || (other.format == format && isSameLocale))
        && listers[other.path] != nil
    }?.path
  }

  private static func languagesLeftOut(of files: Set<String>, layout: Layout, cache: FileCache) -> (
    all: Set<LocaleName>, unshipped: Set<LocaleName>, onPurpose: Guess<Set<LocaleName>>?
  ) {
    let bundles = layout.bundles.filter { $0.target?.xcodeFolder != nil && $0.exclusion == nil }
    let tables = bundles.flatMap(layout.tables(of:))
    var (kept, leftOut) = (Set(bundles.map(\.baseLanguage)), Set<LocaleName>())
    for file in tables.flatMap(\.files) {
      guard let locale = file.locale, locale.isLocale else { continue }
      if files.contains(file.path) { kept.insert(locale) } else { leftOut.insert(locale) }
    }
    leftOut.subtract(kept)
    if leftOut.contains(where: { locale in bundles.contains { $0.target?.builds(language: locale.spelling) == false } })
    {
      return (
        leftOut, leftOut,
        Guess(leftOut, .stated, because: Phrase("the project builds only the localizations that it lists"))
      )
    }
    for catalog in tables.compactMap(\.catalog) where !leftOut.isEmpty {
      leftOut.subtract(cache.table(catalog).locales)
    }
    // A pod's users get the languages that its Xcode project lacks.
    let unshipped = leftOut.filter { locale in
      !tables.contains { $0.files.contains { $0.locale == locale && layout.definitions.isPackaged($0.path) } }
    }
    return (leftOut, unshipped, unshipped.isEmpty ? nil : guess(unshipped, root: layout.root, files: cache.files))
  }

  private static func guess(_ leftOut: Set<LocaleName>, root: String, files: any FileSource) -> Guess<Set<LocaleName>> {
    if let settings = TranslationPlatform.settingsFile(in: root, files: files) {
      return Guess(leftOut, .likely, because: Phrase("%@ shows that a service delivers translations", .path(settings)))
    }
    guard leftOut.count >= fewestWithheld else {
      return Guess(
        [], .doubtful,
        because: Phrase("the project lacks only %@, which looks like an oversight", .text(leftOut.sorted().listed)))
    }
    return Guess(leftOut, .likely, because: Phrase("the project ships no file in any of them"))
  }
}
