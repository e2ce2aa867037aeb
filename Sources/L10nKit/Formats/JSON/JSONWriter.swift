/// The whitespace between JSON's tokens.
package struct JSONLayout: Sendable {
  package var indent: String = "  "
  package var lineEnding: String = "\n"
  package var colon: String = ": "
  /// Whether the rest follows Xcode too: an empty line in an empty container, and no more escapes than JSON needs.
  var isXcode: Bool = false

  package static let pretty: JSONLayout = JSONLayout()
  package static let compact: JSONLayout = JSONLayout(indent: "", lineEnding: "", colon: ":")
  package static let xcode: JSONLayout = JSONLayout(colon: " : ", isXcode: true)
}

/// Builds JSON text from values.
struct JSONWriter {
  let layout: JSONLayout
  /// The file that parsed values come from, if they are to keep the spelling that they have there.
  var original: Bytes?
  var output: [UInt8] = []
  /// The line break and the indentation for each depth so far.
  var lineStarts: [[UInt8]] = []

  var text: String { String(decoding: output, as: UTF8.self) }

  mutating func write(_ value: JSONValue, depth: Int = 0) {
    if let original, let range = value.range { return original.append(range, to: &output) }
    switch value.content {
    case .null: output += "null".utf8
    case .bool(let flag): output += String(flag).utf8
    case .number(let spelling): output += spelling.utf8
    case .string(let text): JSONEscapes.encode(text, escapesAllControls: !layout.isXcode, to: &output)
    case .array(let elements):
      write(elements, between: (.openBracket, .closeBracket), depth: depth) { $0.write($1, depth: depth + 1) }
    case .object(let members):
      write(members, between: (.openBrace, .closeBrace), depth: depth) { $0.write($1, depth: depth + 1) }
    }
  }

  mutating func write(_ member: JSONValue.Member, depth: Int) {
    JSONEscapes.encode(member.name, escapesAllControls: !layout.isXcode, to: &output)
    output += layout.colon.utf8
    write(member.value, depth: depth)
  }

  /// Writes the comma and the line break between two items.
  mutating func separate(depth: Int) {
    output.append(.comma)
    startLine(depth: depth)
  }

  private mutating func write<Item>(
    _ items: [Item], between brackets: (UInt8, UInt8), depth: Int, writeItem: (inout JSONWriter, Item) -> Void
  ) {
    output.append(brackets.0)
    for (index, item) in items.enumerated() {
      if index == 0 { startLine(depth: depth + 1) } else { separate(depth: depth + 1) }
      writeItem(&self, item)
    }
    if items.isEmpty, layout.isXcode { startLine(depth: 0) }
    if !items.isEmpty || layout.isXcode { startLine(depth: depth) }
    output.append(brackets.1)
  }

  private mutating func startLine(depth: Int) {
    while lineStarts.count <= depth {
      lineStarts.append(Array((layout.lineEnding + String(repeating: layout.indent, count: lineStarts.count)).utf8))
    }
    output += lineStarts[depth]
  }
}

extension JSONValue {
  /// The value as JSON, with members in their order and no final newline.
  package func text(_ layout: JSONLayout = .pretty) -> String {
    var writer = JSONWriter(layout: layout)
    writer.write(self)
    return writer.text
  }
}
