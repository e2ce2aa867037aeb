import Foundation
import Testing

/// Runs Scripts/xcode-build-phase.sh with the variables that Xcode sets.
struct BuildPhaseScriptTests {
  private let app: ScratchFolder

  init() throws {
    app = try ScratchFolder([
      "My App/" + english: "k = \"Hi %@\";", "My App/" + german: "k = \"Hallo %d\";",
      "Widget/" + english: "k = \"Hi\"; l = \"Bye\";", "Widget/" + german: "k = \"Hallo\";",
    ])
  }

  private func phase(_ variables: [String: String] = [:], arguments: [String] = []) throws -> ScratchFolder.Run {
    let usual = ["SRCROOT": app.root, "L10N": ScratchFolder.binary, "SCRIPT_OUTPUT_FILE_0": app.path("out/done")]
    return try app.run(
      [ScratchFolder.checkout + "/Scripts/xcode-build-phase.sh"] + arguments, in: "/",
      environment: usual.merging(variables) { $1 })
  }

  @Test func anErrorFailsTheBuildAndLeavesNoOutput() throws {
    let result = try phase()
    #expect(result.status == 1 && result.output.contains(app.path("My App/" + german) + ":1:1: error: "))
    #expect(!app.has("out/done"))
  }

  @Test func inputsNarrowTheCheck() throws {
    let inputs = ["SCRIPT_INPUT_FILE_0": app.path("Widget/" + german)]
    #expect(try phase(inputs, arguments: ["--strict"]).status == 1)
    let result = try phase(inputs)
    #expect(result.status == 0 && result.output.contains("warning: ") && app.has("out/done"))
  }

  @Test func fileListsCountToo() throws {
    try app.write([
      "in.xcfilelist": "# tables\r\n\r\n\(app.path("Widget"))\r\n", "out.xcfilelist": app.path("a b/done"),
    ])
    let lists = [
      "SCRIPT_INPUT_FILE_LIST_0": app.path("in.xcfilelist"), "SCRIPT_OUTPUT_FILE_LIST_0": app.path("out.xcfilelist"),
    ]
    #expect(try phase(lists).status == 0 && app.has("a b/done"))
    #expect(try phase(lists.merging(["SCRIPT_INPUT_FILE_0": app.path("My App")]) { $1 }).status == 1)
  }

  @Test func aMissingToolIsAWarning() throws {
    let result = try phase(withoutTool.merging(["CI": "false", "ACTION": "build"]) { $1 })
    #expect(result.status == 0)
    #expect(result.output.hasPrefix("warning: "))
    #expect(!app.has("out/done"))
  }

  @Test(arguments: [["CI": "TRUE"], ["TF_BUILD": "True"], ["ACTION": "install"]])
  func aMissingToolFailsABuildThatMayShip(variables: [String: String]) throws {
    let result = try phase(withoutTool.merging(variables) { $1 })
    #expect(result.status == 1)
    #expect(result.output.hasPrefix("error: "))
  }

  /// These tests may themselves run in CI.
  private var withoutTool: [String: String] {
    ["L10N": app.path("absent"), "CI": "", "TF_BUILD": "", "JENKINS_URL": "", "TEAMCITY_VERSION": ""]
  }
}
