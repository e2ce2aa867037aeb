import Foundation
import PackagePlugin

/// Runs `l10n check` on a target whenever one of its files changes. An error fails the build.
@main struct L10nCheckPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target.sourceModule else { return [] }
    let root = context.package.directoryURL
    return commands(
      checking: target.name, in: root, inputs: module.sourceFiles.map(\.url) + [root.appending(path: "Package.swift")],
      tool: try context.tool(named: "l10n").url, workFolder: context.pluginWorkDirectoryURL,
      isSwift: module is SwiftSourceModuleTarget)
  }

  /// A build system skips a command only if it has an output. Any but a Swift file would ship as a resource.
  private func commands(checking target: String, in root: URL, inputs: [URL], tool: URL, workFolder: URL, isSwift: Bool)
    -> [Command]
  {
    let (stamp, checksum) = (
      workFolder.appending(path: "L10nCheck.swift"), workFolder.appending(path: "L10nTool.swift")
    )
    let configuration = ["l10n.json", "l10n-baseline.json"].map { root.appending(path: $0) }
      .filter { FileManager.default.fileExists(atPath: $0.path) }
    let shell = URL(filePath: "/bin/sh")
    let check = Command.buildCommand(
      displayName: "Checking the localizations of \(target)", executable: shell,
      arguments: [
        "-c", #""$@" && : > "$0""#, stamp.path,
        tool.path, "check", "-C", root.path, "--bundle", target, "--format", "xcode", "--quiet",
      ],
      inputFiles: inputs.flatMap(withContents) + configuration + [isSwift ? checksum : tool],
      outputFiles: isSwift ? [stamp] : [])
    // SwiftPM links the same tool again after each new build plan, which is no reason to check again.
    let watchTool = Command.buildCommand(
      displayName: "Preparing l10n for \(target)", executable: shell,
      arguments: [
        "-c", #"line="// $(cksum < "$1")"; grep -qsxF "$line" "$0" || echo "$line" > "$0""#, checksum.path, tool.path,
      ],
      inputFiles: [tool], outputFiles: [checksum])
    return isSwift ? [watchTool, check] : [check]
  }

  /// A copied folder is one input, whose date does not change when a file in it does.
  private func withContents(_ url: URL) -> [URL] {
    let below = (try? FileManager.default.subpathsOfDirectory(atPath: url.path)) ?? []
    return [url] + below.sorted().map { url.appending(path: $0) }
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension L10nCheckPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      let inputs = target.inputFiles.map(\.url)
      return commands(
        checking: target.displayName, in: context.xcodeProject.directoryURL, inputs: inputs,
        tool: try context.tool(named: "l10n").url, workFolder: context.pluginWorkDirectoryURL,
        isSwift: inputs.contains { $0.pathExtension == "swift" })
    }
  }
#endif
