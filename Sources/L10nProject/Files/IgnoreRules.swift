import Foundation
import L10nKit

/// The ignore patterns in force in one folder, from the least to the most specific.
struct IgnoreRules: Sendable {
  private final class Rule: Sendable {
    let glob: Glob
    let isNegated: Bool
    let isForFolders: Bool
    /// Where in a path the pattern starts to apply, or nil if it applies to the last name at any depth.
    let anchor: Int?
    /// The byte that every match ends in, or 0. It rules out most patterns at once.
    let lastByte: UInt8

    init?(line: String, folder: String) {
      var text = line.utf8[...]
      while text.last == .newline || text.last == .carriageReturn
        || (text.last == .space && text.dropLast().last != .backslash)
      {
        text.removeLast()
      }
      guard text.first != .numberSign else { return nil }
      isNegated = text.first == .exclamationMark
      isForFolders = text.last == .slash
      text = text.dropFirst(isNegated ? 1 : 0).dropLast(isForFolders ? 1 : 0)
      guard let last = text.last else { return nil }
      glob = Glob(String(decoding: text, as: UTF8.self))
      anchor = text.contains(.slash) ? Path.join(folder, "").utf8.count : nil
      lastByte = last == .asterisk || last == .questionMark || last == .closeBracket ? 0 : last
    }
  }

  private var rules: [Rule] = []

  init() {}

  /// The rules that reach `folder` from outside. If they ignore the folder itself there are none, since someone
  /// who runs the tool in there means its files.
  init(above folder: String, in repository: GitRepository) {
    if let path = Self.userFile(for: repository) { read(path, relativeTo: repository.root) }
    read(Path.join(repository.commonFolder, "info/exclude"), relativeTo: repository.root)
    var current = repository.root
    for name in Path.components(folder).dropFirst(Path.components(repository.root).count) {
      readGitignore(in: current)
      current = Path.join(current, name)
      if ignores(current, isFolder: true) {
        rules = []
        return
      }
    }
  }

  mutating func readGitignore(in folder: String) {
    read(Path.join(folder, ".gitignore"), relativeTo: folder)
  }

  mutating func add(_ lines: [String], relativeTo folder: String) {
    rules += lines.compactMap { Rule(line: $0, folder: folder) }
  }

  func ignores(_ path: String, isFolder: Bool) -> Bool {
    guard !rules.isEmpty else { return false }
    let bytes = Bytes(path)
    let lastByte = bytes[bytes.count - 1]
    var nameStart = bytes.count
    while nameStart > 0 && bytes[nameStart - 1] != .slash { nameStart -= 1 }
    var index = rules.count
    while index > 0 {
      index -= 1
      let rule = rules[index]
      guard rule.lastByte == lastByte || rule.lastByte == 0, isFolder || !rule.isForFolders else { continue }
      if rule.glob.matches(bytes, from: rule.anchor ?? nameStart) { return !rule.isNegated }
    }
    return false
  }

  private mutating func read(_ path: String, relativeTo folder: String) {
    add(Self.lines(of: path), relativeTo: folder)
  }

  private static func lines(of path: String) -> [String] {
    guard let data = try? Disk.read(path), let text = TextEncoding(of: data).decode(data) else { return [] }
    return text.lines.map(\.string)
  }

  /// The file that `core.excludesFile` names, or git's default for it.
  private static func userFile(for repository: GitRepository) -> String? {
    func variable(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }
    guard let home = variable("HOME") else { return nil }
    let folder = (variable("XDG_CONFIG_HOME") ?? home + "/.config") + "/git"
    let global = variable("GIT_CONFIG_GLOBAL").map { [$0] } ?? [folder + "/config", home + "/.gitconfig"]
    let setting = (global + [repository.commonFolder + "/config"]).flatMap(lines).last {
      $0.trimmed.lowercased().hasPrefix("excludesfile")
    }
    guard let value = setting?.drop(while: { $0 != "=" }).dropFirst() else { return folder + "/ignore" }
    let path = String(value).trimmed.filter { $0 != "\"" }
    return path.hasPrefix("~/") ? home + path.dropFirst() : Path.resolve(path, in: repository.root)
  }
}
