import Foundation
import Testing

struct ExtractionTests {
  private let call = #"NSLocalizedString("k", value: "V", comment: "C")"#

  @Test(arguments: [("Stale", "Corrected"), ("Reworded", "Reworded")])
  func defaultsReplaceOnlyTheTextsThatWereNotCommittedOverThem(current: String, expected: String) throws {
    func code(_ word: String) -> String {
      (0..<5).map { #"NSLocalizedString("k\#($0)", value: "\#(word) \#($0)", comment: "")"# }.joined(separator: "\n")
    }
    let app = try ScratchFolder([
      english: (0..<5).map { #"k\#($0) = "Corrected \#($0)";"# }.joined(), "a.swift": code("Stale"),
    ])
    try app.git("init", "-q")
    try app.commitAll()
    try app.write(["a.swift": code(current)])
    try app.l10n("extract")
    #expect(try app.table(english)["k4"] == expected + " 4")
  }

  @Test func listingNeedsNoBundleAndKeepsFindingsApart() throws {
    let app = try ScratchFolder(["a.swift": call + "\nNSLocalizedString(a.b, comment: \"\")"])
    let run = try app.l10n("extract", "--list")
    #expect(
      run.output == "a.swift:1:19: Localizable: \"k\" = \"V\"; /* C */\n" && run.errors.contains("a.swift:2:19: note"))
    let string = try #require((app.json(["extract", "--list"])["strings"] as? [[String: Any]])?.first)
    #expect(string.keys.sorted() == ["comment", "key", "locations", "table", "value"])
    #expect(try app.contents() == ["a.swift"])
    try app.l10n("extract", "--list", "--prune", status: 2)
  }

  @Test func checkAndDryRunWriteNothing() throws {
    let app = try ScratchFolder([english: "", "a.m": #"My(@"k", @"C");"#])
    try app.l10n("extract", "-s", "My", "--check", status: 1)
    #expect(try app.l10n("extract", "-s", "My", "--dry-run").output.contains(#"+"k" = "k";"#))
    #expect(try app.text(english).isEmpty)
    try app.l10n("extract", "-s", "My")
    #expect(try app.table(english) == ["k": "k"])
  }

  @Test func genstringsWritesApplesBytes() throws {
    let source =
      #"My(@"%@ of %@", @"B\n"); My(@"%@ of %@", @"A"); MyFromTable(@"x", @"Skip", @""); NSLocalizedString(@"a", nil);"#
    let app = try ScratchFolder(["a.m": source])
    try app.l10n("genstrings", "-o", "out", "-s", "My", "-skipTable", "Skip", "-bigEndian", "a.m")
    let text =
      "\u{FEFF}/* A\n   B\\n */\n\"%@ of %@\" = \"%1$@ of %2$@\";\n\n/* No comment provided by engineer. */\n\"a\" = \"a\";\n\n"
    #expect(
      try app.snapshot().filter { $0.key.hasPrefix("out/") } == [
        "out/Localizable.strings": text.data(using: .utf16BigEndian)
      ])
  }

  @Test(arguments: [
    ("-q", #"Text("t"); NSLocalizedString("%d %d", comment: "")"#, ["%d %d": "%1$d %2$d"]),
    ("-noPositionalParameters", #"NSLocalizedString("%d %d", comment: "")"#, ["%d %d": "%d %d"]),
    ("-SwiftUI", #"Text("t"); Button("no") {}"#, ["t": "t"]),
    ("-a", #"NSLocalizedString("k", comment: "")"#, ["k": "k", "old": "old"]),
  ])
  func genstringsFlags(flag: String, source: String, expected: [String: String]) throws {
    let app = try ScratchFolder(["a.swift": source, "Localizable.strings": #""old" = "old";"#])
    try app.l10n("genstrings", flag, "a.swift")
    #expect(try app.table("Localizable.strings") == expected)
  }

  @Test func genstringsReadsOtherEncodingsAndAnswersToItsName() throws {
    let app = try ScratchFolder()
    try app.write(Data(#"NSLocalizedString(@"\U00E9"#.utf8) + [0x8A] + Data(#"", nil);"#.utf8), to: "a.m")
    try app.link("genstrings", to: ScratchFolder.binary)
    #expect(try app.run(["./genstrings", "-macRoman", "-u", "a.m"]).status == 0)
    #expect(
      try String(data: app.data("Localizable.strings"), encoding: .utf16)?.contains(#""\U00E9ä" = "éä";"#) == true)
    #expect(try app.l10n("genstrings", "-skiptable", "A", "a.m", status: 2).errors.contains("-skipTable"))
    #expect(try app.l10n("genstrings", "gone.m", status: 2).errors.contains("gone.m"))
  }

  @Test func genstringsReadsCommentsAndNoTableConstants() throws {
    let source = """
      #define kTable @"Shop"
      // Don't use NSLocalizedString(@"line",
      //   @"C") or NSLocalizedString(key, nil).
      void f() { NSLocalizedStringFromTable(@"k", kTable, nil); /* NSLocalizedString(@"block", nil) */ }
      """
    let app = try ScratchFolder(["a.m": source])
    #expect(try app.l10n("genstrings", "a.m").errors.isEmpty)
    #expect(try app.table("Localizable.strings") == ["block": "block", "k": "k", "line": "line"])
  }
}
