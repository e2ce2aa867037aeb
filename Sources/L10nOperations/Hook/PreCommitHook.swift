import L10nKit
import L10nProject

/// The line in git's pre-commit hook that runs `l10n check --staged` on a project.
///
/// Several projects of one repository each get a line. A hook that the tool did not start is never changed.
struct PreCommitHook {
  private static let firstLine: String = "#!/bin/sh\n"
  private static let mark: String = " # added by l10n hook install"

  private let path: String
  private let old: Bytes?
  /// The folder to check, from the top of the repository.
  private let place: String
  private let check: String
  /// A hook in the working tree or in a user's own folder may be shared with other machines.
  private let isPrivate: Bool

  /// - Parameter folder: The folder to check.
  init(for folder: String, in repository: GitRepository.Folders, files: any FileSource) throws {
    path = Path.join(repository.hooks, "pre-commit")
    old = files.exists(path) ? try files.read(path) : nil
    place = Path.relative(folder, to: repository.root)
    check = "l10n check --staged" + (place == "." ? "" : " -C " + place.shellQuoted) + " || exit"
    isPrivate = Path.isInside(files.realPath(repository.hooks), files.realPath(repository.common))
  }

  /// - Parameter tool: This program's path. Editors and git clients often run hooks without the user's `PATH`.
  func install(tool: String?) throws -> Outcome {
    let text = old?.string ?? Self.firstLine
    if lines.contains(where: { checksThisFolder($0) || ($0.contains(check) && !$0.hasPrefix("#")) }) {
      return Outcome(notices: [Phrase("%@ already runs the check", .path(path))])
    }
    guard old == nil || lines.contains(where: isOurs) else {
      throw L10nError(
        Phrase("another pre-commit hook is installed and was left alone; add this line to it: %@", .text(check)),
        at: Location(path: path))
    }
    let search = tool.flatMap { isPrivate ? "PATH=\"$PATH\":\(Path.parent($0).shellQuoted) " : nil } ?? ""
    var outcome = Outcome()
    // The hook also runs on branches that do not have the folder.
    let condition = place == "." ? "" : "[ ! -d \(place.shellQuoted) ] || "
    let new = text + (text.utf8.last == .newline ? "" : "\n") + condition + search + check + Self.mark + "\n"
    outcome.changes.replace(path, old: old, new: Bytes(new), isExecutable: true)
    return outcome
  }

  func uninstall() -> Outcome {
    let kept = lines.filter { !checksThisFolder($0) }
    guard kept.count < lines.count else {
      return Outcome(notices: [Phrase("no hook of l10n is installed for this folder")])
    }
    let text = kept.joined(separator: "\n")
    var outcome = Outcome()
    outcome.changes.mayRemoveOutsideProject = true
    outcome.changes.replace(path, old: old, new: text == Self.firstLine ? nil : Bytes(text))
    return outcome
  }

  private var lines: [Substring] { (old?.string ?? "").split(separator: "\n", omittingEmptySubsequences: false) }

  private func isOurs(_ line: Substring) -> Bool { line.hasSuffix(Self.mark) }

  /// It goes by the mark and the folder, as a user or another release may have given the command other options.
  private func checksThisFolder(_ line: Substring) -> Bool {
    isOurs(line) && (place == "." ? !line.contains(" -C ") : line.contains(" -C \(place.shellQuoted) "))
  }
}
