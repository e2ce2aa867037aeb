import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct ShippingTests {
  private func answer(for name: String, listed: [String] = [], others: [String: String] = [:]) throws -> String {
    var files = others
    for path in listed + [name] { files[path] = path.hasSuffix("xcstrings") ? CatalogSamples.text([:]) : "" }
    if !listed.isEmpty { files["P.xcodeproj/project.pbxproj"] = pbxproj([("App", "application", listed)]) }
    return switch try Request(files).shipping.answer(for: "/p/" + name) {
    case .shipped(let shippers): shippers.map(\.name).joined(separator: " ")
    case .unshipped(.replaced(let path)): "replaced by " + Path.relative(path, to: "/p")
    case .unshipped(let reason): "\(reason)"
    case .unknown: "unknown"
    }
  }

  @Test(arguments: [
    (english, [english], "App"), (german, [english], "unlisted"), (german, [], "unknown"),
    (german, ["Localizable.xcstrings"], "replaced by Localizable.xcstrings"),
    ("Localizable.xcstrings", [english], "replaced by " + english),
    ("de.lproj/Main.storyboard", ["Base.lproj/Main.storyboard"], "replaced by Base.lproj/Main.storyboard"),
    ("de.lproj/Main.strings", ["Base.lproj/Main.storyboard"], "unlisted"),
  ])
  func eachFileHasOneAnswer(name: String, listed: [String], expected: String) throws {
    #expect(try answer(for: name, listed: listed) == expected)
  }

  @Test func aLanguageThatAServiceDeliversIsWithheld() throws {
    #expect(try answer(for: german, listed: [english], others: ["crowdin.yml": ""]) == "withheldLanguage")
  }

  @Test(arguments: [
    ("s.resources = 'Kit/*.lproj'", true), ("s.ios.resource = \"Kit/**/*.{strings,xib}\"", true),
    ("s.resource_bundles = {\n 'Kit' => ['a.png',\n 'Kit/**/*.strings'] }", true),
    ("s.resources = 'a.png',\n  'Kit/*.lproj/*'", true), ("s.resources = %w[a.png Kit/*.lproj]", true),
    ("s.summary = \"It's\"\n s.resources = \"#{s.name}/*.lproj\"", true),
    ("# s.resources = 'Kit/*.lproj'", false), ("s.resources = 'Kit/*.xcstrings'", false),
    ("s.resource_bundles = { 'Kit' => 'a.png' }\ns.name = 'Kit'", false), ("s.source_files = 'Kit/**/*'", false),
    ("s.resources = 'Kit/*.lproj'\ns.exclude_files = 'Kit/de.lproj'", false),
  ])
  func aPodspecSaysWhatShips(line: String, ships: Bool) throws {
    let spec = "Pod::Spec.new do |s|\n  \(line)\nend\n"
    #expect(try answer(for: "Kit/" + german, others: ["Kit.podspec": spec]) == (ships ? "Kit.podspec" : "unknown"))
  }

  @Test(arguments: [
    ("BUILD", #"objc_library(name = "Kit", data = glob(["Kit/*.lproj/*.strings"]), deps = [":A"])"#, true),
    ("BUILD.bazel", #"filegroup(name = "Texts", srcs = [":a"] + glob(["Kit/**"]))"#, true),
    ("BUILD", #"filegroup(srcs = glob(["Kit/**"], exclude = ["Kit/de.lproj/**"]))"#, false),
    ("BUILD", #"swift_library(srcs = glob(["Kit/*.swift"]), name = "Kit")"#, false),
    ("Kit.podspec.json", #"{"resource_bundles": {"Kit": ["Kit/*.lproj"]}, "name": "Kit"}"#, true),
  ])
  func otherDescriptionsDoToo(name: String, text: String, ships: Bool) throws {
    #expect(try answer(for: "Kit/" + german, others: [name: text]) == (ships ? name : "unknown"))
  }

  @Test func aPodsTableIsNotSkippedBecauseItsDemoLacksIt() throws {
    let project = try Request([
      "P.xcodeproj/project.pbxproj": pbxproj([("Demo", "application", ["Demo/" + english])]), "Demo/" + english: "",
      "Kit.podspec": "s.source_files = 'Kit/*.swift'\ns.resources = 'Kit/*.lproj'", "Kit/" + english: "",
      "Kit/a.swift": lookups("Pond"),
    ])
    #expect(try project.extracted().keys("Kit/" + english) == ["Pond"])
  }
}
