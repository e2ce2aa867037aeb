/// A message as the strings and dictionaries that spell it in a `.stringsdict` file.
enum StringsDictNode: Equatable {
  struct Field: Equatable {
    let name: String
    let node: StringsDictNode
  }

  /// The text is a `Key` so that it compares by its bytes.
  case text(Key, Message.State)
  case dictionary([Field])

  /// - Parameter message: In the shape of a `.stringsdict` entry, as `Message.compiled` gives it.
  init(_ message: Message) {
    var fields: [Field]
    switch message.content {
    case .variants(let axis, let variants):
      let rule = axis == .width ? StringsDictKey.widthRule : StringsDictKey.deviceRule
      fields = [Field(name: rule, node: .dictionary(Self.fields(for: variants)))]
    case .text, .alternatives:
      let text = message.forms.first?.text ?? ""
      guard !message.substitutions.isEmpty else {
        self = .text(Key(text), message.state.asMarked)
        return
      }
      // No translator changes a format like `%#@count@`, so a mark on it would never lapse.
      let state = message.state.isDone || !FormatString(text).hasLetters ? .translated : message.state.asMarked
      fields = [Field(name: StringsDictKey.format, node: .text(Key(text), state))]
    }
    fields += message.substitutions.map { Field(name: $0.name, node: Self.variable($0)) }
    self = .dictionary(fields)
  }

  /// The fields of a dictionary, or the one field of the dictionary that means the same as a text.
  var fields: [Field] {
    if case .dictionary(let fields) = self { fields } else { [Field(name: StringsDictKey.format, node: self)] }
  }

  /// The XML, to be indented by whoever joins the lines.
  func lines(indentedBy unit: String, encoding: TextEncoding) -> [String] {
    switch self {
    case .text(let text, let state):
      return [
        XMLEscaping.propertyListElement("string", text.text, encoding: encoding)
          + StateMark.suffix(for: text.text, state: state, syntax: .xml)
      ]
    case .dictionary(let fields):
      guard !fields.isEmpty else { return ["<dict/>"] }
      return ["<dict>"] + fields.flatMap { $0.lines(indentedBy: unit, encoding: encoding) }.map { unit + $0 } + [
        "</dict>"
      ]
    }
  }

  private static func fields(for variants: [Message.Variant]) -> [Field] {
    variants.map { Field(name: $0.name, node: StringsDictNode($0.message)) }
  }

  private static func variable(_ substitution: Message.Substitution) -> StringsDictNode {
    var fields = [Field(name: StringsDictKey.ruleType, node: .text(Key(StringsDictKey.pluralRule), .translated))]
    if let specifier = substitution.specifier {
      fields.append(Field(name: StringsDictKey.valueType, node: .text(Key(specifier), .translated)))
    }
    if case .variants(.plural, let forms) = substitution.message.content {
      return .dictionary(fields + Self.fields(for: forms))
    }
    return .dictionary(fields + [Field(name: "other", node: StringsDictNode(substitution.message))])
  }
}

extension StringsDictNode.Field {
  func lines(indentedBy unit: String, encoding: TextEncoding) -> [String] {
    [XMLEscaping.propertyListElement("key", name, encoding: encoding)]
      + node.lines(indentedBy: unit, encoding: encoding)
  }
}
