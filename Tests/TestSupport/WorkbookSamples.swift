package enum WorkbookSamples {
  /// The parts of an `.xlsx` archive, by their paths in it.
  /// - Parameters:
  ///   - sheets: The attributes of each sheet, and its `row` elements.
  ///   - shared: The content of each `si` element.
  package static func parts(sheets: KeyValuePairs<String, String>, shared: [String] = []) -> [String: String] {
    let list = sheets.enumerated().map { "<sheet \($1.key) r:id='r\($0)'/>" }.joined()
    let links = sheets.indices.map { "<Relationship Id='r\($0)' Target='worksheets/sheet\($0).xml'/>" }.joined()
    var parts = [
      "xl/workbook.xml": "<workbook xmlns:r='urn:r'><sheets>\(list)</sheets></workbook>",
      "xl/_rels/workbook.xml.rels":
        "<Relationships>\(links)<Relationship Id='s' Type='a/sharedStrings' Target='/xl/s.xml'/></Relationships>",
      "xl/s.xml": "<sst>\(shared.map { "<si>\($0)</si>" }.joined())</sst>",
    ]
    for (index, sheet) in sheets.enumerated() {
      parts["xl/worksheets/sheet\(index).xml"] = "<worksheet><sheetData>\(sheet.value)</sheetData></worksheet>"
    }
    return parts
  }

  package static func row(_ texts: String...) -> String {
    "<row>" + texts.map { "<c t='inlineStr'><is><t>\($0)</t></is></c>" }.joined() + "</row>"
  }
}
