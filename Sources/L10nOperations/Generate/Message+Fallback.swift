import L10nKit

extension Message {
  /// The variant that stands for all: `other`, or else the last. It keeps the substitutions.
  var usualVariant: Message {
    guard case .variants(_, let variants) = content,
      var usual = (variants.first { $0.name == "other" } ?? variants.last)?.message
    else { return self }
    usual.substitutions += substitutions
    return usual.usualVariant
  }

  /// One plain format that takes the message's arguments, for when the table is not found. A plural shows its
  /// `other` form.
  var fallbackFormat: String {
    let usual = compiled.usualVariant
    guard !usual.substitutions.isEmpty else { return usual.summary }
    var remaining = Dictionary(usual.substitutions.map { ($0.name, $0.message) }) { first, _ in first }
    var expanded: [String: String] = [:]
    // A form's first unnumbered specifier is its variable's argument, so each gets its number before forms are joined.
    func expand(_ message: Message, from first: Int, depth: Int) -> String {
      let format = FormatString(Message(message.usualVariant.content).summary)
      var next = first
      let edits = format.specifiers.filter { $0.kind != .percent }.compactMap { specifier -> TextEdit? in
        let position = specifier.position ?? next
        if specifier.position == nil { next += 1 }
        guard let name = specifier.variableName else {
          return specifier.position == nil
            ? TextEdit(inserting: "\(position)$", at: specifier.range.lowerBound + 1) : nil
        }
        if depth < Self.deepestVariable, let inner = remaining.removeValue(forKey: name) {
          expanded[name] = expand(inner, from: position, depth: depth + 1)
          return TextEdit(replacing: specifier.range, with: expanded[name] ?? "")
        }
        return TextEdit(replacing: specifier.range, with: depth == 0 ? expanded[name] ?? "" : "")
      }
      return format.bytes.applying(edits).string
    }
    return expand(usual, from: 1, depth: 0)
  }

  private static let deepestVariable: Int = 8
}
