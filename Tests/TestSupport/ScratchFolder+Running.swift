import Foundation
import L10nKit
import L10nProject

extension ScratchFolder {
  package struct Run: Sendable {
    package let status: Int32
    package let output: String
    package let errors: String
  }

  /// Runs a program in the folder, apart from the user's language, git settings and any hook that started the tests.
  @discardableResult package func run(
    _ command: [String], in folder: String = ".", environment: [String: String] = [:]
  ) throws -> Run {
    let inherited = ProcessInfo.processInfo.environment.filter { name, _ in
      !["GIT_", "LC_", "LANG", "NO_COLOR"].contains(where: name.hasPrefix)
    }
    let fixed = [
      "LANG": "C.UTF-8", "GIT_CONFIG_GLOBAL": "/dev/null", "GIT_AUTHOR_NAME": "t", "GIT_COMMITTER_NAME": "t",
      "GIT_AUTHOR_EMAIL": "t@example.com", "GIT_COMMITTER_EMAIL": "t@example.com",
    ]
    let result = try Subprocess.run(
      ["/bin/sh", "-c", #"cd "$0" && exec "$@""#, path(folder)] + command,
      environment: inherited.merging(fixed) { $1 }.merging(environment) { $1 }, input: nil)
    return Run(status: result.status, output: result.output.string, errors: result.errors.string)
  }

  @discardableResult package func git(_ arguments: String..., in folder: String = ".") throws -> String {
    let result = try run(["git"] + arguments, in: folder)
    guard result.status == 0 else { throw L10nError(Phrase("git failed: %@", .text(result.errors))) }
    return result.output
  }

  package func commitAll(in folder: String = ".") throws {
    try git("init", "-q", in: folder)
    try git("add", "-A", in: folder)
    try git("commit", "-q", "--allow-empty", "-m", "step", in: folder)
  }
}
