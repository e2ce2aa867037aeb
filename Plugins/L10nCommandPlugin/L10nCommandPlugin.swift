import Foundation
import PackagePlugin

/// `swift package l10n ...`: runs the tool in the package's folder.
@main struct L10nCommandPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    try run(context.tool(named: "l10n").url, arguments, in: context.package.directoryURL)
  }

  private func run(_ tool: URL, _ arguments: [String], in folder: URL) throws {
    let process = Process()
    process.executableURL = tool
    process.arguments = arguments
    process.currentDirectoryURL = folder
    try process.run()
    process.waitUntilExit()
    if process.terminationStatus != 0 { Diagnostics.error("l10n exited with status \(process.terminationStatus)") }
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension L10nCommandPlugin: XcodeCommandPlugin {
    /// Xcode's dialog passes the ticked targets as `--target`, and the tool finds the targets itself.
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      var extractor = ArgumentExtractor(arguments)
      _ = extractor.extractOption(named: "target")
      let rest = extractor.remainingArguments
      try run(context.tool(named: "l10n").url, rest.isEmpty ? ["check"] : rest, in: context.xcodeProject.directoryURL)
    }
  }
#endif
