/// Flattens the inline elements of one unit's source and target, in XLIFF 1.2 or 2.
struct XLIFFInlineReader {
  /// What the source said that its placeholders stand for, as targets often repeat only their ids.
  private var equivalents: [String: String] = [:]
  /// XLIFF 2 keeps what placeholders stand for in a list beside the text.
  private var originalData: [String?: String] = [:]
  private var pieces: [ExchangeText.Piece] = []

  init(originalData list: XMLTree.Element? = nil) {
    for item in list?.children ?? [] where item["id"] != nil {
      originalData[item["id"]] = text(of: [item], keepsSpace: true).resolved()
    }
  }

  /// The text of the elements, one after the other.
  mutating func text(of elements: [XMLTree.Element], keepsSpace: Bool) -> ExchangeText {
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
    let id = element.name + (element["id"] ?? element["startRef"] ?? "")
    switch element.name {
    case "g", "pc":
      appendPlaceholder(id, meaning: originalData[element["dataRefStart"]] ?? element["equivStart"], isOptional: true)
      append(contentsOf: element)
      appendPlaceholder("/" + id, meaning: originalData[element["dataRefEnd"]] ?? element["equivEnd"], isOptional: true)
    case "x", "bx", "ex", "ph", "bpt", "ept", "it", "sc", "ec":
      let stated = originalData[element["dataRef"]] ?? element["equiv-text"] ?? element["equiv"]
      let isLineBreak = element["ctype"] == "lb" || element["subType"] == "xlf:lb"
      let meaning = element.text.isEmpty ? stated ?? equivalents[id] ?? (isLineBreak ? "\n" : nil) : element.text
      appendPlaceholder(id, meaning: meaning, isOptional: element.name != "x" && element.name != "ph")
    case "cp":
      let scalar = element["hex"].flatMap { UInt32($0, radix: 16) }.flatMap(Unicode.Scalar.init)
      pieces.append(.text(String(scalar ?? "\u{FFFD}")))
    default: append(contentsOf: element)
    }
  }

  private mutating func appendPlaceholder(_ id: String, meaning: String?, isOptional: Bool) {
    if let meaning, !meaning.isEmpty { equivalents[id] = meaning }
    pieces.append(equivalents[id].map { .text($0) } ?? .placeholder(id: id, isOptional: isOptional))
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
