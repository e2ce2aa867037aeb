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
    let file = LexedSource.lex(SourceText(path: "", bytes: Bytes(spelling)), as: .swift)
    isFamily = file.tokens.count == 1 && file[0].kind == .name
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
      shape.defaults.bundle = .unknown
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
    let file = LexedSource.lex(SourceText(path: "", bytes: Bytes(signature)), as: .swift)
    var index = 0
    while file[index].kind == .period || file[index + 1].kind == .period { index += 1 }
    guard file[index].kind == .name else { return nil }
    self.init(name: file[index].symbol)
    if index > 0 { form = .modifier }
    if index == 2, let role = Role(rawValue: file.spelling(at: 0)) { receiver = role }
    index += 1
    if file[index].kind == .openParenthesis {
      let arguments = file.arguments(in: index)
      parameters = arguments.compactMap { argument in
        guard argument.value.count == 1 else { return nil }
        return Role(rawValue: file.spelling(at: argument.value.lowerBound)).map {
          Parameter(label: argument.label, role: $0)
        }
      }
      index = file.after(index)
      guard parameters?.count == arguments.count, file[index - 1].end > file[index - 1].start else { return nil }
    }
    if file.symbol(at: index) == "in", index + 1 < file.tokens.count {
      defaults.table =
        file.text(of: index + 1..<file.tokens.count)
        ?? file.source.bytes.string(in: file[index + 1].start..<Int.max).trimmed
      index = file.tokens.count
    }
    guard index == file.tokens.count, receiver == .key || parameters?.contains(where: { $0.role == .key }) == true
    else { return nil }
  }
}
