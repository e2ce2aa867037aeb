import Foundation
import Testing

/// Runs the scripts of action.yml with the variables that a runner sets.
struct ActionTests {
  private let runner: ScratchFolder
  private let variables: [String: String]

  init() throws {
    runner = try ScratchFolder(["summary": "", "output": "", "path": ""])
    let tools = URL(fileURLWithPath: ScratchFolder.binary).deletingLastPathComponent().path
    variables = [
      "PATH": tools + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? ""), "RUNNER_TEMP": runner.root,
      "GITHUB_STEP_SUMMARY": runner.path("summary"), "GITHUB_OUTPUT": runner.path("output"),
      "GITHUB_PATH": runner.path("path"), "GITHUB_SERVER_URL": "file://" + runner.root, "GITHUB_EVENT_NAME": "push",
      "GITHUB_SHA": "", "L10N_REPOSITORY": "o/r", "L10N_VERSION": "9.0.0", "L10N_DIRECTORY": "ios app",
      "L10N_SINCE": "",
      "L10N_STRICT": "false", "L10N_BASE_COMMIT": "",
    ]
  }

  private func run(_ script: String, in folder: String = ".", _ more: [String: String] = [:]) throws
    -> ScratchFolder.Run
  {
    try runner.run(
      ["sh", ScratchFolder.checkout + "/Scripts/action/" + script], in: folder,
      environment: variables.merging(more) { $1 })
  }

  /// A shallow clone of a merge whose branch adds a crash, while the base branch, with an old one, rewords a text.
  private func checkOutPullRequest() throws -> [String: String] {
    let (base, translation) = ("origin/ios app/" + english, "origin/ios app/" + german)
    try runner.write([
      base: #"old = "%@ a"; k = "%@ b"; w = Pond;"#, translation: #"old = "%d a"; k = "%@ c"; w = Teich;"#,
    ])
    try runner.commitAll(in: "origin")
    let opened = try runner.git("rev-parse", "HEAD", in: "origin").trimmingCharacters(in: .newlines)
    try runner.git("checkout", "-qb", "topic", in: "origin")
    try runner.write([translation: #"old = "%d a"; k = "%d c"; w = Teich;"#])
    try runner.commitAll(in: "origin")
    try runner.git("checkout", "-q", "-", in: "origin")
    try runner.write([base: #"old = "%@ a"; k = "%@ b"; w = Lake;"#])
    try runner.commitAll(in: "origin")
    try runner.git("branch", "$(echo>ran)", in: "origin")
    try runner.git("merge", "-q", "--no-edit", "topic", in: "origin")
    try runner.git("clone", "-q", "--depth=1", "file://" + runner.path("origin"), "clone")
    let merge = try runner.git("rev-parse", "HEAD", in: "clone").trimmingCharacters(in: .newlines)
    return ["GITHUB_EVENT_NAME": "pull_request", "GITHUB_SHA": merge, "L10N_BASE_COMMIT": opened]
  }

  private func publish(sum: String? = nil) throws {
    let script = """
      name=l10n-9.0.0-$(uname -s | tr A-Z a-z)-$(uname -m) && mkdir -p o/r/releases/download/v9.0.0/$name/bin &&
      cd o/r/releases/download/v9.0.0 && echo tool > $name/bin/l10n && tar -czf $name.tar.gz $name &&
      { sha256sum $name.tar.gz || shasum -a 256 $name.tar.gz; } > SHA256SUMS
      """
    try #require(runner.run(["sh", "-c", script]).status == 0)
    if let sum { try runner.write(["o/r/releases/download/v9.0.0/SHA256SUMS": sum]) }
  }

  @Test func aPullRequestGetsOnlyItsOwnFindingsAndTexts() throws {
    let result = try run("review.sh", in: "clone", checkOutPullRequest())
    #expect(result.status == 1, "\(result.errors)")
    #expect(result.output.split(separator: "\n").map { $0.hasPrefix("::error file=ios app/" + german) } == [true])
    #expect(try runner.text("summary").contains("<code>%d c</code>"))
    #expect(try !runner.text("summary").contains("Lake"))
    #expect(try runner.text("output").hasPrefix("summary=" + runner.root))
  }

  @Test func aRevisionIsFetchedAndItsNameStaysText() throws {
    _ = try checkOutPullRequest()
    let result = try run("review.sh", in: "clone", ["L10N_SINCE": "origin/$(echo>ran)"])
    #expect(result.output.split(separator: "\n").count == 1, "\(result.errors)")
    #expect(!runner.has("clone/ios app/ran"))
  }

  @Test func aPushIsCheckedWhole() throws {
    _ = try checkOutPullRequest()
    #expect(try run("review.sh", in: "clone").output.split(separator: "\n").count == 2)
    #expect(try runner.text("summary") == "")
  }

  @Test(arguments: [("false", 0), ("true", 1)] as [(String, Int32)])
  func aWarningFailsOnlyAStrictRun(strict: String, status: Int32) throws {
    try runner.write(["ios app/" + english: "a = A; b = B;", "ios app/" + german: "a = X;"])
    #expect(try run("review.sh", ["L10N_STRICT": strict]).status == status)
  }

  @Test func theArchiveIsUnpackedOntoThePath() throws {
    try publish()
    #expect(try run("install.sh").status == 0)
    #expect(try runner.text(runner.text("path").trimmingCharacters(in: .newlines) + "/l10n") == "tool\n")
  }

  @Test(arguments: [("9.0.0", "checksum"), ("8.0.0", "Could not download"), ("../9.0.0", "must be that of a release")])
  func aDoubtfulArchiveIsNotInstalled(version: String, reason: String) throws {
    try publish(sum: "0 other\n")
    let result = try run("install.sh", ["L10N_VERSION": version])
    #expect(result.status == 2)
    #expect(result.output.contains(reason))
    #expect(try runner.text("path") == "")
  }

  @Test func theDefaultVersionIsThisOne() throws {
    let version = try runner.l10n("--version").output.dropFirst("l10n ".count)
    #expect(try runner.text(ScratchFolder.checkout + "/action.yml").contains("default: " + version))
  }
}
