import Testing

@testable import L10nKit

/// A row and an entry that was made whole must answer every question alike.
@Suite struct TableRowTests {
  private static let strings = #"""
    "first" = "first";
    /* A note l10n:ignore extra-key */
    "plain" = "Feed %@ *now*";
    // A line
    "blank" = " ";
    "esc\"aped" = "Two\nlines";
    bare = "%#@n@ 1";
    "trailing" = "Ünï"; // Beside
    "%d" = "%d";
    """#
  private static let catalog = #"""
    {"version": "1.0", "strings": {
      "own": {},
      "a\"b": {"comment": " Quoted ", "localizations": {"de": {"stringUnit": {"state": "new", "value": "x"}}}},
      "old": {"localizations": {"de": {"stringUnit": {"state": "needs_review", "value": "%d <b>"}},
        "en": {"stringUnit": {"value": "Old", "state": "translated"}}}, "extractionState": "stale", "comment": " Why "},
      "kept": {"shouldTranslate": false, "comment": "Say \"so\"",
        "localizations": {"d\u0065": {"stringUnit": {"state": "translated", "value": "\u00e9"}}}},
      "n": {"localizations": {"de": {"variations": {"plural": {"other": {"stringUnit": {"state": "new", "value": "%d"}}}}}}}
    }, "sourceLanguage": "en"}
    """#

  private static func table(_ text: String) -> Table {
    StringsTableFile(path: "", data: Bytes(text), locale: "en").table
  }

  private static var catalogTables: [String: Table] { CatalogFile(path: "", data: Bytes(catalog), locale: "").tables }

  @Test func rowsAgreeWithTheirEntries() {
    let tables = [Self.table(Self.strings)] + Self.catalogTables.sorted { $0.key < $1.key }.map(\.value)
    #expect(tables.map(\.count) == [7, 4, 5])
    for table in tables {
      let whole = Table(table.entries)
      #expect(table.pairs(with: whole).map(\.translation) == Array(table.indices))
      for (index, entry) in table.entries.enumerated() {
        #expect(table.traits(at: index) == whole.traits(at: index))
        #expect(table.index(of: entry.key) == index)
        #expect(table.text(at: index).string == entry.message.summary)
        #expect(table.textHash(at: index) == entry.message.summary.byteHash)
        #expect(table.hasSameText(at: index, as: whole, at: index))
        #expect(table.needsTranslation(at: index) == entry.needsTranslation)
      }
    }
  }

  @Test func onlyTheFirstAndTheUnusualAreMadeWhole() {
    #expect(Self.table(Self.strings).made.map(\.key) == ["first", "bare", "trailing"])
    #expect(Self.catalogTables["de"]?.made.map(\.key) == ["n"])
  }

  @Test func rowsKeepCommentsAndStates() throws {
    let table = Self.table(Self.strings)
    #expect(table["blank"]?.comment == "A line")
    #expect(table.ignores(.extraKey, for: "plain"))
    #expect(!table.ignores(.extraKey, for: "blank"))
    let old = try #require(Self.catalogTables["de"]?["old"])
    #expect(old.comment == "Why")
    #expect(old.lifecycle == .stale)
    #expect(old.message.state == .needsReview)
  }

  @Test func traitsSelectEntries() {
    let table = Self.table(Self.strings)
    #expect(table.entries(with: .empty).map(\.key) == ["blank"])
    #expect(table.entries(with: [.variable, .nonASCII]).map(\.key) == ["bare", "trailing"])
    #expect(table.namedKeyCount == 5)
  }

  @Test func pairsFollowTheBaseInAnyOrder() {
    let base = Self.table(#""a" = "1"; "b" = "2"; "c" = "3"; "d" = "4";"#)
    let pairs = base.pairs(with: Self.table(#""d" = "4"; "x" = "0"; "\U0061" = "1"; "b" = "2";"#))
    #expect(pairs.map { [$0.base, $0.translation] } == [[0, 2], [1, 3], [3, 0]])
  }

  @Test func aChangeLeavesCopiesAlone() {
    let original = Self.table(#""a" = "1"; "b" = "2";"#)
    var changed = original
    #expect(original.entries.count == 2)
    changed.put(Entry(key: "a", message: Message(text: "one")))
    changed.excludeFromTranslation([1])
    #expect(changed.entries.map(\.message.summary) == ["one", "2"])
    #expect(changed.entries.map(\.shouldTranslate) == [true, false])
    #expect(original.entries.map(\.message.summary) == ["1", "2"])
  }

  @Test func aKeyWithBrokenBytesIsFoundAsItIsShown() {
    let data = Bytes([0xEF, 0xBB, 0xBF, 0x22, 0xFF] + Array(#"" = "x";"#.utf8))
    #expect(StringsTableFile(path: "", data: data, locale: "en").table.contains("\u{FFFD}"))
  }
}
