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

  /// Whether `path` is `folder` or lies below it.
  package static func isInside(_ path: String, _ folder: String) -> Bool {
    guard path.hasPrefix(folder) else { return false }
    let next = path.utf8.dropFirst(folder.utf8.count).first
    return next == nil || next == .slash || folder == "/"
  }

  package static func relative(_ path: String, to folder: String) -> String {
    if path.utf8.count > folder.utf8.count + 1, folder != "/", isInside(path, folder) {
      return path.withBytes { $0.text(in: folder.utf8.count + 1..<$0.count) }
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
