import Foundation

/// A property list to read, edit and convert: an `Info.plist`, a `.stringsdict` or any other.
///
///     var list = try PropertyListFile(contentsOf: url)
///     list["CFBundleName"] = .string("Pond")
///     list["Ducks"]?[0]?["age"] = .integer(3)
///     try list.data.write(to: url)
///
/// In XML and OpenStep text only the values that changed are written anew, at any depth, so comments, order and layout
/// are kept.
public struct PropertyListFile: Sendable {
  /// How a property list is stored.
  public enum Format: Sendable {
    case xml, binary, openStep
  }

  private let file: ParsedPropertyList
  /// The top value, as a rule a dictionary.
  public var root: Value

  /// A new XML file.
  public init(root: Value = .dictionary([:])) {
    file = ParsedPropertyList()
    self.root = root
  }

  /// - Throws: `L10nError` with the place and cause of the first fault.
  public init(data: Data) throws {
    try self.init(Bytes(data: data), path: "")
  }

  /// - Throws: `L10nError` if the file cannot be read, or with the place and cause of its first fault.
  public init(contentsOf url: URL) throws {
    try self.init(Bytes(contentsOf: url), path: url.path)
  }

  private init(_ data: Bytes, path: String) throws {
    file = try ParsedPropertyList(path: path, data: data)
    root = Value(file.root)
  }

  /// The format in which the file was read.
  public var format: Format {
    switch file.format {
    case .xml: .xml
    case .binary: .binary
    case .openStep: .openStep
    }
  }

  /// Whether the file is not valid Unicode and declares no other encoding. It was then read as Windows-1252, and
  /// letters outside ASCII may be wrong. Their bytes are kept, and new letters are written as escapes.
  public var hasUnknownEncoding: Bool { file.source.hasUnknownEncoding }

  /// A value of the top dictionary. A new key goes to its end, and nil removes one.
  public subscript(key: String) -> Value? {
    get { root[key] }
    set { root[key] = newValue }
  }

  /// The file with its edits, in the format and encoding in which it was read. OpenStep has no numbers, Booleans or
  /// dates, so in that format a new one is written as text.
  public var data: Data {
    let edited = root.list(replacing: file.root)
    guard !file.source.bytes.isEmpty || format != .xml else { return Data(edited.xmlData) }
    guard format != .binary else {
      let data = edited.binaryData
      return Data(data == file.root.binaryData ? file.source.bytes : data)
    }
    // The splicer escapes whatever the encoding cannot hold.
    let text = file.source.bytes.applying(PropertyListSplicer(file).edits(toward: edited))
    return Data(file.source.encoding.encode(text) ?? text)
  }

  /// The file in any format. Another format than its own keeps the order of keys, but no comments.
  /// - Throws: `L10nError` if the file has an unknown encoding, or OpenStep is to hold a number, Boolean or date.
  public func data(as format: Format) throws -> Data {
    guard format != self.format else { return data }
    try file.source.requireKnownEncoding()
    let edited = root.list(replacing: file.root)
    switch format {
    case .xml: return Data(edited.xmlData)
    case .binary: return Data(edited.binaryData)
    case .openStep where root.fitsOpenStep: return Data(edited.openStepData)
    case .openStep: throw L10nError(Phrase("an OpenStep property list cannot hold numbers, Booleans or dates"))
    }
  }
}

extension PropertyListFile {
  /// The texts of a plural in a `.stringsdict`, by category: `one`, `other` and so on. Empty if there is no such plural.
  /// - Parameter variable: The name in `%#@name@`. It is needed only if the entry has several.
  public func pluralForms(forKey key: String, variable: String? = nil) -> [String: String] {
    guard let name = pluralVariable(variable, of: key), case .dictionary(let fields) = self[key]?[name] else {
      return [:]
    }
    return fields.filter { PluralCategory(rawValue: $0.key) != nil }.compactMapValues(\.string)
  }

  /// Sets, adds or with nil removes one text of a plural in a `.stringsdict`.
  /// - Parameter variable: The name in `%#@name@`. It is needed only if the entry has several.
  /// - Throws: `L10nError` if there is no such category or plural.
  public mutating func setPluralForm(_ text: String?, forKey key: String, category: String, variable: String? = nil)
    throws
  {
    guard PluralCategory(rawValue: category) != nil else {
      throw L10nError(Phrase("%@ is not a plural category", .quoted(category)))
    }
    guard let name = pluralVariable(variable, of: key) else {
      throw L10nError(Phrase("%@ has no such plural variable, or has several and none was named", .quoted(key)))
    }
    root[key]?[name]?[category] = text.map(Value.string)
  }

  private func pluralVariable(_ name: String?, of key: String) -> String? {
    guard case .dictionary(let fields) = self[key] else { return nil }
    let variables = fields.filter { $0.value[StringsDictKey.ruleType] != nil && $0.key == name ?? $0.key }
    return variables.count == 1 ? variables.first?.key : nil
  }
}
