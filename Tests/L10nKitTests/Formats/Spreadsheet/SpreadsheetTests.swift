import Testing

@testable import L10nKit

struct SpreadsheetTests {
  /// Each unit as `language key=target`.
  private func read(_ data: Bytes) throws -> [String] {
    try ExchangeFormat.read(path: "/a.csv", data: data, languages: LanguageLabels(base: "en")).flatMap { file in
      file.units.map { "\(file.targetLanguage ?? "?") \($0.id)=\($0.target?.resolved() ?? "")" }
    }
  }

  @Test(arguments: [
    "Key,Translation (de)\na,\"ü; \"\"x\"\",\ny\"",
    "KEY;TRANSLATION (DE);;\r\n\r\n;;\r\na;\"ü; \"\"x\"\",\r\ny\";;\r\n",
    "\"May\" texts, key ones\n\nde\ten\tkey\n\"ü; \"\"x\"\",\ny\"\tA\ta\n",
    "Key, Translation [de]\na, \"ü; \"\"x\"\",\ny\"",
    "sep=;\rid;Source;de\ra;A;\"ü; \"\"x\"\",\ry\"\rid;Source;de",
  ])
  func everyWayOfSavingReadsTheSame(text: String) throws {
    let schemes: [TextEncoding.Scheme] = [.utf8, .utf16LittleEndian, .windows1252]
    for scheme in schemes {
      let data = try #require(TextEncoding(scheme, hasByteOrderMark: scheme != .windows1252).encode(Bytes(text)))
      #expect(try read(data) == ["de a=ü; \"x\",\ny"])
    }
  }

  @Test func aSheetMayHoldSeveralLanguages() throws {
    #expect(try read(Bytes("key,en,de,pt_br\na,A,B,C")) == ["de a=B", "pt-BR a=C"])
  }

  @Test(arguments: ["=1+1", "+a", "-", "@b", "'=a", "''-", "'tis", "\t=a", " a ", "a\"b"])
  func textStaysTextAndComesBack(text: String) throws {
    let file = ExchangeFile(targetLanguage: "de", units: [.init(id: text, target: ExchangeText(text))])
    let data = SpreadsheetWriter.data(for: [file], language: "de")
    #expect(data.starts(with: [0xEF, 0xBB, 0xBF]))
    #expect(!zip(data, data.dropFirst()).contains { "\n,".utf8.contains($0) && "=+-@".utf8.contains($1) })
    #expect(try read(data) == ["de \(text)=\(text)"])
  }

  @Test(arguments: [
    ("a,b\n1,2", "/a.csv: no row has the headings"), ("Key,Source\na,b", "/a.csv:1:1: no column is headed"),
    ("Key,Target,Translation", "/a.csv:1:1: two columns"), ("Key,de\na,\"b", "/a.csv:2:3: the quote that opens"),
    ("Key,de\na,\"b\nb\" c", "/a.csv:2:3: text follows the quote"),
    ("Key,OS\na,b", "/a.csv:1:1: the column \"OS\" is left out"),
  ])
  func faultsAreLocatedAndNamed(text: String, expected: String) {
    #expect(failure { try read(Bytes(text)) }?.hasPrefix(expected) == true)
  }

  @Test func everyOddRowIsAFaultOfItsOwn() throws {
    let text = "Key,de,State\na,\"b\" c,\nb,x,,more\nc,x,maybe\nd,x,done"
    let units = try ExchangeFormat.read(path: "/a.csv", data: Bytes(text), languages: LanguageLabels(base: "en"))
      .flatMap(\.units)
    #expect(units.map { $0.fault?.location?.position?.line } == [2, 3, 4, nil])
  }
}
