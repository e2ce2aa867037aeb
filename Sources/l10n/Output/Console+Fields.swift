import L10nKit

extension Console {
  /// Prints labels and their values in two columns, and leaves out those that have no value.
  func print(fields: [(label: Phrase, value: String?)]) {
    let rows = fields.compactMap { field in field.value.map { (label: say(field.label), value: $0) } }
    let width = rows.map(\.label.columns).max() ?? 0
    for row in rows { print(styled(row.label.padded(to: width), .faint) + "  " + row.value.escapingControls) }
  }
}
