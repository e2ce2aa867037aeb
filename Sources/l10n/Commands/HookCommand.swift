import Foundation
import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var hook: Command {
    Command(
      name: "hook", operands: [.choice("install|uninstall", among: hookActions)],
      summary: Phrase("Have git run `l10n check --staged` before each commit."),
      details: Phrase("It respects core.hooksPath, and never changes a hook that it did not write."),
      options: [.mergeDriver] + Option.writing,
      examples: ["hook install", "hook install --merge-driver", "hook uninstall"]
    ) { session in
      let word = session.operands[0]
      guard let action = Hook.Action(rawValue: word) else {
        throw L10nError(
          Phrase("`l10n hook` takes install or uninstall, not %@", .quoted(word)).suggesting(
            for: word, among: hookActions))
      }
      var hook = Hook(action, in: try GitRepository(requiredFor: session.workingFolder).folders())
      hook.isMergeDriver = session.arguments.has(.mergeDriver)
      hook.tool = ownPath
      // Broken settings stop every commit, which is when someone wants the hook gone.
      let project = Project(unconfiguredAt: session.workingFolder, files: session.files)
      return try session.finish(hook.run(Request(session.selection(), in: project)))
    }
  }

  private static let hookActions: [String] = Hook.Action.allCases.map(\.rawValue)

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
