import L10nKit
import L10nProject

/// Sets git up for the project in the working folder, or takes that back.
package struct Hook: ProjectOperation {
  package enum Action: String, CaseIterable {
    case install, uninstall
  }

  package var action: Action
  package var repository: GitRepository.Folders
  /// Whether it is about the merge driver, and not the pre-commit hook.
  package var isMergeDriver: Bool = false
  /// This program's path, if it is known.
  package var tool: String?

  package init(_ action: Action, in repository: GitRepository.Folders) {
    self.action = action
    self.repository = repository
  }

  package func run(_ request: Request) throws -> Outcome {
    guard !isMergeDriver else {
      let driver = MergeDriver(gitFolder: repository.common, files: request.files)
      return try action == .install ? driver.install(command: tool ?? "l10n") : driver.uninstall()
    }
    let hook = try PreCommitHook(for: request.selection.workingFolder, in: repository, files: request.files)
    return try action == .install ? hook.install(tool: tool) : hook.uninstall()
  }
}
