import L10nExtraction
import L10nKit

/// Gives a Package.swift what SwiftPM asks of a package with tables: a default language, and a rule for each catalog.
package struct PackageEdits {
  private let manifest: Syntax
  private let definition: SwiftPackage

  /// The arguments of a target that come before `resources`.
  private static let earlierLabels: Set<Symbol> = ["name", "dependencies", "path", "exclude", "sources"]

  package init?(_ definition: SwiftPackage, files: any FileSource) {
    guard let data = try? files.read(definition.path), let manifest = try? Syntax.read(definition.path, data: data)
    else {
      return nil
    }
    self.manifest = manifest
    self.definition = definition
  }

  /// The changes to the manifests of the packages in which `changes` starts a table.
  static func following(_ changes: ChangeSet, in layout: Layout, files: any FileSource) -> Outcome {
    // A `.bundle` folder is copied as it is, and asks nothing of the manifest.
    let created = changes.createdPaths.filter {
      TableFormat(path: $0) != nil && !ResourceBundle.isWrapper(ProjectItem($0).folder)
    }.sortedWithoutRepeats
    var outcome = Outcome()
    for definition in layout.definitions.packages where !created.isEmpty && changes[definition.path] == nil {
      let tables = definition.targets.flatMap { target in
        (target.folder.map(created.paths(atOrBelow:)) ?? []).map { (path: $0, target: target) }
      }.uniqued(by: \.path)
      guard let first = tables.first else { continue }
      guard let editor = PackageEdits(definition, files: files), editor.takesResources else {
        if definition.missingDefaultLocalization != nil { outcome.notices.append(stepNeeded(in: definition)) }
        continue
      }
      let language = layout.bundles.first {
        $0.target?.definitionPath == definition.path && $0.target?.name == first.target.name
      }
      let catalogs = Dictionary(grouping: tables.filter { TableFormat(path: $0.path) == .catalog }, by: \.target.name)
      let edits =
        editor.edits(naming: language?.baseLanguage ?? "en")
        + catalogs.values.flatMap { editor.edits(declaring: $0.map(\.path), in: $0[0].target) }
      let source = editor.manifest.source
      guard let old = try? source.data(applying: []), let new = try? source.data(applying: edits) else { continue }
      outcome.changes.replace(definition.path, old: old, new: new)
    }
    return outcome
  }

  package static func stepNeeded(in definition: SwiftPackage) -> Phrase {
    Phrase("%@ needs a defaultLocalization and tools version 5.3 first", .path(definition.path))
  }

  /// Whether its tools version knows resources, which came with 5.3.
  package var takesResources: Bool {
    let bytes = manifest.source.bytes
    guard let mark = bytes.offset(of: "swift-tools-version") else { return false }
    let numbers = bytes.string(in: mark..<manifest.source.lineRange(at: mark).upperBound).split { !$0.isNumber }
    return !numbers.prefix(2).compactMap { Int($0) }.lexicographicallyPrecedes([5, 3])
  }

  private func edits(naming language: LocaleName) -> [TextEdit] {
    guard definition.missingDefaultLocalization != nil, let name = calls(named: "Package").first?.arguments.first else {
      return []
    }
    return [insertion(of: "defaultLocalization: " + manifest.language.literal(language.standard.spelling), after: name)]
  }

  private func edits(declaring catalogs: [String], in target: Target) -> [TextEdit] {
    // A dependency is written `.target(name:)` too, so the fullest call is the definition.
    let candidates = (calls(named: "target") + calls(named: "executableTarget")).filter {
      $0.argument("name")?.text == target.name
    }
    guard let call = candidates.max(by: { $0.arguments.count < $1.arguments.count }), let folder = target.folder else {
      return []
    }
    let list = call.argument("resources")
    let declared = list?.subtree.compactMap(\.text).map { Path.resolve($0, in: folder) } ?? []
    let rules = catalogs.filter { path in !declared.contains { Path.isInside(path, $0) } }
      .map { ".process(\(manifest.language.literal(Path.relative($0, to: folder))))" }.joined(separator: ", ")
    guard !rules.isEmpty else { return [] }
    guard let list else {
      let last = Array(call.arguments).last { Self.earlierLabels.contains($0.name) }
      return last.map { [insertion(of: "resources: [\(rules)]", after: $0)] } ?? []
    }
    // A computed list may cover the file already, and Xcode finds a catalog by itself.
    guard list.kind == .array else { return [] }
    return [
      Array(list.children).last.map { insertion(of: rules, after: $0) }
        ?? TextEdit(inserting: rules, at: list.start + 1)
    ]
  }

  private func calls(named name: Symbol) -> [Node] { manifest.nodes(named: name).filter { $0.kind == .call } }

  /// On a line of its own if its neighbour has one.
  private func insertion(of code: String, after neighbour: Node) -> TextEdit {
    let source = manifest.source
    let indent = source.bytes.string(in: source.lineRange(at: neighbour.start).lowerBound..<neighbour.start)
    let separator = indent.trimmed.isEmpty ? source.lineEnding + indent : " "
    return TextEdit(inserting: "," + separator + code, at: neighbour.end)
  }
}
