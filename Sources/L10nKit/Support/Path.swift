/// Paths as plain strings with `/` between names. Foundation's URL and NSString methods are too slow for a
/// project's thousands of files.
package enum Path {
  package static func name(_ path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: .slash) else { return path }
    return String(decoding: path.utf8[path.utf8.index(after: slash)...], as: UTF8.self)
  }

  /// The folder that holds `path`: `/` for the root, and an empty string for a bare name.
  package static func parent(_ path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: .slash) else { return "" }
    return slash == path.startIndex ? "/" : String(decoding: path.utf8[..<slash], as: UTF8.self)
  }

  /// What follows the last period of the name, or an empty string.
  package static func fileExtension(_ path: String) -> String {
    guard let mark = path.utf8.lastIndex(where: { $0 == .period || $0 == .slash }), path.utf8[mark] == .period else {
      return ""
    }
    return String(decoding: path.utf8[path.utf8.index(after: mark)...], as: UTF8.self)
  }

  /// The name without its extension.
  package static func stem(_ path: String) -> String {
    let name = name(path)
    return name.utf8.lastIndex(of: .period).map { String(decoding: name.utf8[..<$0], as: UTF8.self) } ?? name
  }

  package static func join(_ folder: String, _ name: String) -> String {
    folder.isEmpty || folder.utf8.last == .slash ? folder + name : folder + "/" + name
  }

  package static func components(_ path: String) -> [String] {
    path.utf8.split(separator: .slash).map { String(decoding: $0, as: UTF8.self) }
  }

  /// The absolute path that `path` means in `folder`, without `.` and `..`. Links are not followed.
  package static func resolve(_ path: String, in folder: String) -> String {
    let first = path.utf8.first
    if first != nil, first != .period, first != .slash, !path.contains(byte: .slash) { return join(folder, path) }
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
      return String(decoding: path.utf8.dropFirst(folder.utf8.count + 1), as: UTF8.self)
    }
    let (target, origin) = (components(path), components(folder))
    let shared = zip(target, origin).prefix { $0 == $1 }.count
    let steps = Array(repeating: "..", count: origin.count - shared) + target[shared...]
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }
}
