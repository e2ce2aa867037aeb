import L10nKit

/// The text in storyboards, xibs and property lists.
package enum ResourceStrings {
  static let infoTable: String = "InfoPlist"

  /// Whether a file may hold keys: an interface file or any property list.
  package static func isResource(_ path: String) -> Bool { isInterface(path) || Path.fileExtension(path) == "plist" }

  package static func isInterface(_ path: String) -> Bool {
    let fileExtension = Path.fileExtension(path)
    return fileExtension == "storyboard" || fileExtension == "xib"
  }

  package static func isIntentDefinition(_ path: String) -> Bool { Path.fileExtension(path) == "intentdefinition" }

  /// The keys of an interface file, an intent definition, an Info.plist or a page of a settings bundle.
  package static func read(path: String, data: Bytes) throws -> [KeyUse] {
    guard !isInterface(path) else {
      return InterfaceStrings.read(try XMLTree(SourceText(path: path, decoding: data), dialect: .data))
    }
    let file = try ParsedPropertyList(infoPlistAt: path, data: data)
    guard !isIntentDefinition(path) else { return intentStrings(in: file.root, of: file.source) }
    return file.root["PreferenceSpecifiers"] == nil
      ? infoStrings(in: file.root, of: file.source) : settingsStrings(in: file)
  }

  /// Whether the system looks an Info.plist key up in the InfoPlist table.
  package static func isLocalizable(infoKey key: String) -> Bool {
    key.hasSuffix("UsageDescription") || infoKeys.contains(key)
  }

  /// The `byteHash` of every text in a resource, any of which code may use as a key.
  package static func literals(path: String, data: Bytes) throws -> [UInt64] {
    guard isInterface(path) else { return texts(in: try ParsedPropertyList(infoPlistAt: path, data: data).root) }
    return texts(in: try XMLTree(SourceText(path: path, decoding: data), dialect: .data).root)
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

  /// Each text has its key beside it: `INIntentTitleID` holds that of `INIntentTitle`.
  private static func intentStrings(in list: PropertyList, of source: SourceText) -> [KeyUse] {
    let members = list.members ?? []
    let values = Dictionary(members.map { ($0.key, $0.value) }) { _, last in last }
    let own = members.compactMap { member -> KeyUse? in
      guard let id = values[member.key + "ID"]?.string, let text = member.value.string, !text.isEmpty else {
        return nil
      }
      return KeyUse(
        key: Key(id), table: Path.stem(source.path), value: text,
        location: Location(source, offset: member.value.offset), origin: .interface)
    }
    return own + (list.array ?? members.map(\.value)).flatMap { intentStrings(in: $0, of: source) }
  }

  // The readers limit the nesting, and with it the recursion here.
  private static func texts(in list: PropertyList) -> [UInt64] {
    if let text = list.string { return [text.byteHash] }
    return (list.members ?? []).flatMap { [$0.key.byteHash] + texts(in: $0.value) }
      + (list.array ?? []).flatMap(texts(in:))
  }

  private static func texts(in element: XMLTree.Element) -> [UInt64] {
    var hashes = element.attributes.map(\.value.byteHash)
    for node in element.nodes {
      if case .element(let child) = node { hashes += texts(in: child) }
      if case .text(let text) = node { hashes.append(text.byteHash) }
    }
    return hashes
  }
}
