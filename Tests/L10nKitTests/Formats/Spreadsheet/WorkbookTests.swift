import Testing

@testable import L10nKit

struct WorkbookTests {
  private typealias Sample = WorkbookSamples

  private static let header = Sample.row("Key", "Note", "Translation")

  private func read(_ parts: [String: String]) throws -> [ExchangeFile] {
    let parts = Dictionary(uniqueKeysWithValues: parts.map { ($0.lowercased(), Bytes($1)) })
    return try WorkbookReader.files(path: "/a.xlsx", parts: parts, languages: LanguageLabels(base: "en"))
  }

  @Test func cellsAreReadByTheirPlaceAndRunsAreJoined() throws {
    let row = "<row r='7'><c r='A7' t='s'><v>0</v></c><c r='C7' t='s'><v>1</v></c></row>"
    let shared = ["<t>k</t>", "<r><t>Te</t></r><r><t>ich_x000A__x005F_x0041_</t></r><rPh><t>guide</t></rPh>"]
    let files = try read(Sample.parts(sheets: ["name='A'": Sample.row("Title") + Self.header + row], shared: shared))
    let unit = try #require(files.first?.units.first)
    #expect([unit.id, unit.note, unit.target?.resolved()] == ["k", nil, "Teich\n_x0041_"])
    #expect(unit.location?.position?.line == 7)
  }

  @Test func eachVisibleSheetWithAHeaderIsALanguage() throws {
    let rows = Self.header + Sample.row("k", "", "x")
    let sheets: KeyValuePairs = [
      "name='Read me'": Sample.row("Hello"), "name='de'": rows, "name='fr' state='hidden'": rows, "name='pt_BR'": rows,
    ]
    let files = try read(Sample.parts(sheets: sheets))
    #expect(files.map(\.targetLanguage) == ["de", "pt-BR", nil])
    #expect(files.last?.fault?.message.description.hasPrefix(#"the sheet "Read me" is not read"#) == true)
  }

  @Test(arguments: [
    ("<c><v>0.5</v></c>", ExchangeFile.CellType.number), ("<c t='e'><f>B1</f><v>#SPILL!</v></c>", .error),
    ("<c><f>Teich</f></c>", .error), ("<c t='str'><f>B1</f><v>Teich</v></c>", .text),
  ])
  func aCellSaysWhatItBecame(cell: String, type: ExchangeFile.CellType) throws {
    let row = "<row><c t='str'><v>k</v></c><c/>\(cell)</row>"
    #expect(try read(Sample.parts(sheets: ["name='A'": Self.header + row])).first?.units.map(\.cellType) == [type])
  }

  @Test func escapesAreUTF16() {
    #expect(CellEscapes.decoding("a_xD83E__xDD86__x12_") == "a🦆_x12_")
  }

  @Test(arguments: ["a\r\u{7}_x0041_", "_x005F_x0041_🦆", "a_b"])
  func whatIsEscapedReadsBack(text: String) {
    #expect(XMLEscaping.canHold(CellEscapes.encoding(text)))
    #expect(CellEscapes.decoding(CellEscapes.encoding(text)) == text)
  }

  @Test func thePackageNamesItsMainPart() throws {
    var parts = Sample.parts(sheets: ["name='A'": Self.header + Sample.row("k", "", "x")])
    parts["xl/my book.xml"] = parts.removeValue(forKey: "xl/workbook.xml")
    parts["xl/_rels/my book.xml.rels"] = parts.removeValue(forKey: "xl/_rels/workbook.xml.rels")
    parts["_rels/.rels"] =
      "<Relationships><Relationship Type='a/officeDocument' Target='xl/my book.xml'/></Relationships>"
    #expect(try read(parts).first?.units.map(\.id) == ["k"])
  }

  @Test func aSharedTextCountsEachTimeThatItIsUsed() {
    let rows = String(repeating: "<row><c t='s'><v>0</v></c></row>", count: 200)
    let parts = Sample.parts(
      sheets: ["name='A'": Self.header + rows], shared: ["<t>\(String(repeating: "x", count: 1 << 20))</t>"])
    #expect(failure { try read(parts) }?.hasSuffix("the file expands to more than the limit of 128 MB") == true)
  }

  @Test(arguments: [("<row><c t='s'><v>9</v></c></row>", "damaged"), (Sample.row("a", "b"), "no row has the headings")])
  func aFaultIsNamed(rows: String, cause: String) {
    #expect(failure { try read(Sample.parts(sheets: ["name='A'": rows])) }?.contains(cause) == true)
  }

  @Test func anArchiveListsItsFilesAndGivesThoseThatAreWhole() throws {
    #expect(CRC32.of(Bytes("The quick brown fox jumps over the lazy dog")) == 0x414F_A339)
    let archive = ZipWriter.data(for: [("a", Bytes("Pond")), ("b", Bytes("Duck"))]).replacing("Duck", with: "Dock")
    let files = try #require(ZipDirectory.files(in: archive))
    #expect(files.map { "\($0.name) \($0.size) \($0.data?.string ?? "?")" } == ["a 4 Pond", "b 4 ?"])
    #expect(ZipDirectory.files(in: archive.slice(0..<60)) == nil)
  }
}
