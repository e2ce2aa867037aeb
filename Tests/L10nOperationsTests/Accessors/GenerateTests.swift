import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct GenerateTests {
  private let table = #"""
    /* Ends a comment early? \n */
    "settings.dark_mode" = "Dark \"\\(mode)\" */\nnow";
    "hello" = "Hi %@, you have %ld";
    "depth" = "%lf m of %10d";
    "done" = "100% done";
    "duck.type.default" = "Mallard";
    "string.empty" = "Nothing";
    """#

  private func run(_ calls: [String], in project: Request, languageMode: Int = 6) throws -> String {
    let main = calls.map { "print(\($0))\n" }.joined()
    return try ScratchFolder(["L10n.swift": project.text("L10n.swift"), "main.swift": main])
      .compile(["L10n.swift", "main.swift"], languageMode: languageMode)
  }

  @Test(arguments: [5, 6]) func accessorsCompileAndFallBackToTheBaseText(languageMode: Int) throws {
    let calls = [
      "L10n.Settings.darkMode", #"L10n.hello("Ann", 3)"#, #"L10n.depth(1.5, 7).hasSuffix(" 7")"#, "L10n.done",
      "L10n.Duck.Type_.default", "L10n.String.empty",
    ]
    #expect(
      try run(calls, in: Request([english: table]).generated(), languageMode: languageMode)
        == "Dark \"\\(mode)\" */\nnow\nHi Ann, you have 3\ntrue\n100% done\nMallard\nNothing\n")
  }

  @Test func aNewFileThatNoTargetCompilesIsMentioned() throws {
    func notices(_ files: MemoryFiles) throws -> [String] {
      var generate = Generate()
      generate.output = GenerateSettings.Output(path: "/p/App/L10n.swift")
      var selection = Selection(workingFolder: "/p")
      selection.table = "Localizable"
      return try generate.run(Request(selection, files: files)).notices.map { $0.english(relativeTo: "/p") }
    }
    #expect(
      try notices(SampleProject.files()) == ["no target in Pond.xcodeproj compiles App/L10n.swift yet; add it there"])
    #expect(try notices(MemoryFiles(["/p/App/" + english: Bytes(table)])) == [])
  }

  @Test func typesAreStrictAndNamedPlaceholdersGiveLabels() throws {
    let unit: JSONValue = ["stringUnit": ["state": "translated", "value": "%(name)@ has %(count)lld"]]
    let catalog = CatalogSamples.text(["has": ["localizations": ["en": unit]]])
    let code = try Request(["Localizable.xcstrings": catalog]).generated { ($0.name, $0.isPublic) = ("Text", true) }
      .text("L10n.swift")
    #expect(code.contains("public enum Text {"))
    #expect(code.contains("public static func has(name p1: String, count p2: Int) -> String"))
  }

  @Test func twoKeysWithOneNameAreAnErrorBySwiftGensRules() throws {
    let files = [english: "dark_mode = A;\ndarkMode = B;", "swiftgen.yml": swiftGen()]
    let message = failure { try Request(files).generated() }
    #expect(message?.contains(#""darkMode" and "dark_mode" would both be L10n.darkMode"#) == true)
  }

  @Test func aKeyKeepsItsNameWhenAnotherComesToTheSame() throws {
    let first = try Request([english: "Cancel = A;"]).generated()
    let second = try first.applying(first.proposing([english: "Cancel = A; cancel = B;"]).changes).generated()
    let suffix = String(hex: StableHash.of32Bits("cancel") & 0xFFFF, digits: 4)
    #expect(try run(["L10n.cancel", "L10n.cancel_" + suffix], in: second) == "A\nB\n")
    let third = try second.applying(second.proposing([english: "cancel = B;"]).changes).generated()
    #expect(try third.text("L10n.swift").contains("var cancel_\(suffix):"))
  }

  @Test func aRenameCallsTheNameThatTheNewKeyGets() throws {
    let project = try Request([english: "Cancel = A; stop = B;", "App.swift": "let a = L10n.stop"]).generated()
    #expect(try project.renamed("stop", to: "cancel").text("App.swift").hasPrefix("let a = L10n.cancel_"))
  }

  @Test func aTextThatAnyArgumentWouldCrashGetsNoAccessor() throws {
    let code = try Request([english: #"fed = "%1$@ and %1$d"; pond = Pond;"#]).generated().text("L10n.swift")
    #expect(!code.contains("fed"))
  }

  @Test func aCopiedBundleIsOpened() throws {
    let project = try Request(["Texts.bundle/" + english: "pond = Pond;"]).generated()
    let folder = try ScratchFolder([
      "L10n.swift": project.text("L10n.swift"), "main.swift": "print(L10n.pond)",
      "Texts.bundle/" + english: "pond = Found;",
    ])
    #expect(try folder.compile(["L10n.swift", "main.swift"]) == "Found\n")
  }

  @Test func typesOptOutOfTheMainActorWhereItIsTheDefault() throws {
    let manifest = """
      import PackageDescription
      let package = Package(name: "Pond", defaultLocalization: "en", targets: [
        .target(name: "Pond", path: ".", swiftSettings: [.defaultIsolation(MainActor.self)])])
      """
    let code = try Request([english: "a.b = A;", "Package.swift": manifest]).generated().text("L10n.swift")
    #expect(code.contains("nonisolated internal enum A {"))
  }

  @Test func swiftGenPassesOverPackagesAndHiddenFiles() throws {
    let project = try Request([
      "Res/" + english: "SIZE_m = M;", "Res/Settings.bundle/en.lproj/Root.strings": "a = A;",
      "Res/en.lproj/._Shop.strings": "?",
      "swiftgen.yml": swiftGen().replacing("- en.lproj", with: "- Res"),
    ])
    #expect(try project.generated().text("L10n.swift").contains("\n  internal static var sizem:"))
  }

  @Test func aSecondRunChangesNothingAndNeedsNoOptions() throws {
    let project = try Request([english: table]).generated { $0.name = "Text" }
    #expect(try Generate().run(project).paths == [])
    let edited = try project.applying(EditEntry(key: "done").set("Done", comment: nil, in: project).changes)
    #expect(try edited.applying(Generate().run(edited).changes).text("L10n.swift").contains("enum Text {"))
  }

  @Test func aFileThatNoToolWroteIsNotReplaced() throws {
    #expect(
      failure { try Request([english: table, "L10n.swift": "let a = 1"]).generated() }?.contains("not generated")
        == true)
  }

  @Test(arguments: [
    ("structured-swift5", "{}", "L10n.Settings.darkMode.count, L10n.hello(7, 3)"),
    ("flat-swift5", "{enumName: S, publicAccess: true}", "S.settingsDarkMode.count, S.hello(7, 3)"),
    (
      "structured-swift5", "{forceFileNameEnum: true}",
      "L10n.Localizable.Settings.darkMode.count, L10n.Localizable.hello(7, 3)"
    ),
  ])
  func swiftGensCallsStillCompile(template: String, params: String, call: String) throws {
    let project = try Request([english: table, "swiftgen.yml": swiftGen(template: template, params: params)])
      .generated()
    #expect(try run([call], in: project) == "21 Hi 7, you have 3\n")
  }

  @Test func aCustomTemplateIsRefusedByName() throws {
    let project = try Request([english: table, "swiftgen.yml": swiftGen(template: "mine")])
    #expect(failure { try project.generated() }?.contains(#"the template "mine""#) == true)
    #expect(failure { try Migrate.run(project) }?.contains("swiftgen.yml") == true)
  }

  @Test func theSameAccessorsComeFromTheCatalogAfterMigrating() throws {
    let before = try Request([
      english: "pond = Pond;", german: "pond = Teich; Pond = Alt;", "swiftgen.yml": swiftGen(),
    ]).generated()
    let after = try before.applying(Migrate.run(before).changes).generated()
    #expect(try after.text("swiftgen.yml") == swiftGen().replacing("en.lproj", with: "Localizable.xcstrings"))
    #expect(try after.text("L10n.swift") == before.text("L10n.swift"))
  }
}
