import L10nKit

/// Makes targets of an XcodeGen spec, as `xcodegen generate` would.
struct XcodeGenReader {
  private typealias TargetSpec = XcodeGenSpec.TargetSpec

  private let spec: XcodeGenSpec
  private let files: any FileSource
  private let tree: FileTree
  private var project: GeneratedProject

  /// - Throws: if the spec or a file that it includes is not YAML that can be read.
  static func project(at path: String, files: any FileSource, tree: FileTree) throws -> GeneratedProject {
    var reader = XcodeGenReader(
      spec: try XcodeGenSpec(path: path, files: files), files: files, tree: tree,
      project: GeneratedProject(.xcodeGen, path: path))
    reader.read()
    return reader.project
  }

  private mutating func read() {
    project.name = spec.root["name"]?.string
    project.developmentRegion = spec.root["options"]?["developmentLanguage"]?.string
    project.includedFiles = Set(spec.folders.keys).subtracting([project.path])
    for include in spec.unreadIncludes {
      doubt(include, Phrase("an included file is absent, or depends on the environment"))
    }
    var settings = BuildSettings(sourceRoot: project.folder, projectName: project.name ?? "")
    addSettings(of: TargetSpec(name: "", node: spec.root), to: &settings)
    // Other tools' files of this name list targets too, but none with a product type.
    for target in spec.targets where target.node["type"]?.string?.isEmpty == false { add(target, inheriting: settings) }
  }

  private mutating func add(_ written: TargetSpec, inheriting inherited: BuildSettings) {
    let (node, name) = (written.node, written.text(written.node["name"]) ?? written.name)
    let sources = node["sources"]?.oneOrMany ?? []
    if let unknown = sources.first(where: { written.text($0["path"] ?? $0)?.contains("${") == true }) {
      return doubt(unknown, Phrase("the files of the target %@ are computed", .text(name)))
    }
    var target = Target(
      name: name, kind: Target.Kind(productType: written.text(node["type"])), definitionPath: project.path)
    var settings = inherited.forTarget(named: name)
    addSettings(of: written, to: &settings)
    settings.apply(to: &target)
    if let info = node["info"]?["path"], let path = written.text(info) {
      target.infoPlist = target.infoPlist ?? Path.resolve(path, in: spec.folder(of: info))
    }
    for property in node["info"]?["properties"]?.members ?? [] {
      target.addInfo(property.key, Self.propertyList(property.value, in: written), at: property.value.location)
    }
    target.dependencies = (node["dependencies"]?.oneOrMany ?? []).flatMap { Self.names(ofDependency: $0, in: written) }
    let rules = sources.compactMap { rule(for: $0, in: written) }
    // XcodeGen takes the first that it finds among the sources.
    for rule in rules where target.infoPlist == nil {
      target.infoPlist = tree.paths(atOrBelow: rule.base).filter { $0.hasSuffix("/Info.plist") }
        .min { Path.components($0).count < Path.components($1).count }
    }
    project.add(target, with: rules, in: tree)
  }

  private func rule(for source: YAMLNode, in target: TargetSpec) -> FileRule? {
    let node = source["path"] ?? source
    guard let path = target.text(node).map({ Path.resolve($0, in: spec.folder(of: node)) }) else { return nil }
    let phase: FileRule.Phase
    switch (target.text(source["buildPhase"]), target.text(source["type"])) {
    case ("none", _): return nil
    case (_, "folder"): phase = .copiedFolder
    case ("resources", _), ("copyFiles", _): phase = .resources
    default: phase = source["buildPhase"]?["copyFiles"] == nil ? .byType : .resources
    }
    return FileRule(
      phase, in: path, includes: target.texts(source["includes"]),
      excludes: target.texts(source["excludes"]).filter { !$0.isEmpty }.map { Path.resolve("./" + $0, in: path) },
      tree: tree)
  }

  /// Adds the settings that a release build has.
  private func addSettings(of owner: TargetSpec, to settings: inout BuildSettings) {
    let releases = spec.root["configs"]?.members?.filter { $0.value.string == "release" }.map(\.key) ?? []
    let release = releases.contains("Release") ? "Release" : releases.first ?? "Release"
    if let file = owner.node["configFiles"]?[release], let path = owner.text(file) {
      settings.include(Path.resolve(path, in: spec.folder(of: file)), from: files)
    }
    let groups = Dictionary((spec.root["settingGroups"]?.members ?? []).map { ($0.key, $0.value) }) { $1 }
    func layers(of node: YAMLNode) -> [YAMLNode] {
      XcodeGenSpec.closure(of: node["groups"], under: "groups", in: groups) + [node]
    }
    let general = owner.node["settings"].map(layers) ?? []
    // A key under `configs` names every configuration that contains it.
    let specific = general.flatMap { $0["configs"]?.members ?? [] }
      .filter { release.lowercased().contains($0.key.lowercased()) }.flatMap { layers(of: $0.value) }
    for member in (general + specific).flatMap({ ($0["base"] ?? $0).members ?? [] }) {
      settings.set(member.key, to: owner.texts(member.value).joined(separator: " "), at: member.value.location)
    }
  }

  private static func names(ofDependency node: YAMLNode, in target: TargetSpec) -> [String] {
    // A target of another project is written `Project/Target`.
    if let name = target.text(node["target"]) { return [Path.name(name)] }
    if let file = target.text(node["framework"] ?? node["bundle"]) { return [Path.stem(file)] }
    return target.texts(node["products"] ?? node["product"] ?? node["package"])
  }

  private static func propertyList(_ node: YAMLNode, in target: TargetSpec) -> PropertyList {
    if let elements = node.elements { return PropertyList(.array(elements.map { propertyList($0, in: target) })) }
    let members = node.members?.map { PropertyList.Member(key: $0.key, value: propertyList($0.value, in: target)) }
    return PropertyList(members.map { .dictionary($0) } ?? .string(target.text(node) ?? ""))
  }

  private mutating func doubt(_ node: YAMLNode, _ reason: Phrase) {
    project.unreadParts.append(UnreadPart(folder: project.folder, location: node.location, reason: reason))
  }
}
