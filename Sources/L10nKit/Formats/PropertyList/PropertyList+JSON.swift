import Foundation

extension PropertyList {
  /// The value as plain JSON. A date becomes ISO 8601 text, data Base64 text, and an infinite number null.
  package var json: JSONValue {
    switch value {
    case .string(let text): JSONValue(text)
    case .integer(let number): JSONValue(content: .number(String(number)))
    case .largeInteger(let number): JSONValue(content: .number(String(number)))
    case .real(let number): JSONValue(number)
    case .boolean(let flag): JSONValue(flag)
    case .date(let seconds): JSONValue(PropertyListDate.text(for: seconds))
    case .data(let data): JSONValue(Data(data).base64EncodedString())
    case .array(let items): JSONValue(items.map(\.json))
    case .dictionary(let members):
      JSONValue(members: members.withoutDuplicates.map { JSONValue.Member($0.key, $0.value.json) })
    }
  }

  /// - Throws: if the JSON holds a null, for which property lists have no value.
  package init(_ json: JSONValue, in source: SourceText) throws {
    let value: Value =
      switch json.content {
      case .null:
        throw L10nError(
          Phrase("a property list cannot hold null"), at: Location(source, offset: json.range?.lowerBound))
      case .bool(let flag): .boolean(flag)
      case .number(let digits):
        Int64(digits).map { .integer($0) } ?? UInt64(digits).map { .largeInteger($0) } ?? .real(Double(digits) ?? .nan)
      case .string(let text): .string(text)
      case .array(let elements): .array(try elements.map { try PropertyList($0, in: source) })
      case .object(let members):
        .dictionary(try members.map { Member(key: $0.name, value: try PropertyList($0.value, in: source)) })
      }
    self.init(value, range: json.range ?? 0..<0)
  }
}
