import L10nKit

/// The `generate` setting of `l10n.json`: one output, or a list of them.
package struct GenerateSettings: Sendable {
  /// One Swift file of accessors. What is nil takes its default.
  package struct Output: Sendable {
    package var path: String
    /// A folder or a target's name, as for `--bundle`.
    package var bundle: String?
    package var table: String?
    /// The name of the outermost enumeration.
    package var name: String?
    package var isPublic: Bool?
    /// The Swift expression for the bundle to look in.
    package var resourceBundle: String?

    package init(path: String) {
      self.path = path
    }
  }

  package var outputs: [Output] = []

  package init() {}

  init(_ json: JSONValue, reader: ConfigurationReader) throws {
    outputs = try reader.list(json).map { json in
      try reader.requireObject(json, knowing: ["output", "bundle", "table", "name", "public", "resourceBundle"])
      guard let path = json["output"] else { throw reader.error(Phrase("\"generate\" needs an \"output\""), at: json) }
      var output = Output(path: Path.resolve(try reader.text(path), in: reader.root))
      output.bundle = try json["bundle"].map(reader.text)
      output.table = try json["table"].map(reader.text)
      output.name = try json["name"].map(reader.text)
      output.isPublic = try json["public"].map(reader.flag)
      output.resourceBundle = try json["resourceBundle"].map(reader.text)
      return output
    }
  }
}
