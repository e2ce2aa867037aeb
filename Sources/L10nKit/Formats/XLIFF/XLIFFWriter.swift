/// Writes XLIFF 1.2 with the elements and attributes of Xcode's export.
package enum XLIFFWriter {
  package static func data(for files: [ExchangeFile]) -> Bytes {
    var lines = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#,
      #"<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">"#,
    ]
    for file in files {
      let languages =
        attribute("source-language", file.sourceLanguage) + attribute("target-language", file.targetLanguage)
      lines += [
        #"  <file\#(attribute("original", file.original))\#(languages) datatype="plaintext">"#, "    <header>",
        #"      <tool tool-id="l10n" tool-name="l10n"/>"#, "    </header>", "    <body>",
      ]
      lines += file.units.flatMap(Self.lines(for:))
      lines += ["    </body>", "  </file>"]
    }
    return Bytes((lines + ["</xliff>", ""]).joined(separator: "\n"))
  }

  /// Whether the unit is free of the control characters that XML 1.0 has no way to write.
  package static func canHold(_ unit: ExchangeFile.Unit) -> Bool {
    [unit.id, unit.source?.resolved(), unit.target?.resolved()].allSatisfy { XMLEscaping.canHold($0 ?? "") }
  }

  private static func lines(for unit: ExchangeFile.Unit) -> [String] {
    [
      #"      <trans-unit\#(attribute("id", unit.id)) xml:space="preserve">"#,
      element("source", unit.source?.resolved() ?? ""),
      unit.target?.resolved().map { element("target", $0, attributes: attributes(for: unit.state)) },
      unit.note.map { element("note", $0) } ?? "        <note/>", "      </trans-unit>",
    ].compactMap(\.self)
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

  private static func element(_ name: String, _ text: String, attributes: String = "") -> String {
    "        <\(name)\(attributes)>\(XMLEscaping.text(text))</\(name)>"
  }

  private static func attribute(_ name: String, _ value: String?) -> String {
    value.map { " \(name)=\"\(XMLEscaping.attribute($0))\"" } ?? ""
  }
}
