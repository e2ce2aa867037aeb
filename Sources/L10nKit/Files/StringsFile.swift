import Foundation

/// A `.strings` file to read and edit. Every byte that an edit does not concern is kept.
///
///     var strings = try StringsFile(contentsOf: url)
///     strings["duck"] = "Ente"
///     try strings.data.write(to: url)
///
/// The file may be text in UTF-8, UTF-16 or UTF-32, or an XML or binary property list. Keys compare by their bytes, as
/// on a device, and of two entries with one key the last counts.
public struct StringsFile: Sendable {
  /// A key with its text.
  public struct Entry: Hashable, Sendable {
    public let key: String
    /// The text, with its escapes decoded.
    public let value: String
    /// The note for translators, without its delimiters.
    public let comment: String?
    /// The line on which the key stands, from 1. A binary property list has no lines, and gives 0.
    public let line: Int
  }

  private let file: StringsTableFile
  /// The new text of each edited key, or nil for a removed one. They are spliced in together, in linear time.
  private var values: [Key: String?] = [:]
  private var comments: [Key: String] = [:]
  private var editedKeys: [Key] = []

  /// An empty file in UTF-8.
  public init() {
    file = .empty(path: "", locale: "", encoding: .utf8)
  }

  /// - Throws: `L10nError` if a device would reject the file, or silently drop some of its entries.
  public init(data: Data) throws {
    try self.init(Bytes(data: data), path: "")
  }

  /// - Throws: `L10nError` if the file cannot be read, or a device would reject it or drop some of its entries.
  public init(contentsOf url: URL) throws {
    try self.init(Bytes(contentsOf: url), path: url.path)
  }

  private init(_ data: Bytes, path: String) throws {
    file = StringsTableFile(path: path, data: data, locale: "")
    try file.requireWhole()
  }

  /// Whether the file is not valid Unicode. It was then read as Windows-1252, and letters outside ASCII may be wrong.
  /// Their bytes are kept, and new letters are written as escapes.
  public var hasUnknownEncoding: Bool { file.source.hasUnknownEncoding }

  /// The entries in the order of `data`. Each call makes the list anew, so use the subscript to look keys up.
  public var entries: [Entry] {
    let current = editedKeys.isEmpty ? file : StringsTableFile(path: "", data: bytes, locale: "")
    return current.table.indices.lazy.map(current.table.entry(at:)).map {
      Entry(key: $0.key.text, value: $0.message.summary, comment: $0.comment, line: $0.location?.position?.line ?? 0)
    }
  }

  /// The text for a key. A new key goes to the end of the file, and nil removes a key with its comment.
  public subscript(key: String) -> String? {
    get { values[Key(key)] ?? file.table[Key(key)]?.message.plainText }
    set {
      if values.updateValue(newValue, forKey: Key(key)) == nil { editedKeys.append(Key(key)) }
      if newValue == nil { comments[Key(key)] = nil }
    }
  }

  /// Sets the text for a key together with its note for translators, which a binary file cannot keep.
  public mutating func setValue(_ value: String, forKey key: String, comment: String) {
    self[key] = value
    comments[Key(key)] = comment
  }

  /// The file with its edits, in the form and encoding in which it was read.
  public var data: Data { Data(bytes) }

  private var bytes: Bytes {
    // Splicing fails if removing the first entries would leave stray text, such as a second `;`, to open the file.
    (try? file.splicing(editedKeys.flatMap(edits(for:)))) ?? rewritten
  }

  private func edits(for key: Key) -> [TableEdit] {
    guard let value = self[key.text] else { return [.remove(key)] }
    let comment = comments[key].map { [TableEdit.setComment(key, $0)] } ?? []
    guard file.table[key]?.message.plainText?.hasSameBytes(as: value) != true else { return comment }
    // This sets the text of a key that the file has. A key that it lacks is no anchor, and so goes to the end.
    return [.add(.init(key: key, message: Message(text: value)), .after(key))] + comment
  }

  private var rewritten: Bytes {
    let (keys, encoding) = ((file.table.keys + editedKeys).uniqued(), file.source.encoding)
    let lines = keys.compactMap { key in
      self[key.text].map { "\(OpenStepEscapes.quoted(key.text)) = \(OpenStepEscapes.quoted($0));\n" }
    }
    let text = Bytes(lines.joined())
    return encoding.encode(text) ?? text
  }
}
