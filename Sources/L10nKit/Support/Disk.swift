import Foundation

/// The system calls behind reading files and folders. `FileManager` takes several times as long.
package enum Disk {
  package enum Kind: Sendable {
    case file, folder, link, other

    package init(mode: mode_t) {
      switch mode & S_IFMT {
      case S_IFREG: self = .file
      case S_IFDIR: self = .folder
      case S_IFLNK: self = .link
      default: self = .other
      }
    }
  }

  /// What `path` leads to, or nil if there is nothing.
  package static func status(_ path: String, followingLinks: Bool = true) -> stat? {
    var status = stat()
    return (followingLinks ? stat(path, &status) : lstat(path, &status)) == 0 ? status : nil
  }

  package static func kind(of path: String, followingLinks: Bool = true) -> Kind? {
    status(path, followingLinks: followingLinks).map { Kind(mode: $0.st_mode) }
  }

  /// A folder's entries in no order. An unreadable folder has none.
  package static func entries(in folder: String) -> [(name: String, kind: Kind)] { entriesIfReadable(in: folder) ?? [] }

  /// - Returns: nil, with `errno` set, if the folder cannot be listed.
  package static func entriesIfReadable(in folder: String) -> [(name: String, kind: Kind)]? {
    guard let stream = opendir(folder) else { return nil }
    defer { closedir(stream) }
    var entries: [(name: String, kind: Kind)] = []
    while let entry = readdir(stream) {
      // The record may be shorter than `dirent`, so the name must not be copied as a whole field.
      let name = String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
      guard name != ".", name != ".." else { continue }
      // `d_type` is the mode's type shifted down, or 0 on file systems that do not keep it.
      let type = mode_t(entry.pointee.d_type) << 12
      let kind = type == 0 ? kind(of: Path.join(folder, name), followingLinks: false) : Kind(mode: type)
      entries.append((name, kind ?? .other))
    }
    return entries
  }

  package static func read(_ path: String) throws -> Bytes {
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { throw readError(errno, path) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw readError(errno, path) }
    guard Kind(mode: status.st_mode) == .file else { throw notRegular(path) }
    guard status.st_size <= Limits.fileSize else { throw tooLarge(path) }
    let size = Int(status.st_size)
    return try Bytes(capacity: size) { buffer in
      var filled = 0
      while filled < size, case let count = Foundation.read(descriptor, buffer + filled, size - filled), count != 0 {
        guard count > 0 || errno == EINTR else { throw readError(errno, path) }
        filled += max(count, 0)
      }
      return filled
    }
  }

  /// - Returns: false, with `errno` set, if not all of `data` was written.
  package static func write(_ data: Bytes, to descriptor: Int32) -> Bool {
    var written = 0
    while written < data.count {
      let count = data.slice(written..<data.count).withUnsafeBufferPointer {
        Foundation.write(descriptor, $0.baseAddress, $0.count)
      }
      guard count >= 0 || errno == EINTR || errno == EAGAIN else { return false }
      // Another program may have made a shared pipe or terminal non-blocking.
      if count < 0, errno == EAGAIN { usleep(1000) }
      written += max(count, 0)
    }
    return true
  }

  /// The path with every link resolved, also where its end does not exist yet.
  package static func realPath(_ path: String) -> String {
    var (known, rest, linksLeft) = (path, [String](), 40)
    while known != "/", !known.isEmpty {
      if let resolved = realpath(known, nil) {
        known = String(cString: resolved)
        free(resolved)
        break
      } else if linksLeft > 0, let target = try? FileManager.default.destinationOfSymbolicLink(atPath: known) {
        linksLeft -= 1
        known = target.hasPrefix("/") ? target : Path.join(Path.parent(known), target)
      } else {
        rest.append(Path.name(known))
        known = Path.parent(known)
      }
    }
    return rest.reversed().reduce(known, Path.join)
  }

  package static func notRegular(_ path: String) -> L10nError {
    L10nError(Phrase("this is not a regular file"), at: Location(path: path))
  }

  package static func tooLarge(_ path: String) -> L10nError {
    L10nError(
      Phrase("the file is larger than the limit of %lld MB", .number(Limits.fileSize >> 20)), at: Location(path: path))
  }

  /// An `errno` value in plain words.
  package static func cause(_ code: Int32) -> Phrase.Argument {
    switch code {
    case EACCES, EPERM: .phrase(Phrase("permission is denied"))
    case ENOSPC, EDQUOT: .phrase(Phrase("the disk is full"))
    case EROFS: .phrase(Phrase("the disk is read-only"))
    default: .text(String(cString: strerror(code)))
    }
  }

  private static let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0

  private static func readError(_ code: Int32, _ path: String) -> L10nError {
    let message = code == ENOENT ? Phrase("there is no such file") : Phrase("the file cannot be read: %@", cause(code))
    return L10nError(message, at: Location(path: path))
  }
}
