import L10nKit

/// The `glossary` setting of `l10n.json`.
package struct Glossary: Sendable {
  package init() {}

  init(_ json: JSONValue, reader: ConfigurationReader) throws { try reader.requireObject(json, knowing: []) }
}
