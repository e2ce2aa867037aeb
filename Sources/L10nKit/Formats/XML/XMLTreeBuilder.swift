/// Fills a tree's arrays from libxml2's events, pairing each element with its markup in the source.
struct XMLTreeBuilder {
  private let source: SourceText
  private let markup: [XMLMarkup]
  private let dialect: XMLTree.Dialect
  /// Whether libxml2 is given a masked copy, whose text is not the file's.
  private let readsTextFromSource: Bool
  private var nextMarkup: Int = 0
  private var items: [XMLTree.Item] = []
  private var attributes: [XMLTree.StoredAttribute] = []
  private var names: [String] = []
  private var text: [UInt8] = []
  /// The open elements, each with whether an end tag is to come.
  private var open: [(item: Int, hasEndTag: Bool)] = []
  /// Where the characters that are no node yet start in `text`.
  private var pendingStart: Int = 0
  private var isPendingTextBlank: Bool = true
  /// libxml2 keeps each name once, so its address finds the `String` that was last made of it.
  private var recentNames: [(address: UnsafePointer<UInt8>?, name: Int)] = Array(repeating: (nil, 0), count: 251)

  init(_ source: SourceText, markup: [XMLMarkup], dialect: XMLTree.Dialect, readsTextFromSource: Bool = false) {
    self.source = source
    self.markup = markup
    self.dialect = dialect
    self.readsTextFromSource = readsTextFromSource
    items.reserveCapacity(markup.count)
    text.reserveCapacity(source.bytes.count / 2)
  }

  /// - Parameter input: The source's bytes, or a copy with the same offsets.
  consuming func build(from input: Bytes) throws -> XMLTree.Storage {
    let fault = LibXML2Parser.parse(input, into: &self)
    guard !items.isEmpty, open.isEmpty, fault == nil || dialect == .propertyList else {
      let name = open.last.map { names[items[$0.item].name] }
      throw source.conflictError ?? (fault ?? XMLFault(offset: 0)).error(in: source, openElement: name)
    }
    return XMLTree.Storage(items: items, attributes: attributes, names: names, text: Bytes(text))
  }

  /// - Returns: false if the element is left out, in which case its attributes must be too.
  mutating func startElement(name: UnsafePointer<UInt8>) -> Bool {
    flushText(isLayout: true)
    guard let tag = nextTag() else { return false }
    open.append((items.count, tag.kind == .startTag))
    let (name, end) = (number(of: name), tag.range.upperBound)
    items.append(
      XMLTree.Item(
        kind: .element, name: name, range: tag.range, content: end..<end,
        attributes: attributes.count..<attributes.count))
    return true
  }

  /// Adds to the element that has just started.
  mutating func addAttribute(name: UnsafePointer<UInt8>, value: UnsafeBufferPointer<UInt8>) {
    text.append(contentsOf: value)
    attributes.append(XMLTree.StoredAttribute(name: number(of: name), value: pendingStart..<text.count))
    pendingStart = text.count
    let last = items.count - 1
    items[last].attributes = items[last].attributes.lowerBound..<attributes.count
  }

  mutating func endElement() {
    guard let (index, hasEndTag) = open.last else { return }
    let start = items[index].range
    if hasEndTag, let tag = nextTag(), tag.range.lowerBound >= start.upperBound {
      items[index].range = start.lowerBound..<tag.range.upperBound
      items[index].content = start.upperBound..<tag.range.lowerBound
    }
    let (isLeaf, content) = (items.count == index + 1, items[index].content)
    if isLeaf, dialect == .propertyList, pendingStart < text.count,
      readsTextFromSource
        || source.bytes.offset(of: .carriageReturn, from: content.lowerBound, before: content.upperBound) != nil
    {
      text.replaceSubrange(pendingStart..., with: XMLLeniency.text(of: source.bytes.slice(content)).utf8)
    }
    flushText(isLayout: !isLeaf)
    items[index].descendants = items.count - index - 1
    open.removeLast()
  }

  mutating func characters(_ characters: UnsafeBufferPointer<UInt8>) {
    var index = 0
    while isPendingTextBlank && index < characters.count {
      isPendingTextBlank = characters[index].isWhitespace
      index += 1
    }
    text.append(contentsOf: characters)
  }

  mutating func comment() {
    guard !open.isEmpty else { return }
    while nextMarkup < markup.count, markup[nextMarkup].kind != .comment { nextMarkup += 1 }
    guard nextMarkup < markup.count else { return }
    flushText(isLayout: true)
    items.append(XMLTree.Item(kind: .comment, range: markup[nextMarkup].range))
    nextMarkup += 1
  }

  private mutating func number(of name: UnsafePointer<UInt8>) -> Int {
    let slot = Int(UInt(bitPattern: name) % UInt(recentNames.count))
    if recentNames[slot].address != name {
      recentNames[slot] = (name, names.count)
      names.append(String(cString: name))
    }
    return recentNames[slot].name
  }

  private mutating func nextTag() -> XMLMarkup? {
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

  private mutating func flushText(isLayout: Bool) {
    if pendingStart < text.count, !open.isEmpty, dialect == .document || !isLayout || !isPendingTextBlank {
      items.append(XMLTree.Item(kind: .text, range: pendingStart..<text.count))
    } else if pendingStart < text.count {
      text.removeLast(text.count - pendingStart)
    }
    (pendingStart, isPendingTextBlank) = (text.count, true)
  }
}
