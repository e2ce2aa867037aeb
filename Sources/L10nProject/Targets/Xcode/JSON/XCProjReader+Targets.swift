import L10nKit

/// The targets of a project.xcproj, with their phases and settings.
extension XCProjReader {
  private static let phaseKinds: [String: PBXObject.Kind] = [
    "compile-sources": .sourcesPhase, "headers": .headersPhase, "resources": .resourcesPhase, "copy": .copyPhase,
  ]

  private var nativeTargets: [(name: String, json: PropertyList)] {
    (root["targets"]?.array ?? []).filter { $0["kind"]?.string ?? "native" == "native" }
      .map { (name: $0["name"]?.string ?? "", json: $0) }.uniqued(by: \.name)
  }

  /// Gives targets and phases their ids, so that files can name them.
  mutating func declareTargets() {
    for (name, target) in nativeTargets {
      let id = newID()
      targets[name] = Container(id: id, json: target)
      for (index, phase) in (target["build-phases"]?.array ?? []).enumerated() {
        let phaseID = "\(id).\(index)"
        phases[phaseID] = Container(id: phaseID, json: phase)
        let references = Self.references(to: phase, of: name)
        // A kind alone means the phase without a name, if there is one.
        for reference in references where phaseIDs[reference] == nil || reference == references.first {
          phaseIDs[reference] = phaseID
        }
      }
    }
  }

  mutating func addTargets() -> PropertyList {
    for product in root["imported-products"]?.array ?? [] {
      let fields: Fields = [
        "path": product["name"] ?? product["path"], "sourceTree": PropertyList(text: "BUILT_PRODUCTS_DIR"),
      ]
      addBuildFiles(of: product, id: add("PBXReferenceProxy", fields).string ?? "")
    }
    return PropertyList(nativeTargets.compactMap { targets[$0.name] }.map { add($0) })
  }

  /// Adds a list with the one configuration that counts, the project's default.
  mutating func addSettings(of owner: PropertyList, configurations: String) -> PropertyList {
    let name = root["default-configuration"]?.string ?? "Release"
    let (all, condition) = (owner["build-settings"]?.members ?? [], "[config=\(name)]")
    var specific = all.filter { $0.key.contains(condition) }
    for index in specific.indices { specific[index].key.replace(condition, with: "") }
    let file = owner[configurations]?.array?.first { $0["name"]?.string == name }?["file"]
    let anchor = Self.namePath(file?["anchor"] ?? file).flatMap { nodeIDs[$0] }
    let configuration = add(
      "XCBuildConfiguration",
      [
        "buildSettings": PropertyList(.dictionary(all.filter { !$0.key.contains("[config=") } + specific)),
        "baseConfigurationReferenceAnchor": anchor.map(PropertyList.init(text:)),
        "baseConfigurationReferenceRelativePath": Self.namePath(file?["relative-path"]).map(PropertyList.init(text:)),
      ])
    return add("XCConfigurationList", ["buildConfigurations": PropertyList([configuration])])
  }

  private mutating func add(_ target: Container) -> PropertyList {
    let (json, name) = (target.json, target.json["name"]?.string ?? "")
    let own = (json["build-phases"]?.array ?? []).indices.compactMap { phases["\(target.id).\($0)"] }
    let dependencies = ((json["dependencies"]?.array ?? []) + (json["package-product-members"]?.array ?? [])).map {
      add("PBXTargetDependency", ["name": $0["target"] ?? $0["product-name"] ?? $0])
    }
    return add(
      PBXObject.Kind.nativeTarget.rawValue, id: target.id, from: json,
      [
        "name": json["name"], "productType": json["product-type"] ?? json["full-product-type"],
        "productReference": Self.namePath(json["product"]).flatMap { nodeIDs[$0] }.map(PropertyList.init(text:)),
        "buildPhases": PropertyList(own.map { add($0, of: name) }, from: json["build-phases"]),
        "dependencies": PropertyList(dependencies), "fileSystemSynchronizedGroups": PropertyList(target.items),
        "buildConfigurationList": addSettings(of: json, configurations: "specialized-configurations"),
      ])
  }

  private mutating func add(_ phase: Container, of target: String) -> PropertyList {
    let kind = (phase.json["kind"] ?? phase.json).string.flatMap { Self.phaseKinds[$0] }
    let reference = Self.references(to: phase.json, of: target).first.map(PropertyList.init(text:))
    return add(
      kind?.rawValue ?? "PBXBuildPhase", id: phase.id, from: phase.json,
      [
        "files": PropertyList(phase.items), XCProjSplicer.referenceField: reference,
        "shellScript": kind == nil ? phase.json : nil,
      ])
  }

  /// The ways in which a file can name a phase, the most exact first. Xcode gives a phase an id only where it needs one.
  private static func references(to phase: PropertyList, of target: String) -> [String] {
    let byKind = target + "/" + ((phase["kind"] ?? phase).string ?? "")
    return [phase["id"]?.string.map { "id:" + $0 }, phase["name"]?.string.map { byKind + "/" + $0 }, byKind]
      .compactMap(\.self)
  }
}
