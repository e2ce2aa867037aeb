import Testing

@testable import L10nOperations
@testable import L10nProject

struct NotInProjectRuleTests {
  @Test(arguments: [([:], "check --fix"), (["project.yml": "name: Pond"], "xcodegen generate")])
  func theStepFitsTheProject(others: [String: String], step: String) throws {
    var files = others
    files["Pond.xcodeproj/project.pbxproj"] = pbxproj([("Pond", "application", [english])])
    for locale in ["en", "de", "fr", "it", "sv"] { files[locale + ".lproj/Localizable.strings"] = "a = \(locale);" }
    let findings = try Check().run(Request(files)).findings.filter { $0.rule == .notInProject }
    #expect(findings.count == 4 && findings.allSatisfy { $0.message.description.contains(step) })
  }

  @Test func aLinkToAShippedFileIsNotToBeDeleted() throws {
    let project = pbxproj([("App", "application", PondApp.files.keys.sorted())])
    let folder = try ScratchFolder(PondApp.files.merging(["P.xcodeproj/project.pbxproj": project]) { $1 })
    try folder.link("App/German.lproj", to: "de.lproj")
    let findings = try Check().run(Request(Selection(workingFolder: folder.root), files: DiskFiles())).findings
    #expect(!findings.contains { $0.rule == .notInProject })
  }
}
