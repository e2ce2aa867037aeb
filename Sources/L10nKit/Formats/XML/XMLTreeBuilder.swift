/// Builds elements from libxml2's events, pairing each with its markup in the source.
final class XMLTreeBuilder {
  private struct OpenElement {
    let name: String
    let attributes: [XMLTree.Attribute]
    let tag: XMLMarkup
    /// Where the element's nodes start in `nodes`.
    let firstNode: Int
  }

  private let source: SourceText
  private let markup: [XMLMarkup]
  private let dialect: XMLTree.Dialect
  /// Whether libxml2 is given a masked copy, whose text is not the file's.
  private let readsTextFromSource: Bool
  // libxml2 calls back for every element, and Swift would check each access to these at run time.
  @exclusivity(unchecked) private var nextMarkup: Int = 0
  @exclusivity(unchecked) private var open: [OpenElement] = []
  /// The finished nodes of all open elements.
  @exclusivity(unchecked) private var nodes: [XMLTree.Node] = []
  @exclusivity(unchecked) private var pendingText: [UInt8] = []
  @exclusivity(unchecked) private var isPendingTextBlank: Bool = true
  private var root: XMLTree.Element?

  init(_ source: SourceText, markup: [XMLMarkup], dialect: XMLTree.Dialect, readsTextFromSource: Bool = false) {
    self.source = source
    self.markup = markup
    self.dialect = dialect
    self.readsTextFromSource = readsTextFromSource
  }

  /// - Parameter input: The source's bytes, or a copy with the same offsets.
  func build(from input: Bytes) throws -> XMLTree.Element {
    let fault = LibXML2Parser.parse(input, into: self)
    if let root, fault == nil || dialect == .propertyList { return root }
    throw source.conflictError ?? (fault ?? XMLFault(offset: 0)).error(in: source, openElement: open.last?.name)
  }

  func startElement(name: String, attributes: [XMLTree.Attribute]) {
    flushText(isLayout: true)
    guard let tag = nextTag() else { return }
    open.append(OpenElement(name: name, attributes: attributes, tag: tag, firstNode: nodes.count))
  }

  func endElement() {
    guard let element = open.popLast() else { return }
    let start = element.tag.range
    var end = start.upperBound..<start.upperBound
    if element.tag.kind == .startTag, let tag = nextTag(), tag.range.lowerBound >= start.upperBound { end = tag.range }
    let content = start.upperBound..<end.lowerBound
    let finished = XMLTree.Element(
      name: element.name, attributes: element.attributes,
      nodes: takeNodes(from: element.firstNode, content: content), range: start.lowerBound..<end.upperBound,
      contentRange: content)
    if open.isEmpty { root = finished } else { nodes.append(.element(finished)) }
  }

  func characters(_ text: UnsafeBufferPointer<UInt8>) {
    var index = 0
    while isPendingTextBlank && index < text.count {
      isPendingTextBlank = text[index].isWhitespace
      index += 1
    }
    pendingText.append(contentsOf: text)
  }

  func comment() {
    guard !open.isEmpty else { return }
    while nextMarkup < markup.count, markup[nextMarkup].kind != .comment { nextMarkup += 1 }
    guard nextMarkup < markup.count else { return }
    flushText(isLayout: true)
    nodes.append(.comment(markup[nextMarkup].range))
    nextMarkup += 1
  }

  private func nextTag() -> XMLMarkup? {
    while nextMarkup < markup.count {
      let piece = markup[nextMarkup]
      nextMarkup += 1
      switch piece.kind {
      case .startTag, .emptyTag, .endTag: return piece
      default: continue
      }
    }
    return nil
  }

  private func takeNodes(from first: Int, content: Range<Int>) -> [XMLTree.Node] {
    let isLeaf = nodes.count == first
    flushText(isLayout: !isLeaf)
    guard nodes.count > first else { return [] }
    defer { nodes.removeLast(nodes.count - first) }
    if isLeaf, dialect == .propertyList,
      readsTextFromSource
        || source.bytes.offset(of: .carriageReturn, from: content.lowerBound, before: content.upperBound) != nil
    {
      return [.text(XMLLeniency.text(of: source.bytes.slice(content)))]
    }
    return Array(nodes[first...])
  }

  private func flushText(isLayout: Bool) {
    guard !pendingText.isEmpty else { return }
    if dialect == .document || !isLayout || !isPendingTextBlank {
      nodes.append(.text(String(decoding: pendingText, as: UTF8.self)))
    }
    pendingText.removeAll(keepingCapacity: true)
    isPendingTextBlank = true
  }
}
