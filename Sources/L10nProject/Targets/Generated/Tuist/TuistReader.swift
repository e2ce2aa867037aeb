import L10nExtraction
import L10nKit

/// Makes targets of a Project.swift, as `tuist generate` would. A target whose files are computed is left out.
struct TuistReader {
  /// Thrown for a value that is needed and not known.
  struct Computed: Error {
    let location: Location
  }

  let evaluator: Evaluator
  let root: String
  let files: any FileSource
  let tree: FileTree
  private(set) var project: GeneratedProject

  private static let kinds: [String: Target.Kind] = [
    "app": .app, "appClip": .app, "watch2App": .app, "framework": .framework, "staticFramework": .framework,
    "bundle": .framework, "staticLibrary": .staticLibrary, "dynamicLibrary": .staticLibrary, "unitTests": .test,
    "uiTests": .test, "commandLineTool": .tool, "macro": .tool, "xpc": .appExtension,
  ]
  /// The kinds of dependency that no source in the tree builds.
  private static let prebuilt: Set<String> = ["sdk", "framework", "xcframework", "library", "xctest"]

  static func project(at path: String, in workspace: TuistWorkspace, files: any FileSource, tree: FileTree) throws
    -> GeneratedProject
  {
    let file = try Syntax.read(path, data: files.read(path))
    let evaluator = Evaluator(NameResolver([file] + workspace.helpers), budget: 1 << 20)
    var reader = TuistReader(
      evaluator: evaluator, root: workspace.root, files: files, tree: tree,
      project: GeneratedProject(.tuist, path: path))
    let declared = file.root.declarations(named: "project")
    reader.read(declared.count == 1 ? evaluator.value(of: declared[0]) : Value(.unknown, at: file.root))
    return reader.project
  }

  private mutating func read(_ written: Value) {
    let value = evaluator.resolve(written, as: ["Project"])
    guard value.call?.name == "init", let targets = value["targets"] else {
      return doubt(Phrase("the project's targets are computed"), at: value.location)
    }
    project.name = try? text(value["name"])
    project.developmentRegion = try? text(
      value["options"].map { evaluator.resolve($0, as: ["Options"]) }?["developmentRegion"])
    var settings = BuildSettings(sourceRoot: project.folder, projectName: project.name ?? "")
    addSettings(value["settings"], to: &settings)
    for target in elements(of: targets, type: "Target") { add(target, inheriting: settings) }
  }

  private mutating func add(_ value: Value, inheriting inherited: BuildSettings) {
    let product = value["product"].flatMap { evaluator.resolve($0, as: ["Product"]).call?.name } ?? ""
    guard ["target", "init"].contains(value.call?.name), value["bundleId"] != nil, let name = try? text(value["name"]),
      let kind = product.hasSuffix("Extension") ? .appExtension : Self.kinds[product]
    else { return doubt(Phrase("a target is computed"), at: value.location) }
    var target = Target(name: name, kind: kind, definitionPath: project.path)
    let rules: [FileRule]
    do {
      rules = try self.rules(of: value)
    } catch {
      return doubt(Phrase("the files of the target %@ are computed", .text(name)), at: error.location)
    }
    var settings = inherited.forTarget(named: name)
    // Tuist's default is the name with underscores for its hyphens.
    let productName = (try? text(value["productName"])) ?? name.replacing("-", with: "_")
    settings.set("PRODUCT_NAME", to: productName, at: value.location)
    addSettings(value["settings"], to: &settings)
    settings.apply(to: &target)
    do {
      try addInfo(value["infoPlist"], to: &target)
    } catch {
      // Part of a property list would make the other keys look undeclared.
      (target.infoPlist, target.infoSettings, target.infoTexts) = (nil, [], [])
    }
    let dependencies = elements(of: value["dependencies"], type: "TargetDependency")
      .filter { !Self.prebuilt.contains($0.call?.name ?? "") }.map { (value: $0, name: self.name(ofDependency: $0)) }
    target.dependencies = dependencies.compactMap(\.name)
    if let unknown = dependencies.first(where: { $0.name == nil }) {
      doubt(Phrase("the dependencies of the target %@ are computed", .text(name)), at: unknown.value.location)
    }
    project.add(target, with: rules, in: tree)
  }

  private func name(ofDependency value: Value) -> String? {
    guard ["target", "project", "external", "package", "macro"].contains(value.call?.name) else { return nil }
    return try? text(value["name"] ?? value["target"] ?? value["product"] ?? value.firstArgument?["name"])
  }

  /// The elements of a list, with those of the lists that helpers put into it. Any other value is its own element.
  func elements(of value: Value?, type: Symbol, listType: Symbol = "Array") -> [Value] {
    guard let list = value.map({ evaluator.resolve($0, as: [listType, "Array", type]) }) else { return [] }
    return (list.elements ?? [list]).flatMap { written in
      let element = evaluator.resolve(written, as: [type, "Array"])
      return element.elements?.map { evaluator.resolve($0, as: [type]) } ?? [element]
    }
  }

  /// A string, also as `Path(stringLiteral:)` and the like wrap it.
  func text(_ value: Value?) throws(Computed) -> String {
    let resolved = value.map { evaluator.resolve($0, as: ["String"]) }
    guard let text = (resolved?["stringLiteral"] ?? resolved)?.text else {
      throw Computed(location: value?.location ?? Location(path: project.path))
    }
    return text
  }

  private mutating func doubt(_ reason: Phrase, at location: Location) {
    project.unreadParts.append(UnreadPart(folder: root, location: location, reason: reason))
  }
}
