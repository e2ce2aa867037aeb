/// Reads XLIFF 1.2 as Xcode and translation services write it, and hands version 2 on.
enum XLIFFReader {
  static func files(in source: SourceText) throws -> [ExchangeFile] {
    let root = try XMLTree(source).root
    let location = Location(source, offset: root.range.lowerBound)
    guard root.name == "xliff" else {
      throw L10nError(Phrase("this is not XLIFF: its root element is %@", .quoted(root.name)), at: location)
    }
    if root["version"]?.hasPrefix("2.") == true { return XLIFF2Reader.files(in: root, of: source) }
    if let version = root["version"], !version.hasPrefix("1") {
      throw L10nError(Phrase("this is XLIFF %@; have it saved as XLIFF 1.2 or 2.0", .quoted(version)), at: location)
    }
    return root.children(named: "file").map { element in
      var file = ExchangeFile(
        original: element["original"], sourceLanguage: element["source-language"],
        location: Location(source, offset: element.range.lowerBound))
      let units = Self.units(named: "trans-unit", below: element, keepsSpace: root["space"] == "preserve")
      let declared = [
        element["target-language"], units.lazy.compactMap { $0.element.child(named: "target")?["lang"] }.first,
      ]
      file.targetLanguage = declared.compactMap(\.self).first { !$0.isEmpty }
      file.units = units.map { unit($0.element, keepsSpace: $0.keepsSpace, in: source) }
      return file
    }
  }

  /// The units in any depth of groups, each with whether `xml:space` tells to keep its whitespace.
  static func units(named name: String, below element: XMLTree.Element, keepsSpace: Bool)
    -> [(element: XMLTree.Element, keepsSpace: Bool)]
  {
    let keepsSpace = element["space"].map { $0 == "preserve" } ?? keepsSpace
    guard element.name != name else { return [(element, keepsSpace)] }
    return element.children.filter { ["body", "group", name].contains($0.name) }
      .flatMap { units(named: name, below: $0, keepsSpace: keepsSpace) }
  }

  private static func unit(_ element: XMLTree.Element, keepsSpace: Bool, in source: SourceText) -> ExchangeFile.Unit {
    let target = element["translate"] == "no" ? nil : element.child(named: "target")
    var inline = XLIFFInlineReader()
    var unit = ExchangeFile.Unit(id: element["id"] ?? "", resourceName: element["resname"])
    unit.source = element.child(named: "source").map { inline.text(of: [$0], keepsSpace: keepsSpace) }
    unit.target = target.map { inline.text(of: [$0], keepsSpace: keepsSpace) }
    unit.state = element["approved"] == "yes" ? .translated : target.flatMap(state(of:))
    unit.isDraft = unit.state == .new && target?["state"] == "needs-translation"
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
