import Foundation
import Testing

struct FmtTests {
  private let untidy = "b='2';   /* A */ a=1 ;"

  @Test func allThreeFormatsAreLaidOutOnce() throws {
    let app = try ScratchFolder([
      english: "b='2';\n/* A */ a=1 ;",
      "en.lproj/Localizable.stringsdict":
        "<plist><dict><key>n</key><dict><key>NSStringLocalizedFormatKey</key><string>x</string></dict></dict></plist>",
      "Shop.xcstrings": #"{"version":"1.0","strings":{},"sourceLanguage":"en"}"#,
    ])
    let before = try app.snapshot()
    try app.l10n("fmt", "--check", status: 1)
    #expect(try app.l10n("fmt", "--dry-run").output.contains("+\"b\" = \"2\";"))
    #expect(try app.snapshot() == before)
    try app.l10n("fmt", "--sort")
    #expect(try app.text(english) == "/* A */\n\"a\" = \"1\";\n\n\"b\" = \"2\";\n")
    #expect(try app.text("en.lproj/Localizable.stringsdict").contains("<dict>\n\t<key>n</key>\n\t<dict>\n\t\t<key>NS"))
    #expect(try app.text("Shop.xcstrings").hasPrefix("{\n  \"sourceLanguage\" : \"en\",\n"))
    try app.l10n("fmt", "--sort", "--check")
  }

  @Test func theEncodingChangesOnlyOnRequest() throws {
    let app = try ScratchFolder([english: "a='ü';"])
    try app.l10n("fmt", "--encoding", "UTF16")
    try app.l10n("fmt")
    #expect(try app.data(english).starts(with: [0xFF, 0xFE]) && app.table(english) == ["a": "ü"])
    try app.l10n("fmt", "--encoding", "utf-8")
    #expect(try app.text(english) == "\"a\" = \"ü\";\n")
  }

  @Test func generatedAndVendoredFilesChangeOnlyIfNamed() throws {
    let vendored = "Vendor/Kit/" + english
    let app = try ScratchFolder([english: "// Generated. Do not edit.\n\n" + untidy, vendored: untidy])
    let before = try app.snapshot()
    let notices = try app.l10n("fmt").errors
    #expect(try app.snapshot() == before)
    #expect(notices.contains("skipped Vendor/Kit") && notices.contains(english))
    try app.l10n("fmt", english, vendored)
    #expect(try app.snapshot().allSatisfy { before[$0.key] != $0.value })
  }

  @Test func aFolderSelectsOnlyItsFiles() throws {
    let app = try ScratchFolder([english: untidy, german: untidy])
    #expect(try app.l10n("fmt", "de.lproj").output == "Updated \(german)\n")
  }

  @Test func oneBrokenFileStopsEveryChange() throws {
    let app = try ScratchFolder([english: untidy, german: "a = 1;;\nb = 2;"])
    #expect(try app.l10n("fmt", status: 2).errors.contains("\(german):1:7"))
    #expect(try app.text(english) == untidy)
  }

  @Test(arguments: [("a.swift", "is not a .strings"), ("gone.strings", "no such file"), ("gone", "no such file")])
  func aWrongPathIsNamed(path: String, message: String) throws {
    #expect(try ScratchFolder([english: "", "a.swift": ""]).l10n("fmt", path, status: 2).errors.contains(message))
  }
}
