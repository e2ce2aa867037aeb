import L10nKit

/// The `generate` setting of `l10n.json`.
package struct GenerateSettings: Sendable {
  package init() {}

  init(_ json: JSONValue, reader: ConfigurationReader) throws { try reader.requireObject(json, knowing: []) }
}
