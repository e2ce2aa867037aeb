import Testing

@testable import L10nKit

struct XLIFF2Tests {
  private func file(_ units: String) throws -> ExchangeFile {
    let text = """
      <xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="de">
      <file id="f" original="T.strings"><group id="g">\(units)</group></file></xliff>
      """
    return try #require(
      try ExchangeFormat.read(path: "/a.xlf", data: Bytes(text), languages: LanguageLabels(base: "en")).first)
  }

  private func unit(_ content: String) throws -> ExchangeFile.Unit {
    try #require(try file("<unit id='1' name='k'>\(content)</unit>").units.first)
  }

  @Test func theRootNamesTheLanguagesAndTheUnitItsKey() throws {
    let file = try file(
      "<unit id='1' name='k'><notes><note>N</note></notes><segment><source>A</source></segment></unit>")
    #expect([file.original, file.sourceLanguage, file.targetLanguage] == ["T.strings", "en", "de"])
    #expect(
      file.units.map { [$0.name, $0.note, $0.source?.resolved(), $0.target?.resolved()] } == [["k", "N", "A", nil]])
  }

  @Test func segmentsJoinInTheTargetsOrder() throws {
    let unit = try unit(
      """
      <segment><source>A.</source><target order="3">X.</target></segment><ignorable><source> </source></ignorable>
      <segment><source>B.</source><target order="1">Y.</target></segment>
      """)
    #expect(unit.source?.resolved() == "A. B.")
    #expect(unit.target?.resolved() == "Y. X.")
  }

  @Test(arguments: ["", "<target/>", "<target> </target>"])
  func halfATranslationIsNone(second: String) throws {
    let unit = try unit(
      "<segment><source>A.</source><target>X.</target></segment><segment><source>B.</source>\(second)</segment>")
    #expect(unit.target == nil)
    #expect(unit.fault?.rule == .untranslated)
  }

  @Test(arguments: [("", nil), ("translate='yes'", "X")])
  func aGroupSaysWhetherToTranslateUnlessTheUnitDoes(attribute: String, target: String?) throws {
    let unit = "<unit id='k' \(attribute)><segment><source>A</source><target>X</target></segment></unit>"
    #expect(try file("<group translate='no'>\(unit)</group>").units.map { $0.target?.resolved() } == [target])
  }

  @Test func placeholdersStandForTheirOriginalData() throws {
    let unit = try unit(
      """
      <originalData><data id="a">%@</data><data id="b">&lt;b></data><data id="c">&lt;/b></data></originalData>
      <segment><source><pc id="1" dataRefStart="b" dataRefEnd="c">Hi</pc> <ph id="2" dataRef="a"/></source>
      <target><ph id="2"/><cp hex="0007"/><pc id="1">hallo</pc></target></segment>
      """)
    #expect(unit.target?.resolved() == "%@\u{7}<b>hallo</b>")
  }

  @Test(arguments: [("initial", true), ("translated", false), ("reviewed", false), ("final", false)])
  func anInitialTargetIsADraft(state: String, isDraft: Bool) throws {
    let unit = try unit("<segment state='\(state)'><source>A</source><target>X</target></segment>")
    #expect(unit.isDraft == isDraft)
    #expect(unit.state == (isDraft ? .new : .translated))
  }
}
