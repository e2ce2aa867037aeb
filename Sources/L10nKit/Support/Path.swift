/// Paths as plain strings with `/` between names. Foundation's URL and NSString methods are too slow for a
/// project's thousands of files.
package enum Path {
  package static func name(_ path: String) -> String {
    path.withBytes { bytes in bytes.lastIndex(of: .slash).map { bytes.text(in: $0 + 1..<bytes.count) } ?? path }
  }

  /// The folder that holds `path`: `/` for the root, and an empty string for a bare name.
  package static func parent(_ path: String) -> String {
    path.withBytes { bytes in bytes.lastIndex(of: .slash).map { bytes.text(in: 0..<max($0, 1)) } ?? "" }
  }

  /// What follows the last period of the name, or an empty string.
  package static func fileExtension(_ path: String) -> String {
    path.withBytes { bytes in
      guard let mark = bytes.lastIndex(where: { $0 == .period || $0 == .slash }), bytes[mark] == .period else {
        return ""
      }
      return bytes.text(in: mark + 1..<bytes.count)
    }
  }

  /// The name without its extension.
  package static func stem(_ path: String) -> String {
    let name = name(path)
    return name.withBytes { bytes in bytes.lastIndex(of: .period).map { bytes.text(in: 0..<$0) } ?? name }
  }

  package static func join(_ folder: String, _ name: String) -> String {
    guard !folder.isEmpty, folder.utf8.last != .slash else { return folder + name }
    // One allocation, where two `+` would make two.
    return String(unsafeUninitializedCapacity: folder.utf8.count + 1 + name.utf8.count) { buffer in
      let slash = folder.withBytes { buffer.initialize(fromContentsOf: $0) }
      buffer[slash] = .slash
      return name.withBytes { buffer[(slash + 1)...].initialize(fromContentsOf: $0) }
    }
  }

  package static func components(_ path: String) -> [String] {
    path.withBytes { bytes in bytes.split(separator: .slash).map { bytes.text(in: $0.indices) } }
  }

  /// The absolute path that `path` means in `folder`, without `.` and `..`. Links are not followed.
  package static func resolve(_ path: String, in folder: String) -> String {
    let first = path.utf8.first
    let isPlain = first != nil && first != .period && first != .slash && path.utf8.last != .slash
    if isPlain, !path.contains("/."), !path.contains("//") { return join(folder, path) }
    var names = first == .slash ? [] : components(folder)
    for name in components(path) where name != "." {
      if name == ".." { _ = names.popLast() } else { names.append(name) }
    }
    return "/" + names.joined(separator: "/")
  }

  /// Whether `path` is `folder` or lies below it. As with `==` and on a Mac's disk, an accent may be composed in one
  /// and decomposed in the other.
  package static func isInside(_ path: String, _ folder: String) -> Bool { end(of: folder, in: path) != nil }

  /// The offset in `path` after its spelling of `folder`, if it starts with that folder.
  private static func end(of folder: String, in path: String) -> Int? {
    path.withBytes { own in
      folder.withBytes { prefix in
        var shared = 0
        while shared < own.count, shared < prefix.count, own[shared] == prefix[shared] { shared += 1 }
        if shared == prefix.count {
          return shared == own.count || own[shared] == .slash || folder == "/" ? shared : nil
        }
        // Two spellings of one name first differ where at least one of them is not ASCII.
        guard shared < own.count, own[shared] | prefix[shared] >= 0x80 else { return nil }
        let ends = own.indices.filter { own[$0] == .slash } + [own.count]
        return ends.dropFirst(prefix.count { $0 == .slash }).first.flatMap { own.text(in: 0..<$0) == folder ? $0 : nil }
      }
    }
  }

  package static func relative(_ path: String, to folder: String) -> String {
    if folder != "/", let end = end(of: folder, in: path), path.utf8.count > end + 1 {
      return path.withBytes { $0.text(in: end + 1..<$0.count) }
    }
    let (target, origin) = (components(path), components(folder))
    let shared = zip(target, origin).prefix { $0 == $1 }.count
    let steps = Array(repeating: "..", count: origin.count - shared) + target[shared...]
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }
}

extension UnsafeBufferPointer<UInt8> {
  fileprivate func text(in range: Range<Int>) -> String { String(decoding: Self(rebasing: self[range]), as: UTF8.self) }
}
