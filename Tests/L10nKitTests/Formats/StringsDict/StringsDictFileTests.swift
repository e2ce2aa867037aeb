import Testing

@testable import L10nKit

struct StringsDictFileTests {
  private static let ducks: String = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!-- Head -->
    <plist version="1.0">
    <dict>
      <!-- On the pond -->
      <key>ducks</key>
      <dict>
        <key>NSStringLocalizedFormatKey</key>
        <string>%2$#@n@ for %1$@</string>
        <key>future</key>
        <true/>
        <key>n</key>
        <dict>
          <key>NSStringFormatSpecTypeKey</key>
          <string>NSStringPluralRuleType</string>
          <key>NSStringFormatValueTypeKey</key>
          <string>d</string>
          <key>one</key> <string>a duck</string>
          <key>other</key>
          <string>%d &#x64;ucks</string> <!-- kept -->
        </dict>
      </dict>
      <key>wide</key>
      <dict>
        <key>NSStringVariableWidthRuleType</key>
        <dict>
          <key>1</key>
          <string>Hi</string>
          <key>20</key>
          <string>Hello</string>
        </dict>
      </dict>
    </dict>
    </plist>

    """

  private let file: StringsDictFile = StringsDictFile(text: ducks)

  private func forms(_ file: StringsDictFile, _ key: Key) -> [String] {
    file.german[key]?.message.forms.map { "\($0.path)=\($0.text)" + ($0.state.isDone ? "" : "?") } ?? []
  }

  private func plural(_ forms: KeyValuePairs<String, String>, state: Message.State = .translated) -> Message {
    Message(.variants(.plural, forms.map { Message.Variant(name: $0, message: Message(text: $1, state: state)) }))
  }

  @Test func aChangedTextSpellsQuotesAsItsFileDoes() throws {
    let text = ExchangeSamples.plurals.replacing("duck", with: "duck&apos;s")
    let file = StringsDictFile(text: text)
    let message = try #require(file.german["n"]).message.updatingForms {
      $0.text = $0.text.replacing("duck", with: "hen")
    }
    #expect(try file.text(after: [.setMessage("n", message)]) == text.replacing("duck", with: "hen"))
  }

  @Test func entriesLoadAsMessages() {
    #expect(file.report == [])
    #expect(file.header == "Head")
    #expect(file.german["ducks"]?.comment == "On the pond")
    #expect(
      forms(file, "ducks") == [
        "=%2$#@n@ for %1$@", "substitutions.n.plural.one=a duck", "substitutions.n.plural.other=%d ducks",
      ])
    #expect(forms(file, "wide") == ["width.1=Hi", "width.20=Hello"])
    #expect(file.german["ducks"]?.location?.position?.line == 6)
  }

  @Test func onlyTheFormsThatDifferChange() throws {
    var message = try #require(file.german["ducks"]?.message)
    #expect(try file.text(after: [.setMessage("ducks", message)]) == Self.ducks)
    message.substitutions[0].message = plural(["few": "a & b", "other": "%d ducks"])
    let expected = Bytes(Self.ducks)
      .replacing("<key>one</key> <string>a duck</string>", with: "<key>few</key>\n      <string>a &amp; b</string>")
    #expect(try file.text(after: [.setMessage("ducks", message)]) == expected.string)
  }

  @Test func stubsAreMarkedFormByForm() throws {
    let stub = Entry(key: "fish", message: plural(["one": "a", "other": "%d b"], state: .new), comment: "x -- y")
    let text = try file.text(after: [.add(stub, .after("ducks"))])
    #expect(text.contains("\n  <!-- x - - y -->\n  <key>fish</key>\n  <dict>\n    <key>NSStringLocalizedFormatKey"))
    #expect(text.contains("\n      <string>a</string> <!-- l10n:stub e40c292c -->\n"))
    let edited = StringsDictFile(raw: Bytes(text).replacing("%d b", with: "%d c"))
    #expect(
      forms(edited, "fish") == [
        "=%#@value@", "substitutions.value.plural.one=a?", "substitutions.value.plural.other=%d c",
      ])
    #expect(try edited.text(after: [.remove("fish")]) == Self.ducks)
  }

  @Test func anyShapeReplacesAnyOther() throws {
    let devices = Message(
      .variants(
        .device,
        [
          Message.Variant(name: "iphone", message: plural(["other": "%d taps"])),
          Message.Variant(name: "mac", message: Message(text: "click", state: .new)),
        ]))
    let shapes =
      [Message(text: "plain"), plural(["one": "1", "other": "%d"]), devices] + file.german.entries.map(\.message)
    for first in shapes {
      let empty = StringsDictFile.empty(path: "/T", locale: "de", encoding: .utf16)
      let start = StringsDictFile(text: try empty.text(after: [.add(Entry(key: "k", message: first), .sorted)]))
      #expect(try start.formatted(TableStyle()) == start.source.bytes)
      for second in shapes {
        let result = StringsDictFile(text: try start.text(after: [.setMessage("k", second)]))
        #expect(result.report == [])
        #expect(result.source.bytes.readByFoundation?["k"] is [String: Any])
        #expect(result.german["k"]?.message.hasSameText(as: second.compiled) == true)
      }
    }
  }

  @Test func aRuleInsideTheFormatKeyIsEditedInPlace() throws {
    let text = """
      <dict><key>k</key><dict><key>NSStringLocalizedFormatKey</key><dict><key>NSStringDeviceSpecificRuleType</key>\
      <dict><key>mac</key><string>old</string></dict></dict></dict></dict>
      """
    let message = Message(.variants(.device, [Message.Variant(name: "mac", message: Message(text: "new"))]))
    let edited = try StringsDictFile(text: text).text(after: [.setMessage("k", message)])
    #expect(edited == Bytes(text).replacing("old", with: "new").string)
  }

  @Test(arguments: [
    ("<array/>", "syntax error: a table must be a dictionary"),
    ("<dict><key>k</key><true/></dict>", "plural-structure error: a value of \"k\" is neither"),
    (
      "<dict><key>k</key><dict><key>n</key><dict><key>one</key><true/></dict></dict></dict>",
      "has no NSStringLocalizedF"
    ),
    (
      Bytes(ducks).replacing(">NSStringPluralRuleType", with: ">Plural").string, "the variable \"n\" of \"ducks\" needs"
    ),
  ])
  func wrongShapesGiveOneFinding(text: String, expected: String) {
    let report = StringsDictFile(text: text).report
    #expect(report.count == 1, "\(report)")
    #expect(report.first?.contains(expected) == true, "\(report)")
  }

  @Test func emptyAndBinaryFilesAreEdited() throws {
    let binary = try ParsedPropertyList(path: "/T", data: Bytes(Self.ducks)).root.binaryData
    for data in [Bytes(), binary] {
      let edited = StringsDictFile(raw: try StringsDictFile(raw: data).data(applying: ["de": [.new("k")]]))
      #expect(edited.german["k"]?.message.plainText == "N")
      #expect(edited.german.entries.count == (data.isEmpty ? 1 : 3))
      #expect(edited.source.bytes.has("bplist") == data.has("bplist"))
    }
  }

  @Test func formattingIndentsByTabsAndKeepsComments() throws {
    let text =
      "<plist><dict><!-- B --><key>b</key><string>1</string><!-- t -->\n<key>a</key><dict> </dict></dict></plist>"
    #expect(
      try StringsDictFile(text: text).formatted(TableStyle(sorts: true)).string
        == "<plist>\n<dict>\n\t<key>a</key>\n\t<dict/>\n\t<!-- B -->\n\t<key>b</key>\n\t<string>1</string> <!-- t -->\n</dict>\n</plist>\n"
    )
    let wide = StringsDictFile(raw: try file.formatted(TableStyle(encoding: .utf16)))
    #expect(wide.source.encoding == .utf16)
    #expect(wide.source.bytes.has(#"<?xml version="1.0" encoding="UTF-16"?>"#))
  }
}
