import Testing

@testable import L10nKit

struct StringsReadingTests {
  @Test(arguments: [
    #"CFBundleName = "Pond"; a.b-c = d_e/$:;"#, #"'a' = 'say "hi"'; "alone"; "" = "";"#, "/* nothing yet */\n",
    "\"a\"=\"x\ny\"; // note\u{2028}\"b\" /* why */ = \"// /* kept */\"\u{2029};", #"{ "a" = "b"; }"#,
    #""a" = "\UD83D\UDC1F \U41z \341\0611 \u00e9 \q \a\b\f\v\t\r\n\'\"\\";"#, #""\U007A" = "1"; "z" = "2";"#,
    "a = b;\r// c\rd = e;", "a = b;/**/c = d;/*/ e = f; */", "a = b;;\nc = d;", "a = b;\n# c\nd = e;",
    "a = b;\u{A0}c = d;", "a = b;\n/* open\nc = d;", "a = b;\nc = d", "a = b\nc = d;", "; a = b;", "{ a = b;; }",
    "a = b; }\nc = d", "a = b;\n“c” = “d”;\ne = f;", "a = b; list = (c, d); map = { e = f; }; g = h;",
  ])
  func aDeviceGetsWhatFoundationReads(text: String) {
    let expected = (Bytes(text).readByFoundation ?? [:]).compactMapValues { $0 as? String }
    let table = StringsTableFile(text: text).germanOnDevice
    #expect(table.summaries == Dictionary(uniqueKeysWithValues: expected.map { (Key($0), $1) }))
  }

  @Test func keysCompareByBytesAndTheLastDuplicateWins() {
    let table = StringsTableFile(text: "\"caf\u{E9}\" = 1; \"cafe\u{301}\" = 2; k = 3; K = 4; k = 5;").german
    #expect(table.entries.map(\.message.summary) == ["1", "2", "5", "4"])
    #expect(table.duplicates.map(\.message.summary) == ["3"])
  }

  @Test(arguments: [
    ("b = \"2\"\nc = 3;", "2:8 syntax error: a semicolon is missing"),
    ("b = \"open;\n\"c\" = \"3\";", "2:5 syntax error: this quote is never closed"),
    ("b = \"open;\nc = 3;", "2:5 syntax error: this quote is never closed"),
    ("b = “2”;\nc = 3;", "2:5 syntax error: this is a curly quote"),
    ("b = \"2”;\n\"c\" = \"3\";", "2:7 syntax error: this is a curly quote"),
    ("b = \"say \"hi\" now\";\nc = 3;", "2:10 syntax error: this quote ends the text early"),
    ("b = \"2\"；\nc = 3;", "2:8 syntax error: a semicolon is expected here, not U+FF1B (fullwidth semicolon)"),
    ("\"b\" \"2\";\nc = 3;", "2:4 syntax error: an equals sign is missing"),
    ("b = two words;\nc = 3;", "2:5 syntax error: text with spaces"),
    ("b = ;\nc = 3;", "2:5 syntax error: a value in quotes is expected"),
    ("b = 2;;\nc = 3;", "2:7 ignored-tail error: this semicolon is one too many"),
    ("b = 2;=\nc = 3;", "2:7 ignored-tail error: the character \"=\" cannot start an entry"),
    ("\u{A0}c = 3;", "2:1 ignored-tail error: the character U+00A0 (no-break space)"),
    ("# note\nb = 2;\nc = 3;", "2:1 ignored-tail error: # does not start a comment; write // instead; a device stops"),
    ("/* open\nc = 3;", "2:1 ignored-tail error: this comment is never closed"),
    (
      "<<<<<<< HEAD\nb = 1;\n=======\nb = 2;\n>>>>>>> x\nc = 3;",
      "2:1 ignored-tail error: the file holds merge-conflict"
    ),
    ("c = 3;\n“d” = “4”;", "3:1 ignored-tail error: this is a curly quote"),
    ("c = 3;;\n", "2:7 ignored-tail warning"),
    (#"c = 3; b = "Caf\u00e9";"#, #"2:16 bad-escape warning: the app shows \u00e9 as "u00e9"; write \U00E9"#),
    (#"c = 3; b = "a\ n \x41";"#, #"2:14 bad-escape warning: "\ " is not an escape"#),
  ])
  func oneCauseGivesOneFindingAndTheRestIsRead(text: String, expected: String) {
    for lineEnding in ["\n", "\r\n"] {
      let file = StringsTableFile(raw: Bytes("a = 1;\n" + text).replacing("\n", with: lineEnding))
      #expect(file.report.count == 1, "\(file.report)")
      #expect(file.report.first?.hasPrefix(expected) == true, "\(file.report)")
      #expect(file.german["c"]?.message.plainText == "3")
    }
  }

  @Test func everyErrorIsReportedUpToTheLimit() {
    #expect(StringsTableFile(text: "a = 1\nb = “2”;\nc = 3;\nd = 4").report.map { $0.prefix(1) } == ["1", "2", "4"])
    let report = StringsTableFile(text: String(repeating: "a = 1\n", count: 500)).report
    #expect(report.count == Limits.errorsPerFile + 1)
    #expect(report.last?.contains("after 100 errors") == true)
    #expect(
      StringsTableFile(text: "a = " + String(repeating: "(", count: 500)).report.first?.contains("128 levels") == true)
  }

  @Test func fixesMendSemicolonsAndUnicodeEscapes() {
    let file = StringsTableFile(text: #"a = "\u00e9\u{1F41F}\ud83d\udc1f \! \’";;; b = 2;"#)
    let edits = file.findings.flatMap { if case .splice(let edits) = $0.fix { edits } else { [TextEdit]() } }
    let mended = StringsTableFile(raw: file.source.bytes.applying(edits))
    #expect(mended.report == [])
    #expect(mended.german.summaries == ["a": "é🐟🐟 ! ’", "b": "2"])
  }

  @Test(arguments: [
    (TextEncoding(.utf8, hasByteOrderMark: true), false), (.utf16, false),
    (TextEncoding(.utf32BigEndian, hasByteOrderMark: true), false),
    (TextEncoding(.utf16BigEndian, hasByteOrderMark: false), true),
  ])
  func everyEncodingIsReadAndKept(encoding: TextEncoding, warns: Bool) throws {
    let file = StringsTableFile(raw: try #require(encoding.encode(Bytes("\"a\" = \"für\"; b = \"ü\";"))))
    #expect(file.german["a"]?.message.plainText == "für")
    #expect(file.findings.map { $0.rule == .encoding && $0.fix != nil } == (warns ? [true] : []))
    let edited = StringsTableFile(raw: try file.data(applying: ["de": [.set("a", "🐟")]]))
    #expect(edited.source.encoding == encoding)
    #expect(edited.german.summaries == ["a": "🐟", "b": "ü"])
  }

  @Test(arguments: [TextEncoding.Scheme.utf8, .utf16LittleEndian])
  func aSecondByteOrderMarkIsAWarningAndStays(scheme: TextEncoding.Scheme) throws {
    let encoding = TextEncoding(scheme, hasByteOrderMark: true)
    let file = StringsTableFile(raw: try #require(encoding.encode(Bytes("\u{FEFF}a = b;"))))
    #expect(file.report.map { $0.prefix(20) } == ["1:1 encoding warning"])
    #expect(try file.data(applying: ["de": [.set("a", "c")]]) == encoding.encode(Bytes("\u{FEFF}a = \"c\";")))
  }

  @Test func inAnUnknownEncodingBytesStayAndNewLettersAreEscaped() throws {
    let old = Array("a = \"".utf8) + [0xCF] + Array("\";\nb = ".utf8)
    let file = StringsTableFile(raw: Bytes(old + Array("c;".utf8)))
    #expect(try file.data(applying: ["de": [.set("b", "ü")]]) == Bytes(old + Array(#""\U00FC";"#.utf8)))
    #expect(file.german.entries.map(\.hasUnknownEncoding) == [true, false])
    #expect(throws: L10nError.self) { try file.data(applying: ["de": [.set("a", "Ï!")]]) }
  }

  @Test func mixedEncodingsHaveNoFix() {
    let file = StringsTableFile(raw: Bytes(Array("a = \"ü\";\nb = \"".utf8) + [0xFC, .quote, .semicolon]))
    #expect(file.report.map { $0.prefix(12) } == ["2:6 encoding"])
    #expect(file.findings.first?.fix == nil)
    #expect(throws: L10nError.self) { try file.formatted(TableStyle(encoding: .utf8)) }
  }

  @Test(
    arguments: [
      ("/* note */\nk = v;", "note"), ("/* note */ \"k\" = v;", "note"), ("/* far */\n\n\"k\" = v;", nil),
      ("// one\n// two\nk = v;", "one\ntwo"), ("k = v; // after", "after"), ("/* top */\n/* note */\nk = v;", "note"),
      ("// MARK: - Pond\nk = v;", nil), ("/* ==== Pond ==== */\n\"k\" = v;", nil), ("// \"old\" = \"x\";\nk = v;", nil),
      ("/* a\r\n b */\r\nk = v;", "a\n b"), ("k = v; /* l10n:stub 00000000 */", nil),
      ("/* note */\n// l10n:ignore a\nk = v; // l10n:ignore b", "note\nl10n:ignore a\nl10n:ignore b"),
    ] as [(String, String?)])
  func commentsBelongToTheEntryTheyTouch(text: String, expected: String?) {
    for prefix in ["", "j = 1; // of j\n"] {
      #expect(StringsTableFile(text: prefix + text).german["k"]?.comment == expected)
    }
  }

  @Test(
    arguments: [
      ("/* Head */\n\n/* note */\nk = v;", "Head"), ("/* note */\nk = v;", nil), ("// Head", "Head"),
      ("/* Generated by a tool */\nk = v;", "Generated by a tool"), ("/* A.strings\nApp */\nk = v;", "A.strings\nApp"),
    ] as [(String, String?)])
  func theHeaderIsWhatNoEntryOwns(text: String, expected: String?) {
    #expect(StringsTableFile(text: text).header == expected)
  }

  @Test func commentsCountAgainstTheLimitOnItems() {
    let file = StringsTableFile(text: String(repeating: "//\n", count: Limits.items + 1) + "a = b;")
    #expect(file.findings.map(\.message.description) == [Limits.tooManyItems.description])
  }

  @Test func anEntryOfAnyTypeIsLostAfterAStrayCharacter() {
    let file = StringsTableFile(text: "a = 1;;\nlist = (b);\n")
    #expect(file.findings.map(\.severity) == [.error])
    #expect(throws: L10nError.self) { try file.formatted(TableStyle()) }
  }
}
