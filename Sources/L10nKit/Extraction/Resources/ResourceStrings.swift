/// The text in storyboards, xibs and property lists.
package enum ResourceStrings {
  package static func read(path: String, data: Bytes) throws -> [KeyUse] { [] }

  /// Whether the system looks an Info.plist key up in the InfoPlist table.
  package static func isLocalizable(infoKey key: String) -> Bool {
    key.hasSuffix("UsageDescription") || infoKeys.contains(key)
  }

  private static let infoKeys: Set<String> = [
    "CFBundleDisplayName", "CFBundleName", "CFBundleSpokenName", "NSHumanReadableCopyright",
  ]
}
