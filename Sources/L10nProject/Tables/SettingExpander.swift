import L10nKit

/// Writes out the build settings in an `InfoPlist` table's text, as Xcode expands `$(PRODUCT_NAME)` in Info.plist only.
package struct SettingExpander: Sendable {
  private static let productName: String = "PRODUCT_NAME"

  private let targets: [Target]
  private let folderName: String

  /// - Returns: nil for any other kind of table.
  package init?(for table: LocalizedTable, in layout: Layout) {
    guard table.kind == .infoPlist else { return nil }
    targets = layout.bundles(of: table).compactMap(\.target)
    folderName = Path.name(table.originals.first.map(Path.parent) ?? table.folder)
  }

  /// The message without build settings, or nil if one has no value, or differs among the targets that ship the table.
  package func expanding(_ message: Message) -> Message? { expanding(message, by: value(of:)) }

  /// The same for a stub. With no project file, it takes the product to be named like its folder, as in a new project.
  package func expanding(stub message: Message) -> Message? {
    expanding(message) { targets.isEmpty && $0 == Self.productName ? folderName : value(of: $0) }
  }

  private func expanding(_ message: Message, by value: (String) -> String?) -> Message? {
    let expanded = message.updatingForms { form in
      for spelling in Placeholders.distinctSpellings(in: form.text) {
        guard let value = value(String(spelling.dropFirst(2).dropLast())) else { continue }
        form.text = form.text.replacing(spelling, with: value)
      }
    }
    return expanded.buildSetting == nil ? expanded : nil
  }

  private func value(of name: String) -> String? {
    let values = Set(targets.map { $0.buildSettings?.expanded(name) ?? (name == Self.productName ? $0.name : nil) })
    return values.count == 1 ? values.first ?? nil : nil
  }
}
