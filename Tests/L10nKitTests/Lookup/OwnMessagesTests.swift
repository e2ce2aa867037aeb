import Foundation
import Testing

@testable import L10nKit

/// The tool's own tables, read the way that it reads them.
struct OwnMessagesTests {
  private let localizer: Localizer
  private let keys: [String]

  init() throws {
    let folder = Path.join(ScratchFolder.checkout, "Resources")
    localizer = try Localizer(contentsOf: URL(fileURLWithPath: folder))
    keys = try ["strings", "stringsdict"].flatMap { suffix in
      let data = try Data(contentsOf: URL(fileURLWithPath: folder + "/en.lproj/Localizable." + suffix))
      return try #require(PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]).keys
    }
  }

  /// A value for each specifier, each unlike the others.
  private func arguments(for key: String) -> [any CustomStringConvertible] {
    let format = FormatString(key)
    let spellings = format.specifiers.map(format.spelling(of:)).filter { $0 != "%%" }
    return spellings.enumerated().map { $1 == "%lld" ? (700 + $0) as any CustomStringConvertible : "<\($0)>" }
  }

  /// English is printed from the keys, so an edit of the table alone would never show.
  @Test func eachEnglishTextIsItsKey() throws {
    #expect(keys.count > 100)
    for key in keys {
      let values = arguments(for: key)
      let fromKey = try localizer.string(key, table: "None", arguments: values, languages: ["en"])
      #expect(try localizer.string(key, arguments: values, languages: ["en"]) == fromKey)
    }
  }

  @Test func germanKeepsEveryArgumentAndCommand() throws {
    for key in keys {
      let values = arguments(for: key)
      let texts = try ["en", "de"].map { try localizer.string(key, arguments: values, languages: [$0]) }
      let commands = texts[0].matches(of: /`l10n [^`]*`|--[a-z-]+/).map { String($0.output) }
      for part in values.map(\.description) + commands { #expect(texts[1].contains(part), "\(key)") }
    }
  }
}
