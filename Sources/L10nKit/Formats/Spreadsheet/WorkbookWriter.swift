/// Writes one language as an `.xlsx` workbook. Every cell has the format Text, so that nothing that is typed into it
/// becomes a number, a date or a formula.
package enum WorkbookWriter {
  /// The numbers of the cell formats in `styles(isRightToLeft:)`.
  private enum Style: Int {
    case text = 1
    case heading, translation, faint
  }

  /// Excel's limit, in UTF-16 units.
  private static let longestCell: Int = 32_767
  /// In points. Excel allows a row 409.
  private static let lineHeight: Int = 15
  private static let mostLines: Int = 27
  private static let columns: [(letter: String, width: Int, style: Style)] = [
    ("A", 28, .faint), ("B", 48, .text), ("C", 48, .translation), ("D", 18, .text), ("E", 24, .text),
    ("F", 40, .faint), ("G", 36, .faint),
  ]
  private static let states: [String] =
    [Message.State.translated, .needsReview, .machineTranslated].map(\.spreadsheetName) + ["rejected"]
  private static let schemas: String = "http://schemas.openxmlformats.org"
  private static let namespace: String = #"xmlns="\#(schemas)/spreadsheetml/2006/main""#

  package static func canHold(_ unit: ExchangeFile.Unit) -> Bool {
    [unit.id, unit.source?.resolved(), unit.target?.resolved(), unit.note].allSatisfy {
      $0?.utf8.count ?? 0 < longestCell || $0?.utf16.count ?? 0 < longestCell
    }
  }

  package static func data(for files: [ExchangeFile], language: String) -> Bytes {
    let kinds = [("workbook", "sheet.main"), ("worksheets/sheet1", "worksheet"), ("styles", "styles")].map {
      #"<Override PartName="/xl/\#($0).xml" "#
        + #"ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.\#($1)+xml"/>"#
    }
    let types = """
      <Types xmlns="\(schemas)/package/2006/content-types">\
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
      <Default Extension="xml" ContentType="application/xml"/>\(kinds.joined())</Types>
      """
    let workbook = """
      <workbook \(namespace) xmlns:r="\(schemas)/officeDocument/2006/relationships">\
      <bookViews><workbookView/></bookViews>\
      <sheets><sheet name="\(XMLEscaping.attribute(language))" sheetId="1" r:id="worksheet"/></sheets></workbook>
      """
    let parts = [
      ("[Content_Types].xml", types), ("_rels/.rels", links(["officeDocument": "xl/workbook.xml"])),
      ("xl/workbook.xml", workbook),
      ("xl/_rels/workbook.xml.rels", links(["worksheet": "worksheets/sheet1.xml", "styles": "styles.xml"])),
      ("xl/styles.xml", styles(isRightToLeft: LocaleIdentifier(language)?.isRightToLeft == true)),
      ("xl/worksheets/sheet1.xml", sheet(of: files, language: language)),
    ]
    let declaration = #"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"# + "\n"
    return ZipWriter.data(for: parts.map { ($0, Bytes(declaration + $1)) })
  }

  private static func sheet(of files: [ExchangeFile], language: String) -> String {
    let widths = columns.enumerated().map {
      #"<col min="\#($0 + 1)" max="\#($0 + 1)" width="\#($1.width)" style="\#($1.style.rawValue)" customWidth="1"/>"#
    }
    var output = """
      <worksheet \(namespace)><sheetViews><sheetView workbookViewId="0">\
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>\
      <cols>\(widths.joined())</cols><sheetData>
      """
    func attributes(_ style: Style) -> String { #"" s="\#(style.rawValue)" t="inlineStr"><is><t"# }
    let (starts, heading) = (columns.map { #"<c r="\#($0.letter)"# }, attributes(.heading))
    let styles = columns.map { attributes($0.style) }
    var count = 0
    func append(row: [String?]) {
      count += 1
      let number = String(count)
      // LibreOffice does not fit a row to its wrapped text on opening.
      let lines = row.indices.reduce(1) { max($0, lineCount(of: row[$1] ?? "", width: columns[$1].width)) }
      output += #"<row r="\#(number)" ht="\#(min(lines, mostLines) * lineHeight)">"#
      for column in row.indices {
        guard var text = row[column], !text.isEmpty else { continue }
        // No guard is needed here, but the reader takes one off, as the workbook may have been made from CSV.
        if text.utf8.first == .apostrophe { text = FormulaGuard.protecting(text) }
        output += starts[column]
        output += number
        output += count == 1 ? heading : styles[column]
        let hasEdges = text.utf8.first?.isWhitespace == true || text.utf8.last?.isWhitespace == true
        output += hasEdges || text.contains(byte: .newline) ? #" xml:space="preserve">"# : ">"
        output += XMLEscaping.text(CellEscapes.encoding(text))
        output += "</t></is></c>"
      }
      output += "</row>"
    }
    append(row: SpreadsheetWriter.headings(for: files, language: language) + ["Reason", "Note", "File"])
    for file in files {
      for unit in file.units {
        let (source, target) = (unit.source?.resolved(), unit.target?.resolved())
        append(row: [unit.id, source, target, unit.state?.spreadsheetName, nil, unit.note, file.original])
      }
    }
    output += """
      </sheetData><dataValidations count="1">\
      <dataValidation type="list" allowBlank="1" showErrorMessage="1" sqref="D2:D\(max(count, 2))">\
      <formula1>"\(states.joined(separator: ","))"</formula1></dataValidation></dataValidations></worksheet>
      """
    return output
  }

  /// An estimate. Letters that take more bytes are mostly wider too.
  private static func lineCount(of text: String, width: Int) -> Int {
    guard text.contains(byte: .newline) else { return 1 + text.utf8.count / width }
    return text.utf8.split(separator: .newline, omittingEmptySubsequences: false).reduce(0) {
      $0 + 1 + $1.count / width
    }
  }

  private static func links(_ targets: KeyValuePairs<String, String>) -> String {
    let items = targets.map {
      #"<Relationship Id="\#($0)" Type="\#(schemas)/officeDocument/2006/relationships/\#($0)" Target="\#($1)"/>"#
    }
    return #"<Relationships xmlns="\#(schemas)/package/2006/relationships">\#(items.joined())</Relationships>"#
  }

  /// Number format 49 is Text. Excel reserves the first two fills.
  private static func styles(isRightToLeft: Bool) -> String {
    func font(_ traits: String, color: String) -> String {
      #"<font>\#(traits)<sz val="11"/><color rgb="FF\#(color)"/><name val="Calibri"/></font>"#
    }
    func format(font: Int, fill: Int = 0, direction: String = "") -> String {
      """
      <xf numFmtId="49" fontId="\(font)" fillId="\(fill)" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" \
      applyFill="1" applyAlignment="1"><alignment vertical="top" wrapText="1"\(direction)/></xf>
      """
    }
    let direction = isRightToLeft ? #" horizontal="right" readingOrder="2""# : ""
    return """
      <styleSheet \(namespace)>\
      <fonts count="3">\(font("", color: "000000"))\(font("<b/>", color: "000000"))\(font("", color: "626B7A"))</fonts>\
      <fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>\
      <fill><patternFill patternType="solid"><fgColor rgb="FFE3E6EB"/></patternFill></fill></fills>\
      <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>\
      <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>\
      <cellXfs count="5"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>\
      \(format(font: 0))\(format(font: 1, fill: 2))\(format(font: 0, direction: direction))\(format(font: 2))</cellXfs>\
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>
      """
  }
}
