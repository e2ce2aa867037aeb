import L10nKit

/// A tiny project that a rule passes or fails. Examples are the rule's tests and its documentation.
package struct RuleExample: Sendable, ExpressibleByDictionaryLiteral {
  package struct File: Sendable {
    package let path: String
    package let text: String
    package var encoding: TextEncoding = .utf8
  }

  package var files: [File]
  /// For a rule about history, the project as it was.
  package var earlier: [File] = []

  package init(dictionaryLiteral files: (String, String)...) {
    self.files = files.map { File(path: $0, text: $1) }
  }

  package static let english: String = "en.lproj/Localizable.strings"
  static let german: String = "de.lproj/Localizable.strings"

  package static func tables(en: String, de: String) -> RuleExample { [english: en, german: de] }

  /// One key with its English and German text.
  package static func texts(_ en: String, _ de: String) -> RuleExample {
    tables(en: "\"key\" = \"\(en)\";", de: "\"key\" = \"\(de)\";")
  }

  /// One Swift source with its English table.
  package static func code(_ source: String, table: String) -> RuleExample { ["Pond.swift": source, english: table] }

  /// A plural in English and in another language.
  static func plural(
    in locale: String, format: String = "%#@n@", type: String = "d", _ forms: KeyValuePairs<String, String>
  )
    -> RuleExample
  {
    [
      "en.lproj/Localizable.stringsdict": stringsDict(
        format: "%#@n@", type: "d", ["one": "A duck", "other": "%d ducks"]),
      "\(locale).lproj/Localizable.stringsdict": stringsDict(format: format, type: type, forms),
    ]
  }

  /// The camera prompt in Info.plist and in German.
  static func prompt(_ english: String, german: String) -> RuleExample {
    [
      "Info.plist": """
      <plist><dict><key>CFBundleIdentifier</key><string>com.example.pond</string>
        <key>NSCameraUsageDescription</key><string>\(english)</string></dict></plist>
      """,
      "de.lproj/InfoPlist.strings": "NSCameraUsageDescription = \"\(german)\";",
    ]
  }

  func adding(_ path: String, _ text: String, encoding: TextEncoding = .utf8) -> RuleExample {
    var example = self
    example.files.append(File(path: path, text: text, encoding: encoding))
    return example
  }

  private static func stringsDict(format: String, type: String, _ forms: KeyValuePairs<String, String>) -> String {
    """
    <plist><dict><key>ducks</key><dict>
      <key>NSStringLocalizedFormatKey</key><string>\(format)</string>
      <key>n</key><dict>
        <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
        <key>NSStringFormatValueTypeKey</key><string>\(type)</string>
    \(forms.map { "    <key>\($0)</key><string>\($1)</string>" }.joined(separator: "\n"))
    </dict></dict></dict></plist>
    """
  }
}
