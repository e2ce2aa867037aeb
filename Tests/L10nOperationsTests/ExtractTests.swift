import Testing

@testable import L10nOperations
@testable import L10nProject

struct ExtractTests {
  @Test func aFirstTableGoesBesideTheSources() throws {
    let code = #"NSLocalizedString("b", comment: "Two"); NSLocalizedString("b", comment: "one")"# + "\n"
    let project = try Request(["App/a.swift": code + lookups("%@ of %@", "C")]).extracted()
    #expect(
      try project.text("App/" + english) == """
        /* No comment provided by engineer. */
        "%@ of %@" = "%1$@ of %2$@";

        /* one
           Two */
        "b" = "b";

        /* No comment provided by engineer. */
        "C" = "C";

        """)
  }

  @Test func aKeyWhoseTableIsComputedGoesIntoNoneOfSeveral() throws {
    let code = #"func f() { NSLocalizedString("new", tableName: current(), comment: "") }"#
    let outcome = try Request([english: "a = A;", "en.lproj/Shop.strings": "b = B;", "a.swift": code]).extracting()
    #expect(outcome.paths.isEmpty)
    #expect(outcome.findings.map { $0.message.description.contains("code computes which") } == [true])
    #expect(
      try Status().run(Request([english: "a = A;", "en.lproj/Shop.strings": "b = B;", "a.swift": code])).undefinedCount
        == 1)
    #expect(try Request([english: "a = A;", "a.swift": code]).extracted().keys() == ["a", "new"])
  }

  @Test func aHeadingWithTwoStarsStays() throws {
    let heading = "/**\n * Water\n */\n"
    let code = #"NSLocalizedString("a", comment: "Note")"#
    let project = try Request([english: heading + "a = A;\nb = B;\n", "a.swift": code]).extracted()
    #expect(try project.text(english) == heading + "/* Note */\na = A;\nb = B;\n")
    #expect(try project.extracting().paths.isEmpty)
  }

  @Test func mergingKeepsWhatPeopleWrote() throws {
    let project = try Request([
      english: "/* old */\n\"edited\" = \"By hand\";\n\"default\" = \"Old\";\n\"idle\" = \"I\";\n",
      german: #""idle" = "i";"#,
      "a.swift":
        #"NSLocalizedString("edited", comment: "new"); NSLocalizedString("default", value: "New", comment: "")"#,
    ])
    #expect(
      try project.extracted().text(english)
        == "/* new */\n\"edited\" = \"By hand\";\n\"default\" = \"New\";\n\"idle\" = \"I\";\n")
    #expect(try project.extracted(prune: true).keys() == ["default", "edited"])
    #expect(try project.extracting(prune: true).paths == [english])
  }

  @Test func headingsStayAndAnUnsortedTableGrowsAtItsEnd() throws {
    let table = "// MARK: Zoo\n\"z\" = \"Z\";\n/* Kept */\n\"a\" = \"A\";\n"
    let project = try Request([
      english: table, "a.swift": #"NSLocalizedString("z", comment: "Animal");"# + lookups("a", "m"),
    ])
    let text = try project.extracted().text(english)
    #expect(text.hasPrefix("// MARK: Zoo\n/* Animal */\n\"z\" = \"Z\";\n/* Kept */\n\"a\""))
    #expect(text.hasSuffix("\"m\" = \"m\";\n"))
  }

  @Test(arguments: [#"by \n or \"x\""#, "by \n or \"x\""]) func aCommentKeepsItsEscapesEitherWay(comment: String) throws
  {
    let code = #"NSLocalizedString("k", comment: "by \n or \"x\"")"#
    #expect(try Request([english: "/* \(comment) */\n\"k\" = \"K\";", "a.swift": code]).extracting().paths == [])
  }

  @Test func aDefaultValueDoesNotReplaceAPlural() throws {
    var files = Dictionary(
      uniqueKeysWithValues: RuleExample.plural(in: "de", ["other": "%d"]).files.map { ($0.path, $0.text) })
    files["a.swift"] = #"NSLocalizedString("ducks", value: "%d ducks", comment: "")"#
    #expect(try Request(files).extracting().paths == [])
  }

  @Test func aTableInBaseAndEnglishIsUpdatedInBoth() throws {
    let base = "Base.lproj/Localizable.strings"
    let project = try Request([
      english: #""a" = "A";"#, base: #""b" = "B"; "x" = "X";"#, "a.swift": lookups("a", "b", "c"),
    ])
    .extracted(prune: true)
    #expect(try project.texts(english) == ["a": "A", "b": "B", "c": "c"])
    #expect(try project.texts(base) == ["b": "B", "c": "c"])
  }

  @Test func pruningSparesTablesThatCodeDoesNotReadAndKeysThatSaySo() throws {
    let project = try Request([
      english: "/* l10n:ignore unused-key */\n\"push\" = \"P\";\n\"k\" = \"K\";",
      "en.lproj/ServicesMenu.strings": #""s" = "S";"#,
      "en.lproj/InfoPlist.strings": #"CFBundleName = "Pond";"#, "a.swift": lookups("k"),
    ])
    #expect(try project.extracting(prune: true).paths == [])
  }

  @Test func pruningSaysWhichLookupHoldsItBack() throws {
    let code = lookups("k") + #"NSLocalizedString(row.title, comment: "")"#
    let outcome = try Request([english: #""k" = "K"; "x" = "X";"#, "a.swift": code]).extracting(prune: true)
    #expect(outcome.notices.map { $0.description.contains("/p/a.swift:2") } == [true])
    #expect(outcome.findings.map(\.rule) == [.nonLiteralKey])
  }

  @Test func namedSourcesAddOnlyTheirKeysAndPruneNoOthers() throws {
    let files = [english: #""b" = "B";"#, "a.swift": lookups("a"), "b.swift": lookups("b", "c")]
    #expect(try Request(files) { $0.paths = ["/p/a.swift"] }.extracted(prune: true).keys() == ["a", "b"])
  }

  @Test func previewsAndGeneratedAccessorsAddNothing() throws {
    let project = try Request([
      english: #""k" = "K";"#, "a.swift": "#Preview { Text(\"Sample\") }",
      "b.swift": "// Generated by a tool\n" + lookups("gone") + #"NSLocalizedString("k", value: "V", comment: "C")"#,
    ])
    #expect(try project.extracting(prune: true).paths == [])
  }

  @Test(arguments: [
    (#""a.b" = "A";"#, "{}", ["a.b"]), (#""a.b" = "A";"#, #"{"swiftUI": true}"#, ["Debug", "Shown", "a.b"]),
    (#""a.b" = "A"; "Shown" = "Shown";"#, "{}", ["Debug", "Shown", "a.b"]), ("", #"{"swiftUI": false}"#, ["a.b"]),
  ])
  func swiftUILiteralsStayOutOfATableOfIdentifiers(table: String, settings: String, expected: [String]) throws {
    let code = lookups("a.b") + #"Text("Debug"); Text("Shown"); Text("•")"#
    let project = try Request([english: table, "l10n.json": settings, "a.swift": code]).extracted()
    #expect(try project.keys() == expected)
    // What stays out of the table is shown as it is.
    #expect(
      try Check().run(project).findings.map(\.rule) == (expected.count == 1 ? [.hardCodedText, .hardCodedText] : []))
  }

  @Test func generatedAndVendoredTablesAreSkippedAloud() throws {
    let outcome = try Request([
      english: "/* Generated file, do not edit. */\n\n\"a\" = \"A\";", "a.swift": lookups("k"),
      "Vendor/L/" + english: "",
      "Vendor/L/l.swift": lookups("l"),
    ]).extracting()
    #expect(outcome.paths == [] && outcome.notices.count == 2)
  }

  @Test(arguments: [true, false]) func aSubmoduleThatIsNotCheckedOutMayUseAnyKey(isSubmodule: Bool) throws {
    let project = SampleProject.text.replacing("path = view.m;", with: "path = Slack/Input.m;")
    let files = SampleProject.files(
      project,
      adding: [
        "App/" + english: #""Undo" = "Undo"; "k" = "k";"#, "Widget/Shared.swift": lookups("k"),
        ".gitmodules": "[submodule \"S\"]\n\tpath = \(isSubmodule ? "App/Slack" : "Docs")\n",
      ])
    let pruned = try Request(Selection(workingFolder: "/p"), files: files).extracted(prune: true)
    #expect(try pruned.keys("App/" + english).contains("Undo") == isSubmodule)
  }

  @Test func aBrokenTableIsNotRewritten() throws {
    let project = try Request([english: "\"a\" = \"A\"\n", "a.swift": lookups("k")])
    #expect(failure { try project.extracting() }?.contains("Localizable.strings:1:") == true)
  }

  @Test func aTableNameCannotLeaveTheBundleOrDifferOnlyInCase() throws {
    let code = #"String(localized: "a", table: "../out"); String(localized: "b", table: "shop")"#
    let outcome = try Request(["en.lproj/Shop.strings": "", "a.swift": code]).extracting()
    #expect(outcome.paths == ["en.lproj/Shop.strings"] && outcome.findings.labels == ["table-name a"])
  }

  @Test func anAmbiguousSourceGetsTheLinesThatSettleIt() throws {
    var files = ["A/" + english: "", "B/" + english: "", "Shared/s.swift": lookups("k")]
    let message = try #require(failure { try Request(files).extracting() })
    #expect(try Request(files) { $0.bundle = "B" }.extracting().paths == ["B/" + english])
    files["l10n.json"] = String(message.drop { $0 != "{" })
    #expect(try Request(files).extracting().paths == ["Shared/" + english])
  }

  @Test func conflictsAndGuessesAreReported() throws {
    let code =
      #"String(localized: "k", defaultValue: "A"); String(localized: "k", defaultValue: "B"); Text("\(a.b) left")"#
    let project = try Request(["a.swift": code])
    #expect(try project.extracting().findings.labels == ["conflicting-default k", "guessed-specifier %@ left"])
    #expect(try project.extracted().texts(english) == ["k": "A", "%@ left": "%@ left"])
  }

  @Test func anOutputFolderTakesEveryTable() throws {
    let code = lookups("a", "b") + #"String(localized: "s", table: "Shop")"#
    let project = try Request([english: "", "out/Localizable.strings": #""a" = "A"; "x" = "X";"#, "a.swift": code])
    let outcome = try project.extracting(prune: true, to: "/p/out")
    #expect(outcome.paths == ["out/Localizable.strings", "out/Shop.strings"])
    #expect(try project.applying(outcome.changes).texts("out/Localizable.strings") == ["a": "A", "b": "b"])
  }

  @Test func originalsAreListedButGetNoEnglishTable() throws {
    let project = try Request([
      "Base.lproj/Main.xib": #"<document><label text="Pond" id="a"/></document>"#, "AppTests/t.swift": lookups("test"),
      "Info.plist": infoPlist(["NSCameraUsageDescription": "For ducks"]),
    ])
    #expect(
      try KeyListing().run(project).strings.map { "\($0.table) \($0.key)" } == [
        "InfoPlist NSCameraUsageDescription", "Main a.text",
      ])
    #expect(try project.extracting().paths == [])
  }

  @Test func joinedValuesAreReadAndComputedOnesGetNoEntry() throws {
    let code = """
      NSLocalizedString("d", value: "Long " + "text", comment: "x" + "y")
      NSLocalizedString("e", value: fallback(), comment: "")
      """
    let project = try Request([english: "", "a.swift": code])
    #expect(try project.extracted().text(english).trimmed == "/* xy */\n\"d\" = \"Long text\";")
    #expect(try project.extracting().findings.labels == ["undefined-key e"])
  }

  @Test func aSourceThatNoTargetBuildsIsMentionedOrElseNamed() throws {
    var files = Dictionary(uniqueKeysWithValues: SampleProject.names.map { ($0, "") })
    files["App/Base.lproj/Main.storyboard"] = "<document/>"
    files["Pond.xcodeproj/project.pbxproj"] = SampleProject.text
    files["App/New.swift"] = lookups("k")
    let outcome = try Request(files).extracting()
    #expect(outcome.paths == [] && outcome.notices.count { $0.description.contains("App/New.swift") } == 1)
    #expect(try Request(files) { $0.paths = ["/p/App/New.swift"] }.extracting().paths == ["App/" + english])
  }

  @Test func anUnreadableProjectIsReported() throws {
    let project = try Request([english: "", "a.swift": lookups("k"), "P.xcodeproj/project.pbxproj": "{ objects = "])
    #expect(try project.extracting().findings.map(\.rule) == [.unreadableProject])
  }

  @Test func aNoticeNamesTheTablesFile() throws {
    let project = try Request([english: #""x" = "X";"#, "a.swift": #"NSLocalizedString(a.b, comment: "")"#])
    #expect(
      try project.extracting(prune: true).notices.first?.description.contains("table /p/\(english) keeps") == true)
  }
}
