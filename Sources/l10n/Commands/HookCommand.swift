import Foundation
import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var hook: Command {
    Command(
      name: "hook", operands: "install|uninstall", operandChoices: hookActions,
      summary: Phrase("Have git run `l10n check --staged` before each commit."),
      details: Phrase("It respects core.hooksPath, and never changes a hook that it did not write."),
      options: [.mergeDriver] + Option.writing,
      examples: ["hook install", "hook install --merge-driver", "hook uninstall"]
    ) { session in
      let action = session.operands[0]
      guard hookActions.contains(action) else {
        throw L10nError(
          Phrase("`l10n hook` takes install or uninstall, not %@", .quoted(action)).suggesting(
            for: action, among: hookActions))
      }
      let folders = try GitRepository(requiredFor: session.workingFolder).folders()
      if session.arguments.has(.mergeDriver) {
        let driver = MergeDriver(gitFolder: folders.common, files: session.files)
        return try session.finish(action == "install" ? driver.install(command: ownPath ?? "l10n") : driver.uninstall())
      }
      let hook = try PreCommitHook(for: session.workingFolder, in: folders, files: session.files)
      return try session.finish(action == "install" ? hook.install(tool: ownPath) : hook.uninstall())
    }
  }

  private static let hookActions: [String] = ["install", "uninstall"]

  /// A package manager's link on the `PATH` is preferred, as it outlives an upgrade.
  private static var ownPath: String? {
    guard let real = Bundle.main.executablePath.map(Disk.realPath) else { return nil }
    let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":").filter { $0.hasPrefix("/") } ?? []
    return folders.map { Path.join(String($0), "l10n") }.first { Disk.realPath($0) == real } ?? real
  }
}

extension Option {
  fileprivate static let mergeDriver: Option = Option(
    "merge-driver",
    help: Phrase("In place of the hook: have git merge tables by key, and show UTF-16 tables in diffs."))
}
