import Foundation
@_exported import TestSupport
import Testing

private final class BundleMarker {}

extension ScratchFolder {
  /// The `l10n` that was built with the tests.
  static let binary: String = {
    let bundle = Bundle(for: BundleMarker.self).bundleURL
    return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle).path + "/l10n"
  }()

  /// Runs `l10n` and expects its exit status.
  @discardableResult func l10n(
    _ arguments: String..., status: Int32 = 0, in folder: String = ".", environment: [String: String] = [:],
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> Run {
    let result = try run([Self.binary] + arguments, in: folder, environment: environment)
    #expect(result.status == status, "\(result.output)\(result.errors)", sourceLocation: sourceLocation)
    return result
  }

  /// What a command prints with `--format json`.
  func json(_ arguments: [String], in folder: String = ".") throws -> [String: Any] {
    let result = try run([Self.binary] + arguments + ["--format", "json"], in: folder)
    let value = try? JSONSerialization.jsonObject(with: Data(result.output.utf8))
    return try #require(value as? [String: Any], "\(result.output)\(result.errors)")
  }

  /// A command's errors and warnings as `rule locale key`, without the parts that do not apply, sorted.
  func findings(_ arguments: String..., in folder: String = ".") throws -> [String] {
    let all = try #require(json(arguments, in: folder)["findings"] as? [[String: Any]])
    return all.filter { $0["severity"] as? String != "note" }.map { finding in
      ["rule", "locale", "key"].compactMap { finding[$0] as? String }.joined(separator: " ")
    }.sorted()
  }

  /// What Apple's parser reads from a `.strings` file.
  func table(_ name: String) throws -> [String: String] {
    try #require(PropertyListSerialization.propertyList(from: data(name), format: nil) as? [String: String])
  }
}

/// A `.stringsdict` with one plural, `k`.
func stringsDict(one: String, other: String = "%d b") -> String {
  """
  <plist version="1.0"><dict><key>k</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@n@</string>
  <key>n</key><dict><key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
  <key>NSStringFormatValueTypeKey</key><string>d</string>
  <key>one</key><string>\(one)</string><key>other</key><string>\(other)</string></dict></dict></dict></plist>
  """
}
