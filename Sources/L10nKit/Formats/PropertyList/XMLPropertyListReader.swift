import Foundation

/// Turns the elements of an XML property list into values.
struct XMLPropertyListReader {
  private let source: SourceText

  static func read(_ source: SourceText) throws -> PropertyList {
    let reader = XMLPropertyListReader(source: source)
    let root = try XMLTree(source, dialect: .propertyList).root
    guard root.name == "plist" else { return try reader.read(root) }
    let values = try reader.children(of: root)
    guard values.count == 1 else {
      throw reader.error(Phrase("<plist> must hold exactly one value"), at: values.last ?? root)
    }
    return try reader.read(values[0])
  }

  private func read(_ element: XMLTree.Element) throws -> PropertyList {
    let value: PropertyList.Value =
      switch element.name {
      case "string", "key": .string(try text(of: element))
      case "dict": .dictionary(try members(of: element))
      case "array": .array(try children(of: element).map(read))
      default: try scalar(element)
      }
    return PropertyList(value, range: element.range)
  }

  private func members(of dictionary: XMLTree.Element) throws -> [PropertyList.Member] {
    let elements = try children(of: dictionary)
    var members: [PropertyList.Member] = []
    members.reserveCapacity(elements.count / 2)
    var index = 0
    while index < elements.count {
      let key = elements[index]
      guard key.name == "key" else { throw error(Phrase("a <key> is missing before this value"), at: key) }
      guard index + 1 < elements.count, elements[index + 1].name != "key" else {
        throw error(Phrase("the key %@ has no value", .quoted(key.text)), at: key)
      }
      let value = try read(elements[index + 1])
      members.append(
        PropertyList.Member(key: try text(of: key), value: value, keyRange: key.range, end: value.range.upperBound))
      index += 2
    }
    return members
  }

  private func scalar(_ element: XMLTree.Element) throws -> PropertyList.Value {
    let text = element.text.trimmed
    let value: PropertyList.Value? =
      switch element.name {
      case "true": .boolean(true)
      case "false": .boolean(false)
      case "integer": Self.integer(text)
      case "real": Double(text).map { .real($0) }
      case "date": PropertyListDate.seconds(from: text).map { .date($0) }
      case "data": Data(base64Encoded: Data(text.utf8.filter { !$0.isWhitespace })).map { .data(Array($0)) }
      default: throw error(Phrase("<%@> is not a property list type", .text(element.name)), at: element)
      }
    guard let value else {
      throw error(Phrase("%@ is not a valid <%@>", .quoted(text), .text(element.name)), at: element)
    }
    return value
  }

  private static func integer(_ text: String) -> PropertyList.Value? {
    let bytes = Bytes(text)
    let signLength = bytes[0] == .hyphen || bytes[0] == .plus ? 1 : 0
    let isHex = bytes.has("0x", at: signLength) || bytes.has("0X", at: signLength)
    let digits = isHex ? bytes.applying([TextEdit(removing: signLength..<signLength + 2)]).string : text
    let radix = isHex ? 16 : 10
    return Int64(digits, radix: radix).map { .integer($0) } ?? UInt64(digits, radix: radix).map { .largeInteger($0) }
  }

  private func children(of container: XMLTree.Element) throws -> [XMLTree.Element] {
    var children: [XMLTree.Element] = []
    let storage = container.storage
    children.reserveCapacity(min(storage.items[container.index].descendants, 16))
    for index in container.nodeIndexes {
      let item = storage.items[index]
      if item.kind == .element { children.append(XMLTree.Element(storage: storage, index: index)) }
      if item.kind == .text, case let text = storage.text.string(in: item.range), !text.trimmed.isEmpty {
        let after = children.last?.range.upperBound ?? container.contentRange.lowerBound
        throw L10nError(
          Phrase("the text %@ stands outside any value", .quoted(text.trimmed)),
          at: Location(source, offset: source.bytes.skip(OpenStepScanner.whitespace, from: after)))
      }
    }
    return children
  }

  private func text(of element: XMLTree.Element) throws -> String {
    guard let child = element.children.first else { return element.text }
    throw error(Phrase("a string cannot hold the tag <%@>; write < as &lt;", .text(child.name)), at: child)
  }

  private func error(_ cause: Phrase, at element: XMLTree.Element) -> L10nError {
    L10nError(cause, at: Location(source, offset: element.range.lowerBound))
  }
}
