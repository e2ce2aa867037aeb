import L10nKit

/// Reads the texts of a SiriKit intent definition under the keys that Xcode exports.
struct IntentStrings {
  private let source: SourceText
  /// The display names of each enumeration's cases, without the one for an unknown value.
  private var cases: [String: [KeyUse]] = [:]
  private(set) var uses: [KeyUse] = []

  init(_ file: ParsedPropertyList) {
    source = file.source
    for enumeration in file.root["INEnums"]?.array ?? [] {
      let values = (enumeration["INEnumValues"]?.array ?? []).filter { $0["INEnumValueIndex"] != nil }
      cases[enumeration["INEnumName"]?.string ?? ""] = values.compactMap { use(of: "INEnumValueDisplayName", in: $0) }
    }
    read(file.root)
  }

  // The readers limit the nesting, and with it the recursion here.
  private mutating func read(_ list: PropertyList) {
    let members = list.members ?? []
    uses += members.filter { $0.key.hasSuffix("ID") }.compactMap { use(of: String($0.key.dropLast(2)), in: list) }
    uses += dialogsByCase(of: list)
    for value in list.array ?? members.map(\.value) { read(value) }
  }

  /// Each text has its key beside it: `INIntentTitleID` holds that of `INIntentTitle`.
  private func use(of name: String, in list: PropertyList) -> KeyUse? {
    guard let id = list[name + "ID"]?.string, let value = list[name], let text = value.string, !text.isEmpty else {
      return nil
    }
    return KeyUse(
      key: Key(id), table: Path.stem(source.path), value: text, location: Location(source, offset: value.offset),
      origin: .interface)
  }

  /// A dialog that names its parameter is spelled out for each case of the parameter's enumeration, as `DIALOG-CASE`.
  private func dialogsByCase(of parameter: PropertyList) -> [KeyUse] {
    guard let cases = parameter["INIntentParameterEnumType"]?.string.flatMap({ cases[$0] }),
      let placeholder = parameter["INIntentParameterName"]?.string.map({ "${\($0)}" })
    else { return [] }
    let dialogs = (parameter["INIntentParameterPromptDialogs"]?.array ?? []).compactMap {
      use(of: "INIntentParameterPromptDialogFormatString", in: $0)
    }
    return dialogs.filter { $0.value.contains(placeholder) }.flatMap { dialog in
      cases.map { value in
        var use = dialog
        use.key = Key(dialog.key.text + "-" + value.key.text)
        use.value = dialog.value.replacing(placeholder, with: value.value)
        return use
      }
    }
  }
}
