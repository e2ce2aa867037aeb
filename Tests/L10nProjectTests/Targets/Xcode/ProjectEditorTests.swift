import Foundation
import Testing

@testable import L10nKit
@testable import L10nProject

@Suite struct ProjectEditorTests {
  private struct Edited {
    let outcome: Outcome
    let project: XcodeProject
    /// The lines that came and went, with `ID` for each new id.
    let lines: [String]

    func resources(_ target: Int) -> [String] { project.targets[target].resources.map { Path.relative($0, to: "/p") } }
  }

  private static let catalog: String = """
    {"sourceLanguage": "en", "version": "1.0", "strings": {"k": {"localizations": {
      "sv": {"stringUnit": {"state": "new", "value": "k"}}}}}}
    """

  private func edit(
    _ files: MemoryFiles = SampleProject.files(), creating: [String] = [], removing: [String] = [],
    owners: [String] = []
  ) throws -> Edited {
    var changes = ChangeSet()
    for name in creating { changes.replace("/p/" + name, old: nil, new: Bytes(Self.catalog)) }
    for name in removing { changes.replace("/p/" + name, old: Bytes(), new: nil) }
    let outcome = try SampleProject.read(files).edits(for: changes, files: files) { _ in owners }
    changes.append(outcome.changes)
    if let data = outcome.changes[SampleProject.path]?.new {
      _ = try PropertyListSerialization.propertyList(from: Data(data), format: nil)
    }
    let lines = outcome.changes.unifiedDiff(relativeTo: "/p").utf8.split(separator: .newline).dropFirst(2)
      .map { String(decoding: $0, as: UTF8.self) }
      .filter { $0.hasPrefix("+") || $0.hasPrefix("-") }
      .map { $0.replacingOccurrences(of: "[0-9A-F]{24}", with: "ID", options: .regularExpression) }
    return Edited(
      outcome: outcome, project: try SampleProject.read(OverlayFiles(files, applying: changes)), lines: lines)
  }

  @Test(arguments: ["\n", "\r\n"])
  func aNewLocaleIsThreeLines(newline: String) throws {
    let files = SampleProject.files(SampleProject.text.replacingOccurrences(of: "\n", with: newline))
    let expected = [
      "+\t\tID /* pt-BR */ = {isa = PBXFileReference; lastKnownFileType = text.plist.strings; name = \"pt-BR\"; "
        + "path = \"pt-BR.lproj/Localizable.strings\"; sourceTree = \"<group>\"; };",
      "+\t\t\t\t\"pt-BR\",", "+\t\t\t\tID /* pt-BR */,",
    ]
    let edited = try edit(files, creating: ["App/pt-BR.lproj/Localizable.strings"])
    #expect(edited.lines == expected.map { $0 + (newline == "\n" ? "" : "\r") })
  }

  @Test func idsDependOnlyOnTheChange() throws {
    let text = try edit(creating: ["App/de.lproj/Localizable.strings"]).outcome.changes[SampleProject.path]?.new?.string
    #expect(text?.contains("88D075A95A58F3429C3A6DC5 /* de */") == true)
  }

  @Test(arguments: ["App/de.lproj/Main.strings", "App/mul.lproj/Main.xcstrings"])
  func anInterfaceTableJoinsItsStoryboard(name: String) throws {
    let edited = try edit(creating: [name])
    #expect(edited.resources(0).contains(name))
    #expect(edited.lines.contains { $0.contains("children = (F4, F5, ID /*") })
    #expect(!edited.project.knownRegions.contains("mul"))
  }

  @Test func aPluralFileTakesAfterItsTable() throws {
    let names = ["App/de.lproj/Localizable.stringsdict", "App/en.lproj/Localizable.stringsdict"]
    let edited = try edit(creating: names, owners: ["Widget"])
    #expect(names.allSatisfy(edited.resources(0).contains) && !names.contains(where: edited.resources(1).contains))
  }

  @Test func aNewTableGetsAResourcesPhaseWhereThereIsNone() throws {
    let edited = try edit(creating: ["Other/en.lproj/New.strings"], owners: ["Pond", "Widget"])
    #expect([0, 1].allSatisfy { edited.resources($0).contains("Other/en.lproj/New.strings") })
  }

  @Test func aCatalogReplacesItsTables() throws {
    let edited = try edit(creating: ["App/Localizable.xcstrings"], removing: ["App/en.lproj/Localizable.strings"])
    #expect(edited.resources(0).filter { $0.contains("Localizable") } == ["App/Localizable.xcstrings"])
    #expect(edited.project.knownRegions == ["en", "Base", "sv"])
    #expect(["V1", "F3", "B2"].allSatisfy { edited.project.document[$0] == nil })
  }

  @Test func sectionsComeAndGoWithTheirObjects() throws {
    let all = ["App/en.lproj/Localizable.strings", "App/en.lproj/Main.strings", "App/Base.lproj/Main.storyboard"]
    let bare = try #require(try edit(removing: all).outcome.changes[SampleProject.path]?.new?.string)
    #expect(bare.contains("Dependency section */\n\n/* Begin XCBuildConfiguration"))
    let edited = try edit(SampleProject.files(bare), creating: ["App/en.lproj/New.strings"], owners: ["Pond"])
    let text = try #require(edited.outcome.changes[SampleProject.path]?.new?.string)
    #expect(text.contains("Dependency section */\n\n/* Begin PBXVariantGroup section */\n\t\t"))
    #expect(text.contains("\t\t};\n/* End PBXVariantGroup section */\n\n/* Begin XCBuildConfiguration"))
  }

  @Test func aPlainResourceBecomesLocalized() throws {
    let names = ["App/de.lproj/flag.png", "App/en.lproj/flag.png"]
    let edited = try edit(creating: names, removing: ["App/flag.png"])
    #expect(edited.resources(0).filter { $0.hasSuffix("png") } == names)
  }

  @Test func aSynchronizedFolderNeedsOnlyTheRegion() throws {
    #expect(try edit(creating: ["Widget/de.lproj/Widget.strings"]).lines == ["+\t\t\t\tde,"])
  }

  @Test func anExceptionFollowsItsTable() throws {
    let edited = try edit(creating: ["Widget/Widget.xcstrings"], removing: ["Widget/en.lproj/Widget.strings"])
    #expect(edited.lines == ["-\t\t\t\t/Localized/Widget.strings,", "+\t\t\t\tWidget.xcstrings,", "+\t\t\t\tsv,"])
  }

  @Test(arguments: ["App/Settings.bundle/de.lproj/Root.strings", "Downloads/de.lproj/Localizable.strings", "App/a.txt"])
  func someFilesAreNoBusinessOfTheProject(name: String) throws {
    let outcome = try edit(creating: [name]).outcome
    #expect(outcome.changes.isEmpty && outcome.notices.isEmpty)
  }

  @Test(arguments: [
    ("project.yml", "name: Pond", "xcodegen generate"), ("Project.swift", "import ProjectDescription", "tuist"),
  ])
  func aGeneratedProjectIsLeftAlone(name: String, text: String, step: String) throws {
    let edited = try edit(SampleProject.files(adding: [name: text]), creating: ["App/de.lproj/Localizable.strings"])
    #expect(edited.outcome.changes.isEmpty)
    #expect(edited.outcome.notices.map { $0.description.contains(step) } == [true])
  }

  @Test func anEditThatWouldLeaveADanglingIDBecomesSteps() throws {
    let text = SampleProject.text.replacingOccurrences(of: "F8, G1", with: "F8, G4")
      .replacingOccurrences(of: "\t\tG1 = ", with: "G4 = {isa = PBXGroup; children = (F6); };\nG1 = ")
    let outcome = try edit(SampleProject.files(text), creating: ["App/en.lproj/flag.png"], removing: ["App/flag.png"])
      .outcome
    #expect(outcome.changes.isEmpty)
    #expect(outcome.notices.last?.description == "in Xcode, delete the reference to /p/App/flag.png")
  }
}
