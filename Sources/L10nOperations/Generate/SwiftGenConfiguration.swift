import Foundation
import L10nKit
import L10nProject

/// The `strings` section of a `swiftgen.yml`.
struct SwiftGenConfiguration {
  /// One list of inputs, with what is generated from it.
  struct Section {
    let node: YAMLNode

    /// SwiftGen 5 says `paths`, and has the one output's settings beside them.
    var inputs: YAMLNode? { node["inputs"] ?? node["paths"] }
    var outputs: [YAMLNode] { node["outputs"]?.oneOrMany ?? [node] }
  }

  let path: String
  let root: YAMLNode
  let project: Project

  /// The project's own configurations, without those of vendored code and of fixtures.
  static func paths(in project: Project) -> [String] {
    project.tree.files.filter {
      // A build may name another file than `swiftgen.yml`, such as `swiftgen-config.yml`.
      ($0.hasSuffix(".yml") || $0.hasSuffix(".yaml")) && Path.name($0).lowercased().contains("swiftgen")
        && project.layout.exclusion(ofFolder: Path.parent($0)) == nil
    }
  }

  init(at path: String, in project: Project) throws {
    self.path = path
    self.project = project
    root = try YAMLNode(parsing: SourceText(path: path, decoding: project.files.read(path)))
  }

  var sections: [Section] { (root["strings"]?.oneOrMany ?? []).map(Section.init) }

  func outputPath(of output: YAMLNode) throws -> String {
    guard let name = output["output"] else {
      throw L10nError(Phrase("%@ is missing here", .quoted("output")), at: output.location)
    }
    return try resolve(name, in: root["output_dir"])
  }

  func inputPath(of input: YAMLNode) throws -> String { try resolve(input, in: root["input_dir"]) }

  func files(of section: Section) throws -> [TableReference] {
    guard let inputs = section.inputs?.oneOrMany, !inputs.isEmpty else {
      throw L10nError(Phrase("%@ is missing here", .quoted("inputs")), at: section.node.location)
    }
    return try inputs.flatMap { try files(of: $0, in: section) }.uniqued(by: \.path)
  }

  /// A file or those below a folder, as far as they pass the section's filter.
  func files(of input: YAMLNode, in section: Section) throws -> [TableReference] {
    let path = try inputPath(of: input)
    guard project.files.exists(path) else {
      throw L10nError(Phrase("there is no file or folder %@", .path(path)), at: input.location)
    }
    let filter = try section.node["filter"].map(expression)
    let candidates =
      Self.reference(to: path).map { [$0] }
      ?? project.files.tree(below: path).files.filter { !Self.isPassedOver(Path.relative($0, to: path)) }
      .compactMap(Self.reference(to:))
    let found = candidates.filter { file in
      filter.map { $0.firstMatch(in: file.path, range: NSRange(file.path.startIndex..., in: file.path)) != nil } ?? true
    }
    // SwiftGen passes over a catalog, and one more table would change every name.
    return found.allSatisfy { $0.format == .catalog } ? found : found.filter { $0.format != .catalog }
  }

  func text(_ node: YAMLNode) throws -> String {
    guard let text = node.string else { throw L10nError(Phrase("expected one value here"), at: node.location) }
    return try expandingVariables(in: text, at: node)
  }

  /// SwiftGen looks neither at hidden files nor into packages such as `Settings.bundle`.
  private static func isPassedOver(_ relativePath: String) -> Bool {
    Path.components(relativePath).contains {
      $0.hasPrefix(".") || ResourceBundle.isWrapper($0)
        || ["xcloc", "playground", "xcodeproj"].contains(Path.fileExtension($0))
    }
  }

  private static func reference(to path: String) -> TableReference? {
    TableFormat(path: path).map { TableReference(path: path, locale: LocalizedPath(path)?.locale, format: $0) }
  }

  private func expression(_ node: YAMLNode) throws -> NSRegularExpression {
    let pattern = try text(node)
    guard let expression = try? NSRegularExpression(pattern: pattern) else {
      throw L10nError(Phrase("%@ is not a regular expression", .quoted(pattern)), at: node.location)
    }
    return expression
  }

  /// A file that was written on a Mac may spell a folder in the wrong case.
  private func resolve(_ node: YAMLNode, in folder: YAMLNode?) throws -> String {
    let base = try folder.map { Path.resolve(try text($0), in: Path.parent(path)) } ?? Path.parent(path)
    return project.tree.spelling(of: Path.resolve(try text(node), in: base))
  }

  /// Outside a build, Xcode's names for the project's folder stand for the folder of this file.
  private func expandingVariables(in text: String, at node: YAMLNode) throws -> String {
    guard text.contains(byte: .dollar) else { return text }
    return try text.replacing(/\$\{(\w+)\}/) { match in
      let name = String(match.1)
      if let value = ProcessInfo.processInfo.environment[name] { return value }
      guard ["SRCROOT", "PROJECT_DIR", "SOURCE_ROOT"].contains(name) else {
        throw L10nError(Phrase("the environment variable %@ is not set", .text(name)), at: node.location)
      }
      return Path.parent(path)
    }
  }
}
