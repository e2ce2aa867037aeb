import L10nKit

/// A project.yml with the files that it includes merged in, and its templates and platform lists resolved.
struct XcodeGenSpec {
  /// One target's mapping, with the values of the `${name}`s in it.
  struct TargetSpec {
    var name: String
    var node: YAMLNode
    var variables: [String: String] = [:]

    /// Longer than any path or name. Forty attributes that each repeat the one before would fill the memory.
    private static let longestExpansion: Int = 4096

    func text(_ node: YAMLNode?) -> String? { node?.string.map(expanding) }

    func texts(_ node: YAMLNode?) -> [String] { node?.oneOrMany.compactMap(text) ?? [] }

    /// Names without a value stay: they are the environment's, or build settings.
    func expanding(_ text: String) -> String {
      guard text.contains(byte: .dollar) else { return text }
      let parts = text.split(separator: "${", omittingEmptySubsequences: false)
      return parts.dropFirst().reduce(into: String(parts[0])) { result, part in
        let name = part.prefix { $0 != "}" }
        let value = variables[String(name)].flatMap {
          result.utf8.count + $0.utf8.count <= Self.longestExpansion ? $0 : nil
        }
        result += value.map { $0 + part.dropFirst(name.count + 1) } ?? "${" + part
      }
    }
  }

  private(set) var root: YAMLNode
  /// The folder that the paths in each file are relative to.
  private(set) var folders: [String: String] = [:]
  /// The includes that are absent or depend on the environment.
  private(set) var unreadIncludes: [YAMLNode] = []

  private static let replacingSuffix: String = ":REPLACE"

  init(path: String, files: any FileSource) throws {
    root = try YAMLNode(parsing: SourceText(path: path, decoding: files.read(path)))
    folders[path] = Path.parent(path)
    root = try mergingIncludes(of: root, files: files, depth: 0)
  }

  var targets: [TargetSpec] {
    let written = (root["targets"]?.members ?? []).map { TargetSpec(name: $0.key, node: $0.value) }
    let templates = Dictionary((root["targetTemplates"]?.members ?? []).map { ($0.key, $0.value) }) { $1 }
    // A template may bring the list of platforms.
    return written.flatMap(Self.byPlatform).map { Self.applying(templates, to: $0) }.flatMap(Self.byPlatform)
  }

  /// The folder that a path in this node is relative to.
  func folder(of node: YAMLNode) -> String { folders[node.source.path] ?? Path.parent(node.source.path) }

  /// The entries that `names` stand for, each after those that it names in turn under `key`.
  static func closure(of names: YAMLNode?, under key: String, in entries: [String: YAMLNode]) -> [YAMLNode] {
    var (found, seen) = ([YAMLNode](), Set<String>())
    func visit(_ names: YAMLNode?, depth: Int) {
      for name in names?.oneOrMany.compactMap(\.string) ?? [] where depth < Limits.nesting {
        guard let entry = entries[name], seen.insert(name).inserted else { continue }
        visit(entry[key], depth: depth + 1)
        found.append(entry)
      }
    }
    visit(names, depth: 0)
    return found
  }

  private mutating func mergingIncludes(of file: YAMLNode, files: any FileSource, depth: Int) throws -> YAMLNode {
    var parts: [YAMLNode] = []
    for include in file["include"]?.oneOrMany ?? [] where include["enable"]?.bool != false {
      let path = Path.resolve((include["path"] ?? include).string ?? "", in: folder(of: file))
      guard folders[path] == nil else { continue }
      guard include["enable"].map({ $0.bool == true }) ?? true, depth < Limits.nesting, let data = try? files.read(path)
      else {
        unreadIncludes.append(include)
        continue
      }
      folders[path] = include["relativePaths"]?.bool == false ? folder(of: file) : Path.parent(path)
      let part = try YAMLNode(parsing: SourceText(path: path, decoding: data))
      if part.members != nil { parts.append(try mergingIncludes(of: part, files: files, depth: depth + 1)) }
    }
    return Self.merging(parts + [file])
  }

  /// Mappings merge and sequences join, unless a key ends in `:REPLACE`. Of other values the last counts.
  /// - Parameter layers: At least one.
  private static func merging(_ layers: [YAMLNode]) -> YAMLNode {
    var merged = layers[layers.count - 1]
    if merged.elements != nil {
      merged.content = .sequence(layers.reversed().prefix { $0.elements != nil }.reversed().flatMap(\.oneOrMany))
    }
    let mappings = layers.reversed().prefix { $0.members != nil }.reversed()
    guard mappings.count > 1 else { return merged }
    var (firsts, values) = ([YAMLNode.Member](), [String: [YAMLNode]]())
    for member in mappings.flatMap({ $0.members ?? [] }) {
      let replaces = member.key.hasSuffix(replacingSuffix)
      let key = replaces ? String(member.key.dropLast(replacingSuffix.count)) : member.key
      if values[key] == nil { firsts.append(YAMLNode.Member(key: key, keyRange: member.keyRange, value: member.value)) }
      if replaces { values[key] = [member.value] } else { values[key, default: []].append(member.value) }
    }
    for index in firsts.indices { firsts[index].value = merging(values[firsts[index].key] ?? [firsts[index].value]) }
    merged.content = .mapping(firsts)
    return merged
  }

  private static func applying(_ templates: [String: YAMLNode], to target: TargetSpec) -> TargetSpec {
    var target = target
    target.node = merging(closure(of: target.node["templates"], under: "templates", in: templates) + [target.node])
    target.variables["target_name"] = target.name
    for attribute in target.node["templateAttributes"]?.members ?? [] {
      target.variables[attribute.key] = target.text(attribute.value)
    }
    return target
  }

  private static func byPlatform(_ target: TargetSpec) -> [TargetSpec] {
    guard target.variables["platform"] == nil, let platforms = target.node["platform"]?.elements else {
      return [target]
    }
    return platforms.compactMap(\.string).map { platform in
      var one = target
      one.variables["platform"] = platform
      one.name =
        (one.text(one.node["platformPrefix"]) ?? "") + one.name
        + (one.text(one.node["platformSuffix"]) ?? "_" + platform)
      return one
    }
  }
}
