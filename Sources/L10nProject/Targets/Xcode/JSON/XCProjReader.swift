import L10nKit

/// Reads a project.xcproj into the objects of a project.pbxproj, so that one reader and one editor serve both.
///
/// In JSON a file lies inside its group and names its build phases. Each object and each list that can be edited keeps
/// the range of the JSON that it comes from.
struct XCProjReader {
  typealias Fields = [String: PropertyList?]

  /// A target or a build phase, which can be written only once all files have named it.
  struct Container {
    let id: String
    let json: PropertyList
    var items: [PropertyList] = []
  }

  let root: PropertyList
  private var objects: [PropertyList.Member] = []
  private var lastID: Int = 0
  /// The files and groups, by their name paths and by `id:` with their ids.
  var nodeIDs: [String: String] = [:]
  /// By name, each with the synchronized folders that it owns.
  var targets: [String: Container] = [:]
  /// By id, each with its build files.
  var phases: [String: Container] = [:]
  /// The phases by each way to refer to them.
  var phaseIDs: [String: String] = [:]

  private static let kinds: [String: PBXObject.Kind] = [
    "group": .group, "variant-group": .variantGroup, "folder": .synchronizedGroup,
  ]
  private static let sourceTrees: [String: String] = ["PROJECT": "SOURCE_ROOT", "PRODUCTS": "BUILT_PRODUCTS_DIR"]

  /// - Returns: What the root of the same project's project.pbxproj would be.
  static func read(_ source: SourceText) throws -> PropertyList {
    var reader = XCProjReader(root: try JSON5Reader.read(source))
    guard let files = reader.root["files"], files.array != nil, let languages = reader.root["localizations"] else {
      throw L10nError(Phrase("this is not an Xcode project file"), at: Location(path: source.path))
    }
    if let needed = reader.root["required-capabilities"]?.array?.first {
      throw L10nError(
        Phrase("the project needs the capability %@, which is unknown", .quoted(needed.string ?? "")),
        at: Location(source, offset: needed.offset))
    }
    reader.declareTargets()
    let mainGroup = reader.add(PBXObject.Kind.group.rawValue, ["children": reader.addNodes(files, below: "")])
    let (supported, development) = (languages["supported"], languages["development"]?.string)
    let regions = (supported?.array ?? []) + [development].compactMap { $0.map(PropertyList.init(text:)) }
    let project = reader.add(
      "PBXProject", from: languages,
      [
        "mainGroup": mainGroup, "targets": reader.addTargets(), "developmentRegion": languages["development"],
        "knownRegions": PropertyList(regions, from: supported),
        "buildConfigurationList": reader.addSettings(of: reader.root, configurations: "configurations"),
      ])
    return PropertyList(fields: [
      "objectVersion": PropertyList(text: "77"), "rootObject": project,
      "objects": PropertyList(.dictionary(reader.objects)),
    ])
  }

  mutating func newID() -> String {
    lastID += 1
    return String(lastID)
  }

  /// - Returns: The object's id, with the range of its JSON.
  mutating func add(_ isa: String, id: String? = nil, from json: PropertyList? = nil, _ fields: Fields) -> PropertyList
  {
    let (id, range) = (id ?? newID(), json?.range ?? 0..<0)
    var value = PropertyList(fields: fields.merging(["isa": PropertyList(text: isa)]) { $1 })
    value.range = range
    objects.append(PropertyList.Member(key: id, value: value))
    return PropertyList(.string(id), range: range)
  }

  /// A reference by names, which is a list where a name holds a slash.
  static func namePath(_ reference: PropertyList?) -> String? {
    reference?.string ?? reference?.array?.compactMap { ($0["name"] ?? $0).string }.joined(separator: "/")
  }

  private mutating func addNodes(_ list: PropertyList?, below parent: String) -> PropertyList {
    PropertyList((list?.array ?? []).map { addNode($0, below: parent) }, from: list)
  }

  private mutating func addNode(_ node: PropertyList, below parent: String) -> PropertyList {
    let (id, kind) = (newID(), node["kind"]?.string.flatMap { Self.kinds[$0] } ?? .fileReference)
    let (sourceTree, path) = Self.place(of: node["path"]?.string ?? "")
    let namePath = Path.join(parent, node["name"]?.string ?? Path.name(path))
    for key in [namePath, node["id"]?.string.map { "id:" + $0 }].compactMap(\.self) { nodeIDs[key] = id }
    var fields: Fields = [
      "name": node["name"], "path": path.isEmpty ? nil : PropertyList(text: path),
      "sourceTree": PropertyList(text: sourceTree),
    ]
    if kind == .group || kind == .variantGroup { fields["children"] = addNodes(node["children"], below: namePath) }
    if kind == .synchronizedGroup {
      for name in node["target-membership"]?.strings ?? [] { targets[name]?.items.append(PropertyList(text: id)) }
      fields["exceptions"] = PropertyList((node["membership-exceptions"]?.array ?? []).map { addExceptions($0) })
    } else {
      addBuildFiles(of: node, id: id)
    }
    return add(kind.rawValue, id: id, from: node, fields)
  }

  mutating func addBuildFiles(of node: PropertyList, id: String) {
    for membership in node["target-membership"]?.array ?? [] {
      guard let phase = phaseID(membership["build-phase"] ?? membership) else { continue }
      let buildFile = add(PBXObject.Kind.buildFile.rawValue, ["fileRef": PropertyList(text: id)])
      phases[phase]?.items.append(buildFile)
    }
  }

  /// Whether the list is called `inclusions` or `exclusions` is only for the reader: each entry flips a membership.
  private mutating func addExceptions(_ set: PropertyList) -> PropertyList {
    let target = set["target"]?.string.flatMap { targets[$0]?.id }
    let phase = target == nil ? phaseID(set["build-phase"]) : nil
    return add(
      "PBXFileSystemSynchronizedBuildFileExceptionSet", from: set,
      [
        "target": target.map(PropertyList.init(text:)), "buildPhase": phase.map(PropertyList.init(text:)),
        "membershipExceptions": set["inclusions"] ?? set["exclusions"],
      ])
  }

  private func phaseID(_ reference: PropertyList?) -> String? { Self.namePath(reference).flatMap { phaseIDs[$0] } }

  /// Splits `<PROJECT>/App/a.swift` into what it is relative to and the rest.
  private static func place(of path: String) -> (sourceTree: String, path: String) {
    guard path.hasPrefix("<"), let end = path.firstRange(of: ">/") else {
      return (
        "<group>",
        path.contains(byte: .backslash) ? path.replacing("\\<", with: "<").replacing("\\\\", with: "\\") : path
      )
    }
    let base = String(path[..<end.lowerBound].dropFirst())
    return (sourceTrees[base] ?? base.replacing("USER:", with: ""), String(path[end.upperBound...]))
  }
}

extension PropertyList {
  init(text: String) { self.init(.string(text)) }

  /// A list that stands for one in the file.
  init(_ items: [PropertyList], from original: PropertyList? = nil) {
    self.init(.array(items), range: original?.range ?? 0..<0)
  }

  fileprivate init(fields: XCProjReader.Fields) {
    self.init(.dictionary(fields.compactMap { key, value in value.map { Member(key: key, value: $0) } }))
  }
}
