/// Writes XLIFF 1.2 with the elements and attributes of Xcode's export.
package enum XLIFFWriter {
  package static func data(for files: [ExchangeFile]) -> Bytes {
    var output = """
      <?xml version="1.0" encoding="UTF-8"?>
      <xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">

      """
    for file in files {
      let languages =
        attribute("source-language", file.sourceLanguage) + attribute("target-language", file.targetLanguage)
      output += """
          <file\(attribute("original", file.original))\(languages) datatype="plaintext">
            <header>
              <tool tool-id="l10n" tool-name="l10n"/>
            </header>
            <body>

        """
      for unit in file.units { append(unit, to: &output) }
      output += "    </body>\n  </file>\n"
    }
    output += "</xliff>\n"
    return Bytes(output)
  }

  /// Whether the unit is free of the control characters that XML 1.0 has no way to write.
  package static func canHold(_ unit: ExchangeFile.Unit) -> Bool {
    XMLEscaping.canHold(unit.id) && XMLEscaping.canHold(unit.source?.resolved() ?? "")
      && XMLEscaping.canHold(unit.target?.resolved() ?? "")
  }

  private static func append(_ unit: ExchangeFile.Unit, to output: inout String) {
    func append(_ markup: String, _ text: String) {
      output += markup
      output += XMLEscaping.text(text)
    }
    output += "      <trans-unit id=\""
    output += XMLEscaping.attribute(unit.id)
    append("\" xml:space=\"preserve\">\n        <source>", unit.source?.resolved() ?? "")
    output += "</source>\n"
    if let target = unit.target?.resolved() {
      output += "        <target"
      output += attributes(for: unit.state)
      append(">", target)
      output += "</target>\n"
    }
    if let note = unit.note { append("        <note>", note) }
    output += unit.note == nil ? "        <note/>\n      </trans-unit>\n" : "</note>\n      </trans-unit>\n"
  }

  private static func attributes(for state: Message.State?) -> String {
    switch state {
    case nil: ""
    case .new: #" state="new""#
    case .translated: #" state="translated""#
    case .machineTranslated: #" state="translated" state-qualifier="leveraged-mt""#
    case .needsReview, .stale: #" state="needs-review-l10n""#
    }
  }

  private static func attribute(_ name: String, _ value: String?) -> String {
    value.map { " \(name)=\"\(XMLEscaping.attribute($0))\"" } ?? ""
  }
}
