import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Tools and extensions that ship no table of their own.
struct HelperTargetTests {
  @Test func aHelperToolReadsItsAppsTable() throws {
    let project = try PondApp.request(with: ["Helper/h.swift": lookups("Pump", "Other")], helper: "tool")
    #expect(try project.extracting(prune: true).paths == [])
    #expect(try project.checked == [])
  }

  @Test func aHelpersComputedKeyKeepsItsAppsKeys() throws {
    let project = try PondApp.request(
      with: ["Helper/h.swift": #"NSLocalizedString(state.name, comment: "")"#], helper: "tool")
    #expect(try project.extracting(prune: true).paths == [])
  }

  @Test func anExtensionWithoutTheAppsTableIsOneFinding() throws {
    let project = try PondApp.request(with: ["Helper/h.swift": lookups("Pump", "Pond")], helper: "app-extension")
    #expect(try project.extracting(prune: true).paths == [])
    #expect(try project.checked == ["missing-bundle Pump"])
  }

  @Test func anExtensionWithKeysOfItsOwnGetsATable() throws {
    let project = try PondApp.request(
      with: ["Helper/h.swift": lookups("Pump", "Glance", "Today")], helper: "app-extension")
    #expect(try project.extracting(prune: true).localizedPaths == ["Helper/" + english])
  }

  @Test func anExtensionInTheAppsFolderLeavesTheAppItsLookups() throws {
    let targets = [
      ("App", "application", PondApp.files.keys.sorted() + ["App/b.swift"]),
      ("Share", "app-extension", ["App/c.swift"]),
    ]
    let files = [
      "App/b.swift": lookups("Pump", "Lake"), "App/c.swift": lookups("Pond"),
      "P.xcodeproj/project.pbxproj": pbxproj(targets),
    ]
    let found = try Request(PondApp.files.merging(files) { $1 }).checked.sorted()
    #expect(found == ["missing-bundle Pond", "undefined-key Lake"])
  }

  @Test(arguments: [true, false])
  func anExtensionWithoutTheTableDoesNotGetARawKey(isShared: Bool) throws {
    let targets = [
      ("App", "application", PondApp.files.keys.sorted() + (isShared ? ["Share/c.swift"] : [])),
      ("Share", "app-extension", ["Share/c.swift"]),
    ]
    let files = ["Share/c.swift": lookups("Pump"), "P.xcodeproj/project.pbxproj": pbxproj(targets)]
    let project = try Request(PondApp.files.merging(files) { $1 })
    let refusal = failure { try project.gated(Rename("Pump", to: "pond.pump").run(project)) }
    #expect(refusal?.contains("Share ships no table") == true)
    let reworded = try project.gated(Rename("Pump", to: "Filter").run(project))
    #expect(try project.applying(reworded.changes).text("Share/c.swift") == lookups("Filter"))
  }

  @Test(arguments: [("Picker", []), ("Other", ["undefined-key Pick"])])
  func aWrapperReadsTheBundleThatItsFileNames(name: String, findings: [String]) throws {
    let wrapper = """
      let path = Bundle.main.path(forResource: "\(name)", ofType: "bundle") ?? ""
      func picked(_ key: String) -> String { open(path).localizedString(forKey: key, value: nil, table: nil) }
      """
    let files = [
      "App/b.swift": wrapper, "App/c.swift": #"let a = picked("Pick"), b = picked("Pump")"#,
      "App/Picker.bundle/" + english: "Pick = Pick;",
      "P.xcodeproj/project.pbxproj": pbxproj([
        ("App", "application", PondApp.files.keys.sorted() + ["App/b.swift", "App/c.swift"])
      ]),
    ]
    #expect(try Request(PondApp.files.merging(files) { $1 }).checked == findings)
  }
}
