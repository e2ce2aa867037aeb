import Testing

@testable import L10nKit
@testable import L10nOperations

struct EntryMergerTests {
  private static func marked(_ text: String, _ state: Message.State) -> String {
    "a = \(text);" + StateMark.suffix(for: text, state: state, syntax: .openStep) + "\n"
  }

  /// Base, ours, theirs and the result.
  private static let cases: [[String]] = [
    ["a = 1;\nb = 1;\n", "a=2;\nb=1;\n", "a = 1;\nb = 3;\n", "a=2;\nb=3;\n"],
    ["a = 1;\nb = 1;\n", "b = 1;\na = 1;\n", "b = 2;\n", "b = 2;\n"],
    ["", "a = 1;\n", "a = 1;\nb = 2;\n", "a = 1;\nb = 2;\n"],
    ["a = 1;\n", "a = 1;\nc = 1;\n", "a = 1;\nb = 1;\nd = 1;\n", "a = 1;\nb = 1;\nc = 1;\nd = 1;\n"],
    ["z = 1;\n", "z = 1;\nc = 1;\n", "z = 1;\nb = 1;\n", "z = 1;\nc = 1;\nb = 1;\n"],
    ["a = 1;\n", "a = 1;\r\n", "a = 1;\n\n/* x\ny */\nb = 1;\n", "a = 1;\r\n\r\n/* x\r\ny */\r\nb = 1;\r\n"],
    ["a;\n", "a;\n", "a = b;\n", "a = b;\n"],
    ["{ a = 1; }", "{ a = 1; }", "a = 1; // why\n", "{ a = 1; /* why */ }"],
    ["a = 1;\na = 1;\n", "a = 1;\na = 1;\nb = 1;\n", "a = 1;\n", "a = 1;\nb = 1;\n"],
    // Comments
    ["/* A */\na = 1;\n", "/* A */\na = 2;\n", "// B\na = 1; // C\n", "// B\na = 2; // C\n"],
    ["", "/* No comment provided by engineer. */\na = 1;\n", "/* A */\na = 1;\n", "/* A */\na = 1;\n"],
    ["// Old\n\na = 1;\n", "// Old\n\na = 2;\n", "// New\n\na = 1;\n// End\n", "// New\n\na = 2;\n// End\n"],
    ["a = 1;\nb = 1;\n", "a = 2;\nb = 1;\n", "a = 1;\n// \"b\" = 1;\n", "a = 2;\n// \"b\" = 1;\n"],
    ["// Part\na = 1;\nb = 1;\n", "// Part\na = 1;\nb = 2;\n", "// Part\nb = 1;\n", "// Part\nb = 2;\n"],
    [
      "z = 1;\n\n// MARK: B\nb = 1;\n", "z = 2;\n\n// MARK: B\nb = 1;\n",
      "z = 1;\n\n// MARK: B\nn = 1;\nb = 1;\n\n// MARK: C\nc = 1;\n",
      "z = 2;\n\n// MARK: B\nn = 1;\nb = 1;\n\n// MARK: C\nc = 1;\n",
    ],
    // States
    ["", marked("1", .new), "a = 2;\n", "a = 2;\n"],
    [marked("1", .new), "a = 2;\n", marked("3", .new), "a = 2;\n"],
    ["a = 1;\n", "a = 2;\n", marked("1", .needsReview), marked("2", .needsReview)],
    [marked("1", .needsReview), marked("2", .needsReview), "a = 1;\n", marked("2", .needsReview)],
    ["a = 1;\nb = 1;\n", "b = 1;\n", marked("1", .needsReview) + "b = 1;\n", "b = 1;\n"],
    // Conflicts
    ["a = 1;\nb = 1;\n", "a = 2;\nb = 1;\n", "a = 3;\nb = 4;\n", conflict("a = 2;\n", "a = 3;\n") + "b = 4;\n"],
    ["", "a = 2;", "a = 3;", conflict("a = 2;\n", "a = 3;\n")],
    ["a = 1;\nb = 1;\n", "b = 1;\n", "a = 2;\nb = 1;\n", conflict("", "a = 2;\n") + "b = 1;\n"],
    ["/* A */\na = 1;\n", "/* B */\na = 1;\n", "/* C */\na = 2;\n", conflict("/* B */\n", "/* C */\n") + "a = 2;\n"],
    ["a = \"x\";\n", "a = \"é\";\n", "a = \"e\u{301}\";\n", conflict("a = \"é\";\n", "a = \"e\u{301}\";\n")],
  ]

  @Test(arguments: cases)
  func tablesMergeByKey(texts: [String]) throws {
    #expect(try Merge.text(texts[0], texts[1], texts[2]) == texts[3])
  }

  private func plural(_ forms: KeyValuePairs<String, String>) -> String {
    let members = forms.map { "\t\t\t<key>\($0)</key>\n\t\t\t<string>\($1)</string>\n" }.joined()
    return """
      <plist>\n<dict>\n\t<key>ducks</key>\n\t<dict>\n\t\t<key>NSStringLocalizedFormatKey</key>
      \t\t<string>%#@n@</string>\n\t\t<key>n</key>\n\t\t<dict>\n\(members)\t\t</dict>\n\t</dict>\n</dict>\n</plist>\n
      """
  }

  @Test func pluralsMergeByFormInOurIndentation() throws {
    let ours = plural(["one": "A", "other": "b"]).replacing("\t", with: "  ")
    let theirs = "<!-- Header -->\n" + plural(["one": "a", "few": "F", "other": "B"])
    #expect(
      try Merge.text(plural(["one": "a", "other": "b"]), ours, theirs)
        == "<!-- Header -->\n" + plural(["one": "A", "few": "F", "other": "B"]).replacing("\t", with: "  "))
  }

  @Test func onlyTheFormThatBothChangedIsInConflict() throws {
    let merged = try Merge.text(
      plural(["one": "a", "other": "b"]), plural(["one": "A", "other": "b"]), plural(["one": "Z", "other": "B"]))
    #expect(merged.contains(conflict("\t\t\t<string>A</string>\n", "\t\t\t<string>Z</string>\n")))
    #expect(merged.resolvingConflicts(for: .ours) == plural(["one": "A", "other": "B"]))
  }

  @Test func shapesThatExcludeEachOtherAreNotJoined() throws {
    let theirs = plural(["other": "b"]).replacing("NSStringLocalizedFormatKey", with: "NSStringDeviceSpecificRuleType")
    #expect(try Merge.text("", plural(["other": "b"]), theirs).resolvingConflicts(for: .theirs) == theirs)
  }

  @Test func ourEncodingAndFormatStay() throws {
    let (base, theirs) = (Bytes("a = 1;\n"), Bytes("a = 1;\nb = \"🐟\";\n"))
    let windows = Bytes(Array("a = \"".utf8) + [0xE9] + "\";\n".utf8)
    #expect(try Merge.run(base, windows, theirs).data == Bytes(Array(windows) + "b = \"\\UD83D\\UDC1F\";\n".utf8))
    let root = try ParsedPropertyList(path: "", data: Bytes("a = 2;")).root
    for ours in [root.xmlData, root.binaryData] {
      let merged = try Merge.run(base, ours, theirs).data
      #expect(
        merged.starts(with: ours.prefix(6)) && merged.readByFoundation as? [String: String] == ["a": "2", "b": "🐟"])
    }
  }

  @Test func aBinaryFileKeepsOurTextInAConflict() throws {
    let ours = try ParsedPropertyList(path: "", data: Bytes("a = 2;")).root.binaryData
    let merged = try Merge.run(Bytes("a = 1;"), ours, Bytes("a = 3;"))
    #expect(merged.data == ours)
    #expect(merged.conflicts == ["a"])
  }

  /// Whatever the comments and order, each side of the result reads as a merge of plain dictionaries would.
  @Test(arguments: [false, true])
  func anyThreeTablesMergeAsTheirDictionariesDo(isXML: Bool) throws {
    var chance = SeededGenerator(seed: 5)
    let keys = ["a", "b", "c", "d"]
    let gaps =
      isXML
      ? ["\n", "\n\n", " ", "<!-- x -->", "<!-- MARK: y -->"]
      : ["\n", "\n\n", " ", "/* x */", "// y\n", "// MARK: z\n"]
    for _ in 0..<400 {
      let tables = (0..<3).map { _ in
        keys.reduce(into: [String: String]()) { $0[$1] = chance.pick([nil, "1", "1", "2", "3"]) }
      }
      let texts = tables.map { table in
        let entries = table.sorted { $0.key < $1.key }.shuffled(using: &chance).map { key, value in
          chance.text(from: gaps, limit: 3)
            + (isXML ? "<key>\(key)</key><string>\(value)</string>" : "\(key) = \(value);")
        }
        let body = entries.joined() + chance.text(from: gaps, limit: 2)
        return isXML ? "<plist><dict>\(body)</dict></plist>\n" : body + "\n"
      }
      let merged = try Merge.text(texts[0], texts[1], texts[2])
      for side in [MergeSide.ours, .theirs] {
        let expected = keys.reduce(into: [Key: String]()) { result, key in
          let (base, ours, theirs) = (tables[0][key], tables[1][key], tables[2][key])
          result[Key(key)] = ours == base ? theirs : theirs == base ? ours : side.pick(ours, theirs)
        }
        let file = StringsTableFile(text: merged.resolvingConflicts(for: side))
        #expect(file.report == [], "\(texts) \(merged.debugDescription)")
        #expect(file.german.summaries == expected, "\(texts) \(merged.debugDescription)")
      }
      #expect(try Merge.text(texts[0], texts[1], texts[0]) == texts[1], "\(texts)")
    }
  }

  @Test func aMergeThatWouldBreakTheFileIsRefused() {
    #expect(throws: L10nError.self) { try Merge.text("a = 1;\n", "a = 1;;\n", "") }
  }
}
