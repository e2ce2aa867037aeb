import L10nExtraction
import L10nKit
import L10nProject

enum UndeclaredPromptRule: Rule {
  static let name: RuleName = .undeclaredPrompt
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("A permission prompt is in the tables, but not in Info.plist.") }
  static var explanation: Phrase {
    Phrase(
      """
      A table only translates what Info.plist declares. If the app asks for the permission, App Store Connect rejects \
      it or the system ends it. Add the key to Info.plist, or remove it from the tables if the app never asks.
      """)
  }

  static var passing: [RuleExample] { [.prompt("Sees ducks.", german: "Sieht Enten.")] }
  static var failing: [RuleExample] {
    [
      [
        "Info.plist": "<plist><dict><key>CFBundleIdentifier</key><string>com.example.pond</string></dict></plist>",
        "en.lproj/InfoPlist.strings": #"NSCameraUsageDescription = "Sees ducks.";"#,
      ]
    ]
  }

  /// A prompt that only translations have is an `extra-key`.
  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard contents.table.kind == .infoPlist,
      case let prompts = contents.written.table.entries.filter({ $0.key.isPermissionPrompt && $0.lifecycle != .stale }),
      !prompts.isEmpty, let declared = declaredKeys(for: contents.table, in: project)
    else { return [] }
    return prompts.filter { !declared.contains($0.key.text) }.map { entry in
      let message = Phrase(
        "Info.plist lacks %@, so the app is rejected or ended if it asks for this permission; add it there, or remove this entry",
        .quoted(entry.key.text))
      return finding(message, about: entry).with(locale: contents.baseLanguage)
    }
  }

  /// The keys of the property lists and build settings, or nil if the build may add others.
  private static func declaredKeys(for table: LocalizedTable, in project: Project) -> Set<String>? {
    let targets = project.layout.bundles(of: table).compactMap(\.target)
    var keys = Set(targets.flatMap(\.infoSettings).map(\.key))
    for path in table.originals {
      guard let members = try? ParsedPropertyList(infoPlistAt: path, data: project.files.read(path)).root.members else {
        return nil
      }
      keys.formUnion(members.map(\.key))
    }
    // Without an identifier, a property list is only the part that the build settings do not generate.
    return keys.contains("CFBundleIdentifier") || targets.contains(where: { !$0.infoSettings.isEmpty }) ? keys : nil
  }
}
