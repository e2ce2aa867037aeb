import L10nKit

/// The text in storyboards, xibs and property lists.
package struct ResourceStrings: Sendable {
  /// The keys of an interface file, an intent definition, an Info.plist or a page of a settings bundle.
  package let uses: [KeyUse]
  /// The `byteHash` of every text, any of which code may use as a key.
  package private(set) var literals: [UInt64] = []
  package private(set) var bindings: InterfaceBindings = InterfaceBindings()

  static let infoTable: String = "InfoPlist"

  /// Whether a file may hold keys: an interface file or any property list.
  package static func isResource(_ path: String) -> Bool { isInterface(path) || Path.fileExtension(path) == "plist" }

  package static func isInterface(_ path: String) -> Bool {
    let fileExtension = Path.fileExtension(path)
    return fileExtension == "storyboard" || fileExtension == "xib"
  }

  package static func isIntentDefinition(_ path: String) -> Bool { Path.fileExtension(path) == "intentdefinition" }

  package init(path: String, data: Bytes) throws {
    guard !Self.isInterface(path) else {
      let tree = try XMLTree(SourceText(path: path, decoding: data), dialect: .data)
      uses = InterfaceStrings.read(tree)
      (literals, bindings) = (tree.textHashes, InterfaceBindings(in: tree))
      return
    }
    let file = try ParsedPropertyList(infoPlistAt: path, data: data)
    uses =
      if Self.isIntentDefinition(path) {
        IntentStrings(file).uses
      } else if file.root["PreferenceSpecifiers"] == nil {
        Self.infoStrings(in: file.root, of: file.source)
      } else {
        Self.settingsStrings(in: file)
      }
    addLiterals(in: file.root)
  }

  /// Whether the system looks an Info.plist key up in the InfoPlist table.
  package static func isLocalizable(infoKey key: String) -> Bool {
    key.hasSuffix("UsageDescription") || infoKeys.contains(key)
  }

  private static let infoKeys: Set<String> = [
    "CFBundleDisplayName", "CFBundleName", "CFBundleSpokenName", "NSHumanReadableCopyright",
  ]
  /// Members at any depth of an Info.plist whose value is the key.
  private static let keyedByValue: Set<String> = [
    "CFBundleTypeName", "UTTypeDescription", "UIApplicationShortcutItemTitle", "UIApplicationShortcutItemSubtitle",
  ]
  private static let settingsKeys: Set<String> = ["Title", "FooterText", "Titles", "ShortTitles"]

  /// The keys of an Info.plist.
  package static func infoStrings(in root: PropertyList, of source: SourceText) -> [KeyUse] {
    func use(_ key: String, _ value: PropertyList) -> KeyUse? {
      guard let text = value.string, !key.isEmpty else { return nil }
      let location = Location(source, offset: value.offset)
      return KeyUse(key: Key(key), table: infoTable, value: text, location: location, origin: .infoPlist)
    }
    return (root.members ?? []).withoutDuplicates.flatMap { member -> [KeyUse] in
      if isLocalizable(infoKey: member.key) { return [use(member.key, member.value)].compactMap(\.self) }
      // Each purpose for asking for precise location has a key of its own.
      if member.key.hasSuffix("UsageDescriptionDictionary") {
        return (member.value.members ?? []).compactMap { use($0.key, $0.value) }
      }
      return (member.value.array ?? []).flatMap { $0.members ?? [] }.filter { keyedByValue.contains($0.key) }
        .compactMap { use($0.value.string ?? "", $0.value) }
    }
  }

  private static func settingsStrings(in file: ParsedPropertyList) -> [KeyUse] {
    guard let table = file.root["StringsTable"]?.string else { return [] }
    let members = ([file.root] + (file.root["PreferenceSpecifiers"]?.array ?? [])).flatMap { $0.members ?? [] }
    return members.filter { settingsKeys.contains($0.key) }.flatMap { $0.value.array ?? [$0.value] }.compactMap {
      value in
      guard let text = value.string, !text.isEmpty else { return nil }
      return KeyUse(
        key: Key(text), table: table, location: Location(file.source, offset: value.offset), origin: .settings)
    }
  }

  // The readers limit the nesting, and with it the recursion here.
  private mutating func addLiterals(in list: PropertyList) {
    if let text = list.string { return literals.append(text.byteHash) }
    for member in list.members ?? [] {
      literals.append(member.key.byteHash)
      addLiterals(in: member.value)
    }
    for element in list.array ?? [] { addLiterals(in: element) }
  }
}
