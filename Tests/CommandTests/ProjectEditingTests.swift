import Foundation
import Testing

struct ProjectEditingTests {
  private let pbxproj = "LocalizeMe.xcodeproj/project.pbxproj"
  private let swedish = "sv.lproj/Localizable.strings"

  /// The paths that the resources phases hold, and the known regions, as Foundation's parser reads them.
  private func shipped(by app: ScratchFolder) throws -> (paths: Set<String>, regions: [String]) {
    let root = try PropertyListSerialization.propertyList(from: app.data(pbxproj), format: nil) as? [String: Any]
    let objects = try #require(root?["objects"] as? [String: [String: Any]])
    func linked(_ field: String, of object: [String: Any]) throws -> [[String: Any]] {
      let ids = object[field] as? [String] ?? [object[field] as? String].compactMap(\.self)
      return try ids.map { try #require(objects[$0]) }
    }
    let phases = objects.values.filter { $0["isa"] as? String == "PBXResourcesBuildPhase" }
    let units = try phases.flatMap { try linked("files", of: $0) }.flatMap { try linked("fileRef", of: $0) }
    let references = try units + units.flatMap { try linked("children", of: $0) }
    let regions = objects.values.flatMap { $0["knownRegions"] as? [String] ?? [] }
    return (Set(references.compactMap { $0["path"] as? String }), regions)
  }

  @Test func aNewLocaleShips() throws {
    let app = try ScratchFolder.example()
    let before = try app.snapshot()
    #expect(try app.l10n("stub", "sv", "--dry-run").output.contains("+++ b/" + pbxproj))
    #expect(try app.snapshot() == before)
    try app.l10n("stub", "sv")
    #expect(try shipped(by: app).paths.contains(swedish) && shipped(by: app).regions.contains("sv"))
    try app.l10n("stub", "sv", "--check")
  }

  @Test func aTableThatSetCreatesShips() throws {
    let app = try ScratchFolder.example()
    try app.l10n("set", "welcome", "Välkommen", "--locale", "sv")
    #expect(try shipped(by: app).paths.contains(swedish))
  }

  @Test func aTableThatExtractCreatesShips() throws {
    let app = try ScratchFolder.example()
    let source = "LocalizeMe/AppDelegate.swift"
    try app.write([source: app.text(source) + #"let buy = NSLocalizedString("buy", tableName: "Shop", comment: "")"#])
    try app.l10n("extract")
    #expect(try shipped(by: app).paths.contains("en.lproj/Shop.strings"))
  }

  @Test func anImportedLocaleShips() throws {
    let app = try ScratchFolder.example()
    try app.l10n("export", "sv", "-o", "out")
    let source = "<source>Welcome aboard</source>"
    try app.write(["out/sv.xliff": app.text("out/sv.xliff").replacing(source, with: source + "<target>Hej</target>")])
    try app.l10n("import", "out/sv.xliff")
    #expect(try shipped(by: app).paths.contains(swedish))
  }

  @Test func migratingSwapsTheReferences() throws {
    let app = try ScratchFolder.example()
    try app.l10n("migrate")
    #expect(try shipped(by: app).paths.filter { $0.contains("Localizable") } == ["Localizable.xcstrings"])
  }

  @Test func aCopiedResourceJoinsItsGroup() throws {
    let app = try ScratchFolder.example()
    try app.l10n("stub", "sv", "--resource", "flag.png")
    #expect(try shipped(by: app).paths.contains("sv.lproj/flag.png"))
  }

  @Test(
    arguments: [
      (["--no-project"], [:], ""), ([], ["l10n.json": #"{"editProject": false}"#], ""),
      ([], ["project.yml": "name: LocalizeMe"], "xcodegen generate"),
    ] as [([String], [String: String], String)])
  func theProjectCanBeLeftAlone(options: [String], files: [String: String], step: String) throws {
    let app = try ScratchFolder.example()
    let before = try app.text(pbxproj)
    try app.write(files)
    let result = try app.run([ScratchFolder.binary, "stub", "sv"] + options)
    #expect(result.status == 0 && (step.isEmpty || result.errors.contains(step)), "\(result.errors)")
    try app.run([ScratchFolder.binary, "check", "--fix"] + options)
    #expect(try app.text(pbxproj) == before && app.has("LocalizeMe/" + swedish))
  }

  @Test(arguments: [(["sv", "da", "fi"], [:]), (["sv"], ["crowdin.yml": ""])])
  func aLanguageThatIsLeftOutOnPurposeShipsOnlyWhenNamed(languages: [String], files: [String: String]) throws {
    let app = try ScratchFolder.example()
    try app.write(files.merging(["LocalizeMe/sv.lproj/flag.png": ""]) { $1 })
    for name in languages { try app.write(["LocalizeMe/\(name).lproj/Localizable.strings": ""]) }
    let before = try app.text(pbxproj)
    #expect(try app.findings("check", "--fix").count { $0.hasPrefix("not-in") } == languages.count)
    #expect(try app.text(pbxproj) == before)
    try app.write([
      "LocalizeMe/en.lproj/New.strings": "k = v;",
      "LocalizeMe/AppDelegate.swift": #"NSLocalizedString("k", tableName: "New", comment: "")"#,
    ])
    #expect(try app.l10n("stub", "sv").errors.contains("leaves out sv") && app.text(pbxproj) == before)
    #expect(try app.l10n("migrate", "--dry-run").errors.contains("which the project leaves out"))
    try app.l10n("check", "--fix", "LocalizeMe/sv.lproj")
    #expect(try shipped(by: app).paths.isSuperset(of: [swedish, "sv.lproj/flag.png"]))
    #expect(try !shipped(by: app).regions.contains("da"))
  }

  @Test func aTableThatNoTargetShipsStaysOut() throws {
    let app = try ScratchFolder.example()
    try app.write([
      "LocalizeMe/en.lproj/Draft.strings": "k = v;",
      "LocalizeMe/Base.lproj/DraftView.xib": #"<document><label text="Pond" id="a"/></document>"#,
    ])
    try app.l10n("stub", "sv")
    try app.l10n("check", "--fix", status: 1)
    #expect(try shipped(by: app).paths.contains(swedish) && !app.text(pbxproj).contains("Draft"))
  }

  @Test func fixingAddsAForgottenFileAsStubWouldHave() throws {
    let (app, model) = (try ScratchFolder.example(), try ScratchFolder.example())
    try model.l10n("stub", "sv")
    try app.l10n("stub", "sv", "--no-project")
    #expect(try app.findings("check").filter { $0.hasPrefix("not-in") } == ["not-in-project sv"])
    #expect(try app.findings("check", "--fix").filter { $0.hasPrefix("not-in") } == [])
    #expect(try app.text(pbxproj) == model.text(pbxproj))
  }
}
