import Foundation
import L10nKit

/// A write keeps its journal and its temporary files in folders that git ignores, so no commit takes what a kill leaves.
extension WriteJournal {
  private static let ignoreFile: String = ".gitignore"

  /// - Returns: false, with `errno` set, if the folder exists or cannot be made.
  static func makeIgnoredFolder(_ path: String) -> Bool {
    guard mkdir(path, 0o777) == 0 else { return false }
    // Without it, the write is as safe.
    _ = create(Path.join(path, ignoreFile), holding: Bytes("*\n"))
    return true
  }

  /// Removes such a folder with the files in it, or a plain file of that name. It follows no link.
  @discardableResult static func removeIgnoredFolder(_ path: String) -> Bool {
    guard Disk.kind(of: path, followingLinks: false) == .folder else { return unlink(path) == 0 }
    for (name, _) in Disk.entries(in: path) where name != ignoreFile { unlink(Path.join(path, name)) }
    unlink(Path.join(path, ignoreFile))
    return rmdir(path) == 0
  }

  static func create(_ path: String, holding data: Bytes) -> Bool {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { return false }
    defer { close(descriptor) }
    return Disk.write(data, to: descriptor)
  }
}
