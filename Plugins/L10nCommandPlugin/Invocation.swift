import Foundation
import PackagePlugin

/// A command plugin's arguments. Plugins cannot share a module, so the other command plugin has a link to this file.
struct Invocation {
  /// The tool's own arguments, starting with the command.
  private var words: [String] = []
  /// What `--target` names. Xcode's dialog passes the ticked targets in this way.
  private var targets: [String] = []

  /// `ArgumentExtractor` would drop the `--` before a text that starts with a dash.
  init(_ arguments: [String]) {
    var rest = arguments[...]
    while let word = rest.first, word != "--" {
      rest.removeFirst()
      if word == "--target", let name = rest.popFirst() {
        targets.append(name)
      } else if word.hasPrefix("--target=") {
        targets.append(String(word.dropFirst("--target=".count)))
      } else {
        words.append(word)
      }
    }
    words += rest
  }

  /// Runs the tool for each named target, or once if all of `allTargets` or none are named.
  func run(_ tool: URL, in folder: URL, allTargets: [String]) throws {
    let isWhole = targets.isEmpty || (!allTargets.isEmpty && Set(targets).isSuperset(of: allTargets))
    for selection in isWhole ? [[]] : targets.map({ ["--bundle", $0] }) {
      let process = Process()
      process.executableURL = tool
      process.arguments = [words.first ?? "check"] + selection + words.dropFirst()
      process.currentDirectoryURL = folder
      try process.run()
      process.waitUntilExit()
      if process.terminationStatus != 0 { Diagnostics.error("l10n exited with status \(process.terminationStatus)") }
    }
  }

  func run(in context: PluginContext) throws {
    let package = context.package
    try run(context.tool(named: "l10n").url, in: package.directoryURL, allTargets: package.targets.map(\.name))
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension Invocation {
    func run(in context: XcodePluginContext) throws {
      let project = context.xcodeProject
      try run(context.tool(named: "l10n").url, in: project.directoryURL, allTargets: project.targets.map(\.displayName))
    }
  }
#endif
