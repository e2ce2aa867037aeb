import Testing

@testable import L10nKit

struct CatalogEditorTests {
  private typealias Sample = CatalogSamples

  private func expect(
    _ before: JSONValue, _ edits: [String: [TableEdit]], gives after: JSONValue,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let windows = JSONLayout(lineEnding: "\r\n", colon: " : ", isXcode: true)
    for layout in [.xcode, .compact, windows, JSONLayout(indent: "\t")] {
      let edited = try Sample.file(Sample.text(before, layout: layout) + "\n").data(applying: edits)
      #expect(edited.string == Sample.text(after, layout: layout) + "\n", sourceLocation: sourceLocation)
    }
  }

  private func add(_ key: String, _ text: String? = nil, lifecycle: Entry.Lifecycle = .extracted) -> TableEdit {
    var entry = Entry(key: Key(key), message: Message(text: text ?? key))
    entry.lifecycle = lifecycle
    return .add(entry, .first)
  }

  private func translated(_ localizations: JSONValue) -> JSONValue { ["localizations": localizations] }

  @Test func newKeysGoInXcodesOrder() throws {
    let keys = ["", "_a", "%@", "a", "A", "a 2", "a2", "a10", "éclair", "page 2", "Page 10", "Zebra"]
    let all = JSONValue(members: keys.map { .init($0, [:]) })
    try expect([:], ["en": keys.reversed().map { add($0) }], gives: all)
    try expect(["a": [:], "a10": [:]], ["en": keys.filter { $0 != "a" && $0 != "a10" }.map { add($0) }], gives: all)
  }

  @Test func aCatalogSortedByCodePointStaysSo() throws {
    try expect(["B": [:], "a": [:]], ["en": [add("Z")]], gives: ["B": [:], "Z": [:], "a": [:]])
  }

  @Test func keysFromCodeAreRecordedAsXcodeDoes() throws {
    try expect(
      [:], ["en": [add("%@ %@", "%1$@ %2$@"), add("k", "Pond"), add("m", "Lake", lifecycle: .manual)]],
      gives: [
        "%@ %@": translated(["en": Sample.unit("%1$@ %2$@", "new")]),
        "k": ["extractionState": "extracted_with_value", "localizations": ["en": Sample.unit("Pond", "new")]],
        "m": ["extractionState": "manual", "localizations": ["en": Sample.unit("Lake")]],
      ])
  }

  @Test(arguments: [["a"], ["b"], ["c"], ["a", "b"], ["b", "c"], ["a", "c"], ["a", "b", "c"]])
  func anyKeysCanBeRemoved(keys: [String]) throws {
    let left = ["a", "b", "c"].filter { !keys.contains($0) }.map { JSONValue.Member($0, [:]) }
    try expect(["a": [:], "b": [:], "c": [:]], ["en": keys.map { .remove(Key($0)) }], gives: JSONValue(members: left))
  }

  @Test func localesComeAndGo() throws {
    let both = translated(["zh-Hant": Sample.unit("x"), "zh-HK": Sample.unit("y")])
    try expect(["a": [:]], ["zh-HK": [add("a", "y")], "zh-Hant": [add("a", "x")]], gives: ["a": both])
    try expect(["a": both], ["zh-HK": [.remove("a")], "zh-Hant": [.remove("a")]], gives: ["a": [:]])
  }

  @Test func unknownFieldsAndStatesStay() throws {
    func entry(_ text: String) -> JSONValue {
      ["a": translated(["de": ["stringUnit": ["note": [1], "state": "odd", "value": JSONValue(text)], "x": nil]])]
    }
    try expect(entry("alt"), ["de": [.setMessage("a", Message(text: "neu/ü\n"))]], gives: entry("neu/ü\n"))
  }

  @Test func editsThatChangeNothingKeepEverySpelling() throws {
    let text = #"""
      {"sourceLanguage":"en", "strings":{ "a" : { }, "b":{"comment":" c",
      "localizations":{"de":{"stringUnit":{"value":"\u00fc\/","state":"translated"}}}}}}
      """#
    let edits: [String: [TableEdit]] = [
      "en": [
        .setMessage("a", Message(text: "a")), .setComment("b", "c"), .setLifecycle("b", .extracted), .remove("z"),
      ],
      "de": [.setMessage("b", Message(text: "ü/")), .remove("a")],
    ]
    #expect(try Sample.file(text).data(applying: edits).string == text)
  }

  @Test func aMessageChangesItsShape() throws {
    let plain: JSONValue = ["a": translated(["de": Sample.unit("%d O")])]
    let plural: JSONValue = ["a": translated(["de": Sample.varied("plural", ["few": "F", "other": "%d O"])])]
    let message = Message(text: "%d O").setting(text: "F", at: FormPath([.variant(.plural, "few")]))
    try expect(plain, ["de": [.setMessage("a", message)]], gives: plural)
    try expect(plural, ["de": [.setMessage("a", Message(text: "%d O"))]], gives: plain)
  }

  @Test func aStubFollowsItsSourceText() throws {
    func entry(_ source: String, stub: String) -> JSONValue {
      ["a": translated(["de": Sample.unit(stub, "new"), "en": Sample.unit(source), "fr": Sample.unit("Lac", "new")])]
    }
    try expect(entry("Pond", stub: "Pond"), ["en": [.set("a", "Lake")]], gives: entry("Lake", stub: "Lake"))
  }

  @Test func retiringFollowsXcode() throws {
    let (manual, done) = (["extractionState": "manual"] as JSONValue, translated(["de": Sample.unit("x")]))
    let stub = translated(["de": Sample.unit("d", "new")])
    let stale: JSONValue = ["extractionState": "stale", "localizations": ["de": Sample.unit("x")]]
    let before: JSONValue = ["a": manual, "b": done, "c": [:], "d": stub]
    func retire(prune: Bool) -> [String: [TableEdit]] {
      ["en": ["a", "b", "c", "d"].map { .retire($0, prune: prune) }]
    }
    try expect(before, retire(prune: false), gives: ["a": manual, "b": stale, "c": [:], "d": stub])
    try expect(before, retire(prune: true), gives: ["a": manual, "b": stale])
  }

  @Test func aCommentFromCodeIsNotAutoGenerated() throws {
    try expect(
      ["a": ["comment": "x", "isCommentAutoGenerated": true]], ["en": [.setComment("a", "y")]],
      gives: ["a": ["comment": "y"]])
  }

  @Test func renamingMovesTheEntryWithItsOtherEdits() throws {
    let review = TableEdit.setMessage("a", Message(text: "x", state: .needsReview))
    try expect(
      ["a": translated(["de": Sample.unit("x")]), "b": [:]],
      ["en": [.rename("a", to: "c")], "de": [review, .rename("a", to: "c")]],
      gives: ["b": [:], "c": translated(["de": Sample.unit("x", "needs_review")])])
    #expect(throws: L10nError.self) {
      try Sample.file(Sample.text(["a": [:], "b": [:]])).data(applying: ["en": [.rename("a", to: "b")]])
    }
  }

  @Test func duplicatesAreFoldedUnlessTheyDisagree() throws {
    let twice: JSONValue = ["a": translated(["de": Sample.unit("x")]), "a": translated(["fr": Sample.unit("y")])]
    #expect(Sample.file(Sample.text(twice)).tables["en"]?.duplicates.count == 1)
    try expect(
      twice, ["en": [.removeDuplicates("a")]],
      gives: ["a": translated(["de": Sample.unit("x"), "fr": Sample.unit("y")])])
    let disputed: JSONValue = ["a": translated(["de": Sample.unit("x")]), "a": translated(["de": Sample.unit("y")])]
    try expect(disputed, ["en": [.removeDuplicates("a")]], gives: disputed)
  }

  @Test func formattingGivesXcodesLayoutAndKeepsTheFinalNewline() throws {
    let file = Sample.file(
      #"{"version":"1.0","strings":{"a10":{},"a2":{"comment":"\/"}},"sourceLanguage":"en"}"# + "\n")
    #expect(try file.formatted().string == Sample.text(["a2": ["comment": "/"], "a10": [:]]) + "\n")
    #expect(CatalogFile.empty(path: "/a", locale: "en", encoding: .utf16).source.bytes.string == Sample.text([:]))
  }
}
