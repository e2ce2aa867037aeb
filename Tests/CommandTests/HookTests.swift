import Foundation
import Testing

struct HookTests {
  private let hook = ".git/hooks/pre-commit"

  private func repository(_ folders: String...) throws -> ScratchFolder {
    let app = try ScratchFolder()
    for folder in folders { try app.write([folder + english: "k = \"Hi %@\";", folder + german: "k = \"Hallo %@\";"]) }
    try app.commitAll()
    return app
  }

  private func commits(_ text: String, to table: String, in app: ScratchFolder) throws -> Bool {
    try app.write([table: text])
    let result = try app.run(["git", "commit", "-qam", "step"])
    #expect(result.status == 0 || result.errors.contains("format-mismatch"), "\(result.errors)")
    return result.status == 0
  }

  @Test func theHookStopsANewErrorWithoutTheToolOnThePath() throws {
    let app = try repository("")
    try app.l10n("hook", "install")
    try app.l10n("hook", "install", "--check")
    #expect(try commits("k = \"Tag %@\";", to: german, in: app))
    #expect(try !commits("k = \"Tag %d\";", to: german, in: app))
    try app.l10n("hook", "uninstall")
    #expect(!app.has(hook))
  }

  @Test func eachProjectOfARepositoryGetsALine() throws {
    let app = try repository("ios app/", "mac/")
    for folder in ["ios app", "mac"] { try app.l10n("hook", "install", in: folder) }
    #expect(try !commits("k = \"%d\";", to: "ios app/" + german, in: app))
    try app.git("rm", "-qrf", "ios app")
    #expect(try commits("k = \"%@\";", to: "mac/" + german, in: app))
    try app.l10n("hook", "uninstall", in: "mac")
    #expect(try app.text(hook).contains("ios app") && !app.text(hook).contains("-C mac"))
  }

  @Test func aLineWithOtherOptionsIsStillOurs() throws {
    let app = try repository("mac/")
    try app.l10n("hook", "install", in: "mac")
    try app.write([hook: app.text(hook).replacing("--staged", with: "--staged --strict")])
    try app.l10n("hook", "install", "--check", in: "mac")
    try app.l10n("hook", "uninstall", "--check")
    try app.l10n("hook", "uninstall", in: "mac")
    #expect(!app.has(hook))
  }

  @Test func brokenSettingsDoNotKeepTheHookInstalled() throws {
    let app = try repository("")
    try app.l10n("hook", "install")
    try app.write(["l10n.json": "{ broken"])
    try app.l10n("hook", "uninstall")
    #expect(!app.has(hook))
  }

  /// The framework names the staged files for a commit and every file for `--all-files`. A range is in its variables.
  @Test func theFrameworkGetsTheIndexARangeOrEverything() throws {
    let app = try repository("")
    try app.write([german: "k = \"Hallo %d\";"])
    try app.commitAll()
    try app.l10n("check", "--pre-commit", english, german, status: 1)
    let range = ["PRE_COMMIT_FROM_REF": "HEAD^", "PRE_COMMIT_TO_REF": "HEAD"]
    try app.l10n("check", "--pre-commit", german, status: 1, environment: range)
    try app.write([german: "// A note\nk = \"Hallo %d\";"])
    try app.git("add", "-A")
    try app.l10n("check", "--pre-commit", german)
    try app.commitAll()
    try app.l10n("check", "--pre-commit", german, environment: range)
  }

  @Test func anotherHookIsNeverChanged() throws {
    let app = try repository("")
    try app.write([hook: "#!/bin/sh\necho mine\n"])
    #expect(try app.l10n("hook", "install", status: 2).errors.contains("l10n check --staged || exit"))
    try app.l10n("hook", "uninstall")
    #expect(try app.text(hook) == "#!/bin/sh\necho mine\n")
  }

  @Test func aSharedHooksFolderGetsNoPathOfThisMachine() throws {
    let app = try repository("")
    try app.git("config", "core.hooksPath", "tools/hooks")
    try app.l10n("hook", "install")
    #expect(try app.text("tools/hooks/pre-commit").hasPrefix("#!/bin/sh\nl10n check --staged || exit #"))
    #expect(FileManager.default.isExecutableFile(atPath: app.path("tools/hooks/pre-commit")) && !app.has(hook))
  }

  @Test func theMergeDriverComesAndGoesWithoutATrace() throws {
    let app = try repository("")
    let before = try app.text(".git/config")
    try app.l10n("hook", "install", "--merge-driver")
    try app.l10n("hook", "install", "--merge-driver", "--check")
    #expect(try app.git("config", "merge.l10n.driver").contains("merge %O %A %B"))
    #expect(try app.git("check-attr", "merge", german).hasSuffix("l10n\n"))
    #expect(try app.git("status", "--porcelain") == "")
    try app.l10n("hook", "uninstall", "--merge-driver")
    #expect(try app.text(".git/config") == before && !app.has(".git/info/attributes"))
  }
}
