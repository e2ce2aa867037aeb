import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct BaselineTests {
  private let file = "l10n-baseline.json"
  private let indebted = [
    english: #""old" = "Old %@"; "k" = "Hi %@"; "gap" = "Gap";"#, german: #""old" = "Alt %d"; "k" = "Hallo %@";"#,
    "en.lproj/Shop.strings": #""buy" = "Buy";"#,
  ]

  private func settingAside(_ files: [String: String]) throws -> Request {
    let project = try Request(files)
    return try project.applying(WriteBaseline().run(project).changes)
  }

  private func report(_ project: Request) throws -> Report {
    var check = Check()
    check.baseline = try Baseline.find(for: project.project)
    return try check.run(project)
  }

  @Test func aTableThatCannotBeReadKeepsItsEntries() throws {
    let start = try settingAside(indebted)
    let broken = start.applying(start.proposing([german: "<<<<<<< ours\n"]).changes)
    let baseline = try broken.applying(WriteBaseline().run(broken).changes).text(file)
    #expect(try report(Request(indebted.merging([file: baseline]) { $1 })).findings.labels == [])
  }

  /// The report on other files, with the baseline of `indebted`.
  private func report(after edits: [String: String]) throws -> Report {
    let baseline = try settingAside(indebted).text(file)
    return try report(Request(indebted.merging(edits) { $1 }.merging([file: baseline]) { $1 }))
  }

  /// The file as the first release with baselines writes it. It has to stay readable.
  @Test func versionOneIsWrittenAndRead() throws {
    let stored = """
      {
        "version": 1,
        "findings": [
          {"in":"Localizable","locale":"de","rule":"format-mismatch","key":"old","error":true,"hash":"3a75391d"},
          {"in":"Localizable","locale":"de","rule":"missing-key","key":"gap","hash":"0b96e9bd"},
          {"in":"Shop","locale":"de","rule":"missing-table","keys":["buy"]}
        ]
      }

      """
    #expect(try settingAside(indebted).text(file) == stored)
    #expect(try report(after: [file: stored]).findings.labels == [])
  }

  @Test func onlyANewFindingIsReported() throws {
    let report = try report(after: [german: "// moved\n\"k\" = \"Hallo %d\";\n\"old\" = \"Älter %d\";"])
    #expect(report.findings.labels == ["format-mismatch de k"])
    #expect(report.notices.map(\.description).contains { $0.contains("excuses 3 findings") })
  }

  @Test func whatWasMendedIsCounted() throws {
    let report = try report(after: [german: #""old" = "Alt %@"; "k" = "Hallo %@"; "gap" = "Lücke";"#])
    #expect(report.notices.map(\.description).contains { $0.contains("2 entries no longer apply") })
  }

  @Test func stubsAndMigratingMakeNothingNew() throws {
    let before = try settingAside(indebted)
    let stubbed = try before.applying(before.stubbing("de").changes)
    #expect(try stubbed.checked.contains("untranslated de buy"))
    #expect(try report(stubbed).findings.labels == [])
    for project in [before, stubbed] {
      #expect(try report(project.applying(Migrate.run(project).changes)).findings.labels == [])
    }
  }

  @Test func aMissingTableDoesNotExcuseItsLaterKeys() throws {
    let edits = [
      "en.lproj/Shop.strings": "buy = Buy; sell = Sell; pay = Pay;", "de.lproj/Shop.strings": "pay = Zahlen;",
    ]
    #expect(try report(after: edits).findings.labels == ["missing-key de sell"])
  }

  @Test func aWarningDoesNotExcuseAnError() throws {
    let baseline = try settingAside([english: "a = A;\na = A;"]).text(file)
    #expect(try report(Request([english: "a = A;\na = B;", file: baseline])).count(.error) == 1)
  }

  @Test func aFilterRewritesOnlyItsOwnEntries() throws {
    let mended = [
      german: #""old" = "Alt %@"; "k" = "Hallo %@"; "gap" = "Lücke";"#, file: try settingAside(indebted).text(file),
    ]
    let project = try Request(indebted.merging(mended) { $1 })
    var write = WriteBaseline()
    write.filter.rules = [.missingKey]
    let after = try project.applying(write.run(project).changes)
    #expect(try Baseline.find(for: after.project)?.entries.map(\.rule) == ["format-mismatch", "missing-table"])
  }

  @Test func aPartOfTheProjectGetsNoBaseline() throws {
    let part = try Request(indebted) { $0.table = "Shop" }
    #expect(failure { try WriteBaseline().run(part) }?.contains("whole project") == true)
  }

  @Test func rulesAndFieldsOfALaterReleaseAreNoFault() throws {
    let later = #"{"version": 1, "note": "", "findings": [{"rule": "new-rule", "in": "Localizable", "more": 1}]}"#
    #expect(try report(Request([english: "a = A;", file: later])).findings.labels == [])
  }

  @Test(arguments: [
    (#"{"version": 2, "findings": []}"#, "1:13: a later release"), ("[]", "needs a version"),
    ("{\"version\": 1, \"findings\": [\n{}]}", "2:1: this entry names no rule"),
    ("{\n<<<<<<< ours", "--write-baseline"),
  ])
  func aFaultIsNamed(text: String, message: String) {
    let reason = failure { try report(Request([english: "a = A;", file: text])) }
    #expect(reason?.contains(message) == true, "\(reason ?? "")")
  }
}
