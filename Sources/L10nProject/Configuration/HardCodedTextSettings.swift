import L10nKit

/// The `hardCodedText` setting of `l10n.json`.
package struct HardCodedTextSettings: Sendable {
  package init() {}

  init(_ json: JSONValue, reader: ConfigurationReader) throws { try reader.requireObject(json, knowing: []) }
}
