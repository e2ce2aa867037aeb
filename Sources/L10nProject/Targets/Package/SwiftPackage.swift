import L10nExtraction
import L10nKit

/// What a Package.swift says about its targets and their files. A target whose name is computed is left out.
package struct SwiftPackage: Sendable {
  package let path: String
  package let defaultLocalization: String?
  package private(set) var targets: [Target] = []

  private static let sourceFolders: [String] = ["Sources", "Source", "src", "srcs"]
  private static let kinds: [(call: Symbol, kind: Target.Kind)] = [
    ("target", .packageLibrary), ("executableTarget", .packageExecutable), ("testTarget", .test),
  ]

  /// - Parameter tree: Every file of the project, sorted.
  package init(path: String, files: any FileSource, tree: [String]) throws {
    let manifest = Manifest(try SourceText(path: path, decoding: files.read(path)))
    guard let package = manifest.calls(of: "Package").first else {
      throw L10nError(Phrase("this is not a package manifest"), at: Location(path: path))
    }
    self.path = path
    defaultLocalization = manifest.text(package["defaultLocalization"])
    // A dependency is written `.target(name:)` too, so of the calls with one name the fullest is the definition.
    var definitions: [String: (call: Manifest.Call, kind: Target.Kind)] = [:]
    for (callName, kind) in Self.kinds {
      for call in manifest.calls(of: callName) where call["condition"] == nil {
        guard let name = manifest.text(call["name"]) else { continue }
        if call.argumentCount >= definitions[name]?.call.argumentCount ?? 0 { definitions[name] = (call, kind) }
      }
    }
    let isSoleTarget = definitions.values.count(where: { $0.kind != .test }) == 1
    targets = definitions.sorted { $0.key < $1.key }.map { name, definition in
      var target = Target(name: name, kind: definition.kind, definitionPath: path)
      target.baseLanguage = defaultLocalization
      target.dependencies = manifest.texts(definition.call["dependencies"])
      let folder = manifest.text(definition.call["path"]) ?? defaultFolder(of: target, isSole: isSoleTarget, tree: tree)
      Self.addFiles(in: Path.resolve(folder, in: Path.parent(path)), to: &target, definition.call, manifest, tree: tree)
      return target
    }
    for product in manifest.calls(of: "library") + manifest.calls(of: "executable") {
      if let name = manifest.text(product["name"]) { addProduct(name, of: manifest.texts(product["targets"])) }
    }
    for index in targets.indices { targets[index].tidy() }
  }

  /// Whether a file is a package manifest, and not an ordinary source that happens to have its name.
  package static func isManifest(_ path: String, in files: any FileSource) -> Bool {
    guard path.hasSuffix("/Package.swift"), let data = try? files.read(path) else { return false }
    return data.offset(of: "PackageDescription") != nil || data.offset(of: "swift-tools-version") != nil
  }

  private func defaultFolder(of target: Target, isSole: Bool, tree: [String]) -> String {
    let parents = (target.kind == .test ? ["Tests"] : []) + Self.sourceFolders
    let named = parents.map { Path.join($0, target.name) }
    let candidates = named + (target.kind == .test ? [] : isSole ? parents : [])
    return candidates.first { !tree.paths(atOrBelow: Path.join(Path.parent(path), $0)).isEmpty } ?? named[0]
  }

  private static func addFiles(
    in folder: String, to target: inout Target, _ call: Manifest.Call, _ manifest: Manifest, tree: [String]
  ) {
    func files(_ label: Symbol) -> [String] {
      manifest.texts(call[label]).flatMap { tree.paths(atOrBelow: Path.resolve($0, in: folder)) }
    }
    let (excluded, declared) = (Set(files("exclude") + [target.definitionPath]), Set(files("resources")))
    let listedSources = Set(files("sources"))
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
