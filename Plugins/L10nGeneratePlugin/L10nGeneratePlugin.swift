import Foundation
import PackagePlugin

/// Compiles typed accessors for a target's tables into that target, and writes them anew when a table changes.
@main struct L10nGeneratePlugin: BuildToolPlugin {
  private static let tableExtensions: Set<String> = ["strings", "stringsdict", "xcstrings"]

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    commands(
      for: target.name, in: context.package.directoryURL, files: target.sourceModule?.sourceFiles.map(\.url) ?? [],
      options: ["--resource-bundle", ".module"], tool: try context.tool(named: "l10n").url,
      workFolder: context.pluginWorkDirectoryURL)
  }

  private func commands(for target: String, in root: URL, files: [URL], options: [String], tool: URL, workFolder: URL)
    -> [Command]
  {
    let tables = files.filter { Self.tableExtensions.contains($0.pathExtension) }
    guard !tables.isEmpty else {
      Diagnostics.warning("\(target) has no string table among its processed resources, so it gets no accessors")
      return []
    }
    let output = workFolder.appending(path: "L10n+Generated.swift")
    let configuration = [root.appending(path: "l10n.json")].filter { FileManager.default.fileExists(atPath: $0.path) }
    return [
      .buildCommand(
        displayName: "Generating the string accessors of \(target)", executable: tool,
        arguments: ["generate", "-C", root.path, "--bundle", target, "--quiet", "-o", output.path] + options,
        inputFiles: tables + configuration, outputFiles: [output])
    ]
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension L10nGeneratePlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      commands(
        for: target.displayName, in: context.xcodeProject.directoryURL, files: target.inputFiles.map(\.url),
        options: [], tool: try context.tool(named: "l10n").url, workFolder: context.pluginWorkDirectoryURL)
    }
  }
#endif
