import L10nKit

/// A lookup that the user declares, with `-s` or in the `routines` of `l10n.json`.
///
/// A bare name stands for genstrings' family: `NAME`, `NAMEFromTable` and so on. A signature says what each
/// argument is, with the words `key`, `table`, `value`, `comment`, `bundle` and `_`, and may fix the table:
///
///     tr(key, _, comment: comment)
///     key.localized
///     shopText(key) in Shop
package struct Routine: Sendable {
  package let shapes: [CallShape]
  /// Whether it was given by name alone, which says less than the routine's own declaration would.
  let isFamily: Bool

  package init(_ spelling: String) throws {
    isFamily = !spelling.trimmed.isEmpty && spelling.trimmed.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
    let declared = isFamily ? Self.family(spelling.trimmed) : [spelling]
    shapes = try declared.map { signature in
      guard var shape = CallShape(signature: signature) else {
        throw L10nError(
          Phrase(
            """
            %@ is not a routine; give a name, or a signature such as "tr(key, table: table)", "key.localized" or \
            "tr(key) in Shop"
            """, .quoted(spelling)))
      }
      shape.origin = .wrapper
      (shape.defaults.bundle, shape.output) = (BundleChoice(.unknown), .unknown)
      return shape
    }
  }

  /// The signatures of the four routines that genstrings derives from a name.
  static func family(_ name: String) -> [String] {
    [
      "\(name)(key, comment, tableName: table, bundle: bundle, value: value, comment: comment)",
      "\(name)FromTable(key, table, comment, comment: comment)",
      "\(name)FromTableInBundle(key, table, bundle, comment, comment: comment)",
      "\(name)WithDefaultValue(key, table, bundle, value, comment, comment: comment)",
    ]
  }
}

extension CallShape {
  /// Reads the notation that `Routine` describes. A period at the start makes a modifier.
  init?(signature: String) {
    let file = Syntax(SourceText(path: "", bytes: Bytes(signature)), as: .swift)
    let parts = Array(file.root.children)
    guard let call = parts.first, call.kind.isReference,
      call.kind != .call || file.source.bytes[call.end - 1] == .closeParenthesis
    else { return nil }
    self.init(name: call.name)
    if call.receiver != nil || call.has(.implicit) { form = .modifier }
    if let qualifier = call.receiver, qualifier.kind == .name {
      if let role = Role(rawValue: qualifier.spelledName) { receiver = role } else { module = qualifier.name }
    }
    if call.kind == .call {
      parameters = call.arguments.compactMap { argument in
        argument.value.flatMap { Role(rawValue: $0.spelling) }.map { Parameter(label: argument.label, role: $0) }
      }
      guard parameters?.count == call.arguments.count else { return nil }
    }
    if parts.count > 1 {
      guard parts.count > 2, parts[1].name == "in" else { return nil }
      defaults.table = parts[2].text ?? file.source.bytes.string(in: parts[2].start..<Int.max).trimmed
    }
    guard receiver == .key || parameters?.contains(where: { $0.role == .key }) == true else { return nil }
  }
}
