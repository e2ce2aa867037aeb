/// A well-formed XML document whose elements know their bytes in the source, so that writers can splice.
///
/// libxml2 parses it. Nothing is fetched, and a document that declares entities is refused.
package struct XMLTree: Sendable {
  package enum Dialect: Sendable {
    /// All text is kept, as mixed content needs.
    case document
    /// Whitespace beside child elements is layout and is dropped, which saves time in large files.
    case data
    /// Like `data`, and as lenient as Apple's parser: text keeps raw carriage returns and control characters,
    /// comments may hold `--`, and what follows the root element is ignored.
    case propertyList
  }

  package enum Node: Sendable {
    case element(Element)
    /// Adjacent character data, references and CDATA sections, decoded and joined.
    case text(String)
    /// The bytes from `<!--` through `-->`.
    case comment(Range<Int>)
  }

  package struct Attribute: Sendable {
    /// The name without its prefix: `lang` for `xml:lang`.
    package let name: String
    package let value: String
  }

  /// An element, a text or a comment. Items lie in the order of the document, so an element's descendants follow it.
  struct Item {
    enum Kind { case element, text, comment }

    let kind: Kind
    /// An element's index in `names`.
    var name: Int = 0
    /// Bytes of the source, or for a text those of `Storage.text`.
    var range: Range<Int>
    var content: Range<Int> = 0..<0
    var attributes: Range<Int> = 0..<0
    var descendants: Int = 0
  }

  struct StoredAttribute {
    let name: Int
    let value: Range<Int>
  }

  /// A storyboard has tens of thousands of nodes, of which few are read. Flat arrays spare an object for each.
  final class Storage: Sendable {
    let items: [Item]
    let attributes: [StoredAttribute]
    let names: [String]
    /// All texts and attribute values, decoded.
    let text: Bytes

    init(items: [Item], attributes: [StoredAttribute], names: [String], text: Bytes) {
      self.items = items
      self.attributes = attributes
      self.names = names
      self.text = text
    }
  }

  package let source: SourceText
  private let storage: Storage

  /// - Throws: `L10nError` with the place and cause of the first fault.
  package init(_ source: SourceText, dialect: Dialect = .document) throws {
    let markup = try XMLMarkup.scan(source)
    self.source = source
    do {
      storage = try XMLTreeBuilder(source, markup: markup, dialect: dialect).build(from: source.bytes)
    } catch  where dialect == .propertyList {
      let builder = XMLTreeBuilder(source, markup: markup, dialect: dialect, readsTextFromSource: true)
      storage = try builder.build(from: XMLLeniency.masking(source.bytes, markup: markup))
    }
  }

  package var root: Element { Element(storage: storage, index: 0) }

  /// The `byteHash` of every attribute's value and every text.
  package var textHashes: [UInt64] {
    storage.attributes.map { storage.text.hash(of: $0.value) }
      + storage.items.compactMap { $0.kind == .text ? storage.text.hash(of: $0.range) : nil }
  }
}
