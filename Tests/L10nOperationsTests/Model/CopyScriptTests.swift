import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Localized files that no target lists, and that a script of the build may copy.
struct CopyScriptTests {
  private let french = "App/fr.lproj/Localizable.strings"

  private func app(running script: String, with others: [String: String] = [:]) throws -> Request {
    let escaped = script.replacing("\"", with: "\\\"")
    let project = pbxproj([("App", "application", PondApp.files.keys.sorted())])
      .replacing("G = {", with: "S = {isa = PBXShellScriptBuildPhase; shellScript = \"\(escaped)\"; };\nG = {")
      .replacing("(Sources0,", with: "(S, Sources0,")
    let own = ["P.xcodeproj/project.pbxproj": project, french: #""Pond" = "Mare"; "Pump" = "Pompe";"#]
    return try Request(PondApp.files.merging(own) { $1 }.merging(others) { $1 })
  }

  @Test(arguments: [
    (#"cp -R "${SRCROOT}/App/fr.lproj" "$BUILT_PRODUCTS_DIR/$UNLOCALIZED_RESOURCES_FOLDER_PATH""#, true),
    (#"for d in App/*.lproj; do ditto "$d" "$CODESIGNING_FOLDER_PATH"; done"#, true),
    (#"cd Extra; /bin/cp -R $lang.lproj $TARGET_BUILD_DIR"#, true), ("rsync -a $SRCROOT/App/ $TARGET_BUILD_DIR", true),
    (#""$SRCROOT/Build Steps/copy.sh""#, true), ("cp -R App/de.lproj $TARGET_BUILD_DIR", false),
    ("cp App/$CONFIGURATION/Keys.plist $TARGET_BUILD_DIR", false), ("genstrings -o App/fr.lproj *.m", false),
    ("# cp -R App/fr.lproj $TARGET_BUILD_DIR", false),
  ])
  func aFileThatAScriptMayCopyIsNotCalledUnshipped(script: String, mayCopy: Bool) throws {
    let project = try app(running: script, with: ["Build Steps/copy.sh": "cp -R App/*.lproj $TARGET_BUILD_DIR"])
    #expect(try project.checked.contains("not-in-project fr") != mayCopy)
    if case .unknown = project.shipping.answer(for: "/p/" + french) { #expect(mayCopy) } else { #expect(!mayCopy) }
  }

  @Test func aGeneratorsScriptCounts() throws {
    let spec = """
      name: P
      targets:
        App:
          type: application
          platform: iOS
          sources: [{path: App, excludes: [fr.lproj]}]
          postBuildScripts:
            - script: "cp -R App/fr.lproj $CODESIGNING_FOLDER_PATH"
      """
    let own = ["project.yml": spec, french: #""Pond" = "Mare"; "Pump" = "Pompe";"#]
    #expect(try !Request(PondApp.files.merging(own) { $1 }).checked.contains("not-in-project fr"))
  }

  @Test func itsTableIsNotMigrated() throws {
    let outcome = try Migrate.run(app(running: "cp -R App/fr.lproj $TARGET_BUILD_DIR"))
    #expect(outcome.paths == [])
    #expect(outcome.notices.contains { $0.description.contains("a build script may copy") })
  }
}
