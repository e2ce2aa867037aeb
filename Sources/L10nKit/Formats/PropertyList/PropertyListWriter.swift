import Foundation

/// Spells values as XML or as OpenStep text, one to a line, as Apple's tools do.
struct PropertyListWriter {
  var syntax: CommentSyntax
  var indentationUnit: String = "\t"
  var lineEnding: String = "\n"
  var encoding: TextEncoding = .utf8

  /// - Parameter indentation: That of the line on which the value starts.
  func text(of list: PropertyList, indentation: String) -> String {
    var text = ""
    append(list, to: &text, indentation: indentation)
    return text
  }

  func text(of member: PropertyList.Member, indentation: String) -> String {
    var text = ""
    append(member, to: &text, indentation: indentation)
    return text
  }

  private func append(_ list: PropertyList, to text: inout String, indentation: String) {
    let inner = indentation + indentationUnit
    switch list.value {
    case .array(let items) where !items.isEmpty:
      text += syntax == .xml ? "<array>" : "("
      for item in items {
        text += lineEnding + inner
        append(item, to: &text, indentation: inner)
        if syntax != .xml { text += "," }
      }
      text += lineEnding + indentation + (syntax == .xml ? "</array>" : ")")
    case .dictionary(let members) where !members.isEmpty:
      text += syntax == .xml ? "<dict>" : "{"
      for member in members {
        text += lineEnding + inner
        append(member, to: &text, indentation: inner)
      }
      text += lineEnding + indentation + (syntax == .xml ? "</dict>" : "}")
    default: text += syntax == .xml ? xml(list.value) : openStep(list.value)
    }
  }

  private func append(_ member: PropertyList.Member, to text: inout String, indentation: String) {
    if syntax == .xml {
      text += XMLEscaping.propertyListElement("key", member.key, encoding: encoding) + lineEnding + indentation
    } else {
      text += OpenStepEscapes.quoted(member.key, for: encoding) + " = "
    }
    append(member.value, to: &text, indentation: indentation)
    if syntax != .xml { text += ";" }
  }

  private func xml(_ value: PropertyList.Value) -> String {
    switch value {
    case .string(let text): XMLEscaping.propertyListElement("string", text, encoding: encoding)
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

  /// OpenStep has no numbers, Booleans or dates, so they become text, as in Xcode's project files.
  private func openStep(_ value: PropertyList.Value) -> String {
    switch value {
    case .string(let text): OpenStepEscapes.quoted(text, for: encoding)
    case .integer(let number): "\(number)"
    case .largeInteger(let number): "\(number)"
    case .real(let number): "\"\(number)\""
    case .boolean(let flag): flag ? "YES" : "NO"
    case .date(let seconds): PropertyListDate.text(for: seconds)
    case .data(let data): "<" + data.map { String(hex: UInt32($0), digits: 2) }.joined() + ">"
    case .array: "()"
    case .dictionary: "{}"
    }
  }
}

extension PropertyList {
  static let xmlPrologue: String = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
    <plist version="1.0">

    """

  /// The value as a whole XML file.
  package var xmlData: Bytes {
    Bytes(Self.xmlPrologue + PropertyListWriter(syntax: .xml).text(of: self, indentation: "") + "\n</plist>\n")
  }

  var openStepData: Bytes { Bytes(PropertyListWriter(syntax: .openStep).text(of: self, indentation: "") + "\n") }
}
