/// Reads the inline elements of one unit's source and target, in XLIFF 1.2 or 2.
struct XLIFFInlineReader {
  /// What the source said that its codes stand for, as targets often repeat only their ids.
  private var equivalents: [String: String] = [:]
  /// XLIFF 2 keeps what codes stand for in a list beside the text.
  private var originalData: [String?: String] = [:]
  private var pieces: [ExchangeText.Piece] = []
  private let keepsSpace: Bool
  /// What all codes so far stand for. A short code may repeat long data.
  private(set) var repeatedBytes: Int = 0

  init(keepsSpace: Bool, originalData list: XMLTree.Element? = nil) {
    self.keepsSpace = keepsSpace
    // The list holds only text and `cp`, so that no entry can repeat another.
    for item in list?.children ?? [] where item["id"] != nil {
      originalData[item["id"]] = item.nodes.map { node in
        switch node {
        case .text(let text): text
        case .element(let element): Self.character(of: element)
        case .comment: ""
        }
      }.joined()
    }
  }

  /// Whether the element holds neither words nor codes.
  static func isBlank(_ element: XMLTree.Element) -> Bool {
    element.text.trimmed.isEmpty && element.children.allSatisfy { $0.name == "mrk" && isBlank($0) }
  }

  mutating func text(of element: XMLTree.Element) -> ExchangeText {
    let nodes = element.nodes
    guard nodes.count == 1, case .text(let text) = nodes[0], text.utf8.first != .newline else {
      return self.text(of: [(nil, element)])
    }
    return ExchangeText(text)
  }

  /// The text of the elements, one after the other. Each may be a span with an id.
  mutating func text(of elements: [(span: String?, element: XMLTree.Element)]) -> ExchangeText {
    var joined: [ExchangeText.Piece] = []
    for (span, element) in elements {
      pieces = []
      append(contentsOf: element, span: span)
      if !keepsSpace, element["space"] != "preserve" { removeIndentation() }
      joined += pieces
    }
    return ExchangeText(pieces: joined)
  }

  private mutating func append(contentsOf element: XMLTree.Element, span: String?) {
    for node in element.nodes {
      switch node {
      case .text(let text): append(text, in: span)
      case .element(let child): append(child)
      case .comment: break
      }
    }
  }

  /// A specifier inside a span, as in `<g id="1">%@</g>`, is a code too, since the span's id tells it from its like.
  private mutating func append(_ text: String, in span: String?) {
    guard let span, text.contains(byte: .percent) else { return pieces.append(.text(text)) }
    let format = FormatString(text)
    let specifiers = Array(format.specifiers)
    var offset = 0
    for (index, specifier) in specifiers.enumerated() {
      let id = "\(span) \(index) of \(specifiers.count)"
      pieces.append(.text(format.bytes.string(in: offset..<specifier.range.lowerBound)))
      pieces.append(.code(ExchangeText.Code(id: id, meaning: format.spelling(of: specifier))))
      offset = specifier.range.upperBound
    }
    pieces.append(.text(format.bytes.string(in: offset..<format.bytes.count)))
  }

  private mutating func append(_ element: XMLTree.Element) {
    let name = ["copyOf", "id", "startRef", "mid"].lazy.compactMap { element[$0] }.first ?? ""
    // Every specifier of a span repeats its id.
    let id = element.name + name.prefix(100)
    switch element.name {
    case "g", "pc":
      appendCode(id, meaning: originalData[element["dataRefStart"]] ?? element["equivStart"], isOptional: true)
      append(contentsOf: element, span: id)
      appendCode("/" + id, meaning: originalData[element["dataRefEnd"]] ?? element["equivEnd"], isOptional: true)
    case "x", "bx", "ex", "ph", "bpt", "ept", "it", "sc", "ec":
      let stated = originalData[element["dataRef"]] ?? element["equiv-text"] ?? element["equiv"]
      let isLineBreak = element["ctype"] == "lb" || element["subType"] == "xlf:lb"
      let meaning = element.text.isEmpty ? stated ?? equivalents[id] ?? (isLineBreak ? "\n" : nil) : element.text
      appendCode(id, meaning: meaning, isOptional: element.name != "x" && element.name != "ph")
    case "cp": pieces.append(.text(Self.character(of: element)))
    default: append(contentsOf: element, span: id)
    }
  }

  private mutating func appendCode(_ id: String, meaning: String?, isOptional: Bool) {
    if let meaning, !meaning.isEmpty { equivalents[id] = meaning }
    repeatedBytes += equivalents[id]?.utf8.count ?? 0
    pieces.append(.code(ExchangeText.Code(id: id, meaning: equivalents[id], isOptional: isOptional)))
  }

  private static func character(of element: XMLTree.Element) -> String {
    String(element["hex"].flatMap { UInt32($0, radix: 16) }.flatMap(Unicode.Scalar.init) ?? "\u{FFFD}")
  }

  /// Undoes a pretty-printer's putting the text on an indented line of its own.
  private mutating func removeIndentation() {
    guard case .text(let first) = pieces.first, case .text(let last) = pieces.last, first.utf8.first == .newline,
      last.utf8.last != .newline, last.utf8.last(where: { $0 != .space && $0 != .tab }) == .newline
    else { return }
    guard pieces.count > 1 else {
      pieces = [.text(first.trimmed)]
      return
    }
    pieces[0] = .text(String(first.drop(while: \.isWhitespace)))
    pieces[pieces.count - 1] = .text(String(last.reversed().drop(while: \.isWhitespace).reversed()))
  }
}
