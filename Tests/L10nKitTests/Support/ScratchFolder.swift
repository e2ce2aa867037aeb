import Foundation

@testable import L10nKit

/// A temporary folder that goes away with the value.
final class ScratchFolder: Sendable {
  let root: String

  init(_ files: [String: String] = [:]) throws {
    root = Disk.realPath(Path.join(NSTemporaryDirectory(), "l10n-\(UUID().uuidString)"))
    try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true)
    try write(files)
  }

  deinit { try? FileManager.default.removeItem(atPath: root) }

  func path(_ name: String) -> String { Path.resolve(name, in: root) }

  func write(_ files: [String: String]) throws {
    for (name, text) in files {
      try FileManager.default.createDirectory(atPath: Path.parent(path(name)), withIntermediateDirectories: true)
      try Data(text.utf8).write(to: URL(fileURLWithPath: path(name)))
    }
  }

  func link(_ name: String, to target: String) throws {
    try FileManager.default.createSymbolicLink(atPath: path(name), withDestinationPath: target)
  }

  func text(_ name: String) throws -> String { try Disk.read(path(name)).string }

  /// Every file, link and folder, relative and sorted.
  func contents() throws -> [String] { try FileManager.default.subpathsOfDirectory(atPath: root).sorted() }

  /// Runs git apart from the user's configuration and from any hook that started the tests.
  @discardableResult func git(_ arguments: String..., in folder: String = ".") throws -> String {
    var environment = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("GIT_") }
    environment["GIT_CONFIG_GLOBAL"] = "/dev/null"
    let command = ["git", "-C", path(folder), "-c", "user.name=t", "-c", "user.email=t@example.com"] + arguments
    let result = try Subprocess.run(command, environment: environment, input: nil)
    guard result.succeeded else { throw L10nError(Phrase("git failed: %@", .text(result.errors.string))) }
    return result.output.string
  }

  func commitAll() throws {
    try git("init", "-q")
    try git("add", "-A")
    try git("commit", "-q", "--allow-empty", "-m", "step")
  }
}
