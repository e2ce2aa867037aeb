import Testing

@testable import L10nKit

struct XLIFFTests {
  private func read(_ text: String) throws -> [ExchangeFile] {
    try ExchangeFormat.read(path: "/a.xliff", data: Bytes(text), languages: LanguageLabels(base: "en"))
  }

  private func unit(_ content: String) throws -> ExchangeFile.Unit {
    let text = "<xliff><file><body><group><trans-unit id='k'>\(content)</trans-unit></group></body></file></xliff>"
    return try #require(try read(text).first?.units.first)
  }

  @Test(arguments: [
    ("<target><![CDATA[<b>]]> &amp; <mrk mtype='seg'>x</mrk><!-- c --></target>", "<b> & x"),
    ("<target><ph id='1'>%@</ph><x id='2' equiv-text='%d'/><x id='3' ctype='lb'/></target>", "%@%d\n"),
    ("<target><bpt id='1'>&lt;i&gt;</bpt>a<ept id='1'>&lt;/i&gt;</ept></target>", "<i>a</i>"),
    ("<source><x id='1' equiv-text='%1$@'/></source><target>a <x id='1'/></target>", "a %1$@"),
    ("<source><g id='1'>Hi</g> <x id='2'/></source><target><x id='2'/> <g id='1'>x</g></target>", "%@ <b>x</b>"),
    ("<target><g id='9'>x</g></target>", "x"), ("<target>\n    a b\n  </target>", "a b"),
    ("<target> a\n</target>", " a\n"),
    ("<target xml:space='preserve'>\n a\n </target>", "\n a\n "), ("<target><x id='7'/></target>", nil),
    ("<alt-trans><target>a guess</target></alt-trans>", nil),
  ])
  func inlineElementsAreFlattened(content: String, expected: String?) throws {
    let unit = try unit(content)
    #expect(unit.target?.resolved(with: unit.source?.meanings(in: "<b>Hi</b> %@") ?? [:]) == expected)
  }

  @Test(arguments: [
    ("final", Message.State?.some(.translated)), ("needs-review-translation", .needsReview),
    ("needs-translation", .new),
    ("x-own", nil),
  ])
  func statesAreUnderstood(name: String, state: Message.State?) throws {
    #expect(try unit("<target state='\(name)'>x</target>").state == state)
  }

  @Test func namespacesMayHavePrefixes() throws {
    let files = try read(
      """
      <x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:1.2"><x:file original="a"><x:body><x:trans-unit id="k">
      <x:target xml:lang="de_DE">v</x:target></x:trans-unit></x:body></x:file></x:xliff>
      """)
    #expect(files.first?.targetLanguage == "de_DE")
    #expect(files.first?.units.first?.target?.resolved() == "v")
  }

  @Test func whatIsWrittenReadsBack() throws {
    let text = " a\t\"<&>\r\n]]> "
    let unit = ExchangeFile.Unit(
      id: text, source: .init(text), target: .init(text), state: .machineTranslated, note: text)
    let data = XLIFFWriter.data(for: [ExchangeFile(original: "a&b", targetLanguage: "de", units: [unit])])
    let back = try #require(try read(data.string).first?.units.first)
    #expect([back.id, back.source?.resolved(), back.target?.resolved(), back.note] == [text, text, text, text])
    #expect(back.state == .machineTranslated)
  }

  @Test(arguments: [("<plist/>", "not XLIFF"), ("<xliff version='3.0'/>", "XLIFF 1.2 or 2.0")])
  func otherFilesAreRefusedByName(text: String, cause: String) {
    #expect(failure { try read(text) }?.contains(cause) == true)
  }

  @Test(arguments: ["<mrk mtype='seg' mid='2'/>", ""])
  func halfATranslationIsReported(second: String) throws {
    let unit = try unit(
      """
      <seg-source><mrk mtype='seg' mid='1'>A.</mrk> <mrk mtype='seg' mid='2'>B.</mrk></seg-source>
      <target><mrk mtype='seg' mid='1'>X.</mrk> \(second)</target>
      """)
    #expect(unit.target == nil)
    #expect(unit.fault?.rule == .untranslated)
  }

  @Test(arguments: [("", "inaccurate"), ("<note>Title</note><note>Too long</note>", "Too long")])
  func aRejectionHasAReason(notes: String, reason: String) throws {
    #expect(
      try unit("<target state='translated' state-qualifier='rejected-inaccurate'>x</target>" + notes).rejection
        == reason)
  }

  @Test func aCodeCountsEachTimeThatItIsUsed() {
    let source = "<source><x id='1' equiv-text='\(String(repeating: "x", count: 1 << 20))'/></source>"
    let target = "<target>\(String(repeating: "<x id='1'/>", count: 200))</target>"
    #expect(failure { try unit(source + target) }?.hasSuffix("expands to more than the limit of 128 MB") == true)
  }
}
