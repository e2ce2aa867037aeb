import Testing

@testable import L10nKit

struct StringsEditingTests {
  private func check(_ cases: [(before: String, edits: [TableEdit], after: String)]) throws {
    for (before, edits, after) in cases {
      // Apostrophes keep the cases readable.
      let (old, new) = (Bytes(before).replacing("'", with: "\""), Bytes(after).replacing("'", with: "\""))
      #expect(try StringsTableFile(raw: old).text(after: edits) == new.string)
      guard old.offset(of: .newline) != nil else { continue }
      let windows = StringsTableFile(raw: old.replacing("\n", with: "\r\n"))
      #expect(try windows.text(after: edits) == new.replacing("\n", with: "\r\n").string)
    }
  }

  @Test func changingAnEntryTouchesNothingElse() throws {
    try check([
      ("// h\n\t'a'  =  'x' ; // t\n", [.set("a", "5\" */ \\\n")], "// h\n\t'a'  =  '5\\' */ \\\\\\n' ; // t\n"),
      ("a = '\\U0078';", [.set("a", "x"), .setLifecycle("a", .stale), .retire("a", prune: false)], "a = '\\U0078';"),
      ("'a';", [.set("a", "x", .new)], "'a' = 'x'; /* l10n:stub fd0c5087 */"),
      ("'a';", [.rename("a", to: "b")], "'b' = 'a';"),
      ("a = 1; a = 2;", [.set("a", "3"), .rename("a", to: "b")], "'b' = 1; 'b' = '3';"),
      ("a = 1;", [.new("a")], "a = 'N';"),
    ])
  }

  @Test func newEntriesFollowTheLayout() throws {
    try check([
      ("", [.new("b", comment: "B"), .new("A", comment: "*/")], "/* * / */\n'A' = 'N';\n\n/* B */\n'b' = 'N';\n"),
      ("// head\n", [.new("a"), .new("b")], "// head\n\n'a' = 'N';\n'b' = 'N';\n"),
      ("b = 1;\nd = 2;", [.new("e"), .new("c"), .new("a")], "'a' = 'N';\nb = 1;\n'c' = 'N';\nd = 2;\n'e' = 'N';"),
      ("d=1;\n\nb=2; // t \n", [.new("a")], "d=1;\n\nb=2; // t \n\n'a'='N';\n"),
      (
        "// h\n\n/* B */\nb = 1;\n", [.new("z", .first, comment: "Z")],
        "// h\n\n/* Z */\n'z' = 'N';\n\n/* B */\nb = 1;\n"
      ),
      ("a = 1; b = 2;\n", [.new("y", .after("a")), .new("x", .after("y"))], "a = 1; b = 2;\n'y' = 'N';\n'x' = 'N';\n"),
      ("{\n  a = 1;\n}\n", [.new("b", .after("none"))], "{\n  a = 1;\n  'b' = 'N';\n}\n"),
      ("a = 1;;\n", [.new("b")], "a = 1;\n'b' = 'N';;\n"),
      ("b = 1;\n", [.setComment("b", "B"), .new("a")], "'a' = 'N';\n/* B */\nb = 1;\n"),
      ("a = 1;\nb = 2;\n", [.remove("a"), .remove("b"), .new("c", .first)], "'c' = 'N';\n"),
    ])
  }

  @Test func removingKeepsHeadingsAndSpacing() throws {
    try check([
      ("/* A */\na = 1; // t\n\n/* B */\nb = 2;\n", [.remove("a")], "/* B */\nb = 2;\n"),
      ("a = 1;\n\n/* B */\nb = 2;\n", [.retire("b", prune: true)], "a = 1;\n"),
      ("// Pond\na = 1;\nb = 2;\n", [.remove("a")], "// Pond\nb = 2;\n"),
      ("// Pond\na = 1;\n\nb = 2;\n", [.remove("a")], "// Pond\n\nb = 2;\n"),
      ("/* MARK: Pond */\na = 1;\n", [.remove("a")], "/* MARK: Pond */\n"),
      ("z = 0;\n\n/* Pond */\na = 1;\nb = 2;\n", [.remove("a")], "z = 0;\n\n/* Pond */\nb = 2;\n"),
      ("z = 0;\n\n/* Pond */\na = 1;\nb = 2;\n", [.remove("a"), .remove("b")], "z = 0;\n"),
      ("// c\na = 1; b = 2; c = 3;", [.remove("a"), .remove("c")], "// c\nb = 2;"),
      ("a = 1;\nb = 2;\na = 3;\n", [.removeDuplicates("a")], "b = 2;\na = 3;\n"),
      ("a = 1;\nb = 2;\na = 3;\n", [.remove("a")], "b = 2;\n"),
    ])
  }

  @Test func onlyABlockCommentDirectlyAboveIsReplaced() throws {
    try check([
      ("/* old */\na = 1;\n", [.setComment("a", "new\nline")], "/* new\nline */\na = 1;\n"),
      ("/*same*/\na = 1;\n", [.setComment("a", "same")], "/*same*/\na = 1;\n"),
      ("/* far */\n\n  a = 1;\n", [.setComment("a", "new")], "/* far */\n\n  /* new */\n  a = 1;\n"),
      ("// Pond\na = 1;\n", [.setComment("a", "new")], "// Pond\n/* new */\na = 1;\n"),
      ("/* old l10n:ignore x */\na = 1;\n", [.setComment("a", "new")], "/* new l10n:ignore x */\na = 1;\n"),
    ])
  }

  @Test func aMarkHoldsWhileItsTextIsUnchanged() throws {
    let marked = try StringsTableFile(text: "a = 1; // t\n").text(after: [.set("a", "foobar", .needsReview)])
    #expect(marked == "a = \"foobar\"; /* l10n:review bf9cf968 */ // t\n")
    #expect(StringsTableFile(text: marked).german["a"]?.message.state == .needsReview)
    #expect(StringsTableFile(raw: Bytes(marked).replacing("foo", with: "")).german["a"]?.message.state == .translated)
    #expect(try StringsTableFile(text: marked).text(after: [.set("a", "foobar")]) == "a = \"foobar\"; // t\n")
  }

  @Test func brokenFilesAndVariantsAreRefused() {
    #expect(throws: L10nError.self) { try StringsTableFile(text: "a = 1").text(after: [.set("a", "2")]) }
    let plural = Message(.variants(.plural, [Message.Variant(name: "other", message: Message(text: "x"))]))
    #expect(throws: L10nError.self) { try StringsTableFile(text: "a = 1;").text(after: [.setMessage("a", plural)]) }
  }

  @Test func aTableStoredAsAPropertyListStaysOne() throws {
    let list = PropertyList(.dictionary([PropertyList.Member(key: "a", value: PropertyList(.string("1")))]))
    for data in [list.xmlData, list.binaryData] {
      let edited = try StringsTableFile(raw: data).data(applying: ["de": [.set("a", "2 < 3"), .new("b", comment: "B")]])
      #expect(edited.starts(with: data.prefix(5)))
      #expect(edited.readByFoundation as? [String: String] == ["a": "2 < 3", "b": "N"])
    }
  }

  @Test(arguments: [
    (
      "\n\n  a='x\"';b;// t  \n\n\n\n/* C */ c /* in */=3;", false,
      "\"a\" = \"x\\\"\";\n\"b\"; // t\n\n/* C */\nc /* in */=3;\n"
    ),
    ("/* A */\n\"a\" = \"\\u00e9\";\n\n", false, "/* A */\n\"a\" = \"\\u00e9\";\n\n"),
    ("{b=1;a=2;}", true, "{\n  \"a\" = \"2\";\n  \"b\" = \"1\";\n}"),
    ("// head\n\n/* B */\nb;\n\n// A\na;\n", true, "// head\n\n// A\n\"a\";\n\n/* B */\n\"b\";\n"),
    ("d;\nc;\n// MARK: Two\nb;\na;\n", true, "\"c\";\n\"d\";\n// MARK: Two\n\n\"a\";\n\"b\";\n"),
    ("// One\nd;\nc;\n\n// Two\na;\nb;\n", true, "// One\n\n\"c\";\n\"d\";\n\n// Two\n\"a\";\n\"b\";\n"),
  ])
  func formatting(text: String, sorts: Bool, expected: String) throws {
    #expect(try StringsTableFile(text: text).formatted(TableStyle(sorts: sorts)).string == expected)
    #expect(try StringsTableFile(text: expected).formatted(TableStyle(sorts: sorts)).string == expected)
  }

  @Test(arguments: ["--- or ---", "MARK: the spot", "Generated name", "\"a\" = \"b\";"])
  func aCommentThatReadsAsAHeadingIsWrittenOnce(comment: String) throws {
    let once = try StringsTableFile(text: "a = 1;\n").text(after: [.setComment("a", comment)])
    #expect(once == "/* \(comment) */\na = 1;\n")
    #expect(try StringsTableFile(text: once).text(after: [.setComment("a", comment)]) == once)
  }

  @Test func aStrayCharacterIsNeverLeftToOpenTheFile() throws {
    #expect(throws: L10nError.self) { try StringsTableFile(text: "a = 1; }").text(after: [.remove("a")]) }
    #expect(try StringsTableFile(text: "a = 1;\nb = 1; }").text(after: [.remove("a")]) == "b = 1; }")
  }

  @Test func formattingKeepsStrayTextApartFromCommentsAndLineStarts() throws {
    let once = try StringsTableFile(text: "b = c; // d\na = b;<<<<<<<K").formatted(TableStyle(sorts: true))
    #expect(once.string.hasSuffix("// d\n <<<<<<<K"))
    #expect(try StringsTableFile(raw: once).formatted(TableStyle(sorts: true)) == once)
  }
}
