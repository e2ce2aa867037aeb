import Foundation
import Testing

/// Holds every command that writes to the promises of docs/writing.md.
struct WritingCommandTests {
  @Test func noTableIsStartedThatGitIgnores() throws {
    let app = try ScratchFolder([".gitignore": "Localizable.strings", "App/a.swift": lookups("pond_title")])
    try app.commitAll()
    let run = try app.l10n("extract")
    #expect((run.output + run.errors).contains("git ignores"))
    #expect(try app.git("status", "--porcelain", "--ignored").isEmpty)
  }

  /// Each changes at least one file that the app already has.
  private static let commands: [[String]] = [
    ["extract"], ["extract", "--prune"], ["stub", "de"], ["check", "--fix"], ["check", "--write-baseline"],
    ["set", "pond", "Lake"], ["remove", "old"], ["unused", "--remove"], ["rename", "pond", "lake"], ["fmt"],
    ["migrate"],
    ["approve", "--all"], ["translate", "de", "--provider", "memory"], ["generate", "-o", "L10n.swift"],
    ["convert", english, "--to", "json", "-o", "out.json"], ["compile", ".build/Shop.xcstrings", "-o", ".build"],
    ["export", "de", "--to", "csv", "-o", ".build"], ["import", ".build/returned.csv"],
    ["merge", english, ".build/ours.strings", german],
  ]
  /// These take neither `--dry-run` nor `--check`.
  private static let commandsWithoutPreview: [[String]] = [
    ["genstrings", "-o", "en.lproj", "App.swift"], ["status", "--html", "status.html"],
  ]
  /// These only create files.
  private static let creatingCommands: [[String]] = [["init"], ["hook", "install"]]

  private let app: ScratchFolder

  init() throws {
    let base = #""pond"="Pond"; "old"="Old"; "title"="Pond"; "duck"="Duck"; "swan"="Swan";"#
    app = try ScratchFolder([
      "App.swift": ["pond", "title", "duck", "swan", "new"].map { #"NSLocalizedString("\#($0)", comment: "")"# }
        .joined(separator: "\n"),
      english: base, german: "\"pond\" = \"Teich\";\n\"pond\" = \"Teich\";\n\"old\" = \"Alt\";\n",
      ".build/ours.strings": base, ".build/returned.csv": "key,en,de\nswan,Swan,Schwan\n",
      ".build/Shop.xcstrings": #"""
      {"sourceLanguage": "en", "version": "1.0", "strings": {
        "a": {"localizations": {"en": {"stringUnit": {"state": "translated", "value": "A"}}}}}}
      """#,
      ".build/en.lproj/Shop.strings": "", ".build/de.csv": "", "out.json": "", "status.html": "", "L10n.swift": "",
      "l10n-baseline.json": #"{"version": 1, "findings": []}"#,
    ])
    try app.git("init", "-q")
    try app.l10n("set", "duck", "Ente", "--locale", "de")
    try app.l10n("set", "duck", "Drake", "--review")
  }

  private func run(_ command: [String]) throws -> ScratchFolder.Run { try app.run([ScratchFolder.binary] + command) }

  /// The existing files that the command changes or removes, found by running it on another copy of the app.
  private static func filesChanged(by command: [String]) throws -> [String] {
    let copy = try Self()
    let before = try copy.app.snapshot()
    let result = try copy.run(command)
    let after = try copy.app.snapshot()
    let changed = before.filter { after[$0.key] != $0.value }.keys.sorted()
    try #require(!changed.isEmpty, "\(result.output)\(result.errors)")
    return changed
  }

  @Test func everyCommandThatWritesIsListedHere() throws {
    let sections = try app.l10n("completions", "markdown").output.components(separatedBy: "\n## ").dropFirst()
    let writing = sections.filter { $0.contains("[--check]") }.compactMap { $0.split(separator: "\n").first }
    #expect(Set(writing.map(String.init)) == Set((Self.commands + Self.creatingCommands).map { $0[0] }))
  }

  @Test(arguments: commands + creatingCommands)
  func aPreviewWritesNothing(command: [String]) throws {
    let before = (try app.contents(), try app.snapshot())
    #expect(try run(command + ["--dry-run"]).output != "")
    #expect(try run(command + ["--check"]).status == 1)
    #expect(try (app.contents(), app.snapshot()) == before)
  }

  @Test(arguments: commands + commandsWithoutPreview)
  func oneReadOnlyFileStopsTheWholeWrite(command: [String]) throws {
    let name = try #require(Self.filesChanged(by: command).last)
    chmod(app.path(name), 0o444)
    let before = (try app.contents(), try app.snapshot())
    let result = try run(command)
    #expect(result.status == 2)
    #expect(result.errors.contains("permission is denied"))
    #expect(try (app.contents(), app.snapshot()) == before)
  }

  static let commandsButMigrate = commands.filter { $0 != ["migrate"] } + commandsWithoutPreview

  @Test(arguments: commandsButMigrate)
  func aLinkStaysALinkAndItsFileKeepsItsMode(command: [String]) throws {
    let name = try #require(Self.filesChanged(by: command).last)
    let (real, old) = (app.path(".build/real"), try app.data(name))
    try FileManager.default.moveItem(atPath: app.path(name), toPath: real)
    try app.link(name, to: real)
    chmod(real, 0o640)
    _ = try run(command)
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: app.path(name)) == real)
    #expect(try app.data(name) != old)
    #expect(try FileManager.default.attributesOfItem(atPath: real)[.posixPermissions] as? Int == 0o640)
  }

  @Test(arguments: commands + commandsWithoutPreview + creatingCommands)
  func onlyAChangeToTheProjectClearsAwayWhatAKilledRunLeft(command: [String]) throws {
    try app.write([
      ".l10n-journal": #"{"version": 1, "id": 7, "folders": [], "files": [{"path": "a", "new": "1-0"}]}"#,
      ".l10n-7-0.tmp": "",
    ])
    let bystanders = [
      "--write-baseline", "convert", "compile", "export", "merge", "genstrings", "status", "init", "hook",
    ]
    let clears = !command.contains(where: bystanders.contains)
    #expect(try run(command).errors.contains("an interrupted run") == clears)
    #expect(try app.contents().contains(".l10n-journal") != clears)
  }

  @Test(arguments: [
    ["extract", "--prune"], ["remove", "old"], ["unused", "--remove"], ["remove", "--extra"],
    ["rename", "pond", "lake"],
  ])
  func noKeyGoesWhileAFolderIsUnread(command: [String]) throws {
    try app.link("Everything", to: "..")
    let before = [try app.data(english), try app.data(german)]
    let result = try run(command)
    #expect(result.status == 2)
    #expect(result.errors.contains("it may hold any key"))
    #expect(try [app.data(english), app.data(german)] == before)
  }

  @Test(arguments: [["set", "pond", "Lake"], ["remove", "pond"]])
  func aLinkToAnotherLanguagesFileIsNotWrittenThrough(command: [String]) throws {
    try app.link("de-AT.lproj", to: "de.lproj")
    let before = try app.snapshot()
    let result = try run(command + ["--locale", "de-AT"])
    #expect(result.status == 2 && result.errors.contains("nothing was written"))
    #expect(try app.snapshot() == before)
    #expect(try run(command + ["--locale", "de"]).status == 0)
  }

  @Test func aLinkToTheBaseFileGetsANewBaseTextWithoutAMark() throws {
    try app.link("en-GB.lproj", to: "en.lproj")
    #expect(try run(["set", "pond", "Lake"]).status == 0)
    #expect(try run(["get", "pond", "--locale", "en-GB"]).output == "Lake\n")
  }
}
