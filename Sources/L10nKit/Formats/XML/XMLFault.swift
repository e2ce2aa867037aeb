import CLibXML2

/// Where and why libxml2 gave up.
struct XMLFault {
  var offset: Int
  var code: UInt32 = XML_ERR_DOCUMENT_EMPTY.rawValue
  /// libxml2's own English words, for the faults that people rarely make.
  var detail: String = ""

  func error(in source: SourceText, openElement: String?) -> L10nError {
    let offset = min(offset, source.bytes.count)
    let isCutShort = offset == source.bytes.count && code != XML_ERR_TAG_NAME_MISMATCH.rawValue
    let cause =
      isCutShort && openElement != nil
      ? Phrase("the file ends before <%@> is closed", .text(openElement ?? "")) : cause(openElement: openElement ?? "")
    return L10nError(cause, at: Location(source, offset: offset))
  }

  private func cause(openElement: String) -> Phrase {
    switch code {
    case XML_ERR_DOCUMENT_EMPTY.rawValue:
      Phrase("an XML element is expected here")
    case XML_ERR_TAG_NAME_MISMATCH.rawValue:
      Phrase("this end tag does not close the open <%@>", .text(openElement))
    case XML_ERR_NAME_REQUIRED.rawValue, XML_ERR_ENTITYREF_SEMICOL_MISSING.rawValue:
      Phrase("a tag or reference is incomplete; in text, write & as &amp; and < as &lt;")
    case XML_ERR_UNDECLARED_ENTITY.rawValue, XML_WAR_UNDECLARED_ENTITY.rawValue:
      Phrase("XML does not know this entity; write the character itself")
    case XML_ERR_INVALID_CHAR.rawValue:
      Phrase("XML does not allow this character")
    case XML_ERR_DOCUMENT_END.rawValue:
      Phrase("there is more text after the end of the document")
    default:
      Phrase("the XML is not well-formed: %@", .text(String(detail.prefix { $0 != "\n" }.prefix(200)).escapingControls))
    }
  }
}
