import Foundation

extension PropertyList {
  /// The value as an XML file, laid out as Apple's tools do.
  package var xmlData: Bytes {
    var text = Self.xmlPrologue
    appendXML(to: &text, indentation: "")
    return Bytes(text + "</plist>\n")
  }

  static let xmlPrologue: String = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
    <plist version="1.0">

    """

  private func appendXML(to text: inout String, indentation: String) {
    text += indentation
    switch value {
    case .array(let items) where !items.isEmpty:
      text += "<array>\n"
      for item in items { item.appendXML(to: &text, indentation: indentation + "\t") }
      text += indentation + "</array>"
    case .dictionary(let members) where !members.isEmpty:
      text += "<dict>\n"
      for member in members {
        text += "\(indentation)\t<key>\(XMLEscaping.propertyListText(member.key))</key>\n"
        member.value.appendXML(to: &text, indentation: indentation + "\t")
      }
      text += indentation + "</dict>"
    default: text += oneLineXML
    }
    text += "\n"
  }

  private var oneLineXML: String {
    switch value {
    case .string(let text): "<string>\(XMLEscaping.propertyListText(text))</string>"
    case .integer(let number): "<integer>\(number)</integer>"
    case .largeInteger(let number): "<integer>\(number)</integer>"
    case .real(let number) where number.isInfinite: "<real>\(number < 0 ? "-" : "+")infinity</real>"
    case .real(let number): "<real>\(number.isNaN ? "nan" : number.description)</real>"
    case .boolean(let flag): flag ? "<true/>" : "<false/>"
    case .date(let seconds): "<date>\(PropertyListDate.text(for: seconds))</date>"
    case .data(let data): "<data>\(Data(data).base64EncodedString())</data>"
    case .array: "<array/>"
    case .dictionary: "<dict/>"
    }
  }
}
