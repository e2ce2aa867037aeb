import L10nExtraction
import L10nKit

/// The `hardCodedText` setting of `l10n.json`.
package struct HardCodedTextSettings: Sendable {
  /// The project's own places that show text.
  package var sinks: [Sink] = []
  /// Words and phrases that need no translation, such as a product's name.
  package var allowedWords: [String] = []

  package init() {}

  init(_ json: JSONValue, reader: ConfigurationReader) throws {
    try reader.requireObject(json, knowing: ["sinks", "allowedWords"])
    allowedWords = try reader.list(json["allowedWords"]).map(reader.text)
    sinks = try reader.list(json["sinks"]).map { value in
      let signature = try reader.text(value)
      guard let sink = Sink(signature) else {
        throw reader.error(
          Phrase(
            """
            %@ is not a sink; write a call such as "showBanner(text, subtitle: text)", a property such as \
            ".caption = text", or a result such as "return caption"
            """, .quoted(signature)), at: value)
      }
      return sink
    }
  }
}
