import L10nKit
import L10nProject

/// The makefiles and shell scripts that put an app together without Xcode, and so copy its tables as they are.
struct PackagingScripts {
  /// Each with the folder whose tables it may copy.
  private let scripts: [(path: String, folder: String)]

  private static let theosRules: [String] = ["/application.mk", "/bundle.mk", "/framework.mk"]

  init(among paths: [String], in files: any FileSource) {
    scripts = paths.filter { Path.name($0) == "Makefile" || Path.fileExtension($0) == "sh" }.compactMap { path in
      let lines = ((try? files.read(path))?.string ?? "").split(whereSeparator: \.isNewline)
      // Theos copies the folder `Resources` beside its makefile.
      if lines.contains(where: { $0.contains("THEOS") && Self.theosRules.contains(where: $0.contains) }) {
        return (path, Path.join(Path.parent(path), "Resources"))
      }
      let copies = lines.contains { line in
        line.contains("lproj")
          && line.split(whereSeparator: \.isWhitespace).contains { ["cp", "@cp", "ditto", "rsync"].contains($0) }
      }
      guard copies, lines.contains(where: { $0.contains("Contents/Resources") }) else { return nil }
      return (path, GitRepository(containing: Path.parent(path))?.root ?? Path.parent(path))
    }
  }

  func script(copying table: LocalizedTable) -> String? {
    scripts.first { Path.isInside(table.folder, $0.folder) }?.path
  }
}
