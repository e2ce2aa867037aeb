import L10nExtraction
import L10nKit
import L10nProject

/// Moves the storyboards and xibs that no table could translate into `Base.lproj`, as Xcode's Localize button does.
struct LooseInterfaces {
  let request: Request
  let reader: SentenceReader

  /// What may name a file by its path: a generator's settings, a podspec or a script.
  private static let scriptTypes: Set<String> = ["yml", "yaml", "podspec", "sh"]

  /// A file that has to stay gets a notice.
  func outcome(in scope: Scope) -> Outcome {
    let loose = scope.bundles.flatMap(interfaces(of:)).filter(request.selection.contains).sortedWithoutRepeats
      .compactMap { path in
        texts(of: path).first { $0.contains(byte: .space) }.map { (path: path, sample: $0) }
      }
    guard !loose.isEmpty else { return Outcome() }
    let scripts = request.tree.paths(atOrBelow: request.root).filter {
      Self.scriptTypes.contains(Path.fileExtension($0))
    }.compactMap { try? request.files.read($0).string }
    let free = loose.map(\.path).filter { path in mayMove(path) && !scripts.contains { $0.contains(Path.name(path)) } }
    lazy var code = InterfaceDependencies(reader)
    let dependencies = Dictionary(
      uniqueKeysWithValues: free.compactMap { path in dependency(of: code, on: path).map { (path, $0) } })
    let movable = free.filter { dependencies[$0] == nil }
    let after = request.applying(request.updatingBuildProjects(for: Outcome(changes: moving(movable))).changes)
    let moved = movable.filter { path in
      owners(of: Self.destination(of: path), in: after).map(\.target?.name)
        == owners(of: path, in: request).map(\.target?.name)
    }
    let notices = loose.filter { !moved.contains($0.path) }.map { path, sample in
      dependencies[path].map {
        Phrase(
          "%@ stays untranslated, as code may depend on one of its titles at %@", .path(path), .phrase($0.fileAndLine))
      }
        ?? Phrase(
          "%@ in %@ stays untranslated until you click Localize in Xcode's File inspector", .quoted(sample), .path(path)
        )
    }
    return Outcome(changes: moving(moved), notices: notices)
  }

  /// Those outside an `.lproj`, and those in `en.lproj` unless other languages may have copies of them.
  private func interfaces(of bundle: ResourceBundle) -> [String] {
    (bundle.target?.resources ?? []).filter(ResourceStrings.isInterface).filter { path in
      LocalizedPath(path).map { !$0.locale.isBaseFolder && request.tables.locales(of: bundle).isEmpty } ?? true
    }
  }

  /// An app that has translations left the file out on purpose, and sets its texts in code.
  private func mayMove(_ path: String) -> Bool {
    // A launch screen shows before any table is read.
    guard let data = try? request.files.read(path), data.offset(of: "launchScreen=\"YES\"") == nil,
      !request.files.exists(Self.destination(of: path))
    else {
      return false
    }
    return owners(of: path, in: request).allSatisfy { bundle in
      bundle.exclusion == nil && request.tables.locales(of: bundle).isEmpty && request.mayStartTable(in: bundle)
        && bundle.target.map { Path.name($0.definitionPath) } == "project.pbxproj"
    }
  }

  /// The titles that are known to be data get no translation, and so keep no file back.
  private func dependency(of code: InterfaceDependencies, on path: String) -> Location? {
    let kept = Set(request.index.dataTitles(ofInterface: path, in: request.cache).map(\.text))
    return code.location(
      for: texts(of: path).filter { !kept.contains($0) }, names: Set(request.cache.resourceLiterals(at: path)),
      connections: InterfaceConnections(path: path, data: try? request.files.read(path)))
  }

  private func texts(of path: String) -> [String] {
    ((try? request.cache.resourceStrings(at: path)) ?? []).map(\.value)
  }

  private func owners(of path: String, in request: Request) -> [ResourceBundle] {
    request.layout.bundles.filter { $0.target?.resources.contains(path) == true }
  }

  private func moving(_ paths: [String]) -> ChangeSet {
    var changes = ChangeSet()
    for path in paths {
      let data = try? request.files.read(path)
      changes.replace(path, old: data, new: nil)
      changes.replace(Self.destination(of: path), old: nil, new: data)
    }
    return changes
  }

  private static func destination(of path: String) -> String {
    Path.join(Path.join(LocalizedPath(path)?.folder ?? Path.parent(path), "Base.lproj"), Path.name(path))
  }
}
