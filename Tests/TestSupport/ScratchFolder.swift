import Foundation
import L10nKit

/// A temporary folder that goes away with the value.
package final class ScratchFolder: Sendable {
  /// The checkout that the tests were built from.
  package static let checkout: String = Path.parent(Path.parent(Path.parent(#filePath)))

  package let root: String

  package init(_ files: [String: String] = [:]) throws {
    root = Disk.realPath(Path.join(NSTemporaryDirectory(), "l10n-\(UUID().uuidString)"))
    try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true)
    try write(files)
  }

  /// A copy of Examples/LocalizeMe.
  package static func example() throws -> ScratchFolder {
    let folder = try ScratchFolder()
    let source = Path.join(checkout, "Examples/LocalizeMe")
    for name in try FileManager.default.contentsOfDirectory(atPath: source) {
      try FileManager.default.copyItem(atPath: Path.join(source, name), toPath: folder.path(name))
    }
    return folder
  }

  deinit { try? FileManager.default.removeItem(atPath: root) }

  package func path(_ name: String) -> String { Path.resolve(name, in: root) }

  package func write(_ files: [String: String]) throws {
    for (name, text) in files { try write(Data(text.utf8), to: name) }
  }

  package func write(_ data: Data, to name: String) throws {
    try FileManager.default.createDirectory(atPath: Path.parent(path(name)), withIntermediateDirectories: true)
    try data.write(to: URL(fileURLWithPath: path(name)))
  }

  package func link(_ name: String, to target: String) throws {
    try FileManager.default.createSymbolicLink(atPath: path(name), withDestinationPath: target)
  }

  package func data(_ name: String) throws -> Data { try Data(contentsOf: URL(fileURLWithPath: path(name))) }

  package func text(_ name: String) throws -> String { try Disk.read(path(name)).string }

  package func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: path(name)) }

  /// Every file, link and folder, relative and sorted.
  package func contents() throws -> [String] { try FileManager.default.subpathsOfDirectory(atPath: root).sorted() }

  /// The data of every file outside `.git`, to show that a command changed nothing.
  package func snapshot() throws -> [String: Data] {
    let names = try contents().filter { !Path.components($0).contains(".git") }
    return Dictionary(uniqueKeysWithValues: names.compactMap { name in (try? data(name)).map { (name, $0) } })
  }
}
