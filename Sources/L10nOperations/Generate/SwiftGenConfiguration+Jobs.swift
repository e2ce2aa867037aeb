import L10nExtraction
import L10nKit
import L10nProject

extension SwiftGenConfiguration {
  /// The Swift 4 templates declare the same accessors.
  private static let templates: [String] = ["structured-swift5", "flat-swift5", "structured-swift4", "flat-swift4"]

  func jobs() throws -> [GenerateJob] {
    try sections.flatMap { section in try section.outputs.map { try job(for: $0, of: section) } }
  }

  func job(for output: YAMLNode, of section: Section) throws -> GenerateJob {
    let template = try template(of: output)
    let (path, parameters) = (try outputPath(of: output), output["params"])
    func flag(_ name: String) -> Bool { parameters?[name].map { $0.bool ?? !$0.isNull } ?? false }
    func value(_ node: YAMLNode?) throws -> String? { try node.flatMap { $0.isNull ? nil : try text($0) } }
    var style = AccessorStyle(replacesSwiftGen: true)
    style.name = try value(parameters?["enumName"]) ?? style.name
    style.bundle = try value(parameters?["bundle"])
    style.lookupFunction = try value(parameters?["lookupFunction"]).map {
      AccessorStyle.LookupFunction(name: $0, takesFallback: takesFallback($0, output: path))
    }
    (style.isPublic, style.namesEveryTable) = (flag("publicAccess"), flag("forceFileNameEnum"))
    style.hasComments = !flag("noComments")
    style.naming =
      template.hasPrefix("flat")
      ? .flat : try value(section.node["options"]?["separator"]).map(AccessorNaming.structured) ?? .usual
    let inputs = try files(of: section)
    let paths = Set(inputs.map(\.path))
    let tables = project.layout.tables.filter { $0.files.contains { paths.contains($0.path) } }
    try style.adapt(to: path, reading: tables, in: project)
    return GenerateJob(output: path, inputs: inputs, style: style, record: .settings(self.path))
  }

  /// Throws for a template whose output is not known.
  func template(of output: YAMLNode) throws -> String {
    guard let node = output["templatePath"] ?? output["templateName"] else {
      throw L10nError(Phrase("%@ is missing here", .quoted("templateName")), at: output.location)
    }
    guard output["templatePath"] == nil, let name = node.string, Self.templates.contains(name) else {
      throw L10nError(
        Phrase(
          "l10n cannot stand in for the template %@, only for structured-swift5 and flat-swift5",
          .quoted(node.string ?? "")), at: node.location)
    }
    return name
  }

  /// The configuration does not say which SwiftGen it is for. The function's labels do, or the call in the file that
  /// is there, or the function's declaration.
  private func takesFallback(_ function: String, output: String) -> Bool {
    if function.hasSuffix(":)") { return function.count { $0 == ":" } != 2 }
    if let old = try? project.files.read(output) {
      if old.offset(of: "(key, table)") != nil { return false }
      if old.offset(of: "(key, table, value)") != nil { return true }
    }
    let name = Symbol(String(function.split(separator: ".").last ?? ""))
    let counts = project.index.sources.values.map(\.file).flatMap { file in
      file.nodes(named: name).filter { $0.kind == .function }.map(\.parameters.count)
    }
    return counts.contains(3) || !counts.contains(2)
  }
}
