import Foundation
import L10nKit

/// The plan of a write, kept as JSON in a folder of the project's root while the write lasts. If the process is killed, the next
/// run finds it there.
///
/// It holds no text and no progress. The new data is in temporary files, and fingerprints show how far the write got.
package struct WriteJournal: Codable, Sendable {
  struct File: Codable, Sendable {
    /// From the project's root.
    let path: String
    /// The fingerprints before and after. Nil where there is no file.
    let old: String?
    let new: String?

    init(path: String, old: Bytes?, new: Bytes?) {
      self.path = path
      self.old = old.map(WriteJournal.fingerprint)
      self.new = new.map(WriteJournal.fingerprint)
    }
  }

  private struct Header: Decodable {
    let version: Int
  }

  private static let currentVersion: Int = 2
  private static let planName: String = "plan.json"

  private let version: Int
  /// Names this write's temporary files.
  private let id: UInt32
  /// The folders that the write creates, from the project's root, outer ones first.
  let folders: [String]
  let files: [File]

  init(folders: [String], files: [File]) {
    version = Self.currentVersion
    id = UInt32.random(in: 0 ... .max)
    self.folders = folders
    self.files = files
  }

  static func path(in root: String) -> String { Path.join(root, ".l10n-journal") }

  static func exists(in root: String) -> Bool { Disk.status(path(in: root), followingLinks: false) != nil }

  /// - Returns: nil for a file that is no journal, as when the process was killed while writing it.
  static func load(from root: String) throws -> WriteJournal? {
    // In version 1, the journal was a plain file.
    let isFolder = Disk.kind(of: path(in: root), followingLinks: false) == .folder
    let path = isFolder ? Path.join(path(in: root), planName) : path(in: root)
    guard Disk.kind(of: path, followingLinks: false) == .file else { return nil }
    let data = Data(try Disk.read(path))
    guard let header = try? JSONDecoder().decode(Header.self, from: data) else { return nil }
    guard header.version <= currentVersion else {
      throw L10nError(
        Phrase("a newer version of l10n left this write unfinished; run that version, or remove this file"),
        at: Location(path: path))
    }
    return try? JSONDecoder().decode(WriteJournal.self, from: data)
  }

  /// - Returns: false if there is no journal. That does not stop a write: a build plugin may write to its work
  ///   folder and not to the root.
  func store(in root: String) -> Bool {
    guard files.contains(where: { Path.isInside(Path.resolve($0.path, in: root), root) }),
      let data = try? JSONEncoder().encode(self), Self.makeIgnoredFolder(Self.path(in: root))
    else { return false }
    // A journal that was cut short is never acted on, and goes when the write ends.
    _ = Self.create(Path.join(Self.path(in: root), Self.planName), holding: Bytes([UInt8](data)))
    return true
  }

  /// It lies beside the file, so that new data is on the same volume and inherits the same group and access rights.
  /// Nil in version 1, which had none.
  func temporaryFolder(beside destination: String) -> String? {
    version == 1 ? nil : Path.join(Path.parent(destination), ".l10n-\(id).tmp")
  }

  func temporary(at index: Int, beside destination: String) -> String {
    temporaryFolder(beside: destination).map { Path.join($0, String(index)) }
      ?? Path.join(Path.parent(destination), ".l10n-\(id)-\(index).tmp")
  }

  /// The size and the 64-bit FNV-1a hash. It is part of the stored format, unlike the hashes that lookups use.
  static func fingerprint(_ data: Bytes) -> String {
    "\(data.count)-\(String(StableHash.of64Bits(data), radix: 16))"
  }
}
