import L10nKit

/// The makefiles and shell scripts that put an app together without Xcode, and so copy its tables as they are.
struct PackagingScripts: Sendable {
  /// Each with the folder whose tables it may copy.
  private let scripts: [(path: String, folder: String)]

  private static let theosRules: [String] = ["/application.mk", "/bundle.mk", "/framework.mk"]
  private static let copyCommands: Set<Substring> = ["cp", "@cp", "ditto", "rsync"]
  private static let scriptFolders: Set<String> = ["scripts", "script", "bin", "tools", "packaging", "ci"]

  init(among paths: [String], in files: any FileSource) {
    scripts = paths.filter { Path.name($0) == "Makefile" || Path.fileExtension($0) == "sh" }.compactMap { path in
      guard let data = try? files.read(path), data.offset(of: "THEOS") ?? data.offset(of: "lproj") != nil else {
        return nil
      }
      let (lines, folder) = (data.lines.map(\.string.trimmed).filter { !$0.hasPrefix("#") }, Path.parent(path))
      // Theos copies the folder `Resources` beside its makefile.
      if lines.contains(where: { $0.contains("THEOS") && Self.theosRules.contains(where: $0.contains) }) {
        return (path, Path.join(folder, "Resources"))
      }
      let copies = lines.contains {
        $0.contains("lproj") && $0.split(whereSeparator: \.isWhitespace).contains(where: Self.copyCommands.contains)
      }
      guard copies, lines.contains(where: { $0.contains("Contents/Resources") }) else { return nil }
      return (path, Self.scriptFolders.contains(Path.name(folder).lowercased()) ? Path.parent(folder) : folder)
    }
  }

  func script(copying path: String) -> String? { scripts.first { Path.isInside(path, $0.folder) }?.path }
}
