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
    guard element.nodes.count == 1, case .text(let text) = element.nodes[0], text.utf8.first != .newline else {
      return self.text(of: [element])
    }
    return ExchangeText(text)
  }

  /// The text of the elements, one after the other.
  mutating func text(of elements: [XMLTree.Element]) -> ExchangeText {
    var joined: [ExchangeText.Piece] = []
    for element in elements {
      pieces = []
      append(contentsOf: element)
      if !keepsSpace, element["space"] != "preserve" { removeIndentation() }
      joined += pieces
    }
    return ExchangeText(pieces: joined)
  }

  private mutating func append(contentsOf element: XMLTree.Element) {
    for node in element.nodes {
      switch node {
      case .text(let text): pieces.append(.text(text))
      case .element(let child): append(child)
      case .comment: break
      }
    }
  }

  private mutating func append(_ element: XMLTree.Element) {
    let id = element.name + (element["copyOf"] ?? element["id"] ?? element["startRef"] ?? "")
    switch element.name {
    case "g", "pc":
      appendCode(id, meaning: originalData[element["dataRefStart"]] ?? element["equivStart"], isOptional: true)
      append(contentsOf: element)
      appendCode("/" + id, meaning: originalData[element["dataRefEnd"]] ?? element["equivEnd"], isOptional: true)
    case "x", "bx", "ex", "ph", "bpt", "ept", "it", "sc", "ec":
      let stated = originalData[element["dataRef"]] ?? element["equiv-text"] ?? element["equiv"]
      let isLineBreak = element["ctype"] == "lb" || element["subType"] == "xlf:lb"
      let meaning = element.text.isEmpty ? stated ?? equivalents[id] ?? (isLineBreak ? "\n" : nil) : element.text
      appendCode(id, meaning: meaning, isOptional: element.name != "x" && element.name != "ph")
    case "cp": pieces.append(.text(Self.character(of: element)))
    default: append(contentsOf: element)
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
