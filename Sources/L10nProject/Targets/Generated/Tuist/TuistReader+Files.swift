import L10nExtraction
import L10nKit

/// The files that a Tuist target names.
extension TuistReader {
  /// The calls that only wrap a list, such as `.resources([...])`.
  private static let listWrappers: Set<String> = ["resources", "sourceFilesList", "paths", "init", "list"]

  func rules(of target: Value) throws(Computed) -> [FileRule] {
    let copied = elements(of: target["copyFiles"], type: "CopyFilesAction").map { $0["files"] ?? $0 }
    let lists: [(Value?, FileRule.Phase, type: Symbol, listType: Symbol)] =
      [
        (target["resources"], .resources, "ResourceFileElement", "ResourceFileElements"),
        (target["buildableFolders"], .byType, "BuildableFolder", "Array"),
        (target["sources"], .sources, "SourceFileGlob", "SourceFilesList"),
      ] + copied.map { ($0, .resources, "CopyFileElement", "Array") }
    var rules: [FileRule] = []
    for (list, phase, type, listType) in lists {
      let written = elements(of: list, type: type, listType: listType).flatMap { value in
        Self.listWrappers.contains(value.call?.name ?? "") && value.firstArgument != nil
          ? elements(of: value.firstArgument, type: type) : [value]
      }
      for element in written { rules.append(try rule(for: element, phase: phase)) }
    }
    return rules
  }

  func path(_ value: Value?) throws(Computed) -> String {
    let (pattern, folder) = try pattern(value)
    return Path.resolve(pattern, in: folder)
  }

  private func rule(for element: Value, phase: FileRule.Phase) throws(Computed) -> FileRule {
    let name = element.call?.name ?? ""
    let isWrapped = ["glob", "folderReference", "folder", "generated"].contains(name)
    let (pattern, folder) = try pattern(isWrapped ? element.firstArgument : element)
    var excludes: [String] = []
    for excluded in elements(of: element["excluding"], type: "Path") { excludes.append(try path(excluded)) }
    let exceptions = element["exceptions"].map { $0.call?.name == "exceptions" ? $0.firstArgument ?? $0 : $0 }
    for exception in elements(of: exceptions, type: "BuildableFolderException") {
      guard exception.call?.name == "exception", exception["target"] == nil else {
        throw Computed(location: exception.location)
      }
      for excluded in elements(of: exception["excluded"], type: "String") {
        excludes.append(Path.resolve(try text(excluded), in: Path.resolve(pattern, in: folder)))
      }
    }
    return FileRule(
      name == "folderReference" ? .copiedFolder : phase, matching: pattern, in: folder, excludes: excludes, tree: tree)
  }

  /// A `Path` as it is written, and the folder that it is relative to.
  private func pattern(_ written: Value?) throws(Computed) -> (pattern: String, folder: String) {
    let value = written.map { evaluator.resolve($0, as: ["Path", "String"]) }
    switch value?.call?.name {
    case "relativeToRoot": return (try text(value?.firstArgument), root)
    case "relativeToCurrentFile":
      return (try text(value?.firstArgument), Path.parent(value?.location.path ?? project.path))
    default:
      let isWrapped = ["relativeToManifest", "path", "init"].contains(value?.call?.name)
      let text = try text(isWrapped ? value?.firstArgument : value)
      return text.hasPrefix("//") ? (String(text.dropFirst(2)), root) : (text, project.folder)
    }
  }
}
