import L10nExtraction
import L10nKit

/// What a Package.swift says about its targets and their files.
package struct SwiftPackage: Sendable {
  package let path: String
  package let defaultLocalization: String?
  /// Where `Package(` stands, if it has no `defaultLocalization`, not even a computed one.
  package let missingDefaultLocalization: Location?
  package private(set) var targets: [Target] = []
  private(set) var unreadParts: [UnreadPart] = []

  private static let sourceFolders: [String] = ["Sources", "Source", "src", "srcs"]
  private static let kinds: [(call: Symbol, kind: Target.Kind)] = [
    ("target", .packageLibrary), ("executableTarget", .packageExecutable), ("testTarget", .test),
  ]

  package init(path: String, files: any FileSource, tree: FileTree) throws {
    let manifest = Manifest(try SourceText(path: path, decoding: files.read(path)))
    guard let package = manifest.calls(of: "Package").first else {
      throw L10nError(Phrase("this is not a package manifest"), at: Location(path: path))
    }
    self.path = path
    defaultLocalization = manifest.text(package.argument("defaultLocalization"))
    missingDefaultLocalization = package.argument("defaultLocalization") == nil ? package.nameLocation : nil
    var computed: [Node] = []
    // A dependency is written `.target(name:)` too, so of the calls with one name the fullest is the definition.
    var definitions: [String: (call: Node, kind: Target.Kind)] = [:]
    for (callName, kind) in Self.kinds {
      for call in manifest.calls(of: callName) where call.argument("condition") == nil {
        guard let name = manifest.text(call.argument("name")),
          call.argument("path") == nil || manifest.text(call.argument("path")) != nil
        else {
          if kind != .test { computed.append(call) }
          continue
        }
        if call.arguments.count >= definitions[name]?.call.arguments.count ?? 0 { definitions[name] = (call, kind) }
      }
    }
    let isSoleTarget = definitions.values.count(where: { $0.kind != .test }) == 1
    targets = definitions.sorted { $0.key < $1.key }.map { name, definition in
      var target = Target(name: name, kind: definition.kind, definitionPath: path)
      target.baseLanguage = defaultLocalization
      target.dependencies = manifest.texts(definition.call.argument("dependencies"))
      var settings = BuildSettings(sourceRoot: Path.parent(path), projectName: name)
      // SwiftPM has Xcode make symbols for the catalogs of every package that has a default localization.
      if missingDefaultLocalization == nil {
        settings.set("STRING_CATALOG_GENERATE_SYMBOLS", to: "YES", at: package.location)
      }
      if manifest.contains(definition.call.argument("swiftSettings"), callOf: "defaultIsolation", with: "MainActor") {
        settings.set("SWIFT_DEFAULT_ACTOR_ISOLATION", to: "MainActor", at: definition.call.location)
      }
      target.buildSettings = settings
      let folder =
        manifest.text(definition.call.argument("path")) ?? defaultFolder(of: target, isSole: isSoleTarget, tree: tree)
      Self.addFiles(
        in: tree.spelling(of: Path.resolve(folder, in: Path.parent(path))), to: &target, definition.call, manifest,
        tree: tree)
      return target
    }
    if let first = computed.first {
      unreadParts = [
        UnreadPart(folder: Path.parent(path), location: first.nameLocation, reason: Phrase("a target is computed"))
      ]
      addConventionalTargets(tree: tree)
    }
    for product in manifest.calls(of: "library") + manifest.calls(of: "executable") {
      if let name = manifest.text(product.argument("name")) {
        addProduct(name, of: manifest.texts(product.argument("targets")))
      }
    }
    for index in targets.indices { targets[index].tidy() }
  }

  /// Whether a file is a package manifest, and not an ordinary source that happens to have its name.
  package static func isManifest(_ path: String, in files: any FileSource) -> Bool {
    guard path.hasSuffix("/Package.swift"), let data = try? files.read(path) else { return false }
    return data.offset(of: "PackageDescription") != nil || data.offset(of: "swift-tools-version") != nil
  }

  /// Drops the targets whose sources an app beside the package compiles itself. Such a manifest serves editors and
  /// tests, and what ships is the app.
  mutating func dropTargets(builtBy apps: [Target]) -> [Target] {
    let (built, linked) = (Set(apps.flatMap(\.sources)), Set(apps.flatMap(\.dependencies)))
    func isBuilt(_ target: Target) -> Bool {
      2 * target.sources.count(where: built.contains) > target.sources.count && linked.isDisjoint(with: target.products)
    }
    defer { targets.removeAll(where: isBuilt) }
    return targets.filter(isBuilt)
  }

  /// Where names are computed, each folder in `Sources` that has at most one folder of tables stands for a target.
  private mutating func addConventionalTargets(tree: FileTree) {
    let parent = Path.join(Path.parent(path), "Sources")
    let byName = Dictionary(grouping: tree.paths(atOrBelow: parent)) {
      Path.components(Path.relative($0, to: parent)).first ?? ""
    }
    let known = targets.compactMap(\.folder)
    for (name, files) in byName.sorted(by: { $0.key < $1.key }) {
      let folder = Path.join(parent, name)
      let tableFolders = Set(files.map(ProjectItem.init).filter(\.isTable).map(\.folder))
      guard files != [folder], tableFolders.count < 2,
        !known.contains(where: { Path.isInside($0, folder) || Path.isInside(folder, $0) })
      else { continue }
      var target = Target(name: name, kind: .packageLibrary, definitionPath: path)
      (target.folder, target.baseLanguage) = (folder, defaultLocalization)
      target.add(files)
      targets.append(target)
    }
  }

  private func defaultFolder(of target: Target, isSole: Bool, tree: FileTree) -> String {
    let parents = (target.kind == .test ? ["Tests"] : []) + Self.sourceFolders
    let named = parents.map { Path.join($0, target.name) }
    let candidates = named + (target.kind == .test ? [] : isSole ? parents : [])
    return candidates.first { tree.contains(tree.spelling(of: Path.join(Path.parent(path), $0))) } ?? named[0]
  }

  private static func addFiles(
    in folder: String, to target: inout Target, _ call: Node, _ manifest: Manifest, tree: FileTree
  ) {
    func files(_ label: Symbol) -> [String] {
      manifest.texts(call.argument(label)).flatMap {
        tree.paths(atOrBelow: tree.spelling(of: Path.resolve($0, in: folder)))
      }
    }
    let (excluded, declared) = (Set(files("exclude") + [target.definitionPath]), Set(files("resources")))
    let listedSources = Set(files("sources"))
    target.copiedFolders = manifest.texts(call.argument("resources"), inCallsOf: "copy").map {
      tree.spelling(of: Path.resolve($0, in: folder))
    }
    target.folder = folder
    target.resources = declared.filter { !excluded.contains($0) }
    for file in tree.paths(atOrBelow: folder) where !excluded.contains(file) && !declared.contains(file) {
      switch BuildRole(of: file) {
      case .source where listedSources.isEmpty || listedSources.contains(file), .header: target.sources.append(file)
      case .resource where shipsUndeclared(file): target.resources.append(file)
      default: break
      }
    }
    if target.kind == .packageLibrary, target.sources.contains(where: { $0.hasSuffix("/main.swift") }) {
      target.kind = .packageExecutable
    }
  }

  private static func shipsUndeclared(_ path: String) -> Bool {
    LocalizedPath(path) != nil || ["xcstrings", "storyboard", "xib", "nib"].contains(Path.fileExtension(path))
  }

  /// A product holds the targets that it names, and all that they depend on.
  private mutating func addProduct(_ product: String, of names: [String]) {
    var pending = names
    while let name = pending.popLast() {
      guard let index = targets.firstIndex(where: { $0.name == name }), !targets[index].products.contains(product)
      else { continue }
      targets[index].products.append(product)
      pending += targets[index].dependencies
    }
  }
}
