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

  package final class Element: Sendable {
    /// The name without its prefix.
    package let name: String
    package let attributes: [Attribute]
    package let nodes: [Node]
    /// The bytes from the start tag through the end tag.
    package let range: Range<Int>
    /// The bytes between the tags. For `<name/>` it is empty and lies at the end of `range`.
    package let contentRange: Range<Int>

    init(name: String, attributes: [Attribute], nodes: [Node], range: Range<Int>, contentRange: Range<Int>) {
      self.name = name
      self.attributes = attributes
      self.nodes = nodes
      self.range = range
      self.contentRange = contentRange
    }
  }

  package let source: SourceText
  package let root: Element

  /// - Throws: `L10nError` with the place and cause of the first fault.
  package init(_ source: SourceText, dialect: Dialect = .document) throws {
    let markup = try XMLMarkup.scan(source)
    self.source = source
    do {
      root = try XMLTreeBuilder(source, markup: markup, dialect: dialect).build(from: source.bytes)
    } catch  where dialect == .propertyList {
      let builder = XMLTreeBuilder(source, markup: markup, dialect: dialect, readsTextFromSource: true)
      root = try builder.build(from: XMLLeniency.masking(source.bytes, markup: markup))
    }
  }
}

extension XMLTree.Element {
  /// The value of the attribute with this local name.
  package subscript(attribute: String) -> String? {
    var index = 0
    while index < attributes.count {
      if attributes[index].name == attribute { return attributes[index].value }
      index += 1
    }
    return nil
  }

  package var children: [XMLTree.Element] {
    var children: [XMLTree.Element] = []
    for case .element(let child) in nodes { children.append(child) }
    return children
  }

  package func children(named name: String) -> [XMLTree.Element] { children.filter { $0.name == name } }

  package func child(named name: String) -> XMLTree.Element? {
    for case .element(let child) in nodes where child.name == name { return child }
    return nil
  }

  /// The text of the element and of all below it.
  package var text: String {
    if nodes.count == 1, case .text(let text) = nodes[0] { return text }
    var joined = ""
    for node in nodes {
      switch node {
      case .text(let text): joined += text
      case .element(let child): joined += child.text
      case .comment: break
      }
    }
    return joined
  }
}
