import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// A library's example app has no part in its progress, nor in what is sent to be translated.
struct ExampleAppTests {
  private func files(app: String = "Example", asPod: Bool = false) -> [String: String] {
    let kit = ["Kit/" + english: #""pond" = "Pond";"#, "Kit/" + german: #""pond" = "Teich";"#, "Kit/k.swift": ""]
    let own = [
      app + "/en.lproj/InfoPlist.strings": #"NSCameraUsageDescription = "To film the ducks";"#, app + "/a.swift": "",
    ]
    let project =
      asPod
      ? pbxproj([(app, "application", own.keys.sorted() + kit.keys.sorted())])
      : pbxproj([("Kit", "framework", kit.keys.sorted()), (app, "application", own.keys.sorted())])
    let builds = ["P.xcodeproj/project.pbxproj": project, "Kit.podspec": asPod ? "s.resources = 'Kit/*.lproj'" : ""]
    return kit.merging(own) { $1 }.merging(builds) { $1 }
  }

  private func counted(_ request: Request) throws -> [String] {
    try Status(locales: ["de"]).run(request).tables.map(\.contents.table.name).sorted()
  }

  @Test(arguments: [false, true])
  func itsTablesAreNeitherCountedNorTranslated(asPod: Bool) throws {
    let project = try Request(files(asPod: asPod))
    let status = try Status().run(project)
    #expect(status.locales.map(\.tally.percent) == [100])
    #expect(status.notices.map(\.description) == ["skipped /p/Example (an example app)"])
    #expect(try project.translating("fr").outcome.localizedPaths == ["Kit/fr.lproj/Localizable.strings"])
  }

  @Test func itCountsWhereItIsNamed() throws {
    let named = try Request(files()) { $0.bundle = "Example" }
    #expect(try named.translating("fr").outcome.localizedPaths == ["Example/fr.lproj/InfoPlist.strings"])
    let settings = ["l10n.json": #"{"bundles": [{"path": "Example", "skip": false}]}"#]
    #expect(try counted(Request(files().merging(settings) { $1 })) == ["InfoPlist", "Localizable"])
  }

  @Test func aProductWhoseNameEndsInTestCounts() throws {
    #expect(try counted(Request(files(app: "SpeedTest"))) == ["InfoPlist", "Localizable"])
  }
}
