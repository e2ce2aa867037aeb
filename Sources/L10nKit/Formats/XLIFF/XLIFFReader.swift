/// Reads XLIFF 1.2 as Xcode and translation services write it.
enum XLIFFReader {
  static func files(in source: SourceText) throws -> [ExchangeFile] {
    let root = try XMLTree(source).root
    let location = Location(source, offset: root.range.lowerBound)
    guard root.name == "xliff" else {
      throw L10nError(Phrase("this is not XLIFF: its root element is %@", .quoted(root.name)), at: location)
    }
    if let version = root["version"], !version.hasPrefix("1") {
      throw L10nError(Phrase("this is XLIFF %@; have it saved as XLIFF 1.2", .quoted(version)), at: location)
    }
    return root.children(named: "file").map { element in
      var file = ExchangeFile(
        original: element["original"], sourceLanguage: element["source-language"],
        location: Location(source, offset: element.range.lowerBound))
      var units: [(element: XMLTree.Element, keepsSpace: Bool)] = []
      collectUnits(below: element, keepsSpace: root["space"] == "preserve", into: &units)
      let declared = [
        element["target-language"], units.lazy.compactMap { $0.element.child(named: "target")?["lang"] }.first,
      ]
      file.targetLanguage = declared.compactMap(\.self).first { !$0.isEmpty }
      file.units = units.map { unit($0.element, keepsSpace: $0.keepsSpace, in: source) }
      return file
    }
  }

  private static func collectUnits(
    below element: XMLTree.Element, keepsSpace: Bool, into units: inout [(element: XMLTree.Element, keepsSpace: Bool)]
  ) {
    let keepsSpace = element["space"].map { $0 == "preserve" } ?? keepsSpace
    guard element.name != "trans-unit" else { return units.append((element, keepsSpace)) }
    for child in element.children where ["body", "group", "trans-unit"].contains(child.name) {
      collectUnits(below: child, keepsSpace: keepsSpace, into: &units)
    }
  }

  private static func unit(_ element: XMLTree.Element, keepsSpace: Bool, in source: SourceText) -> ExchangeFile.Unit {
    let target = element["translate"] == "no" ? nil : element.child(named: "target")
    var inline = XLIFFInlineReader()
    var unit = ExchangeFile.Unit(id: element["id"] ?? "", resourceName: element["resname"])
    unit.source = element.child(named: "source").map { inline.text(of: $0, keepsSpace: keepsSpace) }
    unit.target = target.map { inline.text(of: $0, keepsSpace: keepsSpace) }
    unit.state = element["approved"] == "yes" ? .translated : target.flatMap(state(of:))
    unit.note = element.child(named: "note")?.text
    unit.location = Location(source, offset: (target ?? element).range.lowerBound)
    return unit
  }

  private static func state(of target: XMLTree.Element) -> Message.State? {
    switch target["state"] {
    case "new", "needs-translation": .new
    case .some(let state) where state.hasPrefix("needs-"): .needsReview
    case "translated" where ["leveraged-mt", "mt-suggestion"].contains(target["state-qualifier"]): .machineTranslated
    case "translated", "final", "signed-off": .translated
    default: nil
    }
  }
}

/// Flattens the inline elements of one unit's source and target.
private struct XLIFFInlineReader {
  /// What the source said that its placeholders stand for, as targets often repeat only their ids.
  private var equivalents: [String: String] = [:]
  private var pieces: [ExchangeText.Piece] = []

  mutating func text(of element: XMLTree.Element, keepsSpace: Bool) -> ExchangeText {
    pieces = []
    append(contentsOf: element)
    if !keepsSpace, element["space"] != "preserve" { removeIndentation() }
    return ExchangeText(pieces: pieces)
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
    let id = element.name + (element["id"] ?? "")
    switch element.name {
    case "g":
      pieces.append(.placeholder(id: id, isOptional: true))
      append(contentsOf: element)
      pieces.append(.placeholder(id: "/" + id, isOptional: true))
    case "x", "bx", "ex", "ph", "bpt", "ept", "it":
      let own = element.text.isEmpty ? element["equiv-text"] : element.text
      equivalents[id] = own ?? equivalents[id] ?? (element["ctype"] == "lb" ? "\n" : nil)
      let standsAlone = element.name == "x" || element.name == "ph"
      pieces.append(equivalents[id].map { .text($0) } ?? .placeholder(id: id, isOptional: !standsAlone))
    default: append(contentsOf: element)
    }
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
